// The player's view of a game: the coach's verdict on every move, and what the worst ones cost
// this player, as their stand-in plays them out.
import { tileSum } from '#2048/engine/grid';
import type { History2048 } from '#2048/game';
import { type Board, boardFromExponents, largestTile } from '#2048/rules/board';
import type { GameState } from '#2048/rules/play';
import { checkOptionNames } from '#core/input';
import { type LongWork, mapProgress } from '#play/long-work';
import {
  type CoachOptions,
  checkGame2048,
  exampleLine,
  goalOf,
  moveThatMade,
  playOf,
  playsOf,
} from './game.ts';
import { gradedMoveOf, overviewOf } from './grading.ts';
import { byHabit, findShunned } from './habits.ts';
import { Judgement } from './judge.ts';
import {
  type Candidate,
  chanceBefore,
  gainOf,
  type Measured,
  PlayOuts,
  roundChance,
} from './play-outs.ts';
import { explainPoint } from './reasons.ts';
import type { Coaching, GradedMove, MeasuredPoint, ReviewProgress } from './result.ts';
import type { Choice } from './stand-in/fit.ts';
import { canStandIn, type Play, Player, positionAt } from './stand-in/player.ts';
import { OWN_MOVE } from './stand-in/stand-in.ts';
import { HORIZON } from './survival.ts';

const BLOCK = 64;
const MOST_POINTS = 5;
const MOST_MEASURED = 9;
/** The least loss in the chance of the goal that counts as each of these. */
const MISTAKE = 0.08;
const BLUNDER = 0.25;
/** A game with fewer turning points than this shows mistakes of half the size too. */
const FEWEST_POINTS = 2;
const BAD_LUCK = 0.12;
/** A measured difference must be this many standard errors. */
const CERTAINTY = 2.3;
/** Another move answers a puzzle too, if its chance is this near the advised move's. */
const AS_GOOD = 0.05;
/** The last slips of a lost game are seldom its cause, so of these moves only one is shown. */
const ENDING = 12;
/** A tile that was never likelier than this is no goal to judge moves by. */
const REMOTE = 0.08;
const REMOTE_PLAY_OUTS = 60;
/** A game whose tiles came to this share of the goal was a real try at it, however poor its chances. */
const WELL_ON = 0.7;

export type CoachingProgress = Pick<ReviewProgress, 'done' | 'draft'>;

/**
 * Reviews a game for its player, with no engine. It gives undefined where no stand-in plays as well
 * as they did, or the game is too long to play out. The same games always give the same review.
 *
 * @example
 * const coaching = finishNow(coach(history, { goal: 2048, games: [monday, tuesday] }));
 * if (coaching) console.log(describeStory(coaching, 'en').join(' '));
 */
export function* coach(
  history: History2048,
  options: CoachOptions = {},
): LongWork<CoachingProgress, Coaching | undefined> {
  const { goal, games } = checkOptionNames(options, ['goal', 'games']);
  return yield* coachWith(history, playsOf(games, checkGame2048(history).options.size), goal);
}

/** `coach`, for other games that have been read already. */
export function* coachWith(
  history: History2048,
  others: readonly Play[],
  goal?: number,
): LongWork<CoachingProgress, Coaching | undefined> {
  const analysis = yield* analysePlayer(history, others, goal);
  return analysis && (yield* analysis.coaching());
}

/** Fits a stand-in to the player of a game. Undefined where none plays as well as they did. */
export function* analysePlayer(
  history: History2048,
  others: readonly Play[],
  askedGoal?: number,
): LongWork<CoachingProgress, PlayerAnalysis | undefined> {
  const play = playOf(history);
  const goal = goalOf(history, askedGoal);
  if (!canStandIn(play, goal)) return undefined;
  yield { done: 0 };
  const player = new Player(play, others, countedMoves(play));
  // No progress is claimed yet: without a match, the engine's view starts from the beginning.
  if (!(yield* between(0, 0, player.matchStrength()))) return undefined;
  const isLowered = askedGoal === undefined && isRemote(player, goal);
  return new PlayerAnalysis(history.state, player, isLowered ? goal / 2 : goal);
}

/**
 * The stand-in learns from whole blocks of moves, so that one more move seldom changes it.
 * A short game says so little that all its moves count.
 */
function countedMoves({ directions: { length } }: Play): number {
  return length < 2 * BLOCK ? length : length - (length % BLOCK);
}

/** Whether the goal was out of reach all along, judged at four places in the game. */
function isRemote(player: Player, goal: number): boolean {
  const { play, home } = player;
  const from = moveThatMade(play, goal / 2);
  const last = play.directions.length;
  if (!from || moveThatMade(play, goal) !== undefined) return false;
  if (tileSum(positionAt(play, last)) >= WELL_ON * goal) return false;
  const standIn = player.standIn(home, goal);
  return [from >> 1, from, (from + last) >> 1, Math.max(from, last - ENDING)].every((at) => {
    const rows = home.turn(positionAt(play, at));
    const made = Array.from({ length: REMOTE_PLAY_OUTS }, (_, seed) =>
      standIn.makesGoal(rows, OWN_MOVE, seed),
    );
    return made.filter(Boolean).length < REMOTE * REMOTE_PLAY_OUTS;
  });
}

/** The avoidable move that ended a game. It needs no play-outs, so a review can open on it at once. */
export function endingOf(play: Play): GradedMove | undefined {
  if (!canStandIn(play)) return undefined;
  const last = play.directions.map((_, at) => at).slice(-HORIZON);
  return last.map((at) => gradeMove(play, at)).findLast(({ fatal }) => fatal);
}

function gradeMove(play: Play, at: number): GradedMove {
  const untilEnd = play.isOver ? play.directions.length - at : undefined;
  const verdict = new Judgement(boardAt(play, at)).verdictOn(play.directions[at], untilEnd);
  return { move: at + 1, ...verdict };
}

function boardAt(play: Play, at: number): Board {
  return boardFromExponents(play.size, positionAt(play, at));
}

/** One game, with the stand-in for its player. */
export class PlayerAnalysis {
  readonly goal: number;
  readonly #end: GameState;
  readonly #player: Player;
  readonly #choices: readonly Choice[];
  readonly #playOuts: PlayOuts;
  /** The move that made the goal. Later moves have no bearing on it. */
  readonly #reachedAt: number | undefined;

  constructor(end: GameState, player: Player, goal: number) {
    const { play } = player;
    this.goal = goal;
    this.#end = end;
    this.#player = player;
    this.#choices = player.choicesIn(play, play.directions.length, player.home);
    this.#reachedAt = moveThatMade(play, goal);
    const farthest = Math.min(goal, 8 * largestTile(end.board));
    this.#playOuts = new PlayOuts(player.standIn(player.home, goal), 1.1 * farthest);
  }

  *coaching(): LongWork<CoachingProgress, Coaching> {
    const graded = yield* between(0.1, 0.3, this.#grade());
    yield { done: 0.3, draft: this.#coachingOf(graded, [], []) };
    const screened = yield* this.#screen(graded);
    yield { done: 0.6, draft: this.#coachingOf(graded, screened, []) };
    const candidates = yield* between(0.6, 0.7, this.#playOuts.narrow(screened));
    const points = yield* this.#confirm(candidates, graded, screened);
    for (const point of points) graded[point.move - 1] = gradedMoveOf(point);
    const isLost = this.#end.over && this.#reachedAt === undefined;
    const badLuck = isLost && (yield* this.#worstLuck(screened));
    const habit = byHabit(points).at(0)?.habit;
    const { play, others } = this.#player;
    const moves = [play, ...others].flatMap(({ directions }) => directions);
    const shunned = findShunned(moves, points);
    return {
      ...this.#coachingOf(graded, screened, points),
      ...(badLuck && { badLuck }),
      ...(habit && { habit }),
      ...(shunned && { shunned }),
    };
  }

  /** The chance before each move, for a review whose grades are an engine's. */
  *chances(): LongWork<CoachingProgress, number[]> {
    return this.#chancesOf(yield* this.#screen([]));
  }

  /** The chances after the played and the best move. */
  *measure({
    move,
    best,
  }: GradedMove): LongWork<CoachingProgress, Pick<MeasuredPoint, 'chancePlayed' | 'chanceBest'>> {
    if (move > (this.#reachedAt ?? move)) return { chancePlayed: 1, chanceBest: 1 };
    const played = this.#choices[move - 1];
    const better = { ...played, move: this.#player.home.directions.indexOf(best) };
    const measuring = this.#playOuts.measure(move, [better, played], -1, 0.5);
    const { first, second } = yield* between(0.9, 0.9, measuring);
    return { chancePlayed: roundChance(second), chanceBest: roundChance(first) };
  }

  *#grade(): LongWork<number, GradedMove[]> {
    const { play } = this.#player;
    const graded: GradedMove[] = [];
    for (const at of play.directions.keys()) {
      if (at % 32 === 0) yield at / play.directions.length;
      graded.push(gradeMove(play, at));
    }
    return graded;
  }

  *#screen(graded: readonly GradedMove[]): LongWork<CoachingProgress, Candidate[]> {
    const choices = this.#choices.slice(0, this.#reachedAt).map((choice, at) => ({
      ...choice,
      at,
      best:
        at < graded.length ? this.#player.home.directions.indexOf(graded[at].best) : choice.move,
    }));
    if (choices.length === 0) return [];
    const counted = choices.slice(0, this.#player.counted);
    yield* between(0.3, 0.5, this.#playOuts.learn(counted));
    return yield* between(0.5, 0.6, this.#playOuts.screen(choices, counted.length));
  }

  /** Measures the likeliest turning points. Their figures replace the estimates in `screened`, for the graph. */
  *#confirm(
    candidates: readonly Candidate[],
    graded: readonly GradedMove[],
    screened: Candidate[],
  ): LongWork<CoachingProgress, MeasuredPoint[]> {
    const { over, moves } = this.#end;
    const isLate = (move: number): boolean => over && move > moves - ENDING;
    const points: MeasuredPoint[] = [];
    let tried = 0;
    for (const candidate of candidates) {
      if (points.length === MOST_POINTS || tried === MOST_MEASURED) break;
      const least = points.length < FEWEST_POINTS ? MISTAKE / 2 : MISTAKE;
      if (gainOf(candidate) < least / 2) break;
      const { at, best } = candidate;
      if (isLate(at + 1) && points.some(({ move }) => isLate(move))) continue;
      const done = 0.7 + (0.25 * tried++) / MOST_MEASURED;
      const measuring = this.#playOuts.measure(
        at,
        [{ ...candidate, move: best }, candidate],
        least,
      );
      const measured = yield* between(done, done, measuring);
      if (!isClear(measured, least)) continue;
      points.push(this.#pointOf(graded[at], candidate, measured));
      const chances = screened[at].chances
        .with(best, measured.first)
        .with(candidate.move, measured.second);
      screened[at] = { ...candidate, chances };
    }
    return points.sort((first, second) => first.move - second.move);
  }

  #pointOf(graded: GradedMove, candidate: Candidate, { first, second }: Measured): MeasuredPoint {
    const { alsoGood: _byTeacher, ...verdict } = graded;
    const judgement = new Judgement(boardAt(this.#player.play, candidate.at));
    const chances = this.#playOuts.compareAll(candidate);
    const alsoGood = judgement.ranked.slice(1).filter((move) => {
      const shortfall =
        chances[candidate.best] - chances[this.#player.home.directions.indexOf(move)];
      return move !== graded.played && !judgement.isReckless(move) && shortfall < AS_GOOD;
    });
    const point = {
      ...verdict,
      grade: first - second >= BLUNDER || graded.grade === 'blunder' ? 'blunder' : 'mistake',
      ...(alsoGood.length > 0 && { alsoGood }),
      chancePlayed: roundChance(second),
      chanceBest: roundChance(first),
      line: exampleLine(graded, (board) => new Judgement(board).ranked[0]),
    } as const;
    return explainPoint(point, this.goal);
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
      const rows = this.#player.home.turn(positionAt(this.#player.play, candidate.at + 1));
      const starts = [candidate, { rows, move: OWN_MOVE }] as const;
      const measuring = this.#playOuts.measure(candidate.at, starts, BAD_LUCK, 0.4);
      const measured = yield* between(0.95, 0.95, measuring);
      if (!isClear(measured, worst ? worst.chanceBefore - worst.chanceAfter : BAD_LUCK)) continue;
      worst = {
        move: candidate.at + 1,
        chanceBefore: roundChance(measured.first),
        chanceAfter: roundChance(measured.second),
      };
    }
    return worst;
  }

  #coachingOf(
    graded: readonly GradedMove[],
    screened: readonly Candidate[],
    turningPoints: MeasuredPoint[],
  ): Coaching {
    return {
      ...overviewOf(this.#end, graded),
      goal: this.goal,
      ...(this.#reachedAt !== undefined && { reachedAt: this.#reachedAt }),
      chances: screened.length > 0 || this.#reachedAt === 0 ? this.#chancesOf(screened) : [],
      graded: [...graded],
      turningPoints,
    };
  }

  #chancesOf(screened: readonly Candidate[]): number[] {
    return this.#choices.map((_, at) =>
      at < screened.length ? roundChance(chanceBefore(screened[at])) : 1,
    );
  }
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
