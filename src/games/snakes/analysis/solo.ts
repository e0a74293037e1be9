// One token's whole game as a Markov chain.

import type { Outcome } from '#snakes/rules/dice';
import { FINISHED, nodesThatFinish } from '#snakes/rules/graph';
import type { Course } from '#snakes/rules/house-rules';
import { CANCELLED, type RollGraph, rollGraph } from '#snakes/rules/roll-graph';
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
  const { size, stride, targets, outcomes } = graph;
  const kept = turnEndings(graph, 'kept');
  const weights = new Float64Array(targets.length);
  for (let edge = 0; edge < targets.length; edge++) {
    const target = targets[edge];
    if (target === CANCELLED) continue;
    weights[edge] = outcomes[edge % stride].chance * (isMidTurn(graph, target) ? kept[target] : 1);
  }
  const chain = { size, stride, targets, weights };
  const elimination = new Elimination(chain, budget);
  const turns = elimination.expected(atTurnStarts(graph, () => 1));
  return { graph, chain, elimination, kept, turns };
}

/** The mean alone, for random dice. Infinite where the token can get stuck. */
export function meanTurns(course: Course, budget: Budget, outcomes?: readonly Outcome[]): number {
  const graph = rollGraph(course, outcomes);
  budget.spend(graph.targets.length * STEP_WORK);
  return solveSolo(graph, budget).turns[graph.start];
}

export function isMidTurn({ phases }: RollGraph, target: number): boolean {
  return target > 0 && target % phases > 0;
}

/** A vector with a value for each node that begins a turn, and 0 for the others. */
export function atTurnStarts(graph: RollGraph, value: (node: number) => number): Float64Array {
  const values = new Float64Array(graph.size);
  for (let node = 0; node < graph.size; node += graph.phases) values[node] = value(node);
  return values;
}

/** By node, the chance that its turn ends in this way. Each is summed, for neither is 1 less the other. */
export function turnEndings(graph: RollGraph, ending: 'kept' | 'cancelled'): Float64Array {
  const { size, stride, targets, outcomes, phases, course } = graph;
  if (course.rules.third !== 'cancel')
    return new Float64Array(size).fill(Number(ending === 'kept'));
  const chances = new Float64Array(size);
  for (let phase = phases - 1; phase >= 0; phase--) {
    for (let node = phase; node < size; node += phases) {
      for (let outcome = 0; outcome < stride; outcome++) {
        const target = targets[node * stride + outcome];
        const endsSo = Number((target === CANCELLED) === (ending === 'cancelled'));
        chances[node] +=
          outcomes[outcome].chance * (isMidTurn(graph, target) ? chances[target] : endsSo);
      }
    }
  }
  return chances;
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
