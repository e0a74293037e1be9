// Two tokens that bump, followed over every pair of squares until no game is left.
import { sum } from '../rules/dice.ts';
import { FINISHED, type Graph, nodesThatFinish } from '../rules/graph.ts';
import { CANCELLED, type RollGraph, squareOf } from '../rules/roll-graph.ts';
import { attempt, Budget, WORK } from './budget.ts';
import type { Contest, Position } from './contest.ts';
import { createLaw } from './law.ts';
import { isMidTurn } from './solo.ts';

/** A share of the games too small to move any figure. */
const NEGLIGIBLE = 1e-14;
/** A game is followed for at least this many turns, so a larger graph is given up at once. */
const FEWEST_TURNS = 300;

/** Node 0 is the opening position. */
interface DuelGraph extends Graph {
  readonly midTurn: readonly boolean[];
}

/** Null where the board is too large or too slow. */
export function duel(graph: RollGraph, position: Position): Contest | null {
  const budget = new Budget(WORK.duel);
  return attempt(() => {
    const pairs = duelGraph(graph, position, new Budget(WORK.duel / FEWEST_TURNS));
    const chances = Float64Array.from(graph.outcomes, ({ chance }) => chance);
    return follow(pairs, chances, budget);
  });
}

function duelGraph(graph: RollGraph, { token, waiting }: Position, budget: Budget): DuelGraph {
  const { size, stride, phases, course } = graph;
  const pairs: { node: number; turnStart: number; other: number }[] = [];
  const numbers = new Map<number, number>();
  const numberOf = (node: number, began: number, other: number): number => {
    const turnStart = course.rules.third === 'cancel' ? began : 0;
    const key = (turnStart * size + node) * course.board.squares + other;
    const number = numbers.get(key) ?? pairs.push({ node, turnStart, other }) - 1;
    numbers.set(key, number);
    return number;
  };

  numberOf(token.square * phases + token.streak, token.turnStart, waiting[0]);
  const targets: number[] = [];
  for (const { node, turnStart, other } of pairs) {
    budget.spend(stride);
    for (let edge = node * stride; edge < (node + 1) * stride; edge++) {
      const target = graph.targets[edge];
      const square = target === CANCELLED ? turnStart : squareOf(graph, target);
      const rival = graph.bumps[edge] && square === other ? course.rules.start : other;
      if (target === FINISHED) targets.push(FINISHED);
      else if (isMidTurn(graph, target)) targets.push(numberOf(target, turnStart, rival));
      else targets.push(numberOf(rival * phases, rival, square));
    }
  }
  const midTurn = pairs.map(({ node }) => isMidTurn(graph, node));
  return { size: pairs.length, stride, targets: Int32Array.from(targets), midTurn };
}

function follow(graph: DuelGraph, rollChances: Float64Array, budget: Budget): Contest {
  const { size, stride, midTurn } = graph;
  const finishing = nodesThatFinish(graph);
  // Two more nodes collect the games that are won, and those that nobody can win.
  const [won, stuck] = [size, size + 1];
  const targets = graph.targets.map((target) => {
    if (target === FINISHED) return won;
    return finishing[target] ? target : stuck;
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
      for (let outcome = 0, edge = node * stride; outcome < stride; outcome++, edge++) {
        into[targets[edge]] += mass * rollChances[outcome];
      }
    }
    budget.spend(sources.length + rolled * stride + 20);
    return moved;
  };

  let [cloud, next] = [new Float64Array(size + 2), new Float64Array(size + 2)];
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
    meanTurns: finishing.includes(0) ? null : sum(chances.map((chance, turn) => chance * turn)),
    law: createLaw(chances, 0, never, 1),
    method: 'exact',
  };
}
