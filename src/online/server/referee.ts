// The server's side of a game. Nothing here changes a room: each function gives the changes to store.
import type { Game } from '#core/game';
import type { Action, Checked } from '../protocol.ts';
import type { Change, Founding, Person, RoomState, Round, Table } from '../state.ts';

/** Who asks, in which room, and when. */
export interface Asking {
  readonly room: RoomState;
  readonly device: number;
  readonly now: number;
}

export interface Referee {
  /** Also gives the places of the computer's seats. */
  setUp(
    wanted: Checked<'create'>,
    link: URLSearchParams,
  ): Promise<Founding & { computers: number[] }>;
  /** Seats these players at new tables. */
  deal(room: RoomState, round: Pick<Round, 'id'>, players: readonly Person[]): Change[];
  play(asking: Asking, round: Round, table: Table, action: Action<'play'>): Change[];
  skip(room: RoomState, round: Round, table: Table): Change[];
  /** What follows for a table when these people leave it. */
  drop(room: RoomState, round: Round, table: Table, leaving: readonly number[]): Change[];
}

const positions = new WeakMap<Table, { state: unknown; moves: number }>();

/** The rules' state at a table. It is kept, so that each stored move is replayed only once. */
export function positionOf<Options, State, Move>(
  game: Game<Options, State, Move, unknown>,
  table: Table,
  start: () => State,
): State {
  const kept = positions.get(table);
  let state = kept ? (kept.state as State) : start();
  for (const move of table.moves.slice(kept?.moves)) {
    const played = game.play(state, game.parseMove(move));
    if (!played) throw new Error(`The stored move ${move} can't be played`);
    state = played.state;
  }
  positions.set(table, { state, moves: table.moves.length });
  return state;
}
