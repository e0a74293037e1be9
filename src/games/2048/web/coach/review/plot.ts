// Reduces a game of any length to a bounded number of points for the graph.
import { isAtLeast } from '#2048/coach/grading';
import type { GradedMove } from '#2048/coach/result';

/** The plot has about one column for every two pixels. A longer game puts several moves in each. */
export const MOST_COLUMNS = 160;

/** `x` runs from 0 to 1 over the game. */
export interface Point {
  readonly x: number;
  readonly value: number;
}

/**
 * One value for each move so far, of a game of `moves` moves, in a bounded number of points. Each
 * is the lowest of its column, since a mean would hide the narrow escapes.
 */
export function plotPoints(values: readonly number[], moves: number, last?: number): Point[] {
  const points = values.map((value, at) => ({ x: at / moves, value }));
  const lows = columnsOf(points, moves).map((column) =>
    column.reduce((lowest, next) => (next.value < lowest.value ? next : lowest)),
  );
  return [
    ...new Set([...lows, ...points.slice(-1)]),
    ...(last === undefined ? [] : [{ x: 1, value: last }]),
  ];
}

/** Where the mistakes and blunders are. Each column shows its worst. */
export function slipsOf(graded: readonly GradedMove[], moves: number): GradedMove[] {
  return columnsOf(graded, moves).flatMap(
    (column) =>
      column.find(({ grade }) => grade === 'blunder') ??
      column.find(({ grade }) => isAtLeast(grade, 'mistake')) ??
      [],
  );
}

function columnsOf<Item>(items: readonly Item[], moves: number): Item[][] {
  const width = Math.ceil(moves / MOST_COLUMNS);
  return Array.from({ length: Math.ceil(items.length / width) }, (_, column) =>
    items.slice(column * width, (column + 1) * width),
  );
}
