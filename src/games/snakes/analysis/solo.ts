// One token's whole game as a Markov chain.

import { FINISHED, nodesThatFinish } from '#snakes/rules/graph';
import { CANCELLED, isMidTurn, type RollGraph, withinTurns } from '#snakes/rules/roll-graph';
import { type Budget, STEP_WORK } from './budget.ts';
import { type Chain, Elimination } from './elimination.ts';

export interface Solo {
  readonly graph: RollGraph;
  readonly chain: Chain;
  readonly elimination: Elimination;
  /** By node: the chance that the turn won't be cancelled. */
  readonly kept: Float64Array;
  /** By node: the expected turns still to begin. Infinite where the token can get stuck. */
  readonly turns: Float64Array;
}

/**
 * A cancelled turn is a turn spent standing still, so each edge is weighted by the chance that the
 * turn it leads into is kept. That spares the nodes from remembering where the turn began.
 */
export function solveSolo(graph: RollGraph, budget: Budget): Solo {
  const { size, stride, targets, branches } = graph;
  const kept = turnEndings(graph, 'kept', budget);
  const weights = new Float64Array(targets.length);
  for (let edge = 0; edge < targets.length; edge++) {
    const target = targets[edge];
    if (target === CANCELLED) continue;
    weights[edge] = branches[edge % stride].chance * (isMidTurn(graph, target) ? kept[target] : 1);
  }
  const chain = { size, stride, targets, weights };
  const elimination = new Elimination(chain, budget);
  const turns = elimination.expected(atTurnStarts(graph, () => 1));
  return { graph, chain, elimination, kept, turns };
}

/** The mean alone, with the cost of the graph. Infinite where the token can get stuck. */
export function meanTurns(graph: RollGraph, budget: Budget): number {
  budget.spend(graph.targets.length * STEP_WORK);
  return solveSolo(graph, budget).turns[graph.start];
}

/** A vector with a value for each node that begins a turn, and 0 for the others. */
export function atTurnStarts(graph: RollGraph, value: (node: number) => number): Float64Array {
  const values = new Float64Array(graph.size);
  for (let node = 0; node < graph.size; node++) {
    if (!isMidTurn(graph, node)) values[node] = value(node);
  }
  return values;
}

/** Extra rolls may go on without limit, so they are solved for, not followed. */
export function solveExtraRolls(graph: RollGraph, budget: Budget): Elimination {
  const { stride, targets, branches } = graph;
  const weights = new Float64Array(targets.length).map((_, edge) => branches[edge % stride].chance);
  return new Elimination({ ...withinTurns(graph), weights }, budget);
}

/** By node, the chance that its turn ends in this way. Each is summed, for neither is 1 less the other. */
export function turnEndings(
  graph: RollGraph,
  ending: 'kept' | 'cancelled',
  budget: Budget,
): Float64Array {
  const { size, stride, targets, branches, course } = graph;
  const chances = new Float64Array(size);
  if (course.rules.third !== 'cancel') return chances.fill(Number(ending === 'kept'));
  targets.forEach((target, edge) => {
    if (isMidTurn(graph, target) || (target === CANCELLED) !== (ending === 'cancelled')) return;
    chances[Math.floor(edge / stride)] += branches[edge % stride].chance;
  });
  return solveExtraRolls(graph, budget).expected(chances);
}

/** Each is given for the nodes that begin a turn. */
export interface Fates {
  /** 1 where some run of rolls wins. */
  readonly finishing: Uint8Array;
  readonly finishes: Float64Array;
  readonly sticks: Float64Array;
}

export function fatesOf({ graph, chain, elimination }: Solo): Fates {
  const finishing = nodesThatFinish(graph);
  const winning = new Float64Array(graph.size);
  const sticking = new Float64Array(graph.size);
  chain.targets.forEach((target, edge) => {
    const node = Math.floor(edge / chain.stride);
    if (target === FINISHED) winning[node] += chain.weights[edge];
    else if (target >= 0 && finishing[node] > finishing[target]) {
      sticking[node] += chain.weights[edge];
    }
  });
  return {
    finishing,
    finishes: elimination.expected(winning),
    sticks: elimination.expected(sticking).map((chance, node) => (finishing[node] ? chance : 1)),
  };
}
