import { LARGEST_EXPONENT } from '../general/grid.ts';

export function tileSum(exponents: readonly number[]): number {
  return exponents.reduce((sum, exponent) => (exponent ? sum + 2 ** exponent : sum), 0);
}

/**
 * No game outlives this sum of tiles. A sum needs a tile for each 1 of its binary form, a board
 * full of different tiles is dead, and a new tile can step over one such sum but not over two.
 */
export function lastSum(firstSum: number, cells: number): number {
  const isFatal = (sum: number): boolean => countOnes(sum) + countOnes(sum / 2 ** 32) >= cells;
  let sum = firstSum;
  while (!isFatal(sum) || !isFatal(sum + 2)) sum += 2;
  return sum + 2;
}

/** Among the low 32 binary digits. */
function countOnes(number: number): number {
  let count = 0;
  for (let rest = number | 0; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The exponents of a standard game, empty included: n cells can make the tile 2^(n+1). */
export function standardAlphabet(cells: number): number[] {
  return Array.from({ length: cells + 2 }, (_, exponent) => exponent);
}

/** Every exponent that play from a position may show. Even with huge tiles there are few. */
export function alphabetFrom(exponents: readonly number[]): number[] {
  const alphabet = standardAlphabet(exponents.length);
  const sum = tileSum(exponents);
  const toCome = lastSum(sum, exponents.length) - sum;
  for (let exponent = alphabet.length; exponent <= LARGEST_EXPONENT; exponent++) {
    const material = tileSum(exponents.filter((other) => other <= exponent)) + toCome;
    if (material >= 2 ** exponent) alphabet.push(exponent);
  }
  return alphabet;
}
