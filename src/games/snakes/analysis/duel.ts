// Two tokens that bump, followed over every pair of squares until no game is left.
import { sum } from '#snakes/rules/dice';
import { FINISHED, nodesReachedFrom, nodesThatFinish } from '#snakes/rules/graph';
import { CANCELLED, type RollGraph, squareOf } from '#snakes/rules/roll-graph';
import { attempt, Budget, WORK } from './budget.ts';
import type { Contest, Position } from './contest.ts';
import { createDistribution } from './distribution.ts';
import type { Chain } from './elimination.ts';
import { isMidTurn } from './solo.ts';

/** A share of the games too small to move any figure. */
const NEGLIGIBLE = 1e-14;
/** A game is followed for hundreds of turns, so a larger graph is given up at once. */
const MOST_EDGES = WORK.duel / 300;

/** Null where the board is too large or too slow. */
export function duel(graph: RollGraph, position: Position): Contest | null {
  const nodes = nodesReachedFrom(graph, graph.start).size;
  if ((nodes ** 2 / graph.phases) * graph.stride > MOST_EDGES) return null;
  return attempt(() =>
    follow(duelChain(graph, position, new Budget(MOST_EDGES)), new Budget(WORK.duel)),
  );
}

function follow(chain: DuelChain, budget: Budget): Contest {
  const { size, stride, weights, midTurn } = chain;
  const finishing = nodesThatFinish(chain);
  // Three more nodes collect the games that are won, those that nobody can win, and cancelled rolls.
  const [won, stuck, dropped] = [size, size + 1, size + 2];
  const targets = chain.targets.map((target) => {
    if (target < 0) return target === FINISHED ? won : dropped;
    return finishing[target] || midTurn[target] ? target : stuck;
  });
  const nodes = Int32Array.from(midTurn.keys());
  const extraRolls = nodes.filter((node) => midTurn[node]);

  /** Rolls once on each of these nodes, and gives the chance that it moved. */
  const roll = (sources: Int32Array, from: Float64Array, into: Float64Array): number => {
    let moved = 0;
    let rolled = 0;
    for (let source = 0; source < sources.length; source++) {
      const node = sources[source];
      const mass = from[node];
      if (mass === 0) continue;
      from[node] = 0;
      moved += mass;
      rolled++;
      for (let edge = node * stride; edge < (node + 1) * stride; edge++) {
        into[targets[edge]] += mass * weights[edge];
      }
    }
    budget.spend(sources.length + rolled * stride + 20);
    return moved;
  };

  let [cloud, next] = [new Float64Array(size + 3), new Float64Array(size + 3)];
  cloud[0] = 1;
  const chances = [0];
  let [never, going] = [0, 1];
  while (going > NEGLIGIBLE) {
    going = roll(nodes, cloud, next);
    while (roll(extraRolls, next, next) > NEGLIGIBLE / 100);
    chances.push(next[won]);
    never += next[stuck];
    [cloud, next] = [next.fill(0, won), cloud];
  }
  return {
    wins: [1, 0].map((parity) => sum(chances.filter((_, turn) => turn % 2 === parity))),
    meanTurns: targets.includes(stuck) ? null : sum(chances.map((chance, turn) => chance * turn)),
    distribution: createDistribution(chances, 0, never, 1),
    method: 'exact',
  };
}

/**
 * Two tokens as one chain: a node is the mover's node and the other token's square.
 * Node 0 is the opening position. So that no node need remember where its turn began, a cancelled
 * roll leads nowhere, and its chance is given to edges from the node that began the turn.
 */
interface DuelChain extends Chain {
  readonly midTurn: readonly boolean[];
}

/** A cancelled turn has left the other token where it was, or has bumped it. */
const WAYS_TO_CANCEL = 2;

function duelChain(graph: RollGraph, position: Position, budget: Budget): DuelChain {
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
