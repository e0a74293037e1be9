// Two tokens that bump, as one chain. A node is the mover's node and the other token's square.
import { FINISHED } from '#snakes/rules/graph';
import { CANCELLED, type RollGraph, squareOf } from '#snakes/rules/roll-graph';
import type { Budget } from './budget.ts';
import type { Position } from './contest.ts';
import type { Chain } from './elimination.ts';
import { isMidTurn } from './solo.ts';

/**
 * Node 0 is the opening position. So that no node need remember where its turn began, a cancelled
 * roll leads nowhere, and its chance is given to edges from the node that began the turn.
 */
export interface DuelChain extends Chain {
  readonly midTurn: readonly boolean[];
}

/** A cancelled turn has left the other token where it was, or has bumped it. */
const WAYS_TO_CANCEL = 2;

export function duelChain(graph: RollGraph, position: Position, budget: Budget): DuelChain {
  const { stride, phases, outcomes, course } = graph;
  const { token, waiting } = position;
  const extraEdges = course.rules.third === 'cancel' ? WAYS_TO_CANCEL : 0;
  const pairs = [{ node: token.square * phases + token.streak, other: waiting[0] }];
  const numbers = new Map<number, number>();
  const numberOf = (node: number, other: number): number => {
    const key = node * course.board.squares + other;
    const number = numbers.get(key) ?? pairs.push({ node, other }) - 1;
    numbers.set(key, number);
    return number;
  };

  const targets: number[] = [];
  const weights: number[] = [];
  const midTurn: boolean[] = [];
  for (const [number, { node, other }] of pairs.entries()) {
    budget.spend(stride);
    for (let edge = node * stride; edge < (node + 1) * stride; edge++) {
      const target = graph.targets[edge];
      const rival = rivalAfter(graph, edge, other);
      weights.push(outcomes[edge % stride].chance);
      if (target === FINISHED || target === CANCELLED) targets.push(target);
      else if (isMidTurn(graph, target)) targets.push(numberOf(target, rival));
      else targets.push(numberOf(rival * phases, squareOf(graph, target)));
    }
    midTurn.push(number > 0 && isMidTurn(graph, node));
    const turnStart = number === 0 ? token.turnStart : squareOf(graph, node);
    const cancels =
      extraEdges > 0 && !midTurn[number] ? [...cancellations(graph, node, other, budget)] : [];
    for (let way = 0; way < extraEdges; way++) {
      const cancel = cancels.at(way);
      targets.push(cancel ? numberOf(cancel[0] * phases, turnStart) : CANCELLED);
      weights.push(cancel ? cancel[1] : 0);
    }
  }
  return {
    size: pairs.length,
    stride: stride + extraEdges,
    targets: Int32Array.from(targets),
    weights: Float64Array.from(weights),
    midTurn,
  };
}

function rivalAfter(graph: RollGraph, edge: number, other: number): number {
  const isBumped = graph.bumps[edge] && squareOf(graph, graph.targets[edge]) === other;
  return isBumped ? graph.course.rules.start : other;
}

/** By the square that the other token is left on: the chance that this turn is cancelled. */
function cancellations(
  graph: RollGraph,
  start: number,
  other: number,
  budget: Budget,
): Map<number, number> {
  const { stride, targets, outcomes } = graph;
  const chances = new Map<number, number>();
  const rollFrom = (node: number, rival: number, sofar: number): void => {
    budget.spend(1);
    for (let edge = node * stride; edge < (node + 1) * stride; edge++) {
      const target = targets[edge];
      const chance = sofar * outcomes[edge % stride].chance;
      if (target === CANCELLED) chances.set(rival, (chances.get(rival) ?? 0) + chance);
      else if (isMidTurn(graph, target)) rollFrom(target, rivalAfter(graph, edge, rival), chance);
    }
  };
  rollFrom(start, other, 1);
  return chances;
}
