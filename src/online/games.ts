// What a game gives to rooms, from its own `room/` folder: a `RoomGame` for clients and a `Referee`
// for the server. Rooms themselves know only people, rounds, tables and the log.
import * as v from 'valibot';
import type { AnyGame, Game } from '#core/game';
import { checkShape } from '#core/input';
import type { Action, ParsedMessage } from './protocol.ts';
import type {
  Change,
  Person,
  RoomConfig,
  RoomState,
  Round,
  RoundRules,
  Setup,
  Status,
  Table,
} from './state.ts';
import type { RoundView, Viewer } from './view.ts';

/** The client's side of a game. */
export interface RoomGame {
  readonly game: AnyGame;
  /** The game's options at a table with these players, for its history and its record. */
  optionsAt(room: RoomState, players: readonly number[], round: Pick<Round, 'id'>): unknown;
  /** How a round looks to one device. */
  viewRound(this: void, viewer: Viewer, round: Round): RoundView;
  /**
   * The status that the server will give to a table in this state. With it, a device plays each
   * move at once and sends it afterwards, which takes solo tables whose seed is the round's id.
   */
  predict?(setup: Setup, state: unknown): Status;
}

/** The server's side of a game. It changes nothing itself: it refuses, or gives the changes to store. */
export interface Referee {
  readonly game: AnyGame;
  /** Checks what a new room is asked to be. `link` has its options, as the query of the game's link. */
  setUp(wanted: ParsedMessage<'create'>, link: URLSearchParams): Promise<NewRoom>;
  roundRules(setup: Setup): RoundRules;
  /** Seats these players at new tables. */
  deal(room: RoomState, round: Pick<Round, 'id'>, players: readonly Person[]): Change[];
  play(context: ActionContext, round: Round, table: Table, action: Action<'play'>): Change[];
  /** From when a device may skip the player to move at this table, if it ever may. */
  skipTime(room: RoomState, table: Table, device: number): number | undefined;
  skip(room: RoomState, round: Round, table: Table): Change[];
  /** What follows for a table when these people leave it. */
  drop(room: RoomState, round: Round, table: Table, leaving: readonly number[]): Change[];
}

interface NewRoom extends Partial<Omit<RoomConfig, 'setup'>> {
  readonly setup: Omit<Setup, 'game' | 'language'>;
  /** The computer's places in the order of play, from 1. */
  readonly computers?: readonly number[];
}

/** Which device acts, in which room, and when. */
export interface ActionContext {
  readonly room: RoomState;
  readonly referee: Referee;
  readonly device: number;
  readonly now: number;
}

export function findGame<Part extends RoomGame | Referee>(
  parts: readonly Part[],
  id: string,
): Part {
  const ids = parts.map(({ game }) => game.id);
  checkShape(v.object({ game: v.picklist(ids) }), { game: id });
  return parts[ids.indexOf(id)];
}

const replayed = new WeakMap<Table, { state: unknown; moves: number }>();

/** The game's state at a table, for a referee. It is cached, so each stored move is replayed only once. */
export function stateAt<Options, State, Move>(
  game: Game<Options, State, Move, unknown>,
  table: Table,
  start: () => State,
): State {
  const cached = replayed.get(table);
  let state = cached ? (cached.state as State) : start();
  for (const move of table.moves.slice(cached?.moves)) {
    const played = game.play(state, game.parseMove(move));
    if (!played) throw new Error(`The stored move ${move} can't be played`);
    state = played.state;
  }
  replayed.set(table, { state, moves: table.moves.length });
  return state;
}
