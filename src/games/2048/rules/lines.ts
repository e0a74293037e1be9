import { quote } from '#core/input';
import { refuse } from '#locales/2048';
import type { Cell, Size } from './gameboard.ts';

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

type Lines = readonly (readonly Cell[])[];

/** Cached, because every move needs them and there are only 196 pairs of direction and size. */
const known = new Map<string, Lines>();

/** Each row or column as its cells, starting from the wall that the tiles slide toward. */
export function linesToward(direction: Direction, size: Size): Lines {
  const key = `${direction}${size.rows}${size.columns}`;
  const lines = known.get(key) ?? traceLines(direction, size);
  known.set(key, lines);
  return lines;
}

function traceLines(direction: Direction, { rows, columns }: Size): Lines {
  switch (direction) {
    case 'left':
      return times(rows, (row) => times(columns, (column) => ({ row, column })));
    case 'right':
      return times(rows, (row) => times(columns, (column) => ({ row, column })).reverse());
    case 'up':
      return times(columns, (column) => times(rows, (row) => ({ row, column })));
    case 'down':
      return times(columns, (column) => times(rows, (row) => ({ row, column })).reverse());
    default:
      throw refuse('bad-direction', { direction: quote(direction) });
  }
}

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
