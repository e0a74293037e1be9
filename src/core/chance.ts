import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { checkLength, checkText, LIMITS } from './input.ts';

/** A generator's state as a plain value, so that it can live inside a game's state. */
export type Chance = readonly number[];

/** A stream of draws. Take one from a Chance, draw, and keep `chance()` for next time. */
export interface Random {
  /** A whole number from 0 to `count` - 1, each equally likely. */
  below(count: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
  chance(): Chance;
}

/** A number is the same seed as its digits. */
export type Seed = string | number;

export function checkSeed(seed: Seed): string {
  const text = Number.isFinite(seed) || typeof seed === 'bigint' ? String(seed) : seed;
  return checkLength(checkText('seed', '7', text), LIMITS.seedLength);
}

/** Hashed, because a generator started from 0, 1, 2… opens with related draws. */
export function chanceFromSeed(seed: Seed): Chance {
  const bytes = new TextEncoder().encode(checkSeed(seed));
  return [1, 2, 3, 4].map((lane) =>
    bytes.reduce((hash, byte) => scramble(hash + byte + lane), scramble(lane)),
  );
}

/** MurmurHash3's finalizer: each input bit flips about half of the output bits. */
function scramble(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

export function randomFrom(chance: Chance): Random {
  const generator = xoroshiro128plusFromState(chance);
  return {
    below: (count) => uniformInt(generator, 0, count - 1),
    fraction: () => uniformFloat64(generator),
    chance: () => generator.getState(),
  };
}

export function seededRandom(seed: Seed): Random {
  return randomFrom(chanceFromSeed(seed));
}

/** Fisher and Yates's shuffle. Saved games depend on its order, so it must never change. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

/** Short enough to read aloud, from the platform's secure source. */
export function freshSeed(): string {
  const digits = crypto.getRandomValues(new Uint8Array(10));
  return Array.from(digits, (digit) => (digit % 32).toString(32)).join('');
}
