// What it means to make a tile, for the analysis board and for Drill.
import { canSolve } from '#2048/engine/solver/solve';
import { type Board, LARGEST_TILE, largestTile } from '#2048/rules/board';
import { SMALLEST_TARGET } from '#2048/rules/options';

/** Twice the largest tile on the board. */
export function nextLargeTile(board: Board): number {
  return Math.min(LARGEST_TILE, Math.max(SMALLEST_TARGET, 2 * largestTile(board)));
}

/**
 * The sum of the tiles that are at least `goal`. It grows only when a merge makes that very tile,
 * so a goal may also be one more of a tile that the board has already.
 */
export function goalSum(exponents: ArrayLike<number>, goal: number): number {
  const least = Math.log2(goal);
  let sum = 0;
  for (let cell = 0; cell < exponents.length; cell++) {
    if (exponents[cell] >= least) sum += 2 ** exponents[cell];
  }
  return sum;
}

/** The goals to choose among, largest first. A solved board offers only those that it can be exact about. */
export function goalsFor(board: Board): number[] {
  const next = nextLargeTile(board);
  const least = canSolve(board) ? next : Math.max(SMALLEST_TARGET, next / 2 ** 8);
  const goals = [];
  for (let goal = Math.min(LARGEST_TILE, 8 * next); goal >= least; goal /= 2) goals.push(goal);
  return goals;
}
