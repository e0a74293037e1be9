import { type Board, boardFromExponents, tileValue } from '#2048/rules/board';
import type { Direction } from '#2048/rules/lines';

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
