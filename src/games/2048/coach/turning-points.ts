import { isAtLeast } from './grading.ts';
import { reasonsFor } from './reasons.ts';
import type { JudgedMove, TurningPoint } from './result.ts';

const MOST_POINTS = 5;
/** A game with fewer mistakes than this is filled up with its worst inaccuracies. */
const FEWEST_POINTS = 3;
/** Slips this close together are one episode, and only the worst is shown. */
const EPISODE = 3;

/** The last fatal move that could have been avoided, and the costliest others, in game order. */
export function turningPointsOf(judged: readonly JudgedMove[]): TurningPoint[] {
  const chosen = judged.filter(({ fatal }) => fatal).slice(-1);
  const slips = judged
    .filter((move) => isAtLeast(move.grade, 'inaccuracy') && !chosen.includes(move))
    .sort((first, second) => cost(second) - cost(first));
  for (const slip of slips) {
    const room = isAtLeast(slip.grade, 'mistake') ? MOST_POINTS : FEWEST_POINTS;
    const overshadowed = chosen.some(
      (other) => Math.abs(other.move - slip.move) < EPISODE && cost(other) >= cost(slip),
    );
    if (chosen.length < room && !overshadowed) chosen.push(slip);
  }
  return chosen
    .sort((first, second) => first.move - second.move)
    .map((move) => ({ ...move, reasons: reasonsFor(move) }));
}

/** The share of the final score that a move gave up. */
function cost({ loss, outlook }: JudgedMove): number {
  return loss > 0 ? loss / outlook : 0;
}
