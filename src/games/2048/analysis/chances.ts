// Each move's chance of making a tile. On small boards it is exact. On others it is estimated from
// games that the engine plays.
import { type Action, Environment } from '#2048/bots/environment';
import type { Advisor, Effort } from '#2048/engine/advisor';
import type { LongWork } from '#2048/engine/long-work';
import { type Board, exponentsOf } from '#2048/rules/board';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { legalMoves, slide } from '#2048/rules/slide';
import type { ExactChances } from './exact.ts';
import { goalSum } from './goal.ts';

export interface MoveChance {
  readonly direction: Direction;
  readonly chance: number;
  /** Half the width of the chance's 95% interval. It is 0 where the chance is exact. */
  readonly margin: number;
}

export interface Chances {
  /** `exact` is for perfect play, and `estimated` for the engine's. */
  readonly method: 'exact' | 'estimated';
  /** The legal moves. The first is the one that this way of playing chooses. */
  readonly moves: readonly MoveChance[];
  /** How many games the engine played after each move. */
  readonly games?: number;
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

/** The engine looks this far ahead in its games. */
export const TRIAL_EFFORT = { depth: 2 } as const satisfies Effort;
const MOST_GAMES = 1000;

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
  const atOnce = directions.map(
    (direction) => goalSum(exponentsOf(slide(board, direction).board), goal) > before,
  );
  const wins = directions.map(() => 0);
  const tally = (games: number): Chances => ({
    method: 'estimated',
    games,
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
