import { refuse } from '#locales/core';
import { checkSeed, freshSeed, type Seed } from './chance.ts';
import type { Game, Transition } from './game.ts';
import { badArgument, LIMITS, quote } from './input.ts';

/** Why a game is not plain, unaided play. Marks are never taken off. */
export const MARKS = ['undo', 'hint', 'practice', 'imported'] as const;
export type Mark = (typeof MARKS)[number];

/** Keeping one state in this many bounds both the memory and the cost of a seek. */
const SNAPSHOT_INTERVAL = 32;

/** What makes two copies one game, and its dates in milliseconds since 1970. */
export interface Identity {
  readonly id: string;
  readonly started?: number;
  readonly updated?: number;
}

/** The id of a game that was played in a room begins so. */
export const ROOM_GAME_PREFIX = 'room-';

export interface Timing {
  /** How long the move took, in milliseconds. */
  readonly time?: number;
}

/** What a loaded game brings besides its moves. */
interface Metadata {
  readonly identity?: Identity;
  readonly marks?: readonly Mark[];
  readonly scoreUnmarked?: number;
  readonly won?: boolean;
}

export type AnyHistory = History<unknown, unknown, unknown, unknown>;

/**
 * One game from its start, with unlimited undo and redo. No step costs more in a longer game.
 *
 * @example
 * const history = new History(game2048, checkOptions(), 7);
 * history.play({ direction: 'left' }, { time: 420 });
 * history.undo(); // history.marks now has 'undo'
 */
export class History<Options, State, Move, Event> {
  readonly game: Game<Options, State, Move, Event>;
  readonly options: Options;
  readonly seed: string;
  /** Add to them with `mark`, which also keeps the score so far. */
  readonly marks: Set<Mark>;
  /** What the game had scored when it got its first mark. Undo can erase the moves that made it. */
  scoreUnmarked: number | undefined;
  /** For a game from a room: whether its player won there, which the moves alone don't tell. */
  readonly won: boolean | undefined;
  readonly #moves: Move[] = [];
  readonly #times: (number | undefined)[] = [];
  readonly #snapshots: State[];
  #identity: Identity | undefined;
  #state: State;
  #cursor = 0;

  constructor(
    game: Game<Options, State, Move, Event>,
    options: Options,
    seed: Seed = freshSeed(),
    metadata: Metadata = {},
  ) {
    this.game = checkGame(game);
    this.options = options;
    this.seed = checkSeed(seed);
    this.#state = game.start(options, this.seed);
    this.#snapshots = [this.#state];
    this.#identity = metadata.identity;
    this.won = metadata.won;
    this.marks = new Set(metadata.marks);
    this.scoreUnmarked = this.marks.size > 0 ? metadata.scoreUnmarked : undefined;
  }

  get state(): State {
    return this.#state;
  }

  /** Every move, including those past the cursor that redo would bring back. */
  get moves(): readonly Move[] {
    return this.#moves;
  }

  /** How long each of `moves` took, in whole milliseconds, where that is known. */
  get times(): readonly (number | undefined)[] {
    return this.#times;
  }

  /** Undefined until the game is stamped, unless its record had one. */
  get identity(): Identity | undefined {
    return this.#identity;
  }

  /** Records the time of the latest change. A game without an identity gets `id`, and starts now. */
  stamp(now: number, id?: string): void {
    this.#identity = {
      ...(this.#identity ?? { id: id ?? freshSeed(), started: now }),
      updated: now,
    };
  }

  /** How many of the moves lead to `state`. */
  get cursor(): number {
    return this.#cursor;
  }

  /** Plays from the cursor, dropping what could have been redone. */
  play(move: Move, { time }: Timing = {}): Transition<State, Move, Event> | undefined {
    if (time !== undefined && !(time >= 0 && time < 1e15)) throw badArgument('time', '420', time);
    checkMoveCount(this.#cursor + 1);
    const transition = this.game.play(this.#state, move);
    if (!transition) return undefined;
    this.#moves.length = this.#cursor;
    this.#times.splice(this.#cursor, Infinity, time && Math.round(time));
    this.#snapshots.length = Math.floor(this.#cursor / SNAPSHOT_INTERVAL) + 1;
    this.#cursor = this.#moves.push(transition.move);
    this.#state = transition.state;
    if (this.#cursor % SNAPSHOT_INTERVAL === 0) this.#snapshots.push(this.#state);
    return transition;
  }

  /** False if the game has that mark already. */
  mark(mark: Mark): boolean {
    if (this.marks.has(mark)) return false;
    if (this.marks.size === 0) this.scoreUnmarked = this.game.score?.(this.#state) || undefined;
    this.marks.add(mark);
    return true;
  }

  /** The state holds its chance, so the same move after an undo meets the same luck. */
  undo(): boolean {
    if (this.#cursor === 0) return false;
    this.mark('undo');
    this.seek(this.#cursor - 1);
    return true;
  }

  redo(): Transition<State, Move, Event> | undefined {
    if (this.#cursor === this.#moves.length) return undefined;
    const transition = this.#replay(this.#state, this.#cursor++);
    this.#state = transition.state;
    return transition;
  }

  /** Moves the cursor, as a viewer does: it leaves no mark. */
  seek(cursor: number): void {
    this.#state = this.stateAt(cursor);
    this.#cursor = cursor;
  }

  stateAt(cursor: number): State {
    if (!Number.isInteger(cursor) || cursor < 0 || cursor > this.#moves.length) {
      throw refuse('no-such-position', { cursor: quote(cursor), moves: this.#moves.length });
    }
    const snapshot = Math.floor(cursor / SNAPSHOT_INTERVAL);
    let state = this.#snapshots[snapshot];
    for (let index = snapshot * SNAPSHOT_INTERVAL; index < cursor; index++) {
      state = this.#replay(state, index).state;
    }
    return state;
  }

  /** What each move did, from move index `from` up to the cursor. */
  *transitions(from = 0): Generator<Transition<State, Move, Event>> {
    let state = this.stateAt(from);
    for (let index = from; index < this.#cursor; index++) {
      const transition = this.#replay(state, index);
      state = transition.state;
      yield transition;
    }
  }

  #replay(state: State, index: number): Transition<State, Move, Event> {
    const transition = this.game.play(state, this.#moves[index]);
    if (!transition) throw new Error(`${this.game.id} is not pure: move ${index + 1} went away`);
    return transition;
  }
}

export function checkMoveCount(count: number): void {
  if (count > LIMITS.moves) throw refuse('too-many-moves', { most: LIMITS.moves });
}

export function checkGame<Checked extends Game<unknown, unknown, unknown, unknown>>(
  game: Checked,
): Checked {
  if (typeof game?.start !== 'function') throw badArgument('game', 'game2048', game);
  return game;
}

export function checkHistory<Checked>(history: Checked): Checked {
  if (history instanceof History) return history;
  throw badArgument('history', 'new History(…)', history);
}
