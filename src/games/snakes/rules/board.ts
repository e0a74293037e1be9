import { LIMITS } from '../../../core/limits.ts';
import { checkLength } from '../../../core/text.ts';
import { refuse } from './errors.ts';

export const FEWEST_SQUARES = 4;
export const MOST_SQUARES = 2500;

/** A checked board. Make one with `createBoard`. */
export interface Board {
  readonly title: string;
  readonly squares: number;
  readonly columns: number;
  /** From the foot of each ladder and the head of each snake to its other end, in order. */
  readonly jumps: ReadonlyMap<number, number>;
  readonly labels: ReadonlyMap<number, string>;
}

export interface BoardOptions {
  readonly title?: string;
  readonly squares: number;
  readonly columns?: number;
  readonly jumps?: Iterable<readonly [from: number, to: number]>;
  readonly labels?: Iterable<readonly [square: number, text: string]>;
}

export function createBoard(options: BoardOptions): Board {
  const squares = checkSquares(options.squares);
  const { title = '', columns = Math.ceil(Math.sqrt(squares)) } = options;
  if (!Number.isInteger(columns) || columns < 1 || columns > squares) {
    throw refuse('bad-columns', columns, squares);
  }
  const jumps = new Map<number, number>();
  for (const [from, to] of options.jumps ?? []) addJump(jumps, from, to, squares);
  const labels = new Map<number, string>();
  for (const [square, text] of options.labels ?? []) {
    checkSquare(square, squares);
    if (text) labels.set(square, checkLength(text, LIMITS.labelLength));
  }
  checkLength(title, LIMITS.titleLength);
  return { title, squares, columns, jumps: bySquare(jumps), labels: bySquare(labels) };
}

export function checkSquares(squares: number): number {
  if (!Number.isInteger(squares) || squares < FEWEST_SQUARES || squares > MOST_SQUARES) {
    throw refuse('bad-squares', squares, FEWEST_SQUARES, MOST_SQUARES);
  }
  return squares;
}

export function checkSquare(square: number, squares: number): void {
  if (!Number.isInteger(square)) throw refuse('fractional-square', square);
  if (square < 1 || square > squares) throw refuse('off-the-board', square, squares);
}

/** One jump at a time, so that a reader can name the line of the one that is refused. */
export function addJump(
  jumps: Map<number, number>,
  from: number,
  to: number,
  squares: number,
): void {
  checkSquare(from, squares);
  checkSquare(to, squares);
  if (from === to) throw refuse('jump-to-itself', from);
  if (from === squares) throw refuse('jump-from-finish', from);
  const earlier = jumps.get(from);
  if (earlier !== undefined) throw refuse('two-jumps', from, earlier, to);
  jumps.set(from, to);
}

function bySquare<T>(map: Map<number, T>): Map<number, T> {
  return new Map([...map].sort(([first], [second]) => first - second));
}

export function rowCount({ squares, columns }: Board): number {
  return Math.ceil(squares / columns);
}

/** Squares wind upward from the bottom left, which is row 0, column 0. */
export function cellOf({ columns }: Board, square: number): { row: number; column: number } {
  const row = Math.floor((square - 1) / columns);
  const along = (square - 1) % columns;
  return { row, column: row % 2 === 0 ? along : columns - 1 - along };
}

/** The inverse of `cellOf`. Undefined off the board. */
export function squareIn(
  { columns, squares }: Board,
  row: number,
  column: number,
): number | undefined {
  if (row < 0 || column < 0 || column >= columns) return undefined;
  const square = row * columns + (row % 2 === 0 ? column + 1 : columns - column);
  return square <= squares ? square : undefined;
}

export function squaresOf({ squares }: Board): number[] {
  return Array.from({ length: squares }, (_, index) => index + 1);
}
