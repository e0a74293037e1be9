// The figures that sum up a law.
import { sum } from '#snakes/rules/dice';
import { type Law, survival } from './law.ts';
import { type Figure, figure, type Length } from './result.ts';

/** Chances this close are a tie that rounding has split. */
const ROUNDING = 1e-14;
/** The distribution is listed until less than this is left, or it is this long. */
const LISTED = { chance: 1e-12, turns: 50_000 };
const BINNED = { share: 0.995, bins: 240 };

export function lengthOf(law: Law, mean: Figure): Length {
  const last = Math.min(firstTurn(law, LISTED.chance) ?? lastKnown(law), LISTED.turns);
  return {
    mean: figure(mean),
    median: percentile(law, 0.5),
    mode: mode(law),
    p10: percentile(law, 0.1),
    p90: percentile(law, 0.9),
    p99: percentile(law, 0.99),
    distribution: Array.from({ length: last + 1 }, (_, turn) => law.chanceOf(turn)),
    beyond: law.laterThan(last),
    bins: binsOf(law),
  };
}

function lastKnown(law: Law): number {
  return law.complete ? Number.MAX_SAFE_INTEGER : law.listed;
}

/** The first turn after which no more than this chance is left to end. */
function firstTurn(law: Law, left: number): Figure {
  let [low, high] = [0, lastKnown(law)];
  if (law.laterThan(high) > left) return null;
  while (low < high) {
    const middle = low + Math.floor((high - low) / 2);
    if (law.laterThan(middle) <= left) high = middle;
    else low = middle + 1;
  }
  return low;
}

function percentile(law: Law, share: number): Figure {
  const spare = 1 - share - law.never;
  if (spare > ROUNDING) return firstTurn(law, spare + ROUNDING);
  // Where just this share of the games end, the last of them has to end by some turn.
  const isReached = spare > -ROUNDING && survival(law, law.listed) === law.never;
  return isReached ? firstTurn(law, 0) : null;
}

function mode(law: Law): Figure {
  let best = 0;
  for (let turn = 1; turn <= law.listed; turn++) {
    if (law.chanceOf(turn) > law.chanceOf(best) * (1 + ROUNDING)) best = turn;
  }
  // A very slow game is as likely to end on one turn as on the next, to the last digit.
  const rival = law.complete ? law.chanceOf(law.listed + 1) : law.laterThan(law.listed);
  return rival < law.chanceOf(best) * (1 - 1e-9) ? best : null;
}

function binsOf(law: Law): Length['bins'] {
  const last = firstTurn(law, law.laterThan(0) * (1 - BINNED.share)) ?? 0;
  const width = Math.max(1, Math.ceil(last / BINNED.bins));
  const count = Math.min(Math.ceil(last / width), Math.floor(lastKnown(law) / width));
  const chances = Array.from({ length: count }, (_, bin) =>
    Math.max(0, law.laterThan(bin * width) - law.laterThan((bin + 1) * width)),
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
