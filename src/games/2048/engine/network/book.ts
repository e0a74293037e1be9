// A network's book of endgames, as it is stored and as it is given to a kernel: see ../assembly/book.ts.
// Its bytes hold the entries in the order of their keys. Each is the gap to the key before it, seven
// bits a byte with the lowest first, and then its chance in 16 bits.
import * as v from 'valibot';
import { refuse } from '#locales/engine';

const MOST_ENDGAMES = 8;
/** The kernel's table has a quarter more slots than this, so that a search in it soon ends. */
export const MOST_ENTRIES = 640_000;
const MORE = 128;

/** A bit for each locked cell, and the tile to make. */
export const bookEndgamesSchema = v.pipe(
  v.array(
    v.object({
      locked: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0xffff)),
      goal: v.picklist([256, 512, 1024]),
    }),
  ),
  v.maxLength(MOST_ENDGAMES),
);

export type BookEndgame = v.InferOutput<typeof bookEndgamesSchema>[number];

export interface Book {
  readonly endgames: BookEndgame[];
  readonly entries: Uint8Array<ArrayBuffer>;
}

export interface BookEntry {
  /** The endgame's place in the book's list, then a hexadecimal digit for each of ten free cells, the first lowest. */
  readonly key: number;
  readonly chance: number;
}

export interface BookExports {
  turnByShape(): void;
  addEndgame(locked: number, goalExponent: number): void;
  addEntry(key: number, chance: number): void;
}

export function formatEntries(entries: readonly BookEntry[]): Uint8Array<ArrayBuffer> {
  const bytes: number[] = [];
  let last = 0;
  for (const { key, chance } of entries.toSorted((one, other) => one.key - other.key)) {
    let gap = key - last;
    for (; gap >= MORE; gap = Math.floor(gap / MORE)) bytes.push(MORE + (gap % MORE));
    const rounded = Math.round(0xffff * Math.min(1, chance));
    bytes.push(gap, rounded & 0xff, rounded >> 8);
    last = key;
  }
  return Uint8Array.from(bytes);
}

/** Each thread calls this. A network with a book sees boards turned by their shape, as the book does. */
export function useEndgames(calls: BookExports, endgames: readonly BookEndgame[]): void {
  calls.turnByShape();
  for (const { locked, goal } of endgames) calls.addEndgame(locked, Math.log2(goal));
}

export function addEntries(calls: BookExports, bytes: Uint8Array): void {
  for (let at = 0, key = 0, count = 0; at < bytes.length; at += 2) {
    for (let unit = 1, byte = MORE; byte >= MORE; unit *= MORE) {
      byte = bytes[at++];
      key += (byte % MORE) * unit;
    }
    if (++count > MOST_ENTRIES || !(at + 2 <= bytes.length)) throw refuse('damaged-network');
    calls.addEntry(key, bytes[at] | (bytes[at + 1] << 8));
  }
}
