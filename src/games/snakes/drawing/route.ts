// The line that a snake or ladder follows. The drawing and a travelling token both use it.
import type { Board } from '#snakes/rules/board';
import {
  anchorOf,
  boardBox,
  contains,
  isMarked,
  labelBox,
  numberBox,
  padded,
  SQUARE,
  squareAt,
} from './geometry.ts';
import { between, clamp, distance, facing, offset, type Point } from './plane.ts';

const SAMPLE_GAP = 9;
const MOST_SAMPLES = 160;
const BEND_LENGTH = 105;
const MOST_BENDS = 14;
/** Half a snake's girth. */
const CLEARANCE = 11;

/** Points from the jump's start to its end. */
export function routeOf(board: Board, from: number, to: number): Point[] {
  const [start, end] = [anchorOf(board, from), anchorOf(board, to)];
  if (to > from) return [start, end];
  const candidates = waves(start, end);
  const costs = candidates.map((route) => obstruction(board, route));
  return candidates[costs.indexOf(Math.min(...costs))];
}

/** Ways to wind between two points, the most graceful first. */
function waves(head: Point, tail: Point): Point[][] {
  const length = distance(head, tail);
  const usual = clamp(Math.round(length / BEND_LENGTH), 2, MOST_BENDS);
  const samples = clamp(Math.round(length / SAMPLE_GAP), 20, MOST_SAMPLES);
  const axis = facing(head, tail);
  return [usual, usual + 1, Math.max(2, usual - 1)].flatMap((bends) => {
    const reach = Math.min((length / bends) * 0.3, SQUARE * 0.36);
    return [reach, -reach, reach * 0.7, -reach * 0.7].map((swing) =>
      Array.from({ length: samples + 1 }, (_, index) => {
        const share = index / samples;
        // The neck swings less, so that the head looks along the body.
        const ease = Math.min(1, 0.45 + share * bends * 0.55);
        return offset(axis, share * length, Math.sin(share * bends * Math.PI) * swing * ease);
      }),
    );
  });
}

/** How much of a route lies where it is in the way. */
function obstruction(board: Board, route: readonly Point[]): number {
  const inside = padded(boardBox(board), -CLEARANCE);
  const costs = route.map((point) => {
    const square = squareAt(board, point);
    if (!contains(inside, point)) return 100;
    if (square === undefined) return 1;
    if (contains(padded(numberBox(board, square), CLEARANCE), point)) return 2;
    // Words lie over a snake, and would cut it in two.
    if (isMarked(board, square)) return contains(labelBox(board, square), point) ? 3 : 0;
    return board.jumps.has(square) ? 1 : 0;
  });
  return costs.reduce<number>((total, cost) => total + cost, 0);
}

/** The same line as points that are an equal distance apart, about `gap`. */
export function evenlySpaced(route: readonly Point[], gap: number): Point[] {
  const reached = [0];
  for (let index = 1; index < route.length; index++) {
    reached.push(reached[index - 1] + distance(route[index - 1], route[index]));
  }
  const length = reached[route.length - 1];
  const steps = clamp(Math.round(length / gap), 2, MOST_SAMPLES);
  let leg = 1;
  return Array.from({ length: steps + 1 }, (_, index) => {
    const wanted = (index / steps) * length;
    while (leg < route.length - 1 && reached[leg] < wanted) leg++;
    const share = (wanted - reached[leg - 1]) / (reached[leg] - reached[leg - 1]);
    return between(route[leg - 1], route[leg], share);
  });
}
