// The mean turns as a fraction: the chain of solo.ts once more, in whole numbers.

import { groupRolls } from '#snakes/rules/dice';
import { nodesReachedFrom } from '#snakes/rules/graph';
import type { Rules } from '#snakes/rules/house-rules';
import { CANCELLED, type RollGraph } from '#snakes/rules/roll-graph';
import { attempt, Budget, WORK } from './budget.ts';
import { solveExactly } from './exact-solve.ts';
import { isMidTurn } from './solo.ts';

/** What each edge costs in BigInt arithmetic before the solve begins. */
const EDGE_WORK = 3000;

/** For a game that is sure to end. Null where the fraction is too long to work out. */
export function exactMeanTurns(graph: RollGraph): string | null {
  const budget = new Budget(WORK.fraction);
  return attempt(() => {
    budget.spend(graph.targets.length * EDGE_WORK);
    const nodes = [...nodesReachedFrom(graph, graph.start)].sort((low, high) => low - high);
    const unknowns = new Map(nodes.map((node, index) => [node, index]));
    const { whole, weightsFrom } = wholeWeights(graph);
    const rows = nodes.map((node, index) => {
      // Each edge adds its weight × (the turns from here less the turns from its target).
      const equation = new Map<number, bigint>();
      const add = (unknown: number | undefined, weight: bigint): void => {
        if (unknown !== undefined) equation.set(unknown, (equation.get(unknown) ?? 0n) + weight);
      };
      weightsFrom(node).forEach((weight, outcome) => {
        add(index, weight);
        add(unknowns.get(graph.targets[node * graph.stride + outcome]), -weight);
      });
      // Nothing of any weight leads to a roll that is sure to be cancelled.
      if (equation.get(index) === 0n) add(index, 1n);
      return inLowestTerms(equation, isMidTurn(graph, node) ? 0n : whole);
    });
    const equations = rows.map(({ equation }) => equation);
    const rightSide = rows.map(({ turns }) => turns);
    return solveExactly(equations, rightSide, nodes.indexOf(graph.start), budget);
  });
}

/** The weights of a node's edges, as numerators over `whole`. */
function wholeWeights(graph: RollGraph): {
  whole: bigint;
  weightsFrom: (node: number) => bigint[];
} {
  const { rules } = graph.course;
  const ways = waysToRoll(rules);
  const rolls = total(ways);
  const scale = rules.third === 'cancel' ? rolls ** 2n : 1n;
  const kept = new Map<number, bigint>();
  const keptFrom = (target: number): bigint => {
    if (target === CANCELLED) return 0n;
    if (rules.third !== 'cancel' || !isMidTurn(graph, target)) return scale;
    const share = kept.get(target) ?? total(weightsFrom(target)) / rolls;
    kept.set(target, share);
    return share;
  };
  const weightsFrom = (node: number): bigint[] =>
    ways.map((count, outcome) => count * keptFrom(graph.targets[node * graph.stride + outcome]));
  return { whole: rolls * scale, weightsFrom };
}

/** In the order of the graph's outcomes. A weight means its decimal: 0.1 is one tenth. */
function waysToRoll({ dice, again }: Rules): bigint[] {
  const decimals = dice.weights.map((weight) => {
    const [mantissa, exponent] = weight.toExponential().split('e');
    const digits = mantissa.replace('.', '');
    return { digits: BigInt(digits), power: Number(exponent) - digits.length };
  });
  const least = Math.min(...decimals.map(({ power }) => power));
  const faces = decimals.map(({ digits, power }) => digits * 10n ** BigInt(power - least));
  const groups = groupRolls<bigint>(
    dice,
    again,
    1n,
    (earlier, face, group = 0n) => group + earlier * faces[face - 1],
  );
  return groups.map(({ tally }) => tally);
}

function inLowestTerms(
  equation: Map<number, bigint>,
  turns: bigint,
): { equation: Map<number, bigint>; turns: bigint } {
  const common = [...equation.values()].reduce(greatestCommonDivisor, turns);
  for (const [unknown, weight] of equation) equation.set(unknown, weight / common);
  return { equation, turns: turns / common };
}

function greatestCommonDivisor(first: bigint, second: bigint): bigint {
  let [a, b] = [first, second];
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

function total(numbers: readonly bigint[]): bigint {
  return numbers.reduce((sum, number) => sum + number, 0n);
}
