// Which squares a token can still get to, and so whether a game with random dice can still end.
import { nodesReachedFrom, nodesThatFinish } from './graph.ts';
import type { Course } from './house-rules.ts';
import type { Position } from './position.ts';
import { nodeOf, type RollGraph, rollGraph, squareOf } from './roll-graph.ts';

interface Reach {
  readonly graph: RollGraph;
  readonly finishing: Uint8Array;
  /** Filled in on demand: the squares that a token can come to rest on, by where it stands. */
  readonly ranges: Map<number, readonly number[]>;
}

const known = new WeakMap<Course, Reach>();

function reachOf(course: Course): Reach {
  let reach = known.get(course);
  if (!reach) {
    // What random dice and any answers can't do, nothing can.
    const dice = { ...course.rules.dice, kind: 'random' } as const;
    const graph = rollGraph({ ...course, rules: { ...course.rules, dice } }, 0.5);
    reach = { graph, finishing: nodesThatFinish(graph), ranges: new Map() };
    known.set(course, reach);
  }
  return reach;
}

/** Whether some run of rolls takes a token that begins its turn here to the finish. */
export function canFinishFrom(course: Course, square: number): boolean {
  const { graph, finishing } = reachOf(course);
  return square === course.board.squares || finishing[nodeOf(graph, square)] === 1;
}

function rangeFrom(course: Course, square: number): readonly number[] {
  const { graph, ranges } = reachOf(course);
  let range = ranges.get(square);
  if (!range) {
    const nodes = nodesReachedFrom(graph, nodeOf(graph, square));
    range = [...new Set(Array.from(nodes, (node) => squareOf(graph, node)))];
    ranges.set(square, range);
  }
  return range;
}

/**
 * This turn can never end; or, between turns, nobody can finish, and nobody can be bumped back to a
 * start that could.
 */
export function isDeadlocked(
  course: Course,
  { squares, token }: Position,
  midTurn = false,
): boolean {
  const { graph } = reachOf(course);
  if (graph.stalls.has(nodeOf(graph, token.square))) return true;
  if (midTurn || squares.some((square) => canFinishFrom(course, square))) return false;
  if (!course.rules.bump || !canFinishFrom(course, course.rules.start)) return true;
  const ranges = squares.flatMap((square) => rangeFrom(course, square));
  return new Set(ranges).size === ranges.length;
}
