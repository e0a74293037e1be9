// Jumps as straight lines between the middles of squares, measured in squares.
import { type Board, cellOf } from '#snakes/rules/board';

interface Point {
  readonly row: number;
  readonly column: number;
}

export interface Stroke {
  readonly from: number;
  readonly to: number;
  readonly ends: readonly [Point, Point];
}

export function strokeOf(board: Board, from: number, to: number): Stroke {
  return { from, to, ends: [cellOf(board, from), cellOf(board, to)] };
}

export function isSnake({ from, to }: Stroke): boolean {
  return to < from;
}

export function cross({ ends: [a, b] }: Stroke, { ends: [c, d] }: Stroke): boolean {
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

/** How near an end of either comes to the other. */
export function clearance({ ends: [a, b] }: Stroke, { ends: [c, d] }: Stroke): number {
  return Math.min(distance(a, c, d), distance(b, c, d), distance(c, a, b), distance(d, a, b));
}

function side(a: Point, b: Point, p: Point): number {
  return (b.column - a.column) * (p.row - a.row) - (b.row - a.row) * (p.column - a.column);
}

/** From the point p to the line from a to b. */
function distance(p: Point, a: Point, b: Point): number {
  const dx = b.column - a.column;
  const dy = b.row - a.row;
  const along = ((p.column - a.column) * dx + (p.row - a.row) * dy) / (dx * dx + dy * dy);
  const t = Math.min(1, Math.max(0, along));
  return Math.sqrt((a.column + t * dx - p.column) ** 2 + (a.row + t * dy - p.row) ** 2);
}
