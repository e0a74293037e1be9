// What can happen at all, however unlikely: the shortest game, and what stands in the way.
import type { Roll } from '#snakes/rules/dice';
import { FINISHED, nodesReachedFrom, nodesThatFinish } from '#snakes/rules/graph';
import type { Course } from '#snakes/rules/house-rules';
import { type RollGraph, rollGraph, squareOf } from '#snakes/rules/roll-graph';
import { analyzeCycle } from './cycle.ts';
import type { Obstacle } from './result.ts';

/** A game with the fewest rolls, or null if none ends. */
export function shortestGame({ start, stride, targets, outcomes }: RollGraph): Roll[] | null {
  const edgeInto = new Map([[start, -1]]);
  for (const node of edgeInto.keys()) {
    if (node < 0) continue;
    for (let edge = node * stride; edge < (node + 1) * stride; edge++) {
      if (!edgeInto.has(targets[edge])) edgeInto.set(targets[edge], edge);
    }
    if (edgeInto.has(FINISHED)) break;
  }
  const rolls: Roll[] = [];
  let edge = edgeInto.get(FINISHED) ?? -1;
  while (edge >= 0) {
    rolls.push(outcomes[edge % stride].roll);
    edge = edgeInto.get(Math.floor(edge / stride)) ?? -1;
  }
  return rolls.length > 0 ? rolls.reverse() : null;
}

export function findObstacle(graph: RollGraph, finishing: Uint8Array): Obstacle | null {
  const { start, phases, stride, landings } = graph;
  const reached = [...nodesReachedFrom(graph, start)].sort((first, second) => first - second);
  if (finishing[start]) {
    const stuck = reached.filter((node) => node % phases === 0 && !finishing[node]);
    if (stuck.length === 0) return null;
    return { kind: 'trap', squares: stuck.map((node) => squareOf(graph, node)) };
  }
  const furthest = squareOf(graph, reached[reached.length - 1]);
  const snakes = new Set<number>();
  for (const node of reached) {
    for (const landing of landings.subarray(node * stride, (node + 1) * stride)) {
      if (landing > furthest) snakes.add(landing);
    }
  }
  return { kind: 'unreachable', furthest, snakes: [...snakes].sort((low, high) => low - high) };
}

/** Why one player may never finish, without the work of a whole analysis. */
export function obstacleOf(course: Course): Obstacle | null {
  if (course.rules.dice.kind === 'cycle') return analyzeCycle(course, false).obstacle;
  const graph = rollGraph(course);
  return findObstacle(graph, nodesThatFinish(graph));
}
