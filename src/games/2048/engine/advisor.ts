// What every engine offers: the value of each legal move on a board.
import type { Board } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import { refuse } from '#locales/engine';

/** How hard to look. Depth 1 is the move alone; each further level adds a new tile and a reply. */
export type Effort = { readonly depth: number } | { readonly ms: number };

export const DEEPEST = 8;
export const LONGEST_MS = 600_000;

export function checkEffort(effort: Effort): void {
  const isSound =
    'ms' in effort
      ? effort.ms > 0 && effort.ms <= LONGEST_MS
      : Number.isInteger(effort.depth) && effort.depth >= 1 && effort.depth <= DEEPEST;
  if (!isSound) throw refuse('bad-effort', { deepest: DEEPEST, longest: LONGEST_MS });
}

/** `exact` is a solved small board, `network` the learned 4x4 engine, `general` any other size. */
export type Method = 'exact' | 'network' | 'general';

export interface MoveValue {
  readonly direction: Direction;
  /** The points still to come after choosing this move, its own merges included. */
  readonly value: number;
}

export interface Advice {
  /** Null when no move is left. */
  readonly best: Direction | null;
  readonly exact: boolean;
  readonly method: Method;
  /** The legal moves, best first. */
  readonly moves: readonly MoveValue[];
}

/** An engine. It is shown a board and never a game, so it can't know the tiles to come. */
export interface Advisor {
  readonly method: Method;
  /** Without an effort, a depth that answers at once. */
  advise(board: Board, effort?: Effort): Advice;
}

export function adviceFrom(method: Method, values: readonly MoveValue[]): Advice {
  const moves = values.toSorted((first, second) => second.value - first.value);
  return { best: moves.at(0)?.direction ?? null, exact: method === 'exact', method, moves };
}

/** Where the shipped network lies in the built app. Each new one gets a new name, for caches. */
export const NETWORK_FILE = 'engine/network-5.ntn';
/** Earlier networks, which may still be in a browser's cache. */
export const FORMER_NETWORK_FILES = [2, 3, 4].map((number) => `engine/network-${number}.ntn`);

/** Boards up to this size are solved in seconds, without asking. 3x3 takes most of a minute. */
const QUICKLY_SOLVED_CELLS = 8;

/** Which engine serves a size. `solved` is whether its solution is at hand, or was asked for. */
export function methodFor({ rows, columns }: Size, solved: boolean): Method {
  if (solved || rows * columns <= QUICKLY_SOLVED_CELLS) return 'exact';
  return rows === 4 && columns === 4 ? 'network' : 'general';
}
