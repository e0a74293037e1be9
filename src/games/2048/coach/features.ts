// Facts about one board, in the terms that players use.
import { CHANCE_OF_FOUR, CHANCE_OF_TWO } from '#2048/engine/grid';
import { type Board, emptyCells, largestTile, tile, tileValue } from '#2048/rules/board';
import type { Cell } from '#2048/rules/gameboard';
import { DIRECTIONS } from '#2048/rules/lines';
import { isMerge } from '#2048/rules/merge';
import { type Slide, slide } from '#2048/rules/slide';
import type { Home } from './stand-in/home.ts';

/** Smaller tiles are made again in a few moves, so where they lie teaches little. */
export const LEAST_BIG_TILE = 16;
/** A tile is shut in if every neighbour is at least this many times as large. */
const WALL_RATIO = 8;

export function valueAt(board: Board, cell: Cell): number {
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
  return (['left', 'up'] as const).flatMap((direction) => mergesOf(slide(board, direction)));
}

/** Whether a tile of one value lies beside a tile of the other. */
export function areJoined(board: Board, first: number, second: number): boolean {
  return cellsOf(board, first).some((cell) =>
    neighbours(board, cell).some((other) => valueAt(board, other) === second),
  );
}

export function cellsOf(board: Board, value: number): Cell[] {
  return board.cellsWhere((object) => tileValue(object) === value);
}

/** The home row's cells, from the corner. */
export function homeRow(home: Home): Cell[] {
  return Array.from({ length: home.size.columns }, (_, place) => home.cellAt(0, place));
}

export function isFull(board: Board, cells: readonly Cell[]): boolean {
  return cells.every((cell) => valueAt(board, cell) > 0);
}

/** The tiles that a slide makes by merging. */
export function mergesOf({ orders }: Slide): number[] {
  return orders.filter(isMerge).map(({ value }) => value);
}

/** The cells of the tiles that are shut in among much larger ones. */
export function trappedTiles(board: Board): Cell[] {
  return board
    .cellsWhere((object) => object.kind === 'tile')
    .filter((cell) =>
      neighbours(board, cell).every(
        (other) => valueAt(board, other) >= WALL_RATIO * valueAt(board, cell),
      ),
    );
}

/** The tiles that a slide and the next few could make, if no new tile came. */
export function mergesWithin(slid: Slide, more: number): number[] {
  const next = more > 0 ? DIRECTIONS.map((direction) => slide(slid.board, direction)) : [];
  return [...mergesOf(slid), ...next.flatMap((one) => mergesWithin(one, more - 1))];
}

/** The tiles with a smaller one right before them, on the way to the home row or along it to the corner. */
export function blockedTiles(
  board: Board,
  home: Home,
): { front: Cell; back: Cell; isAlong: boolean }[] {
  const { rows, columns } = home.size;
  return Array.from({ length: rows * columns - 1 }, (_, at) => {
    const [line, place] = [Math.floor((at + 1) / columns), (at + 1) % columns];
    const front = line > 0 ? home.cellAt(line - 1, place) : home.cellAt(0, place - 1);
    return { front, back: home.cellAt(line, place), isAlong: line === 0 };
  }).filter(
    ({ front, back }) => valueAt(board, front) > 0 && valueAt(board, back) > valueAt(board, front),
  );
}

/** The cells whose tiles merge in a slide. */
export function merging({ orders }: Slide): Cell[] {
  return orders
    .filter(isMerge)
    .flatMap((order) => [order.source, order.kind === 'double' ? order.second : order.destination]);
}

/** Where the tile that a slide leaves on a cell was before. */
export function sourceOf({ orders }: Slide, cell: Cell): Cell {
  return (
    orders.find(
      ({ destination }) => destination.row === cell.row && destination.column === cell.column,
    )?.source ?? cell
  );
}
