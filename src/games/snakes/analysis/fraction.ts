// The mean number of turns as an exact fraction. It solves the same chain as solo.ts, in whole
// numbers.
import { groupRolls } from '#snakes/rules/dice';
import {
  answersOf,
  CANCELLED,
  type Graph,
  isMidTurn,
  nodesReachedFrom,
  type RollGraph,
  withinTurns,
} from '#snakes/rules/roll-graph';
import { Budget, WORK, withinBudget } from './budget.ts';
import { RowWriter, type SparseRow } from './elimination.ts';

/** What each edge costs in BigInt arithmetic before the solve begins. */
const EDGE_WORK = 3000;

/** The largest primes below 2 ** 26, so that a product of two residues is exact. */
const PRIMES = [67_108_859, 67_108_837, 67_108_819, 67_108_777];
/** What one multiply-add of short BigInts costs. */
const BIGINT_WORK = 40;
/** What one multiply-add costs modulo a prime, where each is followed by a division. */
const MODULAR_WORK = 5;

type Fraction = readonly [numerator: bigint, denominator: bigint];

/** Each maps an unknown's number to its coefficient. */
type Equations = readonly ReadonlyMap<number, bigint>[];

/** The weights of a node's edges as whole numbers, and the reward for a visit on the same scale. */
interface WholeRow {
  readonly weights: readonly bigint[];
  readonly reward: bigint;
}

/** For a game that is sure to end. Null where the fraction is too long to work out. */
export function exactMeanTurns(graph: RollGraph): string | null {
  const budget = new Budget(WORK.fraction);
  return withinBudget(() => {
    budget.spend(graph.targets.length * EDGE_WORK);
    const ways = waysToBranch(graph);
    const uncancelledFrom = uncancelledShares(graph, ways, budget);
    const rowOf = (node: number): WholeRow => {
      const uncancelled = targetsOf(graph, node).map(uncancelledFrom);
      const scale = uncancelled.reduce(
        (common, [, whole]) => (common / greatestCommonDivisor(common, whole)) * whole,
        1n,
      );
      return {
        weights: uncancelled.map(([part, whole], branch) => (ways[branch] * part * scale) / whole),
        reward: isMidTurn(graph, node) ? 0n : bigSum(ways) * scale,
      };
    };
    return expectedExactly(graph, graph.start, rowOf, budget).join('/');
  });
}

/** Gives the chance that the turn which an edge leads into isn't cancelled. */
function uncancelledShares(
  graph: RollGraph,
  ways: readonly bigint[],
  budget: Budget,
): (target: number) => Fraction {
  const turn = withinTurns(graph);
  const keeps = (target: number): boolean => target !== CANCELLED && !isMidTurn(graph, target);
  const rowOf = (node: number): WholeRow => ({
    weights: ways,
    reward: bigSum(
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
  rowOf: (node: number) => WholeRow,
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
    // This roll is sure to be cancelled, so it is never reached, and any equation will do.
    if (equation.get(index) === 0n) add(index, 1n);
    const common = [...equation.values()].reduce(greatestCommonDivisor, reward);
    for (const [unknown, weight] of equation) equation.set(unknown, weight / common);
    return { equation, reward: reward / common };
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

/** Whole numbers in the same ratio. Each is read as its decimal, so 0.1 is exactly a tenth. */
function inWholeNumbers(numbers: readonly number[]): bigint[] {
  const decimals = numbers.map((number) => {
    const [mantissa, exponent] = number.toExponential().split('e');
    const digits = mantissa.replace('.', '');
    return { digits: BigInt(digits), power: Number(exponent) - digits.length };
  });
  const least = Math.min(...decimals.map(({ power }) => power));
  return decimals.map(({ digits, power }) => digits * 10n ** BigInt(power - least));
}

function greatestCommonDivisor(first: bigint, second: bigint): bigint {
  let [a, b] = [first, second];
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0n ? -a : a;
}

function bigSum(numbers: readonly bigint[]): bigint {
  return numbers.reduce((sum, number) => sum + number, 0n);
}

/**
 * One unknown of a regular system, in lowest terms. It must not be negative. This is Dixon's method:
 * solve modulo a prime, extend that to a high power of the prime, and read off the fraction.
 */
function solveExactly(
  equations: Equations,
  rightSide: readonly bigint[],
  unknown: number,
  budget: Budget,
): Fraction {
  const bits = determinantBits(equations, rightSide);
  budget.spend(bits ** 2 / 4);
  const entries = equations.reduce((count, equation) => count + equation.size, 0);
  for (const prime of PRIMES) {
    const solver = modularSolver(equations, prime, budget);
    if (!solver) continue;
    const digits = Math.ceil((2 * bits + 2) / Math.log2(prime));
    budget.spend(digits * (solver.work + entries * BIGINT_WORK));
    const base = BigInt(prime);
    let [residual, value, modulus] = [rightSide, 0n, 1n];
    for (let place = 0; place < digits; place++) {
      const residues = Float64Array.from(residual, (rest) => Number(rest % base));
      const digit = Array.from(solver.solve(residues), BigInt);
      residual = residual.map((rest, index) => (rest - apply(equations[index], digit)) / base);
      value += digit[unknown] * modulus;
      modulus *= base;
    }
    return reconstruct((value + modulus) % modulus, modulus, 1n << BigInt(bits));
  }
  return budget.giveUp();
}

function apply(equation: Equations[number], values: readonly bigint[]): bigint {
  let total = 0n;
  for (const [column, coefficient] of equation) total += coefficient * values[column];
  return total;
}

/** Hadamard's bound on the numerator and the denominator that Cramer's rule gives. */
function determinantBits(equations: Equations, rightSide: readonly bigint[]): number {
  let bits = 0;
  equations.forEach((equation, index) => {
    let squares = rightSide[index] ** 2n;
    for (const coefficient of equation.values()) squares += coefficient ** 2n;
    bits += squares.toString(2).length / 2;
  });
  return Math.ceil(bits);
}

/** The one fraction with both parts within `bound` that is `value` modulo `modulus`. */
function reconstruct(value: bigint, modulus: bigint, bound: bigint): Fraction {
  let [r0, r1, t0, t1] = [modulus, value, 0n, 1n];
  while (r1 > bound) {
    const q = r0 / r1;
    [r0, r1, t0, t1] = [r1, r0 - q * r1, t1, t0 - q * t1];
  }
  return [r1, t1];
}

/**
 * Eliminates the last unknown first, which keeps the rows short, as in elimination.ts. Gives a
 * solver for any right-hand side, or undefined in the rare case that the prime divides a pivot.
 */
function modularSolver(
  equations: Equations,
  prime: number,
  budget: Budget,
): { work: number; solve(values: Float64Array): Float64Array } | undefined {
  const size = equations.length;
  // Far quicker than %. The result may be negative, which is the same residue.
  const reduce = (value: number): number => value - Math.floor(value / prime) * prime;
  const up: SparseRow[] = Array.from({ length: size });
  const down: SparseRow[] = Array.from({ length: size });
  const inverses = new Float64Array(size);
  const row = new Float64Array(size);
  const writer = new RowWriter();
  let entries = 0;

  for (let index = size - 1; index >= 0; index--) {
    for (const [column, value] of equations[index]) row[column] = Number(value % BigInt(prime));
    for (let higher = size - 1; higher > index; higher--) {
      const times = row[higher];
      if (times === 0) continue;
      writer.push(higher, times);
      const { columns, values } = down[higher];
      budget.spend(columns.length * MODULAR_WORK);
      for (let entry = 0; entry < columns.length; entry++) {
        row[columns[entry]] = reduce(row[columns[entry]] - times * values[entry]);
      }
    }
    up[index] = writer.finish();
    if (row[index] === 0) return undefined;
    inverses[index] = inverse(row[index], prime);
    for (let lower = 0; lower < index; lower++) {
      if (row[lower] !== 0) writer.push(lower, reduce(row[lower] * inverses[index]));
    }
    down[index] = writer.finish();
    entries += up[index].columns.length + down[index].columns.length;
    row.fill(0);
  }

  const substitute = (values: Float64Array, index: number, known: SparseRow): number => {
    let rest = values[index];
    for (let entry = 0; entry < known.columns.length; entry++) {
      rest -= reduce(known.values[entry] * values[known.columns[entry]]);
    }
    return reduce(rest);
  };
  return {
    work: entries * MODULAR_WORK,
    solve(values) {
      for (let index = size - 1; index >= 0; index--) {
        values[index] = reduce(substitute(values, index, up[index]) * inverses[index]);
      }
      for (let index = 0; index < size; index++) {
        values[index] = substitute(values, index, down[index]);
      }
      return values;
    },
  };
}

/** By the extended Euclidean algorithm. */
function inverse(value: number, prime: number): number {
  let [r0, r1, t0, t1] = [prime, (value + prime) % prime, 0, 1];
  while (r1 !== 0) {
    const q = Math.floor(r0 / r1);
    [r0, r1, t0, t1] = [r1, r0 - q * r1, t1, t0 - q * t1];
  }
  return t0;
}
