// Solves a game of two tokens that bump, by following the chance of every pair of squares from turn
// to turn.
import { sum } from '#snakes/rules/dice';
import {
  CANCELLED,
  FINISHED,
  isMidTurn,
  nodesReachedFrom,
  nodesThatFinish,
  type RollGraph,
  squareOf,
} from '#snakes/rules/roll-graph';
import { Budget, WORK, withinBudget } from './budget.ts';
import { createDistribution } from './distribution.ts';
import type { Chain } from './elimination.ts';
import type { Forecast } from './forecast.ts';
import type { TokenNode } from './solo.ts';

/** A share of the games that is too small to change any figure. */
const NEGLIGIBLE = 1e-14;
/** A game is followed for hundreds of turns, so a larger graph than this is not tried. */
const MOST_EDGES = WORK.bumping / 300;

/** A cancelled turn has left the other token where it was, or has bumped it. */
const WAYS_TO_CANCEL = 2;

/**
 * Two tokens as one chain. Each node is a pair: the node of the token that moves, and that of the
 * other. Node 0 is the opening position. Nodes don't record where a turn began, so a cancelled roll
 * leads nowhere, and its chance goes to extra edges from the node that began the turn.
 */
interface PairChain extends Chain {
  readonly midTurn: readonly boolean[];
  readonly asks: readonly number[];
}

/** Null where the board is too large or too slow. */
export function solveTwoBumping(graph: RollGraph, tokens: readonly TokenNode[]): Forecast | null {
  const nodes = [...nodesReachedFrom(graph, graph.start)];
  const waiting = nodes.filter((node) => !isMidTurn(graph, node));
  if (nodes.length * waiting.length * graph.stride > MOST_EDGES) return null;
  return withinBudget(() =>
    follow(pairChain(graph, tokens, new Budget(MOST_EDGES)), new Budget(WORK.bumping)),
  );
}

function follow(chain: PairChain, budget: Budget): Forecast {
  const { size, stride, weights, midTurn, asks } = chain;
  const finishing = nodesThatFinish(chain);
  // Three more nodes collect the games that are won, those that nobody can win, and cancelled rolls.
  const [won, stuck, dropped] = [size, size + 1, size + 2];
  const targets = chain.targets.map((target) => {
    if (target < 0) return target === FINISHED ? won : dropped;
    return finishing[target] || midTurn[target] ? target : stuck;
  });
  const nodes = Int32Array.from(midTurn.keys());
  const extraRolls = nodes.filter((node) => midTurn[node]);

  let questions = 0;

  /** Rolls once from each of these nodes, and gives the total chance that was on them. */
  const roll = (sources: Int32Array, from: Float64Array, into: Float64Array): number => {
    let moved = 0;
    let rolled = 0;
    for (let source = 0; source < sources.length; source++) {
      const node = sources[source];
      const mass = from[node];
      if (mass === 0) continue;
      from[node] = 0;
      moved += mass;
      questions += mass * asks[node];
      rolled++;
      for (let edge = node * stride; edge < (node + 1) * stride; edge++) {
        into[targets[edge]] += mass * weights[edge];
      }
    }
    budget.spend(sources.length + rolled * stride + 20);
    return moved;
  };

  let [occupancy, next] = [new Float64Array(size + 3), new Float64Array(size + 3)];
  occupancy[0] = 1;
  const chances = [0];
  let [never, going] = [0, 1];
  while (going > NEGLIGIBLE) {
    going = roll(nodes, occupancy, next);
    while (roll(extraRolls, next, next) > NEGLIGIBLE / 100);
    chances.push(next[won]);
    never += next[stuck];
    [occupancy, next] = [next.fill(0, won), occupancy];
  }
  const ends = !targets.includes(stuck);
  return {
    wins: [1, 0].map((parity) => sum(chances.filter((_, turn) => turn % 2 === parity))),
    meanTurns: ends ? sum(chances.map((chance, turn) => chance * turn)) : null,
    meanQuestions: ends ? questions : null,
    distribution: createDistribution(chances, 0, never, 1),
    method: 'exact',
  };
}

function pairChain(
  graph: RollGraph,
  [mover, waiting]: readonly TokenNode[],
  budget: Budget,
): PairChain {
  const { size, stride, branches, course } = graph;
  const extraEdges = course.rules.third === 'cancel' ? WAYS_TO_CANCEL : 0;
  const pairs = [{ node: mover.node, other: waiting.node }];
  const numbers = new Map<number, number>();
  const numberOf = (node: number, other: number): number => {
    const key = node * size + other;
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
      weights.push(branches[edge % stride].chance);
      if (target === FINISHED || target === CANCELLED) targets.push(target);
      else if (isMidTurn(graph, target)) targets.push(numberOf(target, rival));
      else targets.push(numberOf(rival, target));
    }
    midTurn.push(number > 0 && isMidTurn(graph, node));
    const turnStart = number === 0 ? mover.turnStart : node;
    const cancels =
      extraEdges > 0 && !midTurn[number] ? [...cancellations(graph, node, other, budget)] : [];
    for (let way = 0; way < extraEdges; way++) {
      const cancel = cancels.at(way);
      targets.push(cancel ? numberOf(cancel[0], turnStart) : CANCELLED);
      weights.push(cancel ? cancel[1] : 0);
    }
  }
  return {
    size: pairs.length,
    stride: stride + extraEdges,
    targets: Int32Array.from(targets),
    weights: Float64Array.from(weights),
    midTurn,
    asks: pairs.map(({ node }) => graph.asks[node]),
  };
}

/** A token that is bumped keeps its phase: it still misses its turn. */
function rivalAfter(graph: RollGraph, edge: number, other: number): number {
  const { bumps, targets, start, phases } = graph;
  const isBumped = bumps[edge] && squareOf(graph, targets[edge]) === squareOf(graph, other);
  return isBumped ? start + (other % phases) : other;
}

/** By the node that the other token is left on: the chance that this turn is cancelled. */
function cancellations(
  graph: RollGraph,
  start: number,
  other: number,
  budget: Budget,
): Map<number, number> {
  const { size, stride, targets, branches } = graph;
  const add = (chances: Map<number, number>, key: number, chance: number): void => {
    chances.set(key, (chances.get(key) ?? 0) + chance);
  };
  const cancelled = new Map<number, number>();
  // Squares that give another roll can make a turn of any length.
  let rolling = new Map([[start * size + other, 1]]);
  while (sum([...rolling.values()]) > NEGLIGIBLE / 100) {
    const next = new Map<number, number>();
    for (const [pair, sofar] of rolling) {
      budget.spend(1);
      const [node, rival] = [Math.floor(pair / size), pair % size];
      for (let edge = node * stride; edge < (node + 1) * stride; edge++) {
        const target = targets[edge];
        const chance = sofar * branches[edge % stride].chance;
        if (target === CANCELLED) add(cancelled, rival, chance);
        else if (isMidTurn(graph, target))
          add(next, target * size + rivalAfter(graph, edge, rival), chance);
      }
    }
    rolling = next;
  }
  return cancelled;
}
