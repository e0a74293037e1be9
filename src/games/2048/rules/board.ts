// The board of 2048: a Gameboard whose cells are empty or hold a tile.
import { badArgument, quote } from '#core/input';
import { refuse } from '#locales/2048';
import { type Cell, Gameboard, type Size } from './gameboard.ts';

export type TileObject =
  { readonly kind: 'empty' } | { readonly kind: 'tile'; readonly value: number };

export type Board = Gameboard<TileObject>;

export const EMPTY: TileObject = { kind: 'empty' };
export const SHORTEST_SIDE = 2;
export const LONGEST_SIDE = 8;
/** The last tile that a position code can write. It doesn't merge. */
export const LARGEST_TILE = 2 ** 35;

/** Tiles never change, so all boards share one object for each value. */
const TILES = new Map<number, TileObject>();
for (let value = 2; value <= LARGEST_TILE; value *= 2) TILES.set(value, { kind: 'tile', value });

export function tile(value: number): TileObject {
  const object = TILES.get(value);
  if (!object) throw refuse('bad-tile-value', { value: quote(value) });
  return object;
}

/** An empty cell counts as 0. */
export function tileValue(object: TileObject): number {
  return object.kind === 'tile' ? object.value : 0;
}

export function isTileValue(value: number): boolean {
  return TILES.has(value);
}

export function checkBoard(board: Board): Board {
  if (board instanceof Gameboard) return board;
  throw badArgument('board', 'parseBoard("1120000000000000")', board);
}

export function checkSize(size: Size): Size {
  if (typeof size?.rows !== 'number' || typeof size.columns !== 'number') {
    throw badArgument('size', '{ rows: 4, columns: 4 }', size);
  }
  const { rows, columns } = size;
  const fits = (side: number): boolean =>
    Number.isInteger(side) && side >= SHORTEST_SIDE && side <= LONGEST_SIDE;
  if (!fits(rows) || !fits(columns)) {
    throw refuse('size-out-of-range', {
      size: `${rows}x${columns}`,
      least: SHORTEST_SIDE,
      most: LONGEST_SIDE,
    });
  }
  return { rows, columns };
}

export function emptyBoard(size: Size): Board {
  return Gameboard.filled(checkSize(size), EMPTY);
}

export function emptyCells(board: Board): Cell[] {
  return checkBoard(board).cellsWhere((object) => object.kind === 'empty');
}

export function largestTile(board: Board): number {
  return Math.max(...checkBoard(board).items.map(tileValue));
}

/** The board in reading order as powers of two: 0 is empty, 1 is a 2, 11 is 2048. */
export function exponentsOf(board: Board): number[] {
  return board.items.map((object) =>
    object.kind === 'tile' ? Math.round(Math.log2(object.value)) : 0,
  );
}

export function boardFromExponents(size: Size, exponents: ArrayLike<number>): Board {
  const objects = Array.from(exponents, (exponent) => (exponent ? tile(2 ** exponent) : EMPTY));
  return new Gameboard(checkSize(size), objects);
}

/** The largest tile that play can make. Building it takes a cell for each smaller tile down to a new 4. */
export function largestPossible({ rows, columns }: Size): number {
  return 2 ** (rows * columns + 1);
}

/** The tiles' values, row by row. An empty cell is 0. */
export function rowsOf({ rows, columns, items }: Board): number[][] {
  return Array.from({ length: rows }, (_, row) =>
    items.slice(row * columns, (row + 1) * columns).map(tileValue),
  );
}
