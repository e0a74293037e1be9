// The player's view: what each move did to their own chance of the goal. A stand-in that copies
// their play measures the chances, the turning points and the luck.
import { tileSum } from '#2048/engine/grid';
import { formatBoard, parseBoard } from '#2048/formats/notation';
import type { History2048 } from '#2048/game';
import { boardFromExponents, exponentsOf, largestTile } from '#2048/rules/board';
import type { GameState } from '#2048/rules/play';
import { checkOptionNames } from '#core/input';
import { type LongWork, mapProgress } from '#play/long-work';
import { exampleLine, goalOf, playOf } from './game.ts';
import type { GoalOption } from './goal.ts';
import { costOf, gradedMoveOf, overviewOf } from './grading.ts';
import {
  bestOf,
  type Candidate,
  chanceBefore,
  gainOf,
  type Measured,
  PlayOuts,
  roundChance,
} from './play-outs.ts';
import { explain, explainPoint } from './reasons.ts';
import type { Coaching, GradedMove, Habit, MeasuredPoint, ReviewProgress } from './result.ts';
import { holdsCorner } from './stand-in/home.ts';
import { canStandIn, type Play, Player } from './stand-in/player.ts';
import { ANY_CORNER_WEIGHTS, Teacher, WORTH_GUARDING } from './stand-in/teacher.ts';
import { findEscape, LAST_MOVES } from './survival.ts';

const MOST_POINTS = 5;
const MOST_MEASURED = 10;
/** The least loss in the chance of the goal that counts as each of these. */
const MISTAKE = 0.055;
const BLUNDER = 0.25;
const BAD_LUCK = 0.12;
/** A measured difference must be this many standard errors. */
const CERTAINTY = 2.3;
/** The last slips of a lost game are seldom its cause, so of these moves only one is shown. */
const ENDING = 12;
/** How far a move may fall short of the teacher's, by the teacher's scores. */
const AS_GOOD = 0.15;
const NEARLY_AS_GOOD = 1;
const GOOD = 2;
const GOOD_IN_ANY_CORNER = 0.75;

export type CoachingProgress = Pick<ReviewProgress, 'done' | 'draft'>;

/**
 * Reviews a game for its player, with no engine. It gives undefined where no stand-in plays as well
 * as they did, or the game is too long to play out. The same game always gets the same review.
 *
 * @example
 * const coaching = finishNow(coach(history, { goal: 2048 }));
 * if (coaching) console.log(describeStory(coaching, 'en').join(' '));
 */
export function* coach(
  history: History2048,
  options: GoalOption = {},
): LongWork<CoachingProgress, Coaching | undefined> {
  const { goal } = checkOptionNames(options, ['goal']);
  const analysis = yield* analysePlayer(history, goalOf(history, goal));
  return analysis && (yield* analysis.coaching());
}

/** Fits a stand-in to the player of a game. Undefined where none plays as well as they did. */
export function* analysePlayer(
  history: History2048,
  goal: number,
): LongWork<CoachingProgress, PlayerAnalysis | undefined> {
  const play = playOf(history);
  if (!canStandIn(play, goal)) return undefined;
  yield { done: 0 };
  const player = new Player(play);
  // No progress is claimed yet: without a match, the engine's view starts from the beginning.
  const isMatched = yield* between(0, 0, player.matchStrength());
  return isMatched ? new PlayerAnalysis(history.state, player, goal) : undefined;
}

/** One game, with the stand-in for its player. Its play-outs are seeded in the order of the calls. */
export class PlayerAnalysis {
  readonly #end: GameState;
  readonly #player: Player;
  readonly #playOuts: PlayOuts;
  readonly #goal: number;
  /** The move that made the goal, or -1. Later moves have no bearing on it. */
  readonly #reachedAt: number;

  constructor(end: GameState, player: Player, goal: number) {
    this.#end = end;
    this.#player = player;
    this.#goal = goal;
    this.#reachedAt = player.play.positions.findIndex((cells) =>
      Array.from(cells).some((tile) => 2 ** tile >= goal),
    );
    const farthest = Math.min(goal, 8 * largestTile(end.board));
    this.#playOuts = new PlayOuts(player.standIn(goal), 1.1 * farthest);
  }

  *coaching(): LongWork<CoachingProgress, Coaching> {
    const graded = yield* between(0.1, 0.15, gradeTechnique(this.#player));
    yield { done: 0.15, draft: this.#coachingOf(graded, [], []) };
    const screened = yield* this.#screen(graded);
    const candidates = yield* between(0.5, 0.65, this.#playOuts.narrow(screened));
    const points = yield* this.#confirm(candidates, screened);
    const isLost = this.#end.over && this.#reachedAt < 0;
    if (isLost && points.length === 0) points.push(...(yield* this.#lastEscape(graded)));
    for (const point of points) graded[point.move - 1] = gradedMoveOf(point);
    const badLuck = isLost && (yield* this.#worstLuck(screened));
    const habit = this.#habitToWorkOn(points, graded);
    return {
      ...this.#coachingOf(graded, screened, points),
      ...(badLuck && { badLuck }),
      ...(habit && { habit }),
    };
  }

  /** The chance before each move, for a review whose grades are an engine's. */
  *chances(): LongWork<CoachingProgress, number[]> {
    return this.#chancesOf(yield* this.#screen());
  }

  /** The chances after the played and the best move. */
  *measure({
    move,
    played,
    best,
  }: GradedMove): LongWork<CoachingProgress, Pick<MeasuredPoint, 'chancePlayed' | 'chanceBest'>> {
    if (this.#hasGoal(move - 1)) return { chancePlayed: 1, chanceBest: 1 };
    const { home, choices } = this.#player;
    const { rows } = choices[move - 1];
    const [better, worse] = [best, played].map((direction) => ({
      rows,
      move: home.directions.indexOf(direction),
    }));
    const measuring = this.#playOuts.measure([better, worse], -1, 0.5);
    const { first, second } = yield* between(0.9, 0.9, measuring);
    return { chancePlayed: roundChance(second), chanceBest: roundChance(first) };
  }

  *#screen(graded?: readonly GradedMove[]): LongWork<CoachingProgress, Candidate[]> {
    const choices = this.#player.choices.filter((_, at) => !this.#hasGoal(at));
    if (choices.length === 0) return [];
    yield* between(0.15, 0.4, this.#playOuts.learn(choices));
    const estimated = this.#playOuts.estimateAll(choices);
    if (graded) yield { done: 0.4, draft: this.#coachingOf(graded, estimated, []) };
    return yield* between(0.4, 0.5, this.#playOuts.screen(estimated));
  }

  /** Measures the likeliest turning points. Their figures replace the estimates in `screened`, for the graph. */
  *#confirm(
    candidates: readonly Candidate[],
    screened: Candidate[],
  ): LongWork<CoachingProgress, MeasuredPoint[]> {
    const { over, moves } = this.#end;
    const isLate = (move: number): boolean => over && move > moves - ENDING;
    const points: MeasuredPoint[] = [];
    let tried = 0;
    for (const candidate of candidates) {
      if (points.length === MOST_POINTS || tried === MOST_MEASURED) break;
      if (gainOf(candidate) < MISTAKE / 2) break;
      if (isLate(candidate.at + 1) && points.some(({ move }) => isLate(move))) continue;
      const better = { rows: candidate.rows, move: bestOf(candidate) };
      const done = 0.65 + (0.3 * tried++) / MOST_MEASURED;
      const measuring = this.#playOuts.measure([better, candidate], MISTAKE);
      const measured = yield* between(done, done, measuring);
      if (!isClear(measured, MISTAKE)) continue;
      points.push(this.#pointOf(candidate, measured));
      const chances = candidate.chances
        .with(better.move, measured.first)
        .with(candidate.move, measured.second);
      screened[candidate.at] = { ...candidate, chances };
    }
    return points.sort((first, second) => first.move - second.move);
  }

  #pointOf(candidate: Candidate, { first, second }: Measured): MeasuredPoint {
    const { at, chances, move } = candidate;
    const { directions } = this.#player.home;
    const best = bestOf(candidate);
    const alsoGood = directions.filter(
      (_, other) => other !== best && chances[best] - chances[other] < gainOf(candidate) / 4,
    );
    return this.#explained({
      move: at + 1,
      board: codeAt(this.#player.play, at),
      played: directions[move],
      best: directions[best],
      grade: first - second >= BLUNDER ? 'blunder' : 'mistake',
      ...(alsoGood.length > 0 && { alsoGood }),
      chancePlayed: roundChance(second),
      chanceBest: roundChance(first),
    });
  }

  /** Where no move cost much, a lost game still shows its last way out, whose chances are exact. */
  *#lastEscape(graded: readonly GradedMove[]): LongWork<CoachingProgress, MeasuredPoint[]> {
    for (const { move, board, played } of graded.slice(-LAST_MOVES).reverse()) {
      const fatal = findEscape(parseBoard(board), played, undefined, graded.length + 1 - move);
      if (!fatal) continue;
      const escape: GradedMove = {
        move,
        board,
        played,
        best: fatal.safer,
        grade: 'inaccuracy',
        fatal,
      };
      const chances = yield* this.measure(escape);
      if (chances.chanceBest >= chances.chancePlayed)
        return [this.#explained({ ...escape, ...chances })];
    }
    return [];
  }

  #explained(move: Omit<MeasuredPoint, 'reasons' | 'marks' | 'line'>): MeasuredPoint {
    const home = this.#player.homes[move.move - 1];
    const line = exampleLine(move, (board) => {
      const cells = exponentsOf(board);
      return home.directions[this.#player.teacher.shortfalls(home, home.turn(cells)).indexOf(0)];
    });
    return explainPoint({ ...move, line }, this.#goal);
  }

  *#worstLuck(screened: readonly Candidate[]): LongWork<CoachingProgress, Coaching['badLuck']> {
    const drops = screened.map((candidate, at) => ({
      candidate,
      drop:
        candidate.chances[candidate.move] -
        (at + 1 < screened.length ? chanceBefore(screened[at + 1]) : 0),
    }));
    drops.sort((first, second) => second.drop - first.drop);
    let worst: Coaching['badLuck'];
    for (const { candidate, drop } of drops.slice(0, 2)) {
      if (drop < BAD_LUCK) break;
      const after = this.#player.home.turn(this.#player.play.positions[candidate.at + 1]);
      const measured = yield* between(0.95, 0.95, this.#playOuts.measureLuck(candidate, after));
      if (!isClear(measured, worst ? worst.chanceBefore - worst.chanceAfter : BAD_LUCK)) continue;
      worst = {
        move: candidate.at + 1,
        chanceBefore: roundChance(measured.first),
        chanceAfter: roundChance(measured.second),
      };
    }
    return worst;
  }

  /** The habit whose turning points cost most. With none, the commonest among the inaccuracies. */
  #habitToWorkOn(
    points: readonly MeasuredPoint[],
    graded: readonly GradedMove[],
  ): Habit | undefined {
    const slips = graded.filter(({ grade }) => grade === 'inaccuracy');
    if (slips.length > graded.length / 10 && !this.#player.keepsCorner) return 'corner';
    const costs = new Map<Habit, number>();
    const add = (habit: Habit | undefined, cost: number): void => {
      if (habit) costs.set(habit, (costs.get(habit) ?? 0) + cost);
    };
    // Running out of room is how every game ends, so it teaches less than what led there.
    for (const point of points.filter(({ grade }) => grade !== 'inaccuracy'))
      add(point.habit, costOf(point) / (point.habit === 'space' ? 3 : 1));
    if (costs.size === 0) for (const slip of slips.slice(-30)) add(explain(slip).habit, 1);
    return [...costs].sort(([, first], [, second]) => second - first).at(0)?.[0];
  }

  #coachingOf(
    graded: readonly GradedMove[],
    screened: readonly Candidate[],
    turningPoints: MeasuredPoint[],
  ): Coaching {
    return {
      ...overviewOf(this.#end, graded),
      goal: this.#goal,
      ...(this.#reachedAt >= 0 && { reachedAt: this.#reachedAt }),
      chances: screened.length > 0 || this.#reachedAt === 0 ? this.#chancesOf(screened) : [],
      graded: [...graded],
      turningPoints,
    };
  }

  #chancesOf(screened: readonly Candidate[]): number[] {
    return this.#player.play.directions.map((_, at) =>
      at < screened.length ? roundChance(chanceBefore(screened[at])) : 1,
    );
  }

  #hasGoal(at: number): boolean {
    return this.#reachedAt >= 0 && at >= this.#reachedAt;
  }
}

function codeAt({ size, positions }: Play, at: number): string {
  return formatBoard(boardFromExponents(size, positions[at]));
}

function isClear({ first, second, error }: Measured, least: number): boolean {
  return first - second >= Math.max(least, CERTAINTY * error);
}

/** Reports a stage's progress as a part of the whole. */
function between<Result>(
  from: number,
  to: number,
  work: LongWork<number | void, Result>,
): LongWork<CoachingProgress, Result> {
  let done = from;
  return mapProgress(work, (share) => {
    done = Math.max(done, from + (to - from) * (share ?? 0));
    return { done };
  });
}

/**
 * The grades up to inaccuracy. Most moves change the chance of the goal by too little to measure,
 * so they are compared with the teacher's move. Only play-outs may call a move a mistake.
 */
function* gradeTechnique({
  play,
  homes,
  teacher,
  keepsCorner,
}: Player): LongWork<void, GradedMove[]> {
  const secondOpinion = new Teacher(ANY_CORNER_WEIGHTS);
  const graded: GradedMove[] = [];
  const doubts: { at: number; shortfall: number }[] = [];
  for (const [at, played] of play.directions.entries()) {
    if (at % 64 === 0) yield;
    const home = homes[at];
    const rows = home.turn(play.positions[at]);
    const move = home.directions.indexOf(played);
    const shortfalls = teacher.shortfalls(home, rows);
    const plain = { move: at + 1, board: codeAt(play, at), played, best: played };
    if (shortfalls[move] <= AS_GOOD) {
      const isForced = shortfalls.filter(Number.isFinite).length === 1;
      graded.push({ ...plain, grade: isForced ? 'forced' : 'best' });
      continue;
    }
    const alsoGood = home.directions.filter(
      (_, other) =>
        shortfalls[other] > 0 && shortfalls[other] < Math.min(NEARLY_AS_GOOD, shortfalls[move]),
    );
    const best = home.directions[shortfalls.indexOf(0)];
    const leavesCorner =
      keepsCorner &&
      holdsCorner(rows) &&
      (rows[0] & 15) >= WORTH_GUARDING &&
      !holdsCorner(home.turn(play.positions[at + 1]));
    graded.push({
      ...plain,
      best,
      grade: leavesCorner ? 'inaccuracy' : 'good',
      ...(alsoGood.length > 0 && { alsoGood }),
    });
    if (leavesCorner || shortfalls[move] <= GOOD) continue;
    // Good play need not be the teacher's, so a move that suits another corner stays good.
    const shortfall = secondOpinion.shortfalls(home, rows)[move];
    if (shortfall > GOOD_IN_ANY_CORNER)
      doubts.push({ at, shortfall: shortfall + shortfalls[move] });
  }
  doubts.sort((first, second) => second.shortfall - first.shortfall);
  for (const { at } of doubts.slice(0, mostInaccuracies(play)))
    graded[at] = { ...graded[at], grade: 'inaccuracy' };
  return graded;
}

/**
 * A player who gets far on a small board can't be wrong very often, however odd their style looks
 * to the teacher. The limit is a little above the share of inaccuracies that scripted players make
 * in games that end with the same sum of tiles.
 */
function mostInaccuracies({ size, positions, directions }: Play): number {
  if (size.rows * size.columns > 16) return directions.length;
  return Math.ceil(directions.length * 0.3 * (300 / tileSum(positions[directions.length])) ** 0.6);
}
