// What is possible at all, however unlikely: the shortest game, and why a token may never finish.
import type { Roll } from '#snakes/rules/dice';
import type { Course } from '#snakes/rules/house-rules';
import { CHANCE_RIGHT } from '#snakes/rules/play';
import {
  FINISHED,
  isMidTurn,
  isRolledFrom,
  nodesReachedFrom,
  nodesThatFinish,
  type RollGraph,
  rollGraph,
  rollOn,
  squareOf,
} from '#snakes/rules/roll-graph';
import type { Obstacle } from './result.ts';

/** A game with the fewest rolls, given the luckiest answers, or null if none ends. */
export function shortestGame(graph: RollGraph): Roll[] | null {
  const { start, stride, targets } = graph;
  const edgeInto = new Map([[nextRollFrom(graph, start), -1]]);
  for (const node of edgeInto.keys()) {
    if (node < 0) continue;
    for (let edge = node * stride; edge < (node + 1) * stride; edge++) {
      const target = nextRollFrom(graph, targets[edge]);
      if (!edgeInto.has(target)) edgeInto.set(target, edge);
    }
    if (edgeInto.has(FINISHED)) break;
  }
  const rolls: Roll[] = [];
  let edge = edgeInto.get(FINISHED) ?? -1;
  while (edge >= 0) {
    rolls.push(rollOn(graph, edge));
    edge = edgeInto.get(Math.floor(edge / stride)) ?? -1;
  }
  return rolls.length > 0 ? rolls.reverse() : null;
}

/** Passes over a turn that is missed, and then over the question that begins the next. */
function nextRollFrom(graph: RollGraph, node: number): number {
  const passOver = (from: number): number =>
    from < 0 || isRolledFrom(graph, from) ? from : graph.targets[from * graph.stride];
  return passOver(passOver(node));
}

/** Why one player may never finish, without the work of a whole analysis. */
export function obstacleOf(course: Course): Obstacle | null {
  const graph = rollGraph(course, CHANCE_RIGHT);
  return findObstacle(graph, nodesThatFinish(graph));
}

export function findObstacle(graph: RollGraph, finishing: Uint8Array): Obstacle | null {
  const { course, start, stride, jumped } = graph;
  const reached = [...nodesReachedFrom(graph, start)];
  const stuck = reached.filter((node) => !isMidTurn(graph, node) && !finishing[node]);
  if (stuck.length === 0) return null;
  if (course.rules.ask === 'turn' && graph.right === 0) return { kind: 'never-right' };
  if (course.rules.dice.kind === 'cycle')
    return { kind: 'loop', squares: loopFrom(graph, stuck[0]) };
  const squaresOf = (nodes: number[]): number[] => nodes.map((node) => squareOf(graph, node));
  if (finishing[start]) return { kind: 'trap', squares: rising(squaresOf(stuck)) };
  const furthest = Math.max(...squaresOf(reached));
  const edgesOf = (node: number): Int16Array => jumped.subarray(node * stride, (node + 1) * stride);
  const heads = reached.flatMap((node) => [...edgesOf(node)].filter((head) => head > furthest));
  return { kind: 'unreachable', furthest, snakes: rising(heads) };
}

function loopFrom(graph: RollGraph, stuck: number): number[] {
  const path = new Set<number>();
  let node = stuck;
  for (
    ;
    node >= 0 && !path.has(node);
    node = nextRollFrom(graph, graph.targets[node * graph.stride])
  )
    path.add(node);
  const nodes = [...path];
  return nodes.slice(nodes.indexOf(node)).map((each) => squareOf(graph, each));
}

function rising(squares: readonly number[]): number[] {
  return [...new Set(squares)].sort((low, high) => low - high);
}
