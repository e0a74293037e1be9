// What both views do with grades: compare them, count them, and turn the counts into an accuracy.
import type { MoveValue } from '#2048/engine/advisor';
import { formatBoard, parseBoard } from '#2048/formats/notation';
import type { Direction } from '#2048/rules/lines';
import type { GameState } from '#2048/rules/play';
import { canSlide } from '#2048/rules/slide';
import {
  GRADES,
  type Grade,
  type GradedMove,
  type JudgedMove,
  type MeasuredPoint,
  type Overview,
  REVIEW_VERSION,
  type TurningPoint,
  type Verdict,
} from './result.ts';

/** What a move of each grade takes from accuracy. */
const PENALTIES: Record<Grade, number> = {
  best: 0,
  good: 0.05,
  inaccuracy: 1,
  mistake: 3,
  blunder: 6,
};
/** Chosen so that random play scores near the bottom of the scale. */
const STRICTNESS = 5;
/** A shorter game counts as this long, so that one move can't decide the figure. */
const FEWEST_DECISIONS = 20;

/** A move's loss, as a share of the points that the best move would still make. */
export function shareLost({ loss, values }: Pick<JudgedMove, 'loss' | 'values'>): number {
  return loss > 0 ? loss / values[0].value : 0;
}

/** The chance of the goal that a move gave up. */
export function costOf(point: Pick<MeasuredPoint, 'chanceBest' | 'chancePlayed'>): number {
  return point.chanceBest - point.chancePlayed;
}

/** A turning point as it stands among all the moves, without its explanation. */
export function gradedMoveOf(point: GradedMove & Partial<TurningPoint>): GradedMove {
  const { reasons: _reasons, marks: _marks, habit: _habit, line: _line, ...move } = point;
  return move;
}

export function valueOf(values: readonly MoveValue[], move: Direction): number {
  return values.find(({ direction }) => direction === move)?.value ?? 0;
}

/** Whether a grade is as bad as `badness`, or worse. */
export function isAtLeast(grade: Verdict['grade'], badness: Grade): boolean {
  return grade !== 'forced' && GRADES.indexOf(grade) >= GRADES.indexOf(badness);
}

export function noCounts(): Record<Verdict['grade'], number> {
  return { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0, forced: 0 };
}

/** From 0 to 100. It follows from the grades alone, so the two can't disagree. */
export function accuracyOf(counts: Overview['counts']): number {
  const decisions = GRADES.reduce((sum, grade) => sum + counts[grade], 0);
  const penalty = GRADES.reduce((sum, grade) => sum + counts[grade] * PENALTIES[grade], 0);
  const share = Math.exp((-STRICTNESS * penalty) / Math.max(FEWEST_DECISIONS, decisions));
  return Math.round(1000 * share) / 10;
}

export function overviewOf(
  { moves, score, board, over }: GameState,
  graded: readonly Verdict[],
): Overview {
  const counts = noCounts();
  for (const { grade } of graded) counts[grade]++;
  return {
    version: REVIEW_VERSION,
    moves,
    score,
    board: formatBoard(board),
    over,
    accuracy: accuracyOf(counts),
    counts,
  };
}

/** The moves that are worth trying again: mistakes, blunders, and any lesser slip that proved fatal. */
export function mistakesOf<Move extends Verdict>(judged: readonly Move[]): Move[] {
  return judged.filter(({ grade, fatal }) => isAtLeast(grade, fatal ? 'good' : 'mistake'));
}

/** Whether a move answers a puzzle, by the review's own advice. Undefined if it is blocked. */
export function solves(
  { board, best, alsoGood = [] }: Verdict,
  answer: Direction,
): boolean | undefined {
  if (!canSlide(parseBoard(board), answer)) return undefined;
  return answer === best || alsoGood.includes(answer);
}
