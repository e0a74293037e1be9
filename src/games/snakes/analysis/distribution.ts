// The chance of each length of a game, and the figures that sum it up: percentiles, the mode and a
// histogram.
import { sum } from '#snakes/rules/dice';
import { type Figure, figure, type Length } from './result.ts';

/** Chances that differ by less than this count as equal. */
const ROUNDING = 1e-14;
/** A distribution is listed until less than this chance is left, or for this many turns. */
const LISTED = { chance: 1e-12, turns: 50_000 };
const BINNED = { share: 0.995, bins: 240 };

/** The chances of a game's length in turns. */
export interface Distribution {
  /** How many turns were worked out one by one. */
  readonly listed: number;
  /** Whether the turns after those are known too. */
  readonly complete: boolean;
  /** The chance that the game never ends. */
  readonly never: number;
  readonly chanceOf: (turn: number) => number;
  /** The chance that the game ends, but after this turn. */
  readonly laterThan: (turn: number) => number;
}

/** A distribution that, past its listed turns, shrinks by the same share each turn. */
export interface TailedDistribution extends Distribution {
  /** The logarithm of the share of running games that survive each further turn. */
  readonly decay: number;
  /** The questions expected in this turn. Known only for a token that is sure to finish. */
  readonly askedIn: (turn: number) => number;
}

/**
 * `chances` has the chance of ending in each turn from 0, `later` that of ending after those turns,
 * and `never` that of not ending. `hazard` is the share of the running games that ends in each
 * further turn, or null if it isn't known. `asked` has the questions expected in each listed turn.
 */
export function createDistribution(
  chances: readonly number[],
  later: number,
  never: number,
  hazard: number | null,
  asked: readonly number[] = [],
): TailedDistribution {
  const listed = chances.length - 1;
  const decay = Math.log1p(-(hazard ?? 0));
  const remaining = new Float64Array(listed + 1).fill(later);
  for (let turn = listed; turn > 0; turn--) remaining[turn - 1] = remaining[turn] + chances[turn];
  const laterThan = (turn: number): number =>
    turn <= listed ? remaining[turn] : later * Math.exp(decay * (turn - listed));
  return {
    listed,
    complete: hazard !== null,
    never,
    decay,
    laterThan,
    askedIn: (turn) =>
      turn <= listed ? asked[turn] : asked[listed] * Math.exp(decay * (turn - listed)),
    chanceOf: (turn) => (turn <= listed ? chances[turn] : laterThan(turn - 1) * (hazard ?? 0)),
  };
}

export const UNKNOWN_DISTRIBUTION = createDistribution([0], 1, 0, null);

/** The chance that the game is still going after this turn. */
export function survival(distribution: Distribution, turn: number): number {
  return distribution.never + distribution.laterThan(turn);
}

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

/** The first turn after which the chance of still ending is at most `left`. */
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
  // If exactly this share of the games ends, the percentile exists only if they all end by some
  // turn.
  const isReached =
    spare > -ROUNDING && survival(distribution, distribution.listed) === distribution.never;
  return isReached ? firstTurn(distribution, 0) : null;
}

function mode(distribution: Distribution): Figure {
  let best = 0;
  for (let turn = 1; turn <= distribution.listed; turn++) {
    if (distribution.chanceOf(turn) > distribution.chanceOf(best) * (1 + ROUNDING)) best = turn;
  }
  // In a very slow game neighbouring turns are equally likely to the last digit, so there is no
  // mode.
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
