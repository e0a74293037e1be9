import type { Course } from '#snakes/rules/house-rules';
import { checkState, type GameState } from '#snakes/rules/play';
import type { Contest } from './contest.ts';
import { cycleContest } from './cycle.ts';
import { buildModel, contestFrom, type Model } from './model.ts';
import type { Figure } from './result.ts';

/** Enough for chances shown in whole percent, and quick enough to follow each roll. */
const SIMULATED_GAMES = 10_000;

const models = new WeakMap<Course, Model>();

export interface LiveChances {
  /** By seat. They sum to less than 1 where the game may never end. */
  readonly winProbability: readonly Figure[];
  /** Everyone's turns still to come, the one in progress among them. */
  readonly meanTurns: Figure;
  readonly method: Contest['method'];
}

/** Each player's chance of winning from a position in play. It doesn't look at the seed. */
export function liveChances(state: GameState): LiveChances {
  const { squares, current } = checkState(state);
  if (state.outcome !== 'unfinished') {
    const won = state.outcome === 'won';
    const winProbability = squares.map((_, seat) => Number(won && seat === current));
    return { winProbability, meanTurns: won ? 0 : null, method: 'exact' };
  }
  const { wins, meanTurns, method } = contestOf(state);
  const winProbability = squares.map(
    (_, seat) => wins[(seat - current + wins.length) % wins.length],
  );
  return { winProbability, meanTurns, method };
}

function contestOf(state: GameState): Contest {
  const { course, squares, current, token } = state;
  if (course.rules.dice.kind === 'cycle') return cycleContest(state);
  const model = models.get(course) ?? buildModel(course);
  models.set(course, model);
  const waiting = [...squares.slice(current + 1), ...squares.slice(0, current)];
  return contestFrom(model, { token, waiting }, SIMULATED_GAMES);
}
