// The chance of each length of a game, and how one token's is found.
import { WORK } from './budget.ts';
import type { Place } from './contest.ts';
import { atTurnStarts, type Fates, type Solo } from './solo.ts';
import type { Turn } from './turn.ts';

/** The chances of a game's length in turns. */
export interface Distribution {
  /** The turns that were worked out one by one. */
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
  /** The logarithm of the share that is left after a turn. */
  readonly fade: number;
  /** The questions expected in this turn. Known only for a token that is sure to finish. */
  readonly askedIn: (turn: number) => number;
}

/**
 * `chances` begins with turn 0, and `later` is the chance of ending after the last of them.
 * `hazard` is the share of that which ends in each further turn, or null where it isn't known.
 * `asked` has the questions expected in each listed turn.
 */
export function createDistribution(
  chances: readonly number[],
  later: number,
  never: number,
  hazard: number | null,
  asked: readonly number[] = [],
): TailedDistribution {
  const listed = chances.length - 1;
  const fade = Math.log1p(-(hazard ?? 0));
  const remaining = new Float64Array(listed + 1).fill(later);
  for (let turn = listed; turn > 0; turn--) remaining[turn - 1] = remaining[turn] + chances[turn];
  const laterThan = (turn: number): number =>
    turn <= listed ? remaining[turn] : later * Math.exp(fade * (turn - listed));
  return {
    listed,
    complete: hazard !== null,
    never,
    fade,
    laterThan,
    askedIn: (turn) =>
      turn <= listed ? asked[turn] : asked[listed] * Math.exp(fade * (turn - listed)),
    chanceOf: (turn) => (turn <= listed ? chances[turn] : laterThan(turn - 1) * (hazard ?? 0)),
  };
}

export const UNKNOWN_DISTRIBUTION = createDistribution([0], 1, 0, null);

/** The chance that the game is still going after this turn. */
export function survival(distribution: Distribution, turn: number): number {
  return distribution.never + distribution.laterThan(turn);
}

/** A share of the games too small to move any figure. */
const NEGLIGIBLE = 1e-16;
/** How closely, and for how many turns running, the tail must be geometric. */
const SETTLED = { within: 1e-11, turns: 12 };
const MOST_TURNS = 500_000;

/** Gives the distribution for a token wherever it stands. The turn that it is in counts as the first. */
export function soloDistributions(
  solo: Solo,
  fates: Fates,
  turn: Turn,
): (place: Place) => TailedDistribution {
  const { finishes, sticks } = fates;
  const winnersTurns = solo.elimination.expected(
    atTurnStarts(solo.graph, (node) => finishes[node]),
  );
  const mostTurns = Math.min(MOST_TURNS, WORK.distribution / turn.work);

  return (place) => {
    let { cloud, finished, asked } = turn.playFrom(place);
    const never = average(cloud, sticks);
    let later = average(cloud, finishes);
    const ever = finished + later;
    // The parts miss the whole where a chance is too small for a floating-point number.
    if (!(Math.abs(ever + never - 1) < 1e-9)) return UNKNOWN_DISTRIBUTION;
    const chances = [0, finished];
    const questions = [0, asked];
    let settled = 0;
    while (later > 0) {
      // A geometric tail ends the share 1 / mean each turn, and the mean is known exactly.
      const hazard = Math.min(1, later / average(cloud, winnersTurns));
      if (settled >= SETTLED.turns || later < ever * NEGLIGIBLE) {
        return createDistribution(chances, later, never, hazard, questions);
      }
      if (chances.length > mostTurns) return createDistribution(chances, later, never, null);
      ({ cloud, finished, asked } = turn.play(cloud));
      settled = Math.abs(finished / (later * hazard) - 1) < SETTLED.within ? settled + 1 : 0;
      chances.push(finished);
      questions.push(asked);
      later = average(cloud, finishes);
    }
    return createDistribution(chances, 0, never, 1, questions);
  };
}

function average(cloud: Float64Array, values: Float64Array): number {
  let total = 0;
  for (let node = 0; node < cloud.length; node++) {
    if (cloud[node] > 0) total += cloud[node] * values[node];
  }
  return total;
}
