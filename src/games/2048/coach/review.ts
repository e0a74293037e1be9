// The review of a game, for the library, the command and the page. `gradeGame` chooses a view and
// grades the moves in it, which is all that the page shows. `addFigures` adds the other view's
// figures, for the library and the command.
import type { Advisor, Method } from '#2048/engine/advisor';
import { parseBoard } from '#2048/formats/notation';
import type { History2048 } from '#2048/game';
import { tileValue } from '#2048/rules/board';
import type { Direction } from '#2048/rules/lines';
import { badArgument, checkOptionNames } from '#core/input';
import { finishNow, type LongWork, mapProgress } from '#play/long-work';
import { analysePlayer, type CoachingProgress, type PlayerAnalysis } from './coaching.ts';
import { engineReview } from './engine-review.ts';
import { type CoachOptions, checkGame2048, goalOf, moveThatMade, playOf, playsOf } from './game.ts';
import type { GoalOption } from './goal.ts';
import { valueOf } from './grading.ts';
import { roundChance } from './play-outs.ts';
import type { Coaching, EngineReview, JudgedMove, Review, ReviewProgress, View } from './result.ts';
import type { Play } from './stand-in/player.ts';

export interface ReviewOptions extends CoachOptions {
  /** Asks for the engine's view, whatever suits the player. */
  readonly view?: 'engine';
}

export interface ReviewRequest extends GoalOption {
  /** By default, the one that `chooseView` gives. */
  readonly view?: View;
  /** The player's other games. */
  readonly others?: readonly Play[];
  /** The player's view toward this goal, if it is known already. Null: no stand-in matches them. */
  readonly coaching?: Coaching | null;
}

/** A game graded in one view. */
export interface Grading {
  readonly view: View;
  readonly goal: number;
  /** The player's view. Null if it was wanted, but no stand-in matches the player. */
  readonly coaching?: Coaching | null;
  readonly engine?: EngineReview;
  /** No stand-in plays as well as this player. */
  readonly isOutplayed?: boolean;
  /** In the engine's view: the stand-in, for `addFigures`. It can't leave a worker. */
  readonly analysis?: PlayerAnalysis;
}

/** A shorter game shows too little of a player's style to judge them by it. */
const FEWEST_MOVES = 30;
/** A player who makes an engine's move this often can use its advice. */
const AGREEMENT: Record<Exclude<Method, 'exact'>, number> = { network: 0.76, general: 0.9 };
const SAMPLED_MOVES = 150;
/** About the share of a whole review's time that `gradeGame` takes. */
export const GRADING_SHARE = 0.8;

/**
 * Reviews a game up to its cursor. The same games, advisor and goal always give the same review.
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
  const { goal, view, games } = checkOptionNames(options, ['goal', 'view', 'games']);
  if (view !== undefined && view !== 'engine') throw badArgument('view', '"engine"', view);
  checkGame2048(history);
  if (typeof advisor?.advise !== 'function')
    throw badArgument('advisor', 'generalAdvisor()', advisor);
  const request = { goal, view, others: playsOf(games, history.options.size) };
  let accuracy = 100;
  const grading = yield* mapProgress(gradeGame(history, advisor, request), (step) => {
    accuracy = step.accuracy ?? accuracy;
    return { ...step, done: GRADING_SHARE * step.done, accuracy };
  });
  return yield* addFigures(history, advisor, grading);
}

/**
 * The engine's view suits a short game, a board with exact values, and a player who mostly makes
 * the engine's own moves. Without an advisor only the game's length is considered.
 */
export function chooseView(history: History2048, advisor?: Advisor): View {
  if (history.cursor < FEWEST_MOVES || advisor?.method === 'exact') return 'engine';
  if (!advisor) return 'player';
  const count = Math.min(SAMPLED_MOVES, history.cursor);
  const sample = Array.from({ length: count }, (_, at) =>
    Math.floor((at * history.cursor) / count),
  );
  const agreed = sample.filter((at) => {
    const { board } = history.stateAt(at);
    // Most positions are close calls, in which one engine disagrees with itself from depth to depth.
    return [1, 2].some(
      (depth) => advisor.advise(board, { depth }).best === history.moves[at].direction,
    );
  });
  return agreed.length >= AGREEMENT[advisor.method] * count ? 'engine' : 'player';
}

/**
 * Grades a game in one view. The player's view gives way to the engine's if no stand-in matches
 * the player. It needs no advisor; without one, the engine's view comes back with no `engine`.
 */
export function* gradeGame(
  history: History2048,
  advisor: Advisor | undefined,
  request: ReviewRequest,
): LongWork<ReviewProgress, Grading> {
  const view = request.view ?? chooseView(history, advisor);
  if (view === 'player' && request.coaching)
    return { view, goal: request.coaching.goal, coaching: request.coaching };
  const report = ({ done, draft }: CoachingProgress): ReviewProgress => ({
    done,
    view,
    judged: [],
    ...(draft && { draft, accuracy: draft.accuracy }),
  });
  const analysis =
    request.coaching === null
      ? undefined
      : yield* mapProgress(analysePlayer(history, request.others ?? [], request.goal), report);
  const goal = analysis?.goal ?? goalOf(history, request.goal);
  if (view === 'player' && analysis)
    return { view, goal, coaching: yield* mapProgress(analysis.coaching(), report) };
  yield { done: 0, view: 'engine', judged: [] };
  const isOutplayed = !analysis;
  const engine = advisor && (yield* engineReview(history, advisor, { isOutplayed }));
  const coaching = view === 'player' ? null : undefined;
  return { view: 'engine', goal, coaching, engine, isOutplayed, analysis };
}

/**
 * Adds the engine's values to the player's view, or the player's chances to the engine's view.
 * Its progress runs on from `GRADING_SHARE`.
 */
export function* addFigures(
  history: History2048,
  advisor: Advisor,
  { goal, coaching, engine, isOutplayed, analysis }: Grading,
): LongWork<ReviewProgress, Review> {
  const whole = (done: number): number => 1 - (1 - GRADING_SHARE) * (1 - done);
  const result =
    engine ??
    (yield* mapProgress(
      engineReview(history, advisor, { graded: coaching?.graded, isOutplayed }),
      (step) => ({ ...step, done: whole(step.done) }),
    ));
  if (coaching) {
    const { graded: _graded, ...rest } = coaching;
    const turningPoints = coaching.turningPoints.map((point) => ({
      ...result.judged[point.move - 1],
      ...point,
    }));
    return { ...result, ...rest, view: 'player', chancesBy: 'stand-in', turningPoints };
  }
  const report = ({ done }: CoachingProgress): ReviewProgress => ({
    done: whole(done),
    view: 'engine',
    judged: [],
    accuracy: result.accuracy,
  });
  const chances = analysis
    ? yield* mapProgress(analysis.chances(), report)
    : result.judged.map((move) => engineChance(move, move.values[0].direction, goal));
  const turningPoints = result.turningPoints.map((point) => ({
    ...point,
    ...(analysis
      ? finishNow(analysis.measure(point))
      : {
          chancePlayed: engineChance(point, point.played, goal),
          chanceBest: engineChance(point, point.best, goal),
        }),
  }));
  const reachedAt = moveThatMade(playOf(history), goal);
  yield report({ done: 1 });
  return {
    ...result,
    view: 'engine',
    goal,
    ...(reachedAt !== undefined && { reachedAt }),
    chances,
    chancesBy: analysis ? 'stand-in' : 'engine',
    turningPoints,
  };
}

/** With no stand-in: the chance of making the points that the goal needs, if each were equally risky. */
function engineChance({ board, values }: JudgedMove, direction: Direction, goal: number): number {
  const tiles = parseBoard(board)
    .items.map(tileValue)
    .filter((tile) => tile > 0);
  const pointsFor = (tile: number): number => tile * (Math.log2(tile) - 1);
  if (tiles.some((tile) => tile >= goal)) return 1;
  const needed = tiles.reduce((left, tile) => left - pointsFor(tile), pointsFor(goal));
  return roundChance(Math.exp(-Math.max(goal, needed) / valueOf(values, direction)));
}
