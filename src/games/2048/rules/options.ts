import { badArgument, checkOptionNames } from '#core/arguments';
import { refuse } from '#locales/2048';
import { type Board, checkBoard, checkSize, emptyBoard, isTileValue } from './board.ts';
import type { Size } from './gameboard.ts';

export interface GameOptions {
  readonly size: Size;
  readonly target: number;
  /** A position to start from, in place of two random tiles. */
  readonly board?: Board;
}

export const OPTION_NAMES = ['size', 'target', 'board'] as const;
export const DEFAULT_SIZE: Size = { rows: 4, columns: 4 };
export const DEFAULT_TARGET = 2048;
export const SMALLEST_TARGET = 8;

/** Fills in the defaults and refuses what can't be played. */
export function checkOptions(options: Partial<GameOptions> = {}): GameOptions {
  const {
    board,
    size: wanted = board === undefined ? DEFAULT_SIZE : checkBoard(board),
    target = DEFAULT_TARGET,
  } = checkOptionNames(options, OPTION_NAMES);
  const size = checkSize(wanted);
  if (board && formatSize(checkBoard(board)) !== formatSize(size)) {
    throw refuse('size-mismatch', { board: formatSize(board), size: formatSize(size) });
  }
  return { size, target: checkTarget(target), ...(board && { board }) };
}

export function checkTarget(target: number): number {
  if (typeof target !== 'number') throw badArgument('target', '2048', target);
  if (!isTileValue(target) || target < SMALLEST_TARGET) throw refuse('bad-target', { target });
  return target;
}

export function openingBoard({ board, size }: GameOptions): Board {
  return board ?? emptyBoard(size);
}

export function formatSize({ rows, columns }: Size): string {
  return `${rows}x${columns}`;
}
