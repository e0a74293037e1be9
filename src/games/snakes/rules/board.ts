import { badArgument, checkOptionNames, checkText } from '#core/arguments';
import { LIMITS } from '#core/limits';
import { checkLength } from '#core/text';
import { refuse } from '#locales/snakes';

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

/** `{ 3: 11 }`, `[[3, 11]]` or a Map. */
type BySquare<T> = Readonly<Record<number, T>> | Iterable<readonly [square: number, value: T]>;

export interface BoardOptions {
  readonly title?: string;
  readonly squares: number;
  readonly columns?: number;
  readonly jumps?: BySquare<number>;
  readonly labels?: BySquare<string>;
}

export function createBoard(options: BoardOptions): Board {
  checkOptionNames(options, ['title', 'squares', 'columns', 'jumps', 'labels']);
  const squares = checkSquares(options.squares);
  const { title = '', columns = Math.ceil(Math.sqrt(squares)) } = options;
  if (!Number.isInteger(columns) || columns < 1 || columns > squares) {
    throw refuse('bad-columns', { columns, squares });
  }
  const jumps = new Map<number, number>();
  for (const [from, to] of entriesOf('jumps', options.jumps)) addJump(jumps, from, to, squares);
  const labels = new Map<number, string>();
  for (const [square, text] of entriesOf('labels', options.labels)) {
    checkSquare(square, squares);
    if (text)
      labels.set(square, checkLength(checkText('label', 'Name a fruit', text), LIMITS.labelLength));
  }
  checkLength(checkText('title', 'Fruit', title), LIMITS.titleLength);
  return { title, squares, columns, jumps: bySquare(jumps), labels: bySquare(labels) };
}

function entriesOf<T>(name: string, values: BySquare<T> = []): (readonly [number, T])[] {
  const refusal = (): Error => badArgument(name, '{ 3: … } or [[3, …]]', values);
  if (typeof values !== 'object' || values === null) throw refusal();
  if (!(Symbol.iterator in values)) {
    return Object.entries(values).map(([square, value]) => [Number(square), value]);
  }
  const entries = [...values];
  if (!entries.every((entry) => Array.isArray(entry))) throw refusal();
  return entries;
}

/** For plain JavaScript, which may pass a name, a file's data or a course. */
export function checkBoard(board: Board): Board {
  if (board?.jumps instanceof Map) return board;
  throw badArgument('board', 'classic or createBoard({ squares, jumps })', board);
}

export function checkSquares(squares: number): number {
  if (!Number.isInteger(squares) || squares < FEWEST_SQUARES || squares > MOST_SQUARES) {
    throw refuse('bad-squares', { squares, least: FEWEST_SQUARES, most: MOST_SQUARES });
  }
  return squares;
}

export function checkSquare(square: number, squares: number): void {
  if (!Number.isInteger(square)) throw refuse('fractional-square', { square });
  if (square < 1 || square > squares) throw refuse('off-the-board', { square, squares });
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
  if (from === to) throw refuse('jump-to-itself', { square: from });
  if (from === squares) throw refuse('jump-from-finish', { square: from });
  const earlier = jumps.get(from);
  if (earlier !== undefined) throw refuse('two-jumps', { from, first: earlier, second: to });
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
