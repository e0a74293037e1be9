import { parseBoard } from '#2048/formats/position';
import type { Direction } from '#2048/rules/lines';
import { canSlide } from '#2048/rules/slide';
import { badArgument } from '#core/arguments';
import { gradeMove, isAtLeast } from './grading.ts';
import { reasonsFor } from './reasons.ts';
import type { Attempt, Judgement, Verdict } from './result.ts';

/** Whether a move answers a puzzle, by the review's own advice. Undefined if it is blocked. */
export function solves(
  { board, best, alsoGood = [] }: Verdict,
  answer: Direction,
): boolean | undefined {
  if (!canSlide(parseBoard(board), answer)) return undefined;
  return answer === best || alsoGood.includes(answer);
}

/**
 * Judges another try at a reviewed position. It needs no engine, and can't contradict the review.
 * Undefined if the move is blocked.
 *
 * @example
 * judgeAttempt(result.turningPoints[0], 'left')?.solved;
 */
export function judgeAttempt(puzzle: Judgement, played: Direction): Attempt | undefined {
  if (!Array.isArray(puzzle?.values))
    throw badArgument('puzzle', 'review.turningPoints[0]', puzzle);
  const solved = solves(puzzle, played);
  if (solved === undefined) return undefined;
  const { grade, ...byValues } = gradeMove(puzzle, played);
  const judgement = {
    ...byValues,
    best: puzzle.best,
    grade: gradeOf(puzzle, played, solved, grade),
  };
  return { ...judgement, solved, reasons: reasonsFor(judgement) };
}

function gradeOf(
  puzzle: Judgement,
  played: Direction,
  solved: boolean,
  byValues: Verdict['grade'],
): Verdict['grade'] {
  if (played === puzzle.played) return puzzle.grade;
  if (solved) return played === puzzle.best ? 'best' : 'good';
  // No play-outs have looked at this move, so only exact values may call it a mistake.
  return puzzle.method === 'exact' && isAtLeast(byValues, 'good') ? byValues : 'inaccuracy';
}
