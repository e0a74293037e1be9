import { BLOCKED, Slider } from '../general/grid.ts';

export const MOVES_TO_FIRST = 1;
export const MOVES_TO_LAST = 2;

/**
 * Every line of one length, with all that it can do worked out beforehand. A line's code is its
 * cells as the digits of a number, first cell lowest; a digit is an index into the alphabet.
 */
export class Lines {
  readonly length: number;
  readonly count: number;
  /** By code and cell. */
  readonly digits: Uint8Array;
  /** By code: the line after sliding toward its first cell, and toward its last. */
  readonly toFirst: Int32Array;
  readonly toLast: Int32Array;
  /** By code: which of the two slides change the line, and the points that either gains. */
  readonly moves: Uint8Array;
  readonly gains: Float64Array;
  /** By code: a bit for each empty cell, and the largest exponent. */
  readonly gaps: Uint8Array;
  readonly largest: Uint8Array;

  constructor(alphabet: readonly number[], length: number) {
    // To V8 a power is a float, which would slow every index made from it.
    const count = (alphabet.length ** length) | 0;
    this.length = length;
    this.count = count;
    this.digits = new Uint8Array(count * length);
    this.toFirst = new Int32Array(count);
    this.toLast = new Int32Array(count);
    this.moves = new Uint8Array(count);
    this.gains = new Float64Array(count);
    this.gaps = new Uint8Array(count);
    this.largest = new Uint8Array(count);
    this.#tabulate(alphabet);
  }

  #tabulate(alphabet: readonly number[]): void {
    const { length } = this;
    const radix = alphabet.length;
    const size = { rows: 1, columns: length };
    const [left, right] = [new Slider('left', size), new Slider('right', size)];
    const [line, slid] = [new Uint8Array(length), new Uint8Array(length)];
    // A merge that leaves the alphabet counts as a gap: no game holds that line.
    const slidCode = (): number =>
      slid.reduceRight(
        (code, exponent) => code * radix + Math.max(0, alphabet.indexOf(exponent)),
        0,
      );
    for (let code = 0; code < this.count; code++) {
      for (let cell = 0, rest = code; cell < length; cell++, rest = Math.floor(rest / radix)) {
        this.digits[code * length + cell] = rest % radix;
        line[cell] = alphabet[rest % radix];
        if (line[cell] === 0) this.gaps[code] |= 1 << cell;
        this.largest[code] = Math.max(this.largest[code], line[cell]);
      }
      const gained = left.slide(line, slid);
      this.gains[code] = Math.max(0, gained);
      this.toFirst[code] = slidCode();
      if (gained !== BLOCKED) this.moves[code] |= MOVES_TO_FIRST;
      if (right.slide(line, slid) !== BLOCKED) this.moves[code] |= MOVES_TO_LAST;
      this.toLast[code] = slidCode();
    }
  }
}
