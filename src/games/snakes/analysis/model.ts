// A course's model, which is solved once and shared by its figures, and the chances from any
// position in play.
import { refuse } from '#locales/analysis';
import type { Course } from '#snakes/rules/house-rules';
import { checkState, type GameState, play, turnsEnded } from '#snakes/rules/play';
import {
  answersOf,
  CANCELLED,
  nodeOf,
  nodesReachedFrom,
  type RollGraph,
  rollGraph,
} from '#snakes/rules/roll-graph';
import { answersMatter, type Position } from '#snakes/rules/step';
import { Budget, WORK, withinBudget } from './budget.ts';
import { solveTwoBumping } from './bumping.ts';
import { combineSeparateGames, type Forecast, playCycle, simulate } from './forecast.ts';
import type { Figure } from './result.ts';
import { type Model, solveModel, type TokenNode } from './solo.ts';

const SIMULATED_GAMES = 40_000;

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

/** `right` is the chance of a right answer. */
export function buildModel(course: Course, right: number): Model {
  const graph = rollGraph(course, right);
  if (cancelsInCycle(graph)) throw refuse('cancel-with-cycle');
  const model = withinBudget(() => solveModel(graph, new Budget(WORK.elimination)));
  if (!model) throw refuse('too-much-work');
  return model;
}

/**
 * The model treats a cancelled turn as standing still, which is wrong for the cycling die, since
 * that moves on. It takes 13 rolls in one turn for this to arise.
 */
function cancelsInCycle(graph: RollGraph): boolean {
  const { course, stride, targets, start } = graph;
  if (course.rules.dice.kind !== 'cycle') return false;
  return [...nodesReachedFrom(graph, start)].some((node) => targets[node * stride] === CANCELLED);
}

/** Chooses the method: an exact one if possible, or else a simulation of `games` games. */
export function forecastFrom(model: Model, position: Position, games = SIMULATED_GAMES): Forecast {
  const { graph, finishing, distributionOf } = model;
  const { course, right, start, stalls } = graph;
  const tokens = tokenNodesOf(graph, position);
  const separately = (): Forecast => combineSeparateGames(tokens.map(distributionOf));
  const simulated = (): Forecast => simulate(course, right, position, games);
  if (tokens.length === 1) return separately();
  if (course.rules.dice.kind === 'cycle') {
    return answersMatter(course) ? simulated() : playCycle(course, position);
  }
  if (![start, ...tokens.map(({ node }) => node)].some((node) => finishing[node]))
    return separately();
  // A turn that never ends holds up everyone.
  if (stalls.size > 0 && [...nodesReachedFrom(graph, start)].some((node) => stalls.has(node))) {
    return simulated();
  }
  if (!course.rules.bump) return separately();
  return (tokens.length === 2 && solveTwoBumping(graph, tokens)) || simulated();
}

/** Every token's node, in playing order from the one that is to roll. */
function tokenNodesOf(graph: RollGraph, position: Position): TokenNode[] {
  const { squares, missing, current, token, rolls } = position;
  return squares.map((_, ahead) => {
    const seat = (current + ahead) % squares.length;
    if (ahead > 0) {
      const node = nodeOf(graph, squares[seat], missing[seat] ? 'missed' : 'first');
      return { node, turnStart: node };
    }
    const kind = token.streak > 0 || token.answered ? 'extra' : 'first';
    return {
      node: nodeOf(graph, token.square, kind, token.streak, rolls),
      turnStart: nodeOf(graph, token.turnStart),
    };
  });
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
  if (state.question?.roll) return overAnswers(state);
  const { wins, meanTurns, method } = forecastFrom(modelOf(state), state, LIVE_GAMES);
  const winProbability = squares.map(
    (_, seat) => wins[(seat - current + wins.length) % wins.length],
  );
  return { winProbability, meanTurns, method };
}

/** While a question waits on a square: the average over its answers. */
function overAnswers(state: GameState): LiveChances {
  const futures = answersOf(state.course, state.right).flatMap(([answer, chance]) => {
    const played = play(state, { answer });
    return played ? [{ chance, turns: turnsEnded(played), ...liveChances(played.state) }] : [];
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
