// The analysis of a course: how long a game takes and who wins it, as figures and as CSV.
import { checkOptionNames } from '#core/arguments';
import { questionsOf } from '#snakes/rules/board';
import { sum } from '#snakes/rules/dice';
import { type Course, checkCourse } from '#snakes/rules/house-rules';
import { checkPlayerCount } from '#snakes/rules/options';
import { phaseOf, squareOf } from '#snakes/rules/roll-graph';
import { openingPosition } from '#snakes/rules/step';
import { analyzeJumps } from './effects.ts';
import type { Forecast } from './forecast.ts';
import { exactMeanTurns } from './fraction.ts';
import { lengthOf, UNKNOWN_DISTRIBUTION } from './length.ts';
import { buildModel, forecastFrom, type Model } from './model.ts';
import { findObstacle, shortestGame } from './obstacle.ts';
import { checkPace, PACE_NAMES, type Pace } from './pace.ts';
import {
  type Analysis,
  type Figure,
  figure,
  type PlayersAnalysis,
  type SoloAnalysis,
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
  const { meanQuestions, ...solo } = analyzeSolo(model, options.exact ?? false);
  const forecast = forecastFrom(model, openingPosition(course, players));
  // For one player, the elimination gives these figures even if the distribution is too much work.
  const alone = {
    ...forecast,
    wins: [solo.finishProbability],
    meanTurns: solo.turns.mean,
    meanQuestions,
  };
  return { ...solo, players: analyzePlayers(course, players === 1 ? alone : forecast, pace) };
}

function analyzeSolo(model: Model, exact: boolean): SoloAnalysis & Pick<Forecast, 'meanQuestions'> {
  const { graph, elimination, turns } = model;
  const distribution = model.distributionOf();
  const obstacle = findObstacle(graph, model.finishing);
  const solved =
    distribution === UNKNOWN_DISTRIBUTION ? null : Math.min(1, model.finishes[graph.start]);
  const finishProbability = obstacle ? solved : 1;
  const mean = obstacle ? Infinity : turns[graph.start];

  const entries = elimination.visits(onlyAt(graph.start, graph.size));
  const turnsBegun = atTurnStarts(graph, (node) => entries[node]);
  const rolls = model.turn.rolls(turnsBegun);
  const visits = Array<number>(graph.course.board.squares).fill(0);
  let questions = 0;
  rolls.forEach((count, node) => {
    if (phaseOf(graph, node).kind === 'missed') return;
    questions += count * graph.asks[node];
    visits[squareOf(graph, node)] += count;
  });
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
      ...(exact && { meanExact: obstacle ? null : exactMeanTurns(graph) }),
    },
    jumps: analyzeJumps(model, rolls),
    visits: [...visits, finishProbability].map(figure),
    obstacle,
    meanQuestions: obstacle ? null : figure(questions),
  };
}

/**
 * Uses the fact that n² is the sum of 2k − 1 over a game's n turns, where k is the number of turns
 * left.
 */
function standardDeviation(begun: Float64Array, left: Float64Array, mean: number): Figure {
  // The second moment is divided by the square of the mean, since it could otherwise overflow.
  let moment = 0;
  begun.forEach((count, node) => {
    if (count > 0) moment += (count / mean) * ((2 * left[node] - 1) / mean);
  });
  const spread = moment - 1;
  return figure(mean * Math.sqrt(spread < 8 * Number.EPSILON ? 0 : spread));
}

function analyzePlayers({ board }: Course, forecast: Forecast, pace: Pace): PlayersAnalysis {
  const { wins, meanTurns, meanQuestions, distribution, method, margin } = forecast;
  const { secondsPerTurn, secondsPerQuestion, right } = pace;
  const turns = lengthOf(distribution, meanTurns);
  const hasQuestions = questionsOf(board).size > 0;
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
