// The figures that sum up a distribution.
import { sum } from '#snakes/rules/dice';
import { type Distribution, survival } from './distribution.ts';
import { type Figure, figure, type Length } from './result.ts';

/** Chances this close are a tie that rounding has split. */
const ROUNDING = 1e-14;
/** The distribution is listed until less than this is left, or it is this long. */
const LISTED = { chance: 1e-12, turns: 50_000 };
const BINNED = { share: 0.995, bins: 240 };

export function lengthOf(distribution: Distribution, mean: Figure): Length {
  const last = Math.min(
    firstTurn(distribution, LISTED.chance) ?? lastKnown(distribution),
    LISTED.turns,
  );
  return {
    mean: figure(mean),
    median: percentile(distribution, 0.5),
    mode: mode(distribution),
    p10: percentile(distribution, 0.1),
    p90: percentile(distribution, 0.9),
    p99: percentile(distribution, 0.99),
    distribution: Array.from({ length: last + 1 }, (_, turn) => distribution.chanceOf(turn)),
    beyond: distribution.laterThan(last),
    bins: binsOf(distribution),
  };
}

function lastKnown(distribution: Distribution): number {
  return distribution.complete ? Number.MAX_SAFE_INTEGER : distribution.listed;
}

/** The first turn after which no more than this chance is left to end. */
function firstTurn(distribution: Distribution, left: number): Figure {
  let [low, high] = [0, lastKnown(distribution)];
  if (distribution.laterThan(high) > left) return null;
  while (low < high) {
    const middle = low + Math.floor((high - low) / 2);
    if (distribution.laterThan(middle) <= left) high = middle;
    else low = middle + 1;
  }
  return low;
}

function percentile(distribution: Distribution, share: number): Figure {
  const spare = 1 - share - distribution.never;
  if (spare > ROUNDING) return firstTurn(distribution, spare + ROUNDING);
  // Where just this share of the games end, the last of them has to end by some turn.
  const isReached =
    spare > -ROUNDING && survival(distribution, distribution.listed) === distribution.never;
  return isReached ? firstTurn(distribution, 0) : null;
}

function mode(distribution: Distribution): Figure {
  let best = 0;
  for (let turn = 1; turn <= distribution.listed; turn++) {
    if (distribution.chanceOf(turn) > distribution.chanceOf(best) * (1 + ROUNDING)) best = turn;
  }
  // A very slow game is as likely to end on one turn as on the next, to the last digit.
  const rival = distribution.complete
    ? distribution.chanceOf(distribution.listed + 1)
    : distribution.laterThan(distribution.listed);
  return rival < distribution.chanceOf(best) * (1 - 1e-9) ? best : null;
}

function binsOf(distribution: Distribution): Length['bins'] {
  const last = firstTurn(distribution, distribution.laterThan(0) * (1 - BINNED.share)) ?? 0;
  const width = Math.max(1, Math.ceil(last / BINNED.bins));
  const count = Math.min(Math.ceil(last / width), Math.floor(lastKnown(distribution) / width));
  const chances = Array.from({ length: count }, (_, bin) =>
    Math.max(0, distribution.laterThan(bin * width) - distribution.laterThan((bin + 1) * width)),
  );
  return { width, chances };
}

export interface Bar {
  /** The first and the last turn that the bar counts. */
  readonly from: number;
  readonly to: number;
  readonly chance: number;
}

/** Bars of equal width that hold 99.5% of the games that end. None if no game does. */
export function histogram({ bins }: Length, mostBars: number = BINNED.bins): Bar[] {
  const { width, chances } = bins;
  const joined = Math.max(1, Math.ceil(chances.length / mostBars));
  return Array.from({ length: Math.ceil(chances.length / joined) }, (_, bar) => {
    const [first, end] = [bar * joined, Math.min((bar + 1) * joined, chances.length)];
    return { from: first * width + 1, to: end * width, chance: sum(chances.slice(first, end)) };
  });
}
