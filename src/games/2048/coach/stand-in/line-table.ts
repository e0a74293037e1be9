// All that play-outs need to know of a row or column, worked out once for each line that occurs.
import { TOP_EXPONENT } from './home.ts';
import { addLineTraits, dot, TRAITS, type Traits } from './traits.ts';

export const SLOTS = 1 << 16;

/** Lines of up to four cells have a slot each. Longer ones share, and the latest stays. */
export function slotOf(line: number): number {
  return (line ^ (Math.imul(line >>> 16, 0x9e3779b1) >>> 16)) & 0xffff;
}

/**
 * An entry holds, in this order:
 * - its line; the line slid toward its start; and toward its end;
 * - facts: bits 0 to 15 say which tiles it holds, 16 and 17 whether it slides each way, and the
 *   top byte counts its pairs and, in a row, its empty cells;
 * - its score at each place on the board, which is NaN until `scoreOf` has been asked.
 */
export class LineTable {
  readonly entries: Int32Array;
  readonly scores: Float32Array;
  /** How many scores have been worked out. */
  filled = 0;
  readonly #stride: number;
  readonly #isRow: boolean;
  readonly #count: number;
  readonly #length: number;
  readonly #weights: Traits;
  readonly #traits = new Float64Array(TRAITS.length);

  /** The board has `count` such lines, of `length` cells. */
  constructor(isRow: boolean, count: number, length: number, weights: Traits) {
    this.#stride = 4 + Math.max(4, count);
    this.scores = new Float32Array(SLOTS * this.#stride).fill(Number.NaN);
    this.entries = new Int32Array(this.scores.buffer);
    this.#isRow = isRow;
    this.#count = count;
    this.#length = length;
    this.#weights = weights;
  }

  find(line: number): number {
    const entry = slotOf(line) * this.#stride;
    if (this.entries[entry] !== line) this.#fill(entry, line);
    return entry;
  }

  scoreOf(entry: number, index: number): number {
    const at = entry + 4 + index;
    if (Number.isNaN(this.scores[at])) {
      const place = { isRow: this.#isRow, index, length: this.#length };
      this.#traits.fill(0);
      if (index < this.#count) addLineTraits(this.entries[entry], place, this.#traits);
      this.scores[at] = dot(this.#traits, this.#weights);
      this.filled++;
    }
    return this.scores[at];
  }

  #fill(entry: number, line: number): void {
    const length = this.#length;
    const toStart = slideLine(line, length, 0, 1);
    const toEnd = slideLine(line, length, length - 1, -1);
    let facts = (toStart === line ? 0 : 1 << 16) | (toEnd === line ? 0 : 1 << 17);
    for (let at = 0; at < length; at++) {
      const tile = (line >>> (4 * at)) & 15;
      facts |= 1 << tile;
      if (((toStart >>> (4 * at)) & 15) === 0) facts += 1 << 24;
      if (tile === 0 && !this.#isRow) facts -= 1 << 24;
    }
    this.entries.set([line, toStart, toEnd, facts], entry);
    this.scores.fill(Number.NaN, entry + 4, entry + this.#stride);
  }
}

function slideLine(line: number, length: number, wall: number, step: number): number {
  let slid = 0;
  let free = wall;
  let mergeable = 0;
  for (let at = wall; at >= 0 && at < length; at += step) {
    const tile = (line >>> (4 * at)) & 15;
    if (tile === 0) continue;
    if (tile === mergeable && tile < TOP_EXPONENT) {
      slid += 1 << (4 * (free - step));
      mergeable = 0;
    } else {
      slid |= tile << (4 * free);
      free += step;
      mergeable = tile;
    }
  }
  return slid | 0;
}
