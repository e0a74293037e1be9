import type { Course } from '#snakes/rules/house-rules';
import { checkState, type GameState, play, turnsEnded } from '#snakes/rules/play';
import { answersOf } from '#snakes/rules/roll-graph';
import type { Forecast } from './forecast.ts';
import { buildModel, forecastFrom, type Model } from './model.ts';
import type { Figure } from './result.ts';

/** Enough games for chances in whole percent, and few enough to keep up with play. */
const LIVE_GAMES = 10_000;

const models = new WeakMap<Course, Model>();

export interface LiveChances {
  /** By seat. They sum to less than 1 where the game may never end. */
  readonly winProbability: readonly Figure[];
  /** Everyone's turns still to come, the one in progress among them. */
  readonly meanTurns: Figure;
  readonly method: Forecast['method'];
}

/**
 * Each player's chance of winning from a position in play. It doesn't look at the seed, and assumes
 * that people answer rightly as often as a computer does.
 */
export function liveChances(state: GameState): LiveChances {
  const { squares, current } = checkState(state);
  if (state.outcome !== 'unfinished') {
    const won = state.outcome === 'won';
    const winProbability = squares.map((_, seat) => Number(won && seat === current));
    return { winProbability, meanTurns: won ? 0 : null, method: 'exact' };
  }
  if (state.question) return overAnswers(state);
  const { wins, meanTurns, method } = forecastFrom(modelOf(state), state, LIVE_GAMES);
  const winProbability = squares.map(
    (_, seat) => wins[(seat - current + wins.length) % wins.length],
  );
  return { winProbability, meanTurns, method };
}

/** While a question waits: the average over its answers. */
function overAnswers(state: GameState): LiveChances {
  const futures = answersOf(state.course, state.right).flatMap(([answer, chance]) => {
    const played = play(state, { answer });
    return played
      ? [{ chance, turns: turnsEnded(played.events), ...liveChances(played.state) }]
      : [];
  });
  const average = (valueOf: (future: (typeof futures)[number]) => Figure): Figure =>
    futures.reduce<Figure>((total, future) => {
      const value = valueOf(future);
      return total === null || value === null ? null : total + future.chance * value;
    }, 0);
  return {
    winProbability: state.squares.map((_, seat) =>
      average(({ winProbability }) => winProbability[seat]),
    ),
    meanTurns: average(({ meanTurns, turns }) => (meanTurns === null ? null : meanTurns + turns)),
    method: futures.some(({ method }) => method === 'simulated') ? 'simulated' : 'exact',
  };
}

function modelOf({ course, right }: GameState): Model {
  const known = models.get(course);
  const model = known?.graph.right === right ? known : buildModel(course, right);
  models.set(course, model);
  return model;
}
