import type { Effort } from '../advisor.ts';
import type { Kernel } from './kernel.ts';

/** The kernel's answer for an illegal move. */
export const ILLEGAL = -1;

const MOVES = [0, 1, 2, 3];
export const TUNING = { first: 16, step: 6, most: 200, doubt: 100, share: 0.45, settled: 1e-4 };

/** The outlook of each move from the board that the kernel has read, in DIRECTIONS' order. */
export function searchMoves({ calls }: Kernel, effort: Effort): number[] {
  if ('ms' in effort) return searchInTime(calls, effort.ms);
  calls.beginSearch(Infinity);
  return MOVES.map((move) => calls.outlook(move, effort.depth - 1));
}

/** Searches ever further, and ever less after the moves that have fallen behind. */
function searchInTime(calls: Kernel['calls'], ms: number): number[] {
  const start = performance.now();
  calls.beginSearch(start + ms);
  let outlooks = MOVES.map((move) => calls.outlook(move, 0));
  for (let budget = TUNING.first; budget <= TUNING.most; budget += TUNING.step) {
    const best = Math.max(...outlooks);
    const budgets = outlooks.map((outlook) =>
      outlook > 0 ? Math.round(budget - (logOdds(best) - logOdds(outlook)) * TUNING.doubt) : 0,
    );
    const next = outlooks.map((outlook, move) =>
      budgets[move] > 0 ? calls.outlook(move, budgets[move]) : outlook,
    );
    if (next.some((outlook, move) => outlook === ILLEGAL && outlooks[move] !== ILLEGAL)) break;
    outlooks = next;
    if (performance.now() - start > ms * TUNING.share) break;
  }
  return outlooks;
}

function logOdds(chance: number): number {
  return Math.log(chance / (1 - chance));
}
