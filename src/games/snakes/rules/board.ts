// A board: its squares, jumps, special squares and questions, how it is checked, and where each
// square lies.
import { badArgument, checkLength, checkOptionNames, checkText, LIMITS, quote } from '#core/input';
import { within } from '#core/input-error';
import { refuse } from '#locales/snakes';
import { checkQuestion, checkQuestions, type Question } from './question.ts';

export const FEWEST_SQUARES = 4;
export const MOST_SQUARES = 2500;

/** A square that misses a turn, gives another roll, or moves a token (back, if negative). */
export type Special = 'miss' | 'again' | number;

/** A checked board. Make one with `createBoard`. */
export interface Board {
  readonly title: string;
  readonly squares: number;
  readonly columns: number;
  /** From the foot of each ladder and the head of each snake to its other end, by square. */
  readonly jumps: ReadonlyMap<number, number>;
  /** Text that is shown on a square and has no effect on the game. */
  readonly labels: ReadonlyMap<number, string>;
  /** This and the two below are absent on a board that has none. */
  readonly specials?: ReadonlyMap<number, Special>;
  readonly questions?: ReadonlyMap<number, Question>;
  /** Questions that lie on no square. */
  readonly spareQuestions?: readonly Question[];
}

/** `{ 3: 11 }`, `[[3, 11]]` or a Map. */
type BySquare<T> = Readonly<Record<number, T>> | Iterable<readonly [square: number, value: T]>;

export interface BoardOptions {
  readonly title?: string;
  readonly squares: number;
  readonly columns?: number;
  readonly jumps?: BySquare<number>;
  readonly labels?: BySquare<string>;
  readonly specials?: BySquare<Special>;
  readonly questions?: BySquare<Question>;
  readonly spareQuestions?: readonly Question[];
}

const OPTIONS = [
  'title',
  'squares',
  'columns',
  'jumps',
  'labels',
  'specials',
  'questions',
  'spareQuestions',
] as const;

const NONE: ReadonlyMap<number, never> = new Map<number, never>();

/**
 * Checks a board, and throws an `InputError` that names what is wrong with it.
 *
 * @example
 * createBoard({
 *   squares: 25,
 *   jumps: { 3: 11, 14: 4 },
 *   specials: { 5: 'miss', 11: 'again', 21: -4 },
 *   questions: { 3: { ask: '7 × 8?', answer: '56' } },
 * });
 */
export function createBoard(options: BoardOptions): Board {
  checkOptionNames(options, OPTIONS);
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
  const specials = new Map<number, Special>();
  for (const [square, special] of entriesOf('specials', options.specials)) {
    specials.set(square, checkSpecial(square, special, { squares, jumps }));
  }
  const questions = new Map<number, Question>();
  for (const [square, question] of entriesOf('questions', options.questions)) {
    checkSquare(square, squares);
    if (square === squares) throw refuse('question-on-finish', { square });
    questions.set(square, checkQuestion(question));
  }
  const spareQuestions = within({ named: 'spareQuestions' }, () =>
    checkQuestions(options.spareQuestions),
  );
  return {
    title,
    squares,
    columns,
    jumps: bySquare(jumps),
    labels: bySquare(labels),
    ...(specials.size > 0 && { specials: bySquare(specials) }),
    ...(questions.size > 0 && { questions: bySquare(questions) }),
    ...(spareQuestions.length > 0 && { spareQuestions }),
  };
}

function checkSpecial(
  square: number,
  special: Special,
  { squares, jumps }: Pick<Board, 'squares' | 'jumps'>,
): Special {
  checkSquare(square, squares);
  if (square === squares) throw refuse('special-on-finish', { square });
  if (jumps.has(square)) throw refuse('special-on-jump', { square });
  if (special === 'miss' || special === 'again') return special;
  if (!Number.isInteger(special) || special === 0) {
    throw refuse('bad-special', { square, found: quote(special) });
  }
  const to = square + special;
  if (to < 1 || to > squares) throw refuse('special-off-the-board', { square, to });
  return special;
}

export function specialsOf({ specials }: Board): ReadonlyMap<number, Special> {
  return specials ?? NONE;
}

export function questionsOf({ questions }: Board): ReadonlyMap<number, Question> {
  return questions ?? NONE;
}

/** Those on squares, in their order along the track, and then the spare ones. */
export function allQuestions(board: Board): Question[] {
  return [...questionsOf(board).values(), ...(board.spareQuestions ?? [])];
}

/** The same as `allQuestions(board)[index]`, without copying the spare ones. */
export function questionAt(board: Board, index: number): Question {
  const placed = questionsOf(board);
  return board.spareQuestions?.[index - placed.size] ?? [...placed.values()][index];
}

/** Where the snake, the ladder or the sign to go forward or back on this square leads. */
export function jumpFrom(board: Board, square: number): number | undefined {
  const special = board.specials?.get(square);
  return typeof special === 'number' ? square + special : board.jumps.get(square);
}

/** Snakes, ladders and signs to go forward or back, which the rules treat alike. */
export function allJumps(board: Board): ReadonlyMap<number, number> {
  const jumps = new Map(board.jumps);
  for (const [square, special] of specialsOf(board)) {
    if (typeof special === 'number') jumps.set(square, square + special);
  }
  return bySquare(jumps);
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

/** Catches callers in plain JavaScript who pass a name, a file's data or a course. */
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

/** Checks and adds one jump, so that a file reader can name the line of a jump that is refused. */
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

/** The board in the Control Flow chapter of the Swift book. */
export const mini: Board = createBoard({
  title: 'Mini',
  squares: 25,
  jumps: { 3: 11, 6: 17, 9: 18, 10: 12, 14: 4, 19: 8, 22: 20, 24: 16 },
});

const CLASSIC_LADDERS = { 1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100 };
// biome-ignore format: a table of squares reads best in a row
const CLASSIC_SNAKES = {
  16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78,
};

/** Milton Bradley's layout. */
export const classic: Board = createBoard({
  title: 'Classic',
  squares: 100,
  jumps: { ...CLASSIC_LADDERS, ...CLASSIC_SNAKES },
});

export const BUILT_IN_BOARDS: ReadonlyMap<string, Board> = new Map([
  ['mini', mini],
  ['classic', classic],
]);
