// Facts about one board, in the terms that players use.

import { CHANCE_OF_FOUR, CHANCE_OF_TWO } from '#2048/engine/general/grid';
import { type Board, emptyCells, largestTile, tile, tileValue } from '#2048/rules/board';
import type { Cell } from '#2048/rules/gameboard';
import { DIRECTIONS } from '#2048/rules/lines';
import { isMerge } from '#2048/rules/merge';
import { slide } from '#2048/rules/slide';

/** A tile is shut in if every neighbour is at least this many times as large. */
const WALL_RATIO = 8;

function valueAt(board: Board, cell: Cell): number {
  return tileValue(board.get(cell));
}

function neighbours(board: Board, { row, column }: Cell): Cell[] {
  return [
    { row: row - 1, column },
    { row: row + 1, column },
    { row, column: column - 1 },
    { row, column: column + 1 },
  ].filter((cell) => board.contains(cell));
}

/** A corner that holds the largest tile. */
export function heldCorner(board: Board): Cell | undefined {
  const largest = largestTile(board);
  return [0, board.rows - 1]
    .flatMap((row) => [0, board.columns - 1].map((column) => ({ row, column })))
    .find((corner) => valueAt(board, corner) === largest);
}

/** The exact chance that the new tile leaves only moves that take the largest tile off a corner. */
export function chanceForcedFromCorner(slid: Board): number {
  const isForced = (board: Board): boolean => {
    const moves = DIRECTIONS.map((direction) => slide(board, direction)).filter(
      ({ orders }) => orders.length > 0,
    );
    return moves.length > 0 && moves.every((move) => !heldCorner(move.board));
  };
  return meanOverNewTiles(slid, (board) => (isForced(board) ? 1 : 0));
}

export function meanOverNewTiles(slid: Board, measure: (board: Board) => number): number {
  const cells = emptyCells(slid);
  const total = (value: number): number =>
    cells.reduce((sum, cell) => sum + measure(slid.with(cell, tile(value))), 0);
  return (CHANCE_OF_TWO * total(2) + CHANCE_OF_FOUR * total(4)) / cells.length;
}

/** The tiles that merges would make now, along rows and then along columns. */
export function readyMerges(board: Board): number[] {
  return (['left', 'up'] as const).flatMap((direction) =>
    slide(board, direction)
      .orders.filter(isMerge)
      .map(({ value }) => value),
  );
}

/** The values of the two largest tiles, and whether two such tiles are neighbours. */
export function topOfChain(board: Board): { tile: number; next: number; joined: boolean } {
  const [largest, next] = board.items.map(tileValue).sort((first, second) => second - first);
  const joined = board
    .cellsWhere((object) => tileValue(object) === largest)
    .some((cell) => neighbours(board, cell).some((other) => valueAt(board, other) === next));
  return { tile: largest, next, joined };
}

/** The values of the tiles that are shut in among much larger ones. */
export function trappedTiles(board: Board): number[] {
  return board
    .cellsWhere((object) => object.kind === 'tile')
    .filter((cell) =>
      neighbours(board, cell).every(
        (other) => valueAt(board, other) >= WALL_RATIO * valueAt(board, cell),
      ),
    )
    .map((cell) => valueAt(board, cell));
}
