import { type Board, checkSize, emptyBoard, isTileValue } from './board.ts';
import { refuse } from './errors.ts';
import type { Size } from './gameboard.ts';

export interface GameOptions {
  readonly size: Size;
  readonly target: number;
  /** A position to start from, in place of two random tiles. */
  readonly board?: Board;
}

export const DEFAULT_SIZE: Size = { rows: 4, columns: 4 };
export const DEFAULT_TARGET = 2048;
export const SMALLEST_TARGET = 8;

/** Fills in the defaults and refuses what can't be played. */
export function checkOptions({
  board,
  size: wanted = board ?? DEFAULT_SIZE,
  target = DEFAULT_TARGET,
}: Partial<GameOptions> = {}): GameOptions {
  const size = checkSize(wanted);
  if (board && formatSize(board) !== formatSize(size)) {
    throw refuse('size-mismatch', formatSize(board), formatSize(size));
  }
  return { size, target: checkTarget(target), ...(board && { board }) };
}

export function checkTarget(target: number): number {
  if (!isTileValue(target) || target < SMALLEST_TARGET) throw refuse('bad-target', target);
  return target;
}

export function openingBoard({ board, size }: GameOptions): Board {
  return board ?? emptyBoard(size);
}

export function formatSize({ rows, columns }: Size): string {
  return `${rows}x${columns}`;
}
