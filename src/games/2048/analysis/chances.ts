// Each move's chance of making a tile, the goal. On small boards it is exact. On others it is
// estimated from games that the engine plays.
import { type Action, Environment } from '#2048/bots/environment';
import { hasLocks } from '#2048/endgame/position';
import type { EndgameChances } from '#2048/endgame/solver';
import { formationIn, isHard } from '#2048/endgame/stretches';
import { type Advisor, type Effort, methodFor } from '#2048/engine/advisor';
import { tileSum } from '#2048/engine/grid';
import { KnownLayer } from '#2048/engine/solver/layers';
import { canSolve } from '#2048/engine/solver/solve';
import { KeySpace, lastSum, tileSetFrom } from '#2048/engine/solver/space';
import { sweep } from '#2048/engine/solver/sweep';
import {
  type Board,
  exponentsOf,
  LARGEST_TILE,
  largestPossible,
  largestTile,
  tileValue,
} from '#2048/rules/board';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { formatSize, SMALLEST_TARGET } from '#2048/rules/play';
import { legalMoves, slide } from '#2048/rules/slide';
import type { LongWork } from '#play/long-work';

/** How many goals are offered, from 16 times the largest tile downward. */
const GOALS = 12;
const ENDGAME_GOALS = [512, 256, 128, 64, 32, 16, 8];
/** The engine looks this far ahead in its games. */
export const TRIAL_EFFORT = { depth: 2 } as const satisfies Effort;
const MOST_GAMES = 1000;
/** Fewer than the solver's default, to save memory: this may run on a phone without being asked for. */
const LINKED_POSITIONS = 4_000_000;
/** The layers up to this much above the position's sum are kept: about 60 moves. */
const KEPT_SUMS = 128;

export interface MoveChance {
  readonly direction: Direction;
  readonly chance: number;
  /** Half the width of the chance's 95% interval. It is 0 where the chance is exact. */
  readonly margin: number;
  /** It is exact for play that leaves the large tiles in place, so perfect play has at least this. */
  readonly isLeast?: boolean;
}

export interface Chances {
  /** `exact` is for perfect play, and `estimated` for the engine's. */
  readonly method: 'exact' | 'estimated';
  /** The legal moves. The first is the one that this way of playing chooses. */
  readonly moves: readonly MoveChance[];
  /** How many games the engine played after each move. */
  readonly games?: number;
  /** The general search played them in place of the network, and is far weaker. */
  readonly isRough?: boolean;
}

/**
 * The sum of the tiles that are at least `goal`. It grows only when a merge makes the goal tile,
 * so this also tells when a board that has that tile already makes another.
 */
export function goalSum(exponents: ArrayLike<number>, goal: number): number {
  const least = Math.log2(goal);
  let sum = 0;
  for (let cell = 0; cell < exponents.length; cell++) {
    if (exponents[cell] >= least) sum += 2 ** exponents[cell];
  }
  return sum;
}

/** True where a small board must fill up before its tiles add up to the goal. */
function isOutOfReach(board: Board, goal: number): boolean {
  const exponents = exponentsOf(board);
  const needed = goalSum(exponents, goal) + goal;
  return canSolve(board) && needed > lastSum(tileSum(exponents), exponents.length);
}

function makesAtOnce(board: Board, direction: Direction, goal: number): boolean {
  const slid = slide(board, direction).board;
  return goalSum(exponentsOf(slid), goal) > goalSum(exponentsOf(board), goal);
}

/**
 * The goal that matters most. In a hard endgame that is the endgame's own. Once a move can make it,
 * the risk that is left lies in the merges that it sets off, so the goal is the last of those.
 */
export function goalFor(board: Board): number {
  const endgame = formationIn(board);
  if (!endgame || !isHard(endgame)) return nextLargeTile(board);
  let { goal } = endgame;
  if (DIRECTIONS.some((direction) => makesAtOnce(board, direction, goal))) {
    while (board.items.map(tileValue).includes(goal)) goal *= 2;
  }
  return goal;
}

/** Raises each estimate that lies below the exact chance with the large tiles locked. The best comes first. */
export function withLeast(estimates: Chances | undefined, least: EndgameChances): Chances {
  const moves = DIRECTIONS.flatMap((direction): MoveChance[] => {
    const estimated = estimates?.moves.find((move) => move.direction === direction);
    const chance = least[direction];
    // An estimate that may only be above it by luck says less than the exact figure.
    if (chance === undefined || (estimated && estimated.chance - estimated.margin > chance)) {
      return estimated ? [estimated] : [];
    }
    return [{ direction, chance, margin: 0, isLeast: true }];
  });
  moves.sort((first, second) => second.chance - first.chance);
  return { ...estimates, method: 'estimated', moves };
}

/** The goals to choose among, largest first. There is always one. */
export function goalsFor(board: Board): number[] {
  if (hasLocks(board)) return ENDGAME_GOALS;
  // A set-up board may hold more than play can make.
  const most = Math.min(LARGEST_TILE, Math.max(largestPossible(board), 2 * largestTile(board)));
  const goals = Array.from(
    { length: GOALS },
    (_, halvings) => (16 * largestTile(board)) / 2 ** halvings,
  )
    .filter((goal) => goal >= SMALLEST_TARGET && goal <= most)
    .filter((goal) => !isOutOfReach(board, goal));
  return goals.length > 0 ? goals : [SMALLEST_TARGET];
}

/** Twice the largest tile or, if that is out of reach, the largest that isn't. */
export function nextLargeTile(board: Board): number {
  return goalsFor(board).find((goal) => goal <= 2 * largestTile(board)) ?? SMALLEST_TARGET;
}

/**
 * Plays rounds of one game after each legal move, until the goal is made or the game ends. After
 * every move of those games it yields the figures of the finished rounds, so it can stop at any time.
 */
export function* estimateChances(
  board: Board,
  goal: number,
  advisor: Advisor,
  rounds = MOST_GAMES,
): LongWork<Chances, Chances> {
  const directions = advisor.advise(board, TRIAL_EFFORT).moves.map(({ direction }) => direction);
  const before = goalSum(exponentsOf(board), goal);
  const game = new Environment({ board, seed: 0 });
  const isMade = (): boolean => goalSum(game.cells, goal) > before;
  const atOnce = directions.map((direction) => makesAtOnce(board, direction, goal));
  const isRough = advisor.method === 'general' && methodFor(board, false) === 'network';
  const wins = directions.map(() => 0);
  const tally = (games: number): Chances => ({
    method: 'estimated',
    games,
    isRough,
    moves: directions.map((direction, move) =>
      atOnce[move]
        ? { direction, chance: 1, margin: 0 }
        : { direction, ...estimate(wins[move], games) },
    ),
  });
  let chances = tally(0);
  for (let round = 1; round <= rounds && directions.length > 0; round++) {
    for (const [move, first] of directions.entries()) {
      // Seeded by the round, so that all moves meet the same luck and the figures are repeatable.
      game.reset(round);
      for (let next: Direction | null = first; next && !isMade(); yield chances) {
        game.step(DIRECTIONS.indexOf(next) as Action);
        next = advisor.advise(game.board, TRIAL_EFFORT).best;
      }
      if (isMade()) wins[move]++;
    }
    chances = tally(round);
  }
  return chances;
}

/** The share of wins, and its distance to the farther end of Wilson's 95% interval. */
export function estimate(wins: number, games: number): Omit<MoveChance, 'direction'> {
  if (games === 0) return { chance: 0, margin: 1 };
  const z = 1.96;
  const chance = wins / games;
  const middle = (wins + z ** 2 / 2) / (games + z ** 2);
  const reach = (z * Math.sqrt(wins * (1 - chance) + z ** 2 / 4)) / (games + z ** 2);
  return { chance, margin: Math.abs(middle - chance) + reach };
}

export function* exactChances(
  board: Board,
  goal: number,
  solver: ExactChances,
): LongWork<number, Chances> {
  const legal = legalMoves(board);
  const slid = legal.map((direction) => slide(board, direction).board);
  const chances = yield* solver.of(board, slid, goal);
  const moves = legal.map((direction, move) => ({ direction, chance: chances[move], margin: 0 }));
  return { method: 'exact', moves: moves.sort((first, second) => second.chance - first.chance) };
}

interface Table {
  /** What the table answers: the size, the goal, and the board's `goalSum` at the start. */
  readonly question: string;
  readonly space: KeySpace;
  readonly layers: ReadonlyMap<number, KnownLayer>;
}

/**
 * The chance of a tile with perfect play for that tile alone, on boards of up to 9 cells. It
 * remembers the last position that it solved, and so answers the moves after it at once.
 */
export class ExactChances {
  #table?: Table;

  /** For the boards that `board` slides to. The work yields the share of it that is done. */
  *of(board: Board, slid: readonly Board[], goal: number): LongWork<number, number[]> {
    if (slid.length === 0 || isOutOfReach(board, goal)) return slid.map(() => 0);
    const before = goalSum(exponentsOf(board), goal);
    const question = `${formatSize(board)} ${goal} ${before}`;
    const recall = (): number[] => {
      const table = this.#table;
      return table?.question === question ? slid.flatMap((each) => lookUp(table, each) ?? []) : [];
    };
    if (recall().length < slid.length)
      this.#table = { question, ...(yield* solve(slid, goal, before)) };
    return recall();
  }
}

function lookUp({ space, layers }: Table, board: Board): number | undefined {
  const exponents = exponentsOf(board);
  if (!exponents.every((exponent) => space.tileSet.includes(exponent))) return undefined;
  return layers.get(tileSum(exponents))?.scoreOf(space.keyOf(board));
}

function* solve(
  slid: readonly Board[],
  goal: number,
  before: number,
): LongWork<number, Omit<Table, 'question'>> {
  const from = tileSum(exponentsOf(slid[0]));
  const tileSet = new Set(slid.flatMap((board) => tileSetFrom(exponentsOf(board))));
  const space = new KeySpace(
    slid[0],
    [...tileSet].sort((first, second) => first - second),
  );
  const least = Math.log2(goal);
  const isMade = (key: number): boolean =>
    space.largestExponent(key) >= least && goalSum(exponentsIn(key, space), goal) > before;
  const made = { scoreOf: (key: number) => (isMade(key) ? 1 : undefined) };
  const swept = yield* sweep({
    space,
    starts: slid.map((board) => ({ sum: from, key: space.keyOf(board) })),
    known: () => made,
    ignoresPoints: true,
    keeps: (sum) => sum <= from + KEPT_SUMS,
    linkedPositions: LINKED_POSITIONS,
  });
  const layers = new Map(swept.layers.map((layer) => [layer.sum, new KnownLayer().add(layer)]));
  return { space, layers };
}

/** The tiles of a key's board, in no useful order. */
function exponentsIn(key: number, { tileSet }: KeySpace): number[] {
  const exponents = [];
  for (let rest = key; rest > 0; rest = Math.floor(rest / tileSet.length)) {
    exponents.push(tileSet[rest % tileSet.length]);
  }
  return exponents;
}
