// Spreads a list of questions over a board.
import { type Board, createBoard, jumpFrom, specialsOf, squaresOf } from './board.ts';
import { type Course, createRules, type Rules } from './house-rules.ts';
import type { Question } from './question.ts';

/**
 * Replaces a board's questions with a list, evenly and in order along the track. Plain squares are
 * taken first, or, where answers decide the jumps, the squares that jumps start on. `spare` is the
 * end of the list, which had no room and is now the board's spare questions.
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

/** Up to `count` squares, in rising order. */
export function questionSquares({ board, rules }: Course, count: number): number[] {
  const open = squaresOf(board).filter(
    (square) => square !== rules.start && square < board.squares && !board.labels.has(square),
  );
  const jumping = open.filter((square) => jumpFrom(board, square) !== undefined);
  const plain = open.filter((square) => !board.jumps.has(square) && !specialsOf(board).has(square));
  const chosen: number[] = [];
  for (const choice of rules.wrong === 'jumps' ? [jumping, plain] : [plain, jumping]) {
    chosen.push(...evenly(choice, count - chosen.length));
  }
  return chosen.sort((low, high) => low - high);
}

function evenly(squares: readonly number[], count: number): readonly number[] {
  if (count >= squares.length) return squares;
  const gap = squares.length / count;
  return Array.from({ length: count }, (_, index) => squares[Math.floor((index + 0.5) * gap)]);
}
