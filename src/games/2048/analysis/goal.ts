// A goal is a tile to make. The analysis board gives each move's chance of it, and a drill counts tries.

import { canSolve } from '#2048/engine/solver/solve';
import { lastSum, tileSum } from '#2048/engine/solver/space';
import { type Board, exponentsOf, LARGEST_TILE, largestTile } from '#2048/rules/board';
import { SMALLEST_TARGET } from '#2048/rules/options';

/** How many goals are offered, from 16 times the largest tile downward. */
const GOALS = 12;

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
export function isOutOfReach(board: Board, goal: number): boolean {
  const exponents = exponentsOf(board);
  const needed = goalSum(exponents, goal) + goal;
  return canSolve(board) && needed > lastSum(tileSum(exponents), exponents.length);
}

/** The goals to choose among, largest first. There is always one. */
export function goalsFor(board: Board): number[] {
  const goals = Array.from(
    { length: GOALS },
    (_, halvings) => (16 * largestTile(board)) / 2 ** halvings,
  )
    .filter((goal) => goal >= SMALLEST_TARGET && goal <= LARGEST_TILE)
    .filter((goal) => !isOutOfReach(board, goal));
  return goals.length > 0 ? goals : [SMALLEST_TARGET];
}

/** Twice the largest tile or, if that is out of reach, the largest that isn't. */
export function nextLargeTile(board: Board): number {
  return goalsFor(board).find((goal) => goal <= 2 * largestTile(board)) ?? SMALLEST_TARGET;
}
