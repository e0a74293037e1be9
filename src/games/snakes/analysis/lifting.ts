// Dixon's method: solve modulo a prime, lift that to a high power of it, and read off the fraction.
import type { Budget } from './budget.ts';
import { type Equations, modularSolver } from './modular.ts';

/** The largest primes below 2 ** 26, so that a product of two residues is exact. */
const PRIMES = [67_108_859, 67_108_837, 67_108_819, 67_108_777];
/** What one multiply-add of short BigInts costs. */
const BIGINT_WORK = 40;

/** One positive unknown of a regular system, as `numerator/denominator` in lowest terms. */
export function solveExactly(
  equations: Equations,
  rightSide: readonly bigint[],
  unknown: number,
  budget: Budget,
): string | null {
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
  return null;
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
function reconstruct(value: bigint, modulus: bigint, bound: bigint): string {
  let [r0, r1, t0, t1] = [modulus, value, 0n, 1n];
  while (r1 > bound) {
    const q = r0 / r1;
    [r0, r1, t0, t1] = [r1, r0 - q * r1, t1, t0 - q * t1];
  }
  return `${r1}/${t1}`;
}
