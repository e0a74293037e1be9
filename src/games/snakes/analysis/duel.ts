// Two tokens that bump, followed over every pair of squares until no game is left.
import { sum } from '#snakes/rules/dice';
import { FINISHED, nodesReachedFrom, nodesThatFinish } from '#snakes/rules/graph';
import type { RollGraph } from '#snakes/rules/roll-graph';
import { attempt, Budget, WORK } from './budget.ts';
import type { Contest, Position } from './contest.ts';
import { type DuelChain, duelChain } from './duel-chain.ts';
import { createLaw } from './law.ts';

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
    law: createLaw(chances, 0, never, 1),
    method: 'exact',
  };
}
