// The whole review: the view that suits the player, with an engine's values beside it.
import type { Advisor, Method } from '#2048/engine/advisor';
import { finishNow, type LongWork } from '#2048/engine/long-work';
import { parseBoard } from '#2048/formats/position';
import type { History2048 } from '#2048/game';
import { largestTile, tileValue } from '#2048/rules/board';
import type { Direction } from '#2048/rules/lines';
import { badArgument, checkOptionNames } from '#core/arguments';
import { type GoalOption, goalOf } from './coaching.ts';
import { engineReview } from './engine-review.ts';
import { valueOf } from './grading.ts';
import type {
  Coaching,
  CoachingProgress,
  EngineReview,
  JudgedMove,
  Review,
  ReviewProgress,
  TurningPoint,
} from './result.ts';
import { rounded, type Study, studyOf } from './study.ts';

export interface ReviewOptions extends GoalOption {
  /** Asks for the engine's view, whatever suits the player. */
  readonly view?: 'engine';
}

/** A shorter game shows too little of a player's style to judge them by it. */
const FEWEST_MOVES = 30;
/** Whoever makes an engine's move this often can use its advice. Exact values suit everyone. */
const AGREEMENT: Record<Method, number> = { exact: 0, network: 0.76, general: 0.9 };
const SAMPLED_MOVES = 150;

/**
 * Reviews a game up to its cursor. The same game, advisor and goal always give the same review.
 *
 * @example
 * const result = finishNow(review(history, generalAdvisor(), { goal: 2048 }));
 * console.log(describeStory(result, 'en').join(' '), result.accuracy);
 */
export function* review(
  history: History2048,
  advisor: Advisor,
  options: ReviewOptions = {},
): LongWork<ReviewProgress, Review> {
  const { view, ...goalOption } = checkOptionNames(options, ['goal', 'view']);
  if (view !== undefined && view !== 'engine') throw badArgument('view', '"engine"', view);
  const goal = goalOf(history, goalOption);
  if (typeof advisor?.advise !== 'function')
    throw badArgument('advisor', 'generalAdvisor()', advisor);
  const study = yield* early(studyOf(history, goal), 0.8);
  if (study && !view && suitsCoaching(history, advisor))
    return yield* reviewFrom(history, advisor, yield* early(study.coaching(), 0.8));
  const chances = study && (yield* early(study.chances(), 0.8));
  const result = yield* later(
    engineReview(history, advisor, { isOutplayed: !study }),
    study ? 0.4 : 0.08,
  );
  const turningPoints: TurningPoint[] = [];
  for (const point of result.turningPoints)
    turningPoints.push({ ...point, ...chancesAt(point, goal, study) });
  const reachedAt = [...result.judged, result].findIndex(
    ({ board }) => largestTile(parseBoard(board)) >= goal,
  );
  return {
    ...result,
    view: 'engine',
    goal,
    ...(reachedAt >= 0 && { reachedAt }),
    chances:
      chances ?? result.judged.map((move) => engineChance(move, move.values[0].direction, goal)),
    chancesBy: study ? 'stand-in' : 'engine',
    turningPoints,
  };
}

/** Whether the player's own view is the one to show, given that a stand-in can play their game. */
export function suitsCoaching(history: History2048, advisor: Advisor): boolean {
  return history.cursor >= FEWEST_MOVES && !playsLike(advisor, history);
}

/** The rest of a review whose coaching is made already. */
export function* reviewFrom(
  history: History2048,
  advisor: Advisor,
  coaching: Coaching,
): LongWork<ReviewProgress, Review> {
  return withCoaching(yield* later(engineReview(history, advisor, coaching), 0.8), coaching);
}

function playsLike(advisor: Advisor, history: History2048): boolean {
  if (advisor.method === 'exact') return true;
  const count = Math.min(SAMPLED_MOVES, history.cursor);
  const agreed = Array.from({ length: count }, (_, at) =>
    Math.floor((at * history.cursor) / count),
  ).filter((at) => {
    const { board } = history.stateAt(at);
    // Most positions are close calls, in which one engine disagrees with itself from depth to depth.
    return [1, 2].some(
      (depth) => advisor.advise(board, { depth }).best === history.moves[at].direction,
    );
  });
  return agreed.length >= AGREEMENT[advisor.method] * count;
}

function withCoaching(result: EngineReview, { graded: _graded, ...coaching }: Coaching): Review {
  const turningPoints = coaching.turningPoints.map((point) => ({
    ...result.judged[point.move - 1],
    ...point,
  }));
  return { ...result, ...coaching, view: 'player', chancesBy: 'stand-in', turningPoints };
}

function chancesAt(
  move: JudgedMove,
  goal: number,
  study?: Study,
): Pick<TurningPoint, 'chancePlayed' | 'chanceBest'> {
  if (study) return finishNow(study.measure(move));
  return {
    chancePlayed: engineChance(move, move.played, goal),
    chanceBest: engineChance(move, move.best, goal),
  };
}

/** The chance of making the points that the goal needs, if every point were as risky as the next. */
function engineChance({ board, values }: JudgedMove, direction: Direction, goal: number): number {
  const tiles = parseBoard(board)
    .items.map(tileValue)
    .filter((tile) => tile > 0);
  const pointsFor = (tile: number): number => tile * (Math.log2(tile) - 1);
  if (tiles.some((tile) => tile >= goal)) return 1;
  const needed = tiles.reduce((left, tile) => left - pointsFor(tile), pointsFor(goal));
  return rounded(Math.exp(-Math.max(goal, needed) / valueOf(values, direction)));
}

/** The stand-in's work, as the first `share` of the progress. It judges no move yet. */
function* early<Result>(
  work: LongWork<CoachingProgress, Result>,
  share: number,
): LongWork<ReviewProgress, Result> {
  let accuracy = 100;
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    accuracy = step.value.draft?.accuracy ?? accuracy;
    yield { judged: [], done: share * step.value.done, accuracy };
  }
}

function* later(
  work: LongWork<ReviewProgress, EngineReview>,
  from: number,
): LongWork<ReviewProgress, EngineReview> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield { ...step.value, done: 1 - (1 - from) * (1 - step.value.done) };
  }
}
