// The mean turns as a fraction: the chain of solo.ts once more, in whole numbers.

import { groupRolls } from '#snakes/rules/dice';
import { type Graph, nodesReachedFrom } from '#snakes/rules/graph';
import {
  answersOf,
  CANCELLED,
  isMidTurn,
  type RollGraph,
  withinTurns,
} from '#snakes/rules/roll-graph';
import { attempt, Budget, WORK } from './budget.ts';
import { type Fraction, solveExactly } from './exact-solve.ts';

/** What each edge costs in BigInt arithmetic before the solve begins. */
const EDGE_WORK = 3000;

/** A node's edges as whole numbers, and what a visit pays on the same scale. */
interface Row {
  readonly weights: readonly bigint[];
  readonly reward: bigint;
}

/** For a game that is sure to end. Null where the fraction is too long to work out. */
export function exactMeanTurns(graph: RollGraph): string | null {
  const budget = new Budget(WORK.fraction);
  return attempt(() => {
    budget.spend(graph.targets.length * EDGE_WORK);
    const ways = waysToBranch(graph);
    const keptFrom = keptShares(graph, ways, budget);
    const rowOf = (node: number): Row => {
      const kept = targetsOf(graph, node).map(keptFrom);
      const scale = kept.reduce(
        (common, [, whole]) => (common / greatestCommonDivisor(common, whole)) * whole,
        1n,
      );
      return {
        weights: kept.map(([part, whole], branch) => (ways[branch] * part * scale) / whole),
        reward: isMidTurn(graph, node) ? 0n : total(ways) * scale,
      };
    };
    return expectedExactly(graph, graph.start, rowOf, budget).join('/');
  });
}

/** Gives the chance that the turn which an edge leads into isn't cancelled. */
function keptShares(
  graph: RollGraph,
  ways: readonly bigint[],
  budget: Budget,
): (target: number) => Fraction {
  const turn = withinTurns(graph);
  const keeps = (target: number): boolean => target !== CANCELLED && !isMidTurn(graph, target);
  const rowOf = (node: number): Row => ({
    weights: ways,
    reward: total(
      targetsOf(graph, node).map((target, branch) => (keeps(target) ? ways[branch] : 0n)),
    ),
  });
  const known = new Map<number, Fraction>();
  return (target) => {
    if (target === CANCELLED) return [0n, 1n];
    if (graph.course.rules.third !== 'cancel' || keeps(target)) return [1n, 1n];
    const share = known.get(target) ?? expectedExactly(turn, target, rowOf, budget);
    known.set(target, share);
    return share;
  };
}

/** The expected sum of the rewards from `start`, until a token leaves the graph. */
function expectedExactly(
  graph: Graph,
  start: number,
  rowOf: (node: number) => Row,
  budget: Budget,
): Fraction {
  const nodes = [...nodesReachedFrom(graph, start)].sort((low, high) => low - high);
  const unknowns = new Map(nodes.map((node, index) => [node, index]));
  const rows = nodes.map((node, index) => {
    // Each edge adds its weight × (the sum from here less the sum from its target).
    const equation = new Map<number, bigint>();
    const add = (unknown: number | undefined, weight: bigint): void => {
      if (unknown !== undefined) equation.set(unknown, (equation.get(unknown) ?? 0n) + weight);
    };
    const { weights, reward } = rowOf(node);
    targetsOf(graph, node).forEach((target, branch) => {
      add(index, weights[branch]);
      add(unknowns.get(target), -weights[branch]);
    });
    // Nothing of any weight leads to a roll that is sure to be cancelled.
    if (equation.get(index) === 0n) add(index, 1n);
    return inLowestTerms(equation, reward);
  });
  const equations = rows.map(({ equation }) => equation);
  const rightSide = rows.map(({ reward }) => reward);
  return solveExactly(equations, rightSide, nodes.indexOf(start), budget);
}

function targetsOf({ stride, targets }: Graph, node: number): number[] {
  return [...targets.subarray(node * stride, (node + 1) * stride)];
}

/** The chances of the graph's branches, in their order, as whole numbers. */
function waysToBranch({ course, right }: RollGraph): bigint[] {
  const { dice, again } = course.rules;
  const faces = inWholeNumbers(dice.weights);
  const add = (earlier: bigint, face: number, group = 0n): bigint =>
    group + earlier * faces[face - 1];
  const rolls =
    dice.kind === 'cycle' ? [1n] : groupRolls(dice, again, 1n, add).map(({ tally }) => tally);
  const [rightly, all] = inWholeNumbers([right, 1]);
  const answers = answersOf(course, right).length > 1 ? [rightly, all - rightly] : [1n];
  return rolls.flatMap((roll) => answers.map((answer) => roll * answer));
}

/** In the same ratio. A number means its decimal: 0.1 is one tenth. */
function inWholeNumbers(numbers: readonly number[]): bigint[] {
  const decimals = numbers.map((number) => {
    const [mantissa, exponent] = number.toExponential().split('e');
    const digits = mantissa.replace('.', '');
    return { digits: BigInt(digits), power: Number(exponent) - digits.length };
  });
  const least = Math.min(...decimals.map(({ power }) => power));
  return decimals.map(({ digits, power }) => digits * 10n ** BigInt(power - least));
}

function inLowestTerms(
  equation: Map<number, bigint>,
  reward: bigint,
): { equation: Map<number, bigint>; reward: bigint } {
  const common = [...equation.values()].reduce(greatestCommonDivisor, reward);
  for (const [unknown, weight] of equation) equation.set(unknown, weight / common);
  return { equation, reward: reward / common };
}

function greatestCommonDivisor(first: bigint, second: bigint): bigint {
  let [a, b] = [first, second];
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

function total(numbers: readonly bigint[]): bigint {
  return numbers.reduce((sum, number) => sum + number, 0n);
}
