// The formations that players train on, and how a try in one begins.
import { parseBoard } from '#2048/formats/notation';
import { type Board, emptyCells, tile, tileValue } from '#2048/rules/board';
import type { Cell } from '#2048/rules/gameboard';
import { SMALLEST_TARGET } from '#2048/rules/play';
import { seededRandom } from '#core/chance';
import { hasLocks, LARGEST_GOAL, LOCK, offeredMoves, withLocks } from './position.ts';

export interface Formation {
  readonly name: 'block' | 'snake' | 'nine' | 'perimeter' | 'rows';
  readonly board: Board;
  /** Where the goal must be made, to merge with the smallest locked tile. */
  readonly at?: Cell;
}

export const FORMATIONS: readonly Formation[] = [
  { name: 'block', board: locksOf('fff0fff000000000') },
  { name: 'snake', board: locksOf('ffff00ff00000000') },
  { name: 'nine', board: locksOf('fffffff000000000') },
  { name: 'perimeter', board: locksOf('fff0fff0ff000000'), at: { row: 2, column: 2 } },
  { name: 'rows', board: locksOf('ffffffff00000000'), at: { row: 2, column: 3 } },
];

/** What a merge of large tiles usually leaves behind. */
const LEFTOVERS = [2, 2, 2, 2, 2, 4, 4, 8];
const EMPTY_AT_START = 2;

function locksOf(code: string): Board {
  return withLocks(parseBoard(code));
}

/** A goal that takes skill in this many free cells, and that is larger than the free tiles if it can be. */
export function usualGoal(board: Board): number {
  const free = board.items.filter((object) => object !== LOCK).map(tileValue);
  const byRoom = Math.min(256, 2 ** (free.length - 1));
  const doubled = free.map((value) => 2 * value).filter((goal) => goal <= LARGEST_GOAL);
  return Math.max(SMALLEST_TARGET, byRoom, ...doubled);
}

export function isFormation(board: Board): boolean {
  return (
    hasLocks(board) && board.items.every((object) => object === LOCK || object.kind === 'empty')
  );
}

/** Small tiles in all but two of a formation's free cells. There is a choice of moves if there can be. */
export function typicalStart(formation: Board, seed: string): Board {
  const random = seededRandom(`start ${seed}`);
  const draw = (): Board => {
    const cells = emptyCells(formation);
    const left = Math.min(EMPTY_AT_START, cells.length - 1);
    for (let count = 0; count < left; count++) cells.splice(random.below(cells.length), 1);
    return formation.withAll(
      cells.map((cell) => [cell, tile(LEFTOVERS[random.below(LEFTOVERS.length)])]),
    );
  };
  const starts = Array.from({ length: 20 }, draw);
  return starts.find((board) => offeredMoves(board).length > 1) ?? starts[0];
}
