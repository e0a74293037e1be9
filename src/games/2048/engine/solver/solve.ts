// Solves a board of up to 9 cells from the standard opening.
import {
  type Board,
  checkSize,
  emptyBoard,
  emptyCells,
  exponentsOf,
  tile,
} from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { checkTarget, DEFAULT_TARGET, formatSize } from '#2048/rules/options';
import { refuse } from '#locales/engine';
import { CHANCE_OF_FOUR, CHANCE_OF_TWO } from '../general/grid.ts';
import type { LongWork } from '../long-work.ts';
import type { Layer } from './layers.ts';
import { KeySpace, standardTileSet, tileSum } from './space.ts';
import { type BoardValue, sweep } from './sweep.ts';

const MOST_SOLVED_CELLS = 9;
/** A solution stores two layers in this many. The rest are quickly solved again when needed. */
export const CHECKPOINT_PERIOD = 16;

/** Perfect play from the standard opening. */
export interface Solution {
  /** With no more rows than columns: 4x2 has the solution of 2x4. */
  readonly shape: Size;
  /** Positions that play can reach, dead ones included and symmetric ones counted once. */
  readonly states: number;
  readonly expectedScore: number;
  readonly target: number;
  /** The chance of making the target, for a player who wants nothing else. */
  readonly winProbability: number;
  /** The stored layers, which let an exact advisor answer at once. */
  readonly checkpoints: readonly Layer[];
}

export function canSolve({ rows, columns }: Size): boolean {
  return rows * columns <= MOST_SOLVED_CELLS;
}

export function checkSolvable(size: Size): void {
  if (canSolve(checkSize(size))) return;
  throw refuse('too-large-to-solve', { size: formatSize(size), most: MOST_SOLVED_CELLS });
}

/** Two layers in a row, because a new 4 skips one. */
export function isCheckpoint(sum: number): boolean {
  return (sum / 2) % CHECKPOINT_PERIOD < 2;
}

/** Refuses at once what it can't solve. The work yields the share of it that is done. */
export function solve(size: Size, target = DEFAULT_TARGET): LongWork<number, Solution> {
  checkSolvable(size);
  return solveOpenings(size, checkTarget(target));
}

function* solveOpenings(size: Size, target: number): LongWork<number, Solution> {
  const space = new KeySpace(size, standardTileSet(size.rows * size.columns));
  const openings = firstTiles(size);
  const { states, startValues, layers } = yield* sweep({
    space,
    starts: openings.map(({ board }) => ({
      sum: tileSum(exponentsOf(board)),
      key: space.keyOf(board),
    })),
    target: space.tileSet.find((exponent) => 2 ** exponent === target),
    keeps: isCheckpoint,
  });
  const mean = (goal: keyof BoardValue): number =>
    openings.reduce((total, { odds }, index) => total + odds * startValues[index][goal], 0);
  return {
    shape: space.shape,
    states,
    expectedScore: mean('score'),
    target,
    // Rounding can take a sum of odds just past 1.
    winProbability: Math.min(1, mean('chance')),
    checkpoints: layers,
  };
}

/** The boards with one tile. Each gets its second tile just as a slid board gets its new one. */
function firstTiles(size: Size): { board: Board; odds: number }[] {
  const board = emptyBoard(size);
  return emptyCells(board).flatMap((cell) => [
    { board: board.with(cell, tile(2)), odds: CHANCE_OF_TWO / board.items.length },
    { board: board.with(cell, tile(4)), odds: CHANCE_OF_FOUR / board.items.length },
  ]);
}
