// One token's length in turns, followed until its tail is a plain geometric series.
import type { Token } from '#snakes/rules/step';
import { WORK } from './budget.ts';
import { createLaw, type FadingLaw, UNKNOWN_LAW } from './law.ts';
import { atTurnStarts, type Fates, type Solo } from './solo.ts';
import type { Turn } from './turn.ts';

/** A share of the games too small to move any figure. */
const NEGLIGIBLE = 1e-16;
/** How closely, and for how many turns running, the tail must be geometric. */
const SETTLED = { within: 1e-11, turns: 12 };
const MOST_TURNS = 500_000;

/** Gives the law for a token wherever it stands. The turn that it is in counts as the first. */
export function soloLaws(solo: Solo, fates: Fates, turn: Turn): (token: Token) => FadingLaw {
  const { finishes, sticks } = fates;
  const winnersTurns = solo.elimination.expected(
    atTurnStarts(solo.graph, (node) => finishes[node]),
  );
  const mostTurns = Math.min(MOST_TURNS, WORK.distribution / turn.work);

  return (token) => {
    let { cloud, finished } = turn.playToken(token);
    const never = average(cloud, sticks);
    let later = average(cloud, finishes);
    const ever = finished + later;
    // The parts miss the whole where a chance is too small for a floating-point number.
    if (!(Math.abs(ever + never - 1) < 1e-9)) return UNKNOWN_LAW;
    const chances = [0, finished];
    let settled = 0;
    while (later > 0) {
      // A geometric tail ends the share 1 / mean each turn, and the mean is known exactly.
      const hazard = Math.min(1, later / average(cloud, winnersTurns));
      if (settled >= SETTLED.turns || later < ever * NEGLIGIBLE) {
        return createLaw(chances, later, never, hazard);
      }
      if (chances.length > mostTurns) return createLaw(chances, later, never, null);
      ({ cloud, finished } = turn.play(cloud));
      settled = Math.abs(finished / (later * hazard) - 1) < SETTLED.within ? settled + 1 : 0;
      chances.push(finished);
      later = average(cloud, finishes);
    }
    return createLaw(chances, 0, never, 1);
  };
}

function average(cloud: Float64Array, values: Float64Array): number {
  let total = 0;
  for (let node = 0; node < cloud.length; node++) {
    if (cloud[node] > 0) total += cloud[node] * values[node];
  }
  return total;
}
