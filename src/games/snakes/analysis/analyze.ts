import { checkOptionNames } from '#core/arguments';
import { sum } from '#snakes/rules/dice';
import { type Course, checkCourse } from '#snakes/rules/house-rules';
import { checkPlayerCount } from '#snakes/rules/options';
import { newGame } from '#snakes/rules/play';
import { squareOf } from '#snakes/rules/roll-graph';
import { tokenOn } from '#snakes/rules/step';
import type { Contest } from './contest.ts';
import { analyzeCycle, cycleContest } from './cycle.ts';
import { UNKNOWN_DISTRIBUTION } from './distribution.ts';
import { analyzeJumps } from './effects.ts';
import { exactMeanTurns } from './fraction.ts';
import { lengthOf } from './length.ts';
import { buildModel, contestFrom, type Model, openingPosition } from './model.ts';
import { findObstacle, shortestGame } from './obstacle.ts';
import { checkSecondsPerTurn } from './pace.ts';
import {
  type Analysis,
  type Figure,
  figure,
  type PlayersAnalysis,
  type SoloAnalysis,
} from './result.ts';
import { atTurnStarts } from './solo.ts';
import { certainly } from './turn.ts';

export interface AnalysisOptions {
  readonly players?: number;
  /** Adds `turns.meanExact`. */
  readonly exact?: boolean;
  readonly secondsPerTurn?: number;
}

/** How long a game takes and who wins it. */
export function analyze(course: Course, options: AnalysisOptions = {}): Analysis {
  checkCourse(course);
  checkOptionNames(options, ['players', 'exact', 'secondsPerTurn']);
  const players = checkPlayerCount(options.players ?? 1);
  const seconds = checkSecondsPerTurn(options.secondsPerTurn);
  const { exact = false } = options;
  if (course.rules.dice.kind === 'cycle') {
    const contest = cycleContest(newGame({ ...course, players, seed: '' }));
    return { ...analyzeCycle(course, exact), players: analyzePlayers(contest, seconds) };
  }
  const model = buildModel(course);
  const solo = analyzeSolo(model, exact);
  const contest = contestFrom(model, openingPosition(course, players));
  // Alone, the elimination has the figures even where the distribution is out of reach.
  const alone = { ...contest, wins: [solo.finishProbability], meanTurns: solo.turns.mean };
  return { ...solo, players: analyzePlayers(players === 1 ? alone : contest, seconds) };
}

function analyzeSolo(model: Model, exact: boolean): SoloAnalysis {
  const { graph, elimination, turns } = model;
  const distribution = model.distributionOf(tokenOn(graph.course.rules.start));
  const obstacle = findObstacle(graph, model.finishing);
  const solved =
    distribution === UNKNOWN_DISTRIBUTION ? null : Math.min(1, model.finishes[graph.start]);
  const finishProbability = obstacle ? solved : 1;
  const mean = obstacle ? Infinity : turns[graph.start];

  const entries = elimination.visits(certainly(graph.start, graph.size));
  const turnsBegun = atTurnStarts(graph, (node) => entries[node]);
  const rolls = model.turn.rolls(turnsBegun);
  const visits = Array<number>(graph.course.board.squares).fill(0);
  rolls.forEach((count, node) => {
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
  };
}

/** A game of n turns has n² = the sum, over its turns, of twice the turns left less one. */
function standardDeviation(begun: Float64Array, left: Float64Array, mean: number): Figure {
  // As a multiple of the mean's square, which could itself overflow.
  let moment = 0;
  begun.forEach((count, node) => {
    if (count > 0) moment += (count / mean) * ((2 * left[node] - 1) / mean);
  });
  const spread = moment - 1;
  return figure(mean * Math.sqrt(spread < 8 * Number.EPSILON ? 0 : spread));
}

function analyzePlayers(contest: Contest, secondsPerTurn: number): PlayersAnalysis {
  const { wins, meanTurns, distribution, method, margin } = contest;
  const turns = lengthOf(distribution, meanTurns);
  const minutes = (count: Figure): Figure => count && (count / 60) * secondsPerTurn;
  return {
    count: wins.length,
    winProbability: wins,
    meanTurns,
    method,
    ...(margin && { margin }),
    turns,
    secondsPerTurn,
    minutes: { mean: minutes(turns.mean), median: minutes(turns.median), p90: minutes(turns.p90) },
  };
}
