// A hint that a person can copy: the coach's move, with a reason and their own chances.
import type { Advice } from '#2048/engine/advisor';
import { generalAdvisor } from '#2048/engine/general-advisor';
import type { History2048 } from '#2048/game';
import {
  type Board,
  boardFromExponents,
  checkBoard,
  exponentsOf,
  largestTile,
} from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import { DEFAULT_TARGET } from '#2048/rules/play';
import { legalMoves } from '#2048/rules/slide';
import { History } from '#core/history';
import { checkOptionNames } from '#core/input';
import type { LongWork } from '#play/long-work';
import { type CoachOptions, checkGame2048, moveThatMade, playOf, playsOf } from './game.ts';
import { checkGoal } from './goal.ts';
import { isAtLeast } from './grading.ts';
import { Judgement } from './judge.ts';
import { FEWEST_PLAY_OUTS, roundChance } from './play-outs.ts';
import { explainHint, type HintReason } from './reasons.ts';
import { canStandIn, type Play, Player, positionAt } from './stand-in/player.ts';

export interface Hint {
  /** Null when no move is left. */
  readonly best: Direction | null;
  readonly goal: number;
  /**
   * The legal moves, the advised one first, with this player's estimated chance of the goal after
   * each. Moves too close to tell apart share one figure. There is none if the goal is too far off.
   */
  readonly moves: readonly { readonly direction: Direction; readonly chance?: number }[];
  /** The coach has seen none of this player's games, so the chances are an ordinary player's. */
  readonly isTypical?: true;
  /** Absent where nothing plain sets the move apart. */
  readonly reason?: HintReason;
}

/** All that a hint reads. It is plain data, for a worker. */
export interface HintRequest {
  readonly play: Play;
  /** The player's other games. */
  readonly others: readonly Play[];
  /** How many moves of this game count toward the stand-in. */
  readonly counted: number;
  readonly goal: number;
}

/** For each move, how many of its play-outs made the goal. */
interface Successes {
  readonly playOuts: number;
  readonly counts: Map<Direction, number>;
}

/** The budget for a hint's play-outs, in moves on 4x4. */
const WORK = 500_000;
const MOST_PLAY_OUTS = 600;
/** In standard errors, the lead that tells two moves apart. */
const CLEAR = 3;
/** Before this tile is made, even a slip is put right in a few moves. */
const OPENING_TILE = 64;
/** On more than 16 cells, play-outs to a larger tile than this would take too long. */
const LARGE_BOARD_GOAL = 256;

/** The stand-in stays the same from one hint to the next, and takes longer to make than a hint does. */
let latest: { readonly key: string; readonly player: Player | undefined } | undefined;

/**
 * The coach's move in a game, or in a bare position for an ordinary player. It needs no engine.
 *
 * @example
 * const advice = finishNow(hint(parseBoard('0012001301245678'), { goal: 2048 }));
 * console.log(advice.best, describeHint(advice, 'en'));
 */
export function hint(from: History2048 | Board, options: CoachOptions = {}): LongWork<void, Hint> {
  const { goal, games } = checkOptionNames(options, ['goal', 'games']);
  const size = from instanceof History ? checkGame2048(from).options.size : checkBoard(from);
  return answerHint(hintRequest(from, playsOf(games, size), goal));
}

/** Tells the two kinds of hint apart: an engine's values, and the coach's chances. */
export function isEngineAdvice(hint: Hint | Advice): hint is Advice {
  return 'method' in hint;
}

export function hintRequest(
  from: History2048 | Board,
  others: readonly Play[],
  goal?: number,
): HintRequest {
  const isGame = from instanceof History;
  const { board, target } = isGame ? from.state : { board: from, target: DEFAULT_TARGET };
  const size = { rows: board.rows, columns: board.columns };
  const play = isGame
    ? playOf(from)
    : { size, cells: Uint8Array.from(exponentsOf(board)), directions: [], isOver: false };
  const [largest, usual] = [largestTile(board), Math.min(target, usualGoal(size, others))];
  // A new stand-in would move the chance for no reason that the board shows. So the coach learns
  // from this game only when a goal is made, and the figure changes anyway.
  const counted = largest >= usual ? (moveThatMade(play, largest) ?? 0) : 0;
  const next = Math.max(usual, 2 * largest);
  return { play, others, counted, goal: goal === undefined ? next : checkGoal(goal) };
}

/** The tile after the one that the player usually makes. No move of this game changes it. */
function usualGoal({ rows, columns }: Size, others: readonly Play[]): number {
  if (rows * columns > 16) return LARGE_BOARD_GOAL;
  const made = others
    .filter(({ isOver }) => isOver)
    .map((other) => Math.max(...positionAt(other, other.directions.length)))
    .sort((first, second) => first - second);
  // An ordinary player makes 512 on 16 cells, and half as much for every two cells fewer.
  return 2 * 2 ** (made.at((made.length - 1) >> 1) ?? Math.ceil((rows * columns) / 2) + 1);
}

export function* answerHint(request: HintRequest): LongWork<void, Hint> {
  const { play, goal } = request;
  const cells = positionAt(play, play.directions.length);
  const board = boardFromExponents(play.size, cells);
  if (legalMoves(board).length === 0) return { best: null, goal, moves: [] };
  if (!canStandIn(play)) {
    const { best, moves } = generalAdvisor().advise(board);
    return { best, goal, moves: moves.map(({ direction }) => ({ direction })) };
  }
  const judgement = new Judgement(board);
  const [best] = judgement.ranked;
  const made = yield* playOut(request, judgement.ranked);
  const isSound = (move: Direction): boolean =>
    largestTile(board) < OPENING_TILE || !isAtLeast(judgement.verdictOn(move).grade, 'inaccuracy');
  const chanceAfter = (move: Direction, all: Successes): number => {
    const isClose = (one: Direction): boolean => Math.abs(standardErrors(all, one, best)) < CLEAR;
    const alike = judgement.ranked.filter((one) => isSound(one) && isClose(one));
    const [own, shared] = [shareMade(all, [move]), shareMade(all, alike)];
    // A move that leads the advised one only by the luck of its play-outs must not seem better.
    return alike.includes(move) || (own > shared && isClose(move)) ? shared : own;
  };
  const moves = judgement.ranked.map((direction) => ({
    direction,
    ...(made && { chance: roundChance(chanceAfter(direction, made)) }),
  }));
  const reason = explainHint(board, best);
  const isTypical = request.others.length === 0 && request.counted === 0;
  return { best, goal, moves, ...(reason && { reason }), ...(isTypical && { isTypical }) };
}

function* playerOf({ play, others, counted }: HintRequest): LongWork<void, Player | undefined> {
  const key = JSON.stringify([
    play.size,
    play.directions.slice(0, counted),
    [0, counted].map((at) => positionAt(play, at).join()),
    others.map((other) => [other.cells.length, positionAt(other, other.directions.length).join()]),
  ]);
  if (latest?.key === key) return latest.player;
  const player = new Player(play, others, counted);
  latest = { key, player: (yield* player.matchStrength()) ? player : undefined };
  return latest.player;
}

function* playOut(
  request: HintRequest,
  moves: readonly Direction[],
): LongWork<void, Successes | undefined> {
  const { play, goal } = request;
  const player = canStandIn(play, goal) ? yield* playerOf(request) : undefined;
  if (!player) return undefined;
  const home = player.homeIn(play, play.directions.length);
  const rows = home.turn(positionAt(play, play.directions.length));
  const counts = new Map(moves.map((move) => [move, 0]));
  let playOuts = 0;
  for (let work = 0; playOuts < MOST_PLAY_OUTS && work < WORK; playOuts++) {
    // Another hint may have used the stand-in since the last round.
    const standIn = player.standIn(home, goal);
    work -= standIn.scorer.work;
    for (const [at, [move, count]] of [...counts].entries()) {
      const first = home.directions.indexOf(move);
      counts.set(move, count + Number(standIn.makesGoal(rows, first, 4 * playOuts + at)));
    }
    work += standIn.scorer.work;
    yield;
  }
  return playOuts < FEWEST_PLAY_OUTS ? undefined : { playOuts, counts };
}

function shareMade({ playOuts, counts }: Successes, moves: readonly Direction[]): number {
  return moves.reduce((sum, move) => sum + (counts.get(move) ?? 0), 0) / (playOuts * moves.length);
}

function standardErrors(made: Successes, move: Direction, over: Direction): number {
  const both = shareMade(made, [move, over]);
  const error = Math.sqrt((2 * both * (1 - both) + 1 / made.playOuts) / made.playOuts);
  return (shareMade(made, [move]) - shareMade(made, [over])) / error;
}
