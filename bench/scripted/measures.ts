// What the scripts see in a board of 4 by 4 exponents.

import type { Cells } from '#2048/engine/grid';

export const [topLeft, topRight, bottomLeft, bottomRight] = [0, 3, 12, 15];

/** The cells in the order of a snake from a corner, along rows or along columns. */
export function snakeFrom(corner: number, along: 'rows' | 'columns'): number[] {
  return Array.from({ length: 16 }, (_, at) => {
    const line = at >> 2;
    const place = line % 2 ? 3 - (at & 3) : at & 3;
    return (along === 'rows' ? 4 * line + place : 4 * place + line) ^ corner;
  });
}

export const value = (exponent: number) => (1 << exponent) & ~1;

export function holds(cells: Cells, corner: number): number {
  for (let cell = 0; cell < 16; cell++) if (cells[cell] > cells[corner]) return 0;
  return 1;
}

export function overNeighbours(
  cells: Cells,
  measure: (first: number, second: number) => number,
): number {
  let sum = 0;
  for (let cell = 0; cell < 16; cell++) {
    if ((cell & 3) < 3) sum += measure(cells[cell], cells[cell + 1]);
    if (cell < 12) sum += measure(cells[cell], cells[cell + 4]);
  }
  return sum;
}

export const pairs = (cells: Cells) => overNeighbours(cells, (a, b) => (a > 0 && a === b ? 1 : 0));
export const roughness = (cells: Cells) =>
  overNeighbours(cells, (a, b) => (a && b ? Math.abs(a - b) : 0));

/** For each row and column, the lesser of its rises and its falls. */
export function disorder(cells: Cells, power: number): number {
  const height = HEIGHTS[power];
  let sum = 0;
  for (let line = 0; line < 8; line++) {
    const first = line < 4 ? 4 * line : line - 4;
    const step = line < 4 ? 1 : 4;
    let rises = 0;
    let falls = 0;
    for (let cell = first; cell < first + 3 * step; cell += step) {
      const change = height[cells[cell + step]] - height[cells[cell]];
      if (change > 0) rises += change;
      else falls -= change;
    }
    sum += Math.min(rises, falls);
  }
  return sum;
}
const HEIGHTS = [0, 1, 2, 3].map((power) => Array.from({ length: 18 }, (_, tile) => tile ** power));

export function weighted(cells: Cells, path: readonly number[], ratio: number, of = value): number {
  let sum = 0;
  for (let at = 15; at >= 0; at--) sum = sum * ratio + of(cells[path[at]]);
  return sum;
}

/** How far the tiles rise along a path on which they should fall. */
export function inversions(cells: Cells, path: readonly number[]): number {
  let sum = 0;
  for (let at = 1; at < path.length; at++)
    sum += Math.max(0, cells[path[at]] - cells[path[at - 1]]);
  return sum;
}

export const stepsBetween = (from: number, to: number) =>
  Math.abs((from >> 2) - (to >> 2)) + Math.abs((from & 3) - (to & 3));
const CELLS = Array.from({ length: 16 }, (_, cell) => cell);
export const NEIGHBOURS = CELLS.map((cell) =>
  CELLS.filter((other) => stepsBetween(cell, other) === 1),
);

export function cellOfLargest(cells: Cells): number {
  let largest = 0;
  for (let cell = 1; cell < 16; cell++) if (cells[cell] > cells[largest]) largest = cell;
  return largest;
}

/** The sum of a chain of tiles that goes on to the largest smaller neighbour, or ends in a pair. */
export function chainFrom(cells: Cells, cell: number): number {
  let next = -1;
  for (const other of NEIGHBOURS[cell])
    if (cells[other] <= cells[cell] && (next < 0 || cells[other] > cells[next])) next = other;
  const tile = value(cells[cell]);
  if (next < 0 || tile === 0) return tile;
  return tile + (cells[next] === cells[cell] ? tile : chainFrom(cells, next));
}

/** The tiles that have only larger ones around them. */
export function countBuried(cells: Cells): number {
  let count = 0;
  for (let cell = 0; cell < 16; cell++)
    if (cells[cell] > 0 && NEIGHBOURS[cell].every((other) => cells[other] > cells[cell])) count++;
  return count;
}

/** How far the tiles lie from a cell, the large ones counting most. */
export function scatter(cells: Cells, centre: number): number {
  let sum = 0;
  for (let cell = 0; cell < 16; cell++) sum += cells[cell] ** 2 * stepsBetween(cell, centre);
  return sum;
}
