// Decides which squares a board's questions lie on.
import { type Board, createBoard, jumpFrom, questionsOf, specialsOf, squaresOf } from './board.ts';
import { type Course, createRules, type Rules } from './house-rules.ts';
import type { Question } from './question.ts';

/** How far apart the first questions are put, when they are added one at a time. */
const FIRST_GAP = 4;

/**
 * Replaces a board's questions with a list, evenly and in order along the track. Plain squares are
 * taken first, or, where answers decide the jumps, the squares that jumps start on. `spare` is the
 * end of the list, which had no room and is now the board's spare questions. With a question every
 * turn no square asks one, so all are spare.
 *
 * @example
 * const { board, spare } = spreadQuestions(mini, [{ ask: '7 × 8?', answer: '56' }]);
 */
export function spreadQuestions(
  board: Board,
  questions: readonly Question[],
  rules: Rules = createRules(),
): { board: Board; spare: Question[] } {
  const squares = questionSquares({ board, rules }, questions.length);
  const placed = squares.map((square, index) => [square, questions[index]] as const);
  const spare = questions.slice(squares.length);
  return { board: createBoard({ ...board, questions: placed, spareQuestions: spare }), spare };
}

/** Up to `count` squares that are not `taken`, in rising order. */
export function questionSquares(course: Course, count: number, taken?: Taken): number[] {
  const chosen: number[] = [];
  for (const squares of openSquares(course, taken)) {
    chosen.push(...evenly(squares, count - chosen.length));
  }
  return chosen.sort((low, high) => low - high);
}

type Taken = Pick<ReadonlySet<number>, 'has'>;

/** The squares that suit a question best, and then those that will do. */
function openSquares({ board, rules }: Course, taken?: Taken): number[][] {
  if (rules.ask === 'turn') return [];
  const open = squaresOf(board)
    .slice(rules.start, -1)
    .filter((square) => !board.labels.has(square) && !taken?.has(square));
  const jumping = open.filter((square) => jumpFrom(board, square) !== undefined);
  const plain = open.filter((square) => !board.jumps.has(square) && !specialsOf(board).has(square));
  return rules.wrong === 'jumps' ? [jumping, plain] : [plain, jumping];
}

function evenly(squares: readonly number[], count: number): readonly number[] {
  if (count >= squares.length) return squares;
  const gap = squares.length / count;
  return Array.from({ length: count }, (_, index) => squares[Math.floor((index + 0.5) * gap)]);
}

/**
 * The square for one more question, if there is one. It follows the last at the usual distance, so
 * that a typed list stays in order. At the end of the track it is in the widest gap.
 */
export function nextSquare(course: Course): number | undefined {
  const questions = questionsOf(course.board);
  const open = openSquares(course, questions).find((squares) => squares.length > 0) ?? [];
  const asked = [...questions.keys()];
  const last = asked.at(-1) ?? 0;
  const gap = asked.length > 1 ? Math.floor((last - asked[0]) / (asked.length - 1)) : FIRST_GAP;
  const room = (square: number): number => Math.abs(square - nearest(asked, square));
  return (
    open.find((square) => square >= last + gap) ??
    open
      .map((square) => [room(square), square])
      .sort(([a], [b]) => a - b)
      .at(-1)?.[1]
  );
}

/** 0 if there are no squares. */
function nearest(squares: readonly number[], to: number): number {
  const closer = (best: number, square: number): number =>
    Math.abs(square - to) < Math.abs(best - to) ? square : best;
  return squares.reduce(closer, squares[0] ?? 0);
}

/** The questions that a game never asks, since they have no square. */
export function squareless({ board, rules }: Course): readonly Question[] {
  return (rules.ask !== 'turn' && board.spareQuestions) || [];
}

/** The course without the questions that a game never asks. */
export function withoutSquareless(course: Course): Course {
  const { board, rules } = course;
  if (squareless(course).length === 0) return { board, rules };
  return { board: createBoard({ ...board, spareQuestions: [] }), rules };
}

/** Gives the spare questions the squares that are free. No other question moves. */
export function placeSpare(course: Course): Board {
  const { board } = course;
  const spare = board.spareQuestions ?? [];
  const squares = questionSquares(course, spare.length, questionsOf(board));
  const placed = squares.map((square, index) => [square, spare[index]] as const);
  return createBoard({
    ...board,
    questions: [...questionsOf(board), ...placed],
    spareQuestions: spare.slice(squares.length),
  });
}

/** Whether answers are to decide the jumps, on a board whose questions all lie elsewhere. */
export function decidesNoJump({ board, rules }: Course): boolean {
  const asked = [...questionsOf(board).keys()];
  return (
    rules.wrong === 'jumps' &&
    rules.ask !== 'turn' &&
    asked.length > 0 &&
    asked.every((square) => jumpFrom(board, square) === undefined)
  );
}

/** Moves the nearest question to the start of each jump. The others stay where they are. */
export function moveOntoJumps({ board, rules }: Course): Board {
  const questions = new Map(questionsOf(board));
  const starts = squaresOf(board)
    .slice(rules.start)
    .filter((square) => jumpFrom(board, square) !== undefined && !questions.has(square));
  const unmoved = new Set(questions.keys());
  for (const start of evenly(starts, questions.size)) {
    const from = nearest([...unmoved], start);
    questions.set(start, questions.get(from) as Question);
    questions.delete(from);
    unmoved.delete(from);
  }
  return createBoard({ ...board, questions });
}

/**
 * The course under other rules, with its questions moved only if a new rule would otherwise do
 * nothing. Under a question every turn they keep their squares, for when that rule is dropped.
 */
export function withRules(course: Course, rules: Rules): Course {
  const needsSquares = course.rules.ask === 'turn' && rules.ask !== 'turn';
  const board = needsSquares ? placeSpare({ board: course.board, rules }) : course.board;
  const needsJumps = decidesNoJump({ board, rules }) && !decidesNoJump(course);
  return { board: needsJumps ? moveOntoJumps({ board, rules }) : board, rules };
}
