// The analysis of a course: how long a game takes and who wins it, as figures and as CSV.
import { checkOptionNames } from '#core/input';
import { refuse } from '#locales/analysis';
import { questionsOf, specialsOf } from '#snakes/rules/board';
import { sum } from '#snakes/rules/dice';
import { type Course, checkCourse } from '#snakes/rules/house-rules';
import { checkPlayerCount, checkRight } from '#snakes/rules/play';
import { isRolledFrom, nodeOf, squareOf } from '#snakes/rules/roll-graph';
import { openingPosition } from '#snakes/rules/step';
import { WORK } from './budget.ts';
import { lengthOf, UNKNOWN_DISTRIBUTION } from './distribution.ts';
import { analyzeJumps } from './effects.ts';
import type { Forecast } from './forecast.ts';
import { exactMeanTurns } from './fraction.ts';
import { chanceAhead } from './luck.ts';
import { buildModel, forecastFrom } from './model.ts';
import { findObstacle, shortestGame } from './obstacle.ts';
import {
  type Analysis,
  checkPace,
  type Figure,
  figure,
  type Length,
  PACE_NAMES,
  type Pace,
  type PlayersAnalysis,
} from './result.ts';
import { atTurnStarts, onlyAt } from './solo.ts';

export interface AnalysisOptions extends Partial<Pace> {
  readonly players?: number;
  /** Adds `turns.meanExact`. */
  readonly exact?: boolean;
}

/**
 * How long a game takes and who wins it.
 *
 * @example
 * const course = createCourse(board, createRules({ wrong: 'back' }));
 * analyze(course, { players: 4, right: 0.6, secondsPerQuestion: 30 }).players.minutes.mean;
 */
export function analyze(course: Course, options: AnalysisOptions = {}): Analysis {
  checkCourse(course);
  checkOptionNames(options, ['players', 'exact', ...PACE_NAMES]);
  const players = checkPlayerCount(options.players ?? 1);
  const pace = checkPace(options);
  const model = buildModel(course, pace.right);
  const { graph, elimination, turns } = model;
  const distribution = model.distributionOf({ node: graph.start, turnStart: graph.start });
  const obstacle = findObstacle(graph, model.finishing);
  const solved =
    distribution === UNKNOWN_DISTRIBUTION ? null : Math.min(1, model.finishes[graph.start]);
  const finishProbability = obstacle ? solved : 1;
  const mean = obstacle ? Infinity : turns[graph.start];

  const entries = elimination.visits(onlyAt(graph.start, graph.size));
  const turnsBegun = atTurnStarts(graph, (node) => entries[node]);
  const rolls = model.turn.rolls(turnsBegun);
  const visits = Array<number>(course.board.squares).fill(0);
  let questions = 0;
  rolls.forEach((count, node) => {
    if (graph.asks[node] > 0) questions += count * graph.asks[node];
    if (isRolledFrom(graph, node)) visits[squareOf(graph, node)] += count;
  });
  const forecast = forecastFrom(model, openingPosition(course, players));
  // For one player, the elimination gives these figures even if the distribution is too much work.
  const alone = {
    ...forecast,
    wins: [finishProbability],
    meanTurns: figure(mean),
    meanQuestions: obstacle ? null : figure(questions),
  };
  const game = shortestGame(graph);
  return {
    finishProbability,
    rolls: {
      mean: figure(graph.phases === 1 ? mean : sum(visits)),
      shortest: figure(game?.length),
      shortestGame: game,
    },
    turns: {
      ...lengthOf(distribution, mean),
      sd: standardDeviation(turnsBegun, turns, mean),
      ...(options.exact && { meanExact: obstacle ? null : exactMeanTurns(graph) }),
    },
    jumps: analyzeJumps(model, rolls),
    visits: [...visits, finishProbability].map(figure),
    obstacle,
    players: analyzePlayers(course, players === 1 ? alone : forecast, pace),
    ...(course.rules.ask === 'turn' && { chanceAhead: chanceAhead(course) }),
  };
}

/** Uses the fact that n² is the sum of 2k − 1 over n turns, where k counts the turns left. */
function standardDeviation(begun: Float64Array, left: Float64Array, mean: number): Figure {
  // The second moment is divided by the square of the mean, since it could otherwise overflow.
  let moment = 0;
  begun.forEach((count, node) => {
    if (count > 0) moment += (count / mean) * ((2 * left[node] - 1) / mean);
  });
  const spread = moment - 1;
  return figure(mean * Math.sqrt(spread < 8 * Number.EPSILON ? 0 : spread));
}

function analyzePlayers({ board, rules }: Course, forecast: Forecast, pace: Pace): PlayersAnalysis {
  const { wins, meanTurns, meanQuestions, distribution, method, margin } = forecast;
  const { secondsPerTurn, secondsPerQuestion, right } = pace;
  const turns = lengthOf(distribution, meanTurns);
  const hasQuestions = rules.ask === 'turn' || questionsOf(board).size > 0;
  const seconds = hasQuestions ? meanSecondsPerTurn(forecast, pace) : secondsPerTurn;
  const minutes = (count: Figure): Figure => count && seconds && (count / 60) * seconds;
  return {
    count: wins.length,
    winProbability: wins,
    meanTurns,
    method,
    ...(margin && { margin }),
    turns,
    secondsPerTurn,
    ...(hasQuestions && { meanQuestions, secondsPerQuestion, right }),
    minutes: { mean: minutes(turns.mean), median: minutes(turns.median), p90: minutes(turns.p90) },
  };
}

/** The mean length of a turn, including its share of the time that questions take. */
export function meanSecondsPerTurn({ meanTurns, meanQuestions }: Forecast, pace: Pace): Figure {
  if (meanTurns === null || meanQuestions === null) return null;
  return pace.secondsPerTurn + (meanQuestions / meanTurns) * pace.secondsPerQuestion;
}

/** A row for each length of game. The last cumulative chance is below 1 if games can be longer. */
export function distributionCsv({ distribution }: Length): string {
  let cumulative = 0;
  const rows = distribution.slice(1).map((chance, index) => {
    cumulative += chance;
    return [index + 1, chance, Math.min(1, cumulative)].join();
  });
  return lines(['turns,probability,cumulative', ...rows]);
}

/**
 * The chance that one player's whole turn leads from the row's square to the column's. A square that
 * misses a turn has a second row and column, such as `5 miss`, for a token that has yet to miss it.
 */
export function transitionCsv(course: Course, { right }: { readonly right?: number } = {}): string {
  if (checkCourse(course).rules.dice.kind === 'cycle') throw refuse('matrix-with-cycle');
  const { graph, turn } = buildModel(course, checkRight(right));
  const { board } = course;
  const states = Array.from({ length: board.squares }, (_, square) => {
    const ready = { name: `${square}`, node: nodeOf(graph, square) };
    if (specialsOf(board).get(square) !== 'miss') return [ready];
    return [ready, { name: `${square} miss`, node: nodeOf(graph, square, 'missed') }];
  }).flat();
  // Without extra rolls, a turn from one square touches only that square's edges.
  const hasExtraRolls = graph.phaseList.some(({ kind }) => kind === 'extra');
  if (hasExtraRolls && states.length * turn.work > WORK.matrix) throw refuse('too-much-work');
  const rows = states.map(({ name, node }) => {
    const { occupancy, finished } = turn.playFrom({ node, turnStart: node });
    return [name, ...states.map((to) => occupancy[to.node]), finished].join();
  });
  const finish = [board.squares, ...states.map(() => 0), 1].join();
  return lines([
    ['from', ...states.map(({ name }) => name), board.squares].join(),
    ...rows,
    finish,
  ]);
}

/** These tables hold none of the board's text, so no cell needs quoting. */
function lines(rows: readonly string[]): string {
  return `${rows.join('\r\n')}\r\n`;
}
