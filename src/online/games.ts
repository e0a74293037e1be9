// What a game gives to rooms, from its own `room/` folder: a `RoomGame` for clients and a `Referee`
// for the server. Rooms themselves know only people, rounds, tables and the log.
import * as v from 'valibot';
import type { AnyGame } from '#core/game';
import { checkShape } from '#core/input';
import { refuse } from '#locales/online';
import type { Action, ParsedMessage } from './protocol.ts';
import type {
  Change,
  Person,
  Quiz,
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
  optionsAt(
    this: void,
    room: RoomState,
    players: readonly number[],
    round: Pick<Round, 'id'>,
  ): unknown;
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
  /** The referee of this game's quizzes, if it has any. */
  readonly quiz?: Referee;
  /** Checks what a new room is asked to be. `link` has its options, as the query of the game's link. */
  setUp(wanted: ParsedMessage<'create'>, link: URLSearchParams): Promise<NewRoom>;
  roundRules(setup: Setup): RoundRules;
  /** Seats these players at new tables. */
  deal(room: RoomState, round: Pick<Round, 'id'>, players: readonly Person[]): Change[];
  /** The game's state before a table's first move. */
  startOf(
    this: void,
    room: RoomState,
    round: Pick<Round, 'id'>,
    players: readonly number[],
  ): unknown;
  play(context: ActionContext, round: Round, table: Table, action: Action<'play'>): Change[];
  /** From when a device may skip the player to move at this table, if it ever may. */
  skipTime(room: RoomState, table: Table, device: number): number | undefined;
  skip(room: RoomState, round: Round, table: Table): Change[];
  /** What follows for a table whose game isn't over, once one of its people has left, come or changed. */
  goOn(room: RoomState, round: Round, table: Table): Change[];
  /** Who has won a round that ends as it stands. */
  winners(round: Round): number[];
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
  /** When its message arrived. */
  readonly now: number;
  readonly isAway: (device: number) => boolean;
}

export function findGame<Part extends RoomGame | Referee>(
  parts: readonly Part[],
  id: string,
): Part {
  const ids = parts.map(({ game }) => game.id);
  checkShape(v.object({ game: v.picklist(ids) }), { game: id });
  return parts[ids.indexOf(id)];
}

export function findReferee(
  referees: readonly Referee[],
  { game, quiz }: { readonly game: string; readonly quiz?: Quiz },
): Referee {
  const usual = findGame(referees, game);
  const referee = quiz ? usual.quiz : usual;
  if (!referee) throw refuse('not-for-this-game', { option: 'quiz' });
  return referee;
}

interface Replayed {
  readonly state: unknown;
  /** How many of the table's moves lead to it. */
  readonly moves: number;
  /** What the referee last worked out from it. That counts once the table has this status. */
  next?: { readonly status: Status; readonly state: unknown };
}

const replayed = new WeakMap<Table, Replayed>();

/** The game's state at a table, for a referee. It is cached, so each stored move is replayed once at most. */
export function stateAt<State>(
  { game, startOf }: Pick<Referee, 'game' | 'startOf'>,
  room: RoomState,
  round: Round,
  table: Table,
  moves = table.moves.length,
): State {
  const known = knownAt(table);
  let state = known ? known.state : startOf(room, round, table.players);
  for (const move of table.moves.slice(known?.moves, moves)) {
    const played = game.play(state, game.parseMove(move));
    if (!played) throw new Error(`The stored move ${move} can't be played`);
    state = played.state;
  }
  replayed.set(table, { state, moves });
  return state as State;
}

/** Spares the replay of the moves that a referee has just worked out, if they are stored with this status. */
export function noteState(table: Table, status: Status, state: unknown): void {
  const known = replayed.get(table);
  if (known) known.next = { status, state };
}

export function movesReplayed(table: Table): number {
  return knownAt(table)?.moves ?? 0;
}

/** Call it when moves were tried and then not stored. */
export function forgetUnstored(table: Table): void {
  if (movesReplayed(table) > table.moves.length) replayed.delete(table);
}

function knownAt(table: Table): Replayed | undefined {
  const known = replayed.get(table);
  if (known?.next?.status !== table.status) return known;
  return { state: known.next.state, moves: table.moves.length };
}
