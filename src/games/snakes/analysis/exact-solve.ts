// Solves a system of whole numbers exactly, by Dixon's method: solve modulo a prime,
// extend that to a high power of it, and read off the fraction.
import type { Budget } from './budget.ts';
import { RowWriter, type SparseRow } from './sparse-row.ts';

/** Each maps an unknown's number to its coefficient. */
type Equations = readonly ReadonlyMap<number, bigint>[];

/** The largest primes below 2 ** 26, so that a product of two residues is exact. */
const PRIMES = [67_108_859, 67_108_837, 67_108_819, 67_108_777];
/** What one multiply-add of short BigInts costs. */
const BIGINT_WORK = 40;
/** What one multiply-add costs modulo a prime, where each is followed by a division. */
const MODULAR_WORK = 5;

export type Fraction = readonly [numerator: bigint, denominator: bigint];

/** One unknown of a regular system, in lowest terms. It may not be negative. */
export function solveExactly(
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
 * Eliminates the last unknown first, as elimination.ts does and for its reason. Gives a solver for
 * any right-hand side, or undefined in the rare case that the prime divides a pivot.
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
