// A system of whole numbers, solved modulo a prime that is small enough for exact floating point.
import type { Budget } from './budget.ts';
import { RowWriter, type SparseRow } from './sparse-row.ts';

/** Each maps an unknown's number to its coefficient. */
export type Equations = readonly ReadonlyMap<number, bigint>[];

/** What one multiply-add costs here, where each is followed by a division. */
const MODULAR_WORK = 5;

/**
 * Eliminates the last unknown first, as elimination.ts does and for its reason. Gives a solver for
 * any right-hand side, or undefined in the rare case that the prime divides a pivot.
 */
export function modularSolver(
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
