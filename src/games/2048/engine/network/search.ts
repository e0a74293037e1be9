import { DEFAULT_SIZE } from '#2048/rules/options';
import type { Effort } from '../advisor.ts';
import { Fate } from '../fate.ts';
import type { Kernel } from './kernel.ts';

/** The outlook of an illegal move, and of a search that ran out of time. */
export const NO_ANSWER = -1;

export const FATE = new Fate(DEFAULT_SIZE);

const MOVES = [0, 1, 2, 3];
/** Each round takes about three times as long as the one before. */
const BUDGET_STEP = 8;
const LARGEST_BUDGET = 200;
/** After the first round, a move this many log odds behind is dropped. It halves each round. */
const FIRST_MARGIN = 0.25;
/** The share of the time after which no round is begun: sooner if the last one changed nothing. */
const LAST_START = { agreed: 0.35, changed: 0.6 };
/** Little can be gained where little can be lost, so a board with less risk gets less of the time. */
const FULL_RISK = 0.03;

/** The outlook of each move from the board that the kernel has read, in DIRECTIONS' order. */
export function searchMoves({ calls }: Kernel, effort: Effort): number[] {
  if ('ms' in effort) return searchInTime(calls, effort.ms);
  calls.beginSearch(Infinity);
  return MOVES.map((move) => calls.outlook(move, effort.depth - 1));
}

export function bestOf(outlooks: readonly number[]): number {
  return outlooks.indexOf(Math.max(...outlooks));
}

/** Searches ever further after the moves that are still close, until one is left or time is up. */
function searchInTime(calls: Kernel['calls'], ms: number): number[] {
  const start = performance.now();
  calls.beginSearch(start + ms);
  let outlooks = MOVES.map((move) => calls.outlook(move, 0));
  let margin = Infinity;
  for (let budget = BUDGET_STEP; budget <= LARGEST_BUDGET; budget += BUDGET_STEP) {
    const best = bestOf(outlooks);
    const least = logOdds(outlooks[best]) - margin;
    const close = MOVES.filter(
      (move) => outlooks[move] !== NO_ANSWER && logOdds(outlooks[move]) >= least,
    );
    if (close.length < 2) break;
    const deeper = outlooks.map((outlook, move) =>
      close.includes(move) ? calls.outlook(move, budget) : outlook,
    );
    if (close.some((move) => deeper[move] === NO_ANSWER)) break;
    outlooks = deeper;
    margin = Math.min(FIRST_MARGIN, margin / 2);
    const deserved = ms * Math.min(1, (1 - Math.max(...outlooks)) / FULL_RISK);
    const lastStart = LAST_START[bestOf(outlooks) === best ? 'agreed' : 'changed'];
    if (performance.now() - start > deserved * lastStart) break;
  }
  return outlooks;
}

/** Rounding can take an outlook just past 1. */
function logOdds(outlook: number): number {
  return Math.log(outlook / Math.max(1 - outlook, 1e-7));
}
