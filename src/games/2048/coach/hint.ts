// A hint that a person can copy: the teacher's move in their own corner, with a reason and their chances.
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
import type { Direction } from '#2048/rules/lines';
import { DEFAULT_TARGET } from '#2048/rules/play';
import { legalMoves, slide } from '#2048/rules/slide';
import { History } from '#core/history';
import { checkOptionNames } from '#core/input';
import type { LongWork } from '#play/long-work';
import { homeRow, isFull, LEAST_BIG_TILE, mergesOf, readyMerges, valueAt } from './features.ts';
import { checkGame2048, playOf } from './game.ts';
import { checkGoal, type GoalOption } from './goal.ts';
import { FEWEST_PLAY_OUTS, roundChance } from './play-outs.ts';
import type { Home } from './stand-in/home.ts';
import { canStandIn, type Play, Player } from './stand-in/player.ts';
import type { Teacher } from './stand-in/teacher.ts';
import { deathRisks } from './survival.ts';

/** What the advised move does. `tile` is the one that it is about. */
export interface HintReason {
  readonly kind:
    | 'onlyMove'
    | 'safest'
    | 'regainsCorner'
    | 'alone'
    | 'merges'
    | 'fillsHomeRow'
    | 'setsUpMerge'
    | 'keepsCorner'
    | 'makesRoom'
    | 'keepsOrder';
  readonly tile: number;
}

export interface Hint {
  /** Null when no move is left. */
  readonly best: Direction | null;
  readonly goal: number;
  /**
   * The legal moves, the advised one first, with this player's estimated chance of the goal after
   * each. Moves too close to tell apart share one figure. There is none if the goal is too far off.
   */
  readonly moves: readonly { readonly direction: Direction; readonly chance?: number }[];
  readonly reason?: HintReason;
}

/** All that a hint reads of a game. It is plain data, for a worker. */
export interface HintRequest {
  readonly play: Play;
  readonly goal: number;
  /** If the goal is out of this player's reach, it is lowered as far as this tile. */
  readonly leastGoal: number;
}

/** For each move, how many of its play-outs made the goal. */
interface Successes {
  readonly goal: number;
  readonly playOuts: number;
  readonly counts: Map<Direction, number>;
}

const RECENT_MOVES = 400;
/** The budget for a hint's play-outs, in moves on 4x4. */
const WORK = 400_000;
const MOST_PLAY_OUTS = 600;
/** In standard errors, the lead that tells two moves apart. */
const CLEAR = 3;
/** A shortfall by the teacher's scores that is too small to matter. */
const SOUND = 4;
/** With a smaller chance of the goal than this, all moves would look alike. */
const IN_REACH = 0.05;
/** The corner is given up only to lower the chance of dying soon by this much. */
const DANGER = 0.1;

/**
 * The coach's move in a game, or in a bare position for an ordinary player. It needs no engine.
 *
 * @example
 * const advice = finishNow(hint(parseBoard('0012001301245678'), { goal: 2048 }));
 * console.log(advice.best, describeHint(advice, 'en'));
 */
export function hint(from: History2048 | Board, options: GoalOption = {}): LongWork<void, Hint> {
  return answerHint(hintRequest(from, options));
}

/** Tells the two kinds of hint apart: an engine's values, and the coach's chances. */
export function isEngineAdvice(hint: Hint | Advice): hint is Advice {
  return 'method' in hint;
}

export function hintRequest(from: History2048 | Board, options: GoalOption = {}): HintRequest {
  const { goal } = checkOptionNames(options, ['goal']);
  const isGame = from instanceof History;
  const { board, target } = isGame
    ? checkGame2048(from).state
    : { board: checkBoard(from), target: DEFAULT_TARGET };
  const { rows, columns } = board;
  const play = isGame
    ? playOf(from, RECENT_MOVES)
    : { size: { rows, columns }, positions: [exponentsOf(board)], directions: [] };
  if (goal !== undefined) return { play, goal: checkGoal(goal), leastGoal: goal };
  const next = 2 * largestTile(board);
  // On a large board, play-outs to the target would take too long.
  return { play, goal: rows * columns > 16 ? next : Math.max(next, target), leastGoal: next };
}

export function* answerHint({ play, goal, leastGoal }: HintRequest): LongWork<void, Hint> {
  const board = boardFromExponents(play.size, play.positions[play.directions.length]);
  if (legalMoves(board).length === 0) return { best: null, goal, moves: [] };
  if (!canStandIn(play, goal)) {
    const { best, moves } = generalAdvisor().advise(board);
    return { best, goal, moves: moves.map(({ direction }) => ({ direction })) };
  }
  const player = new Player(play);
  const home = player.homes[play.directions.length];
  const risks = deathRisks(board, 3);
  const { ranked, allowed, sound } = rankMoves(player.teacher, home, board, risks);
  const made = yield* playOut(player, board, ranked, goal, leastGoal);
  const lead = (move: Direction, over: Direction): number =>
    made ? standardErrors(made, move, over) : 0;
  const best = allowed.reduce((chosen, move) => (lead(move, chosen) > CLEAR ? move : chosen));
  const close = sound.filter((move) => move !== best && Math.abs(lead(best, move)) < CLEAR);
  const alike = [best, ...close];
  const chanceAfter = (move: Direction, all: Successes): number => {
    const [own, shared] = [shareMade(all, [move]), shareMade(all, alike)];
    // A move that leads the advised one only by the luck of its play-outs must not seem better.
    return alike.includes(move) || (own > shared && lead(move, best) < CLEAR) ? shared : own;
  };
  const moves = [best, ...ranked.filter((move) => move !== best)].map((direction) => ({
    direction,
    ...(made && { chance: roundChance(chanceAfter(direction, made)) }),
  }));
  return { best, goal: made?.goal ?? goal, moves, reason: reasonFor(board, home, best, risks) };
}

/**
 * `ranked` is the legal moves, the teacher's favourite first. `allowed` leaves out those that give
 * up the corner needlessly, and `sound` is those that score about as well as the first allowed one.
 */
export function rankMoves(
  teacher: Teacher,
  home: Home,
  board: Board,
  risks: Map<Direction, number>,
): { ranked: Direction[]; allowed: Direction[]; sound: Direction[] } {
  const shortfalls = teacher.shortfalls(home, home.turn(exponentsOf(board)), 1);
  const shortfall = (move: Direction): number => shortfalls[home.directions.indexOf(move)];
  const ranked = legalMoves(board).sort((first, second) => shortfall(first) - shortfall(second));
  const leastRisk = Math.min(...risks.values());
  const keeping = ranked.filter(
    (move) => holds(slide(board, move).board, home) && (risks.get(move) ?? 0) < leastRisk + DANGER,
  );
  const allowed = holds(board, home) && keeping.length > 0 ? keeping : ranked;
  return {
    ranked,
    allowed,
    sound: ranked.filter((move) => shortfall(move) < shortfall(allowed[0]) + SOUND),
  };
}

function* playOut(
  player: Player,
  board: Board,
  moves: readonly Direction[],
  goal: number,
  leastGoal: number,
): LongWork<void, Successes | undefined> {
  const standIn = player.standIn(goal);
  const { home } = player;
  const rows = home.turn(exponentsOf(board));
  /** For each move, the largest tile of each play-out. */
  const reached = moves.map((): number[] => []);
  let playOuts = 0;
  for (; playOuts < MOST_PLAY_OUTS && standIn.scorer.work < WORK; playOuts++) {
    for (const [at, move] of moves.entries()) {
      standIn.makesGoal(rows, home.directions.indexOf(move), playOuts);
      reached[at].push(2 ** standIn.scorer.largest[standIn.move]);
    }
    yield;
  }
  if (playOuts < FEWEST_PLAY_OUTS) return undefined;
  const countsOf = (tile: number): number[] =>
    reached.map((tiles) => tiles.filter((one) => one >= tile).length);
  let shown = goal;
  while (shown > leastGoal && Math.max(...countsOf(shown)) < IN_REACH * playOuts) shown /= 2;
  return {
    goal: shown,
    playOuts,
    counts: new Map(countsOf(shown).map((count, at) => [moves[at], count])),
  };
}

function shareMade({ playOuts, counts }: Successes, moves: readonly Direction[]): number {
  return moves.reduce((sum, move) => sum + (counts.get(move) ?? 0), 0) / (playOuts * moves.length);
}

function standardErrors(made: Successes, move: Direction, over: Direction): number {
  const both = shareMade(made, [move, over]);
  const error = Math.sqrt((2 * both * (1 - both) + 1 / made.playOuts) / made.playOuts);
  return (shareMade(made, [move]) - shareMade(made, [over])) / error;
}

function holds(board: Board, home: Home): boolean {
  return valueAt(board, home.corner) === largestTile(board);
}

/** The first thing that is true of the move, of those that a player would look for. */
function reasonFor(
  board: Board,
  home: Home,
  best: Direction,
  risks: Map<Direction, number>,
): HintReason {
  const tile = largestTile(board);
  const others = legalMoves(board).filter((move) => move !== best);
  const slid = slide(board, best);
  const after = slid.board;
  const merged = Math.max(0, ...mergesOf(slid));
  const ready = Math.max(0, ...readyMerges(after));
  const risk = risks.get(best) ?? 0;
  const isHeld = holds(after, home);
  const row = homeRow(home);
  const facts: [boolean, HintReason['kind'], number][] = [
    [others.length === 0, 'onlyMove', tile],
    [others.every((move) => (risks.get(move) ?? 0) >= risk + DANGER), 'safest', tile],
    [isHeld && !holds(board, home), 'regainsCorner', largestTile(after)],
    [merged >= LEAST_BIG_TILE, 'merges', merged],
    [isHeld && !others.some((move) => holds(slide(board, move).board, home)), 'alone', tile],
    [ready >= LEAST_BIG_TILE && !readyMerges(board).includes(ready), 'setsUpMerge', ready],
    [tile >= LEAST_BIG_TILE && isFull(after, row) && !isFull(board, row), 'fillsHomeRow', tile],
    [merged > 0 && !isHeld, 'makesRoom', merged],
    [ready > 0 && merged === 0 && !isHeld, 'setsUpMerge', ready],
    [isHeld, 'keepsCorner', largestTile(after)],
  ];
  const [, kind, about] = facts.find(([isTrue]) => isTrue) ?? [true, 'keepsOrder', tile];
  return { kind, tile: about };
}
