import type { Method, MoveValue } from '#2048/engine/advisor';
import { formatBoard } from '#2048/formats/position';
import type { Direction } from '#2048/rules/lines';
import type { GameState } from '#2048/rules/play';
import { badArgument } from '#core/arguments';
import {
  type Counts,
  GRADES,
  type Grade,
  type GradedMove,
  type Judgement,
  type Overview,
  REVIEW_VERSION,
  type Verdict,
} from './result.ts';

/** For each grade but the last, the share of the points to come that a move may give up. */
type Scale = readonly [best: number, good: number, inaccuracy: number, mistake: number];

/** An estimate must be far off before it says blunder: play-outs often overturn smaller claims. */
const SCALES: Record<Method, Scale> = {
  exact: [1e-6, 0.005, 0.03, 0.2],
  network: [1e-6, 0.007, 0.03, 0.3],
  general: [1e-6, 0.01, 0.08, 0.4],
};

/** When a game is lost anyway, most of what is left may be less than this share of the score. */
const TRIFLE = 0.005;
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

export function shareLost({ loss, values }: Pick<Judgement, 'loss' | 'values'>): number {
  return loss > 0 ? loss / values[0].value : 0;
}

export function gradeOfShare(share: number, method: Method): Grade {
  return GRADES.find((_, rank) => share <= SCALES[method][rank]) ?? 'blunder';
}

/** `played` is one of the legal moves. */
export function gradeMove(
  { board, score, values, method }: Pick<Judgement, 'board' | 'score' | 'values' | 'method'>,
  played: Direction,
): Judgement {
  const unharmed = { board, score, values, method, played, best: played, loss: 0 };
  if (values.length === 1) return { ...unharmed, grade: 'forced' };
  const loss = values[0].value - valueOf(values, played);
  const grade = gradeOfShare(shareLost({ loss, values }), method);
  if (grade === 'best') return { ...unharmed, grade };
  const isTrifle = isAtLeast(grade, 'mistake') && loss < TRIFLE * score;
  const alsoGood = values
    .slice(1)
    .filter(
      ({ value }) => value > values[0].value - Math.min(loss, SCALES[method][1] * values[0].value),
    )
    .map(({ direction }) => direction)
    .filter((direction) => direction !== played);
  return {
    ...unharmed,
    best: values[0].direction,
    loss,
    grade: isTrifle ? 'inaccuracy' : grade,
    ...(alsoGood.length > 0 && { alsoGood }),
  };
}

export function valueOf(values: readonly MoveValue[], move: Direction): number {
  return values.find(({ direction }) => direction === move)?.value ?? 0;
}

export function isAtLeast(grade: Judgement['grade'], badness: Grade): boolean {
  return grade !== 'forced' && GRADES.indexOf(grade) >= GRADES.indexOf(badness);
}

export function noCounts(): Record<keyof Counts, number> {
  return { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0, forced: 0 };
}

/** From 0 to 100. It follows from the grades alone, so the two can't disagree. */
export function accuracyOf(counts: Counts): number {
  const decisions = GRADES.reduce((sum, grade) => sum + counts[grade], 0);
  const penalty = GRADES.reduce((sum, grade) => sum + counts[grade] * PENALTIES[grade], 0);
  return (
    Math.round(1000 * Math.exp((-STRICTNESS * penalty) / Math.max(FEWEST_DECISIONS, decisions))) /
    10
  );
}

export function overviewOf(
  { moves, score, board, over }: GameState,
  graded: readonly Verdict[],
): Overview {
  const counts = noCounts();
  for (const { grade } of graded) counts[grade]++;
  const accuracy = accuracyOf(counts);
  return {
    version: REVIEW_VERSION,
    moves,
    score,
    board: formatBoard(board),
    over,
    accuracy,
    counts,
  };
}

/** Mistakes and blunders, and any lesser slip that proved fatal: what is worth trying again. */
export function mistakesOf<Move extends GradedMove>(judged: readonly Move[]): Move[] {
  if (!Array.isArray(judged)) throw badArgument('judged', 'review.judged', judged);
  return judged.filter(({ grade, fatal }) => isAtLeast(grade, fatal ? 'good' : 'mistake'));
}
