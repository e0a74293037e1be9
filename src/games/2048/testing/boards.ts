import fc from 'fast-check';
import { game2048 } from '#2048/game';
import {
  type Board,
  boardFromExponents,
  LONGEST_SIDE,
  SHORTEST_SIDE,
  tileValue,
} from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { checkOptions } from '#2048/rules/play';
import { History } from '#core/history';

type Rows = number[][];

export function boardOf(rows: Rows): Board {
  const exponents = rows.flat().map((value) => value && Math.log2(value));
  return boardFromExponents({ rows: rows.length, columns: rows[0].length }, exponents);
}

export function valuesOf({ rows, columns, items }: Board): Rows {
  return Array.from({ length: rows }, (_, row) =>
    items.slice(row * columns, (row + 1) * columns).map(tileValue),
  );
}

/** The rule as most programs write it, sharing nothing with the model. */
export function naiveSlide(rows: Rows, direction: Direction): { rows: Rows; gained: number } {
  const transposed = (grid: Rows) =>
    direction === 'up' || direction === 'down'
      ? grid[0].map((_, column) => grid.map((row) => row[column]))
      : grid;
  const mirrored = (grid: Rows) =>
    direction === 'right' || direction === 'down' ? grid.map((row) => row.toReversed()) : grid;
  let gained = 0;
  const slid = mirrored(transposed(rows)).map((row) => {
    const tiles = row.filter(Boolean);
    for (let index = 0; index < tiles.length - 1; index++) {
      if (tiles[index] !== tiles[index + 1]) continue;
      tiles.splice(index, 2, tiles[index] * 2);
      gained += tiles[index];
    }
    return row.map((_, index) => tiles[index] ?? 0);
  });
  return { rows: transposed(mirrored(slid)), gained };
}

// Sizes, boards and games for properties.

export function sizes(longestSide = LONGEST_SIDE) {
  const side = fc.integer({ min: SHORTEST_SIDE, max: longestSide });
  return fc.record({ rows: side, columns: side });
}

export function boards(size: Size, exponent: fc.Arbitrary<number>) {
  const cells = size.rows * size.columns;
  return fc
    .array(exponent, { minLength: cells, maxLength: cells })
    .map((exponents) => boardFromExponents(size, exponents));
}

/** Gaps, small tiles that merge, and the largest there are. */
export const anyExponent = fc.oneof(
  { arbitrary: fc.integer({ min: 0, max: 4 }), weight: 4 },
  { arbitrary: fc.integer({ min: 5, max: 35 }), weight: 1 },
  { arbitrary: fc.integer({ min: 33, max: 35 }), weight: 1 },
);

export function anyBoard(longestSide = LONGEST_SIDE) {
  return sizes(longestSide).chain((size) => boards(size, anyExponent));
}

export const anyGame = fc
  .tuple(
    sizes(),
    fc.string(),
    fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 60, size: 'max' }),
  )
  .map(([size, seed, directions]) => {
    const history = new History(game2048, checkOptions({ size }), seed);
    for (const direction of directions) history.play({ direction });
    return history;
  });
