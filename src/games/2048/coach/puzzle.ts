import type { Direction } from '#2048/rules/lines';
import { gradeMove, isAtLeast } from './grading.ts';
import { reasonsFor } from './reasons.ts';
import type { Attempt, Judgement } from './result.ts';

/**
 * Judges another try at a reviewed position by the review's own values, so it needs no engine and
 * can't contradict the review. Undefined if the move is blocked.
 */
export function judgeAttempt(puzzle: Judgement, played: Direction): Attempt | undefined {
  if (!puzzle.values.some(({ direction }) => direction === played)) return undefined;
  const judgement = gradeMove(puzzle, played);
  const repeats = played === puzzle.played && played !== puzzle.best;
  const solved = !repeats && !isAtLeast(judgement.grade, 'inaccuracy');
  return { ...judgement, solved, reasons: reasonsFor(judgement) };
}
