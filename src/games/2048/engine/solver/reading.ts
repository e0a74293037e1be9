import type { Lines } from './lines.ts';

/** Above every key, and small enough for `lesser` to stay exact. */
export const NO_KEY = 2 ** 50;

/**
 * One way to read a board's lines as a number, together with its three mirror images: each line
 * backward, the lines in reverse order, and both. These loops are most of the solver's time.
 */
export class Reading {
  readonly #lineCount: number;
  readonly #lineStep: number;
  /** By code: the line's number read forward, then backward. */
  readonly #still: Float64Array;
  /** By code: the same two numbers after sliding to the first cell, then to the last. */
  readonly #slid: Float64Array;
  /** By cell, line after line: its place value in each of the four images. */
  readonly #places: Float64Array;

  /** A digit's place value grows by `cellStep` along a line, and by `lineStep` across lines. */
  constructor(lines: Lines, lineCount: number, cellStep: number, lineStep: number) {
    const { length, count, digits, toFirst, toLast } = lines;
    const along = Array.from({ length }, (_, cell) => cellStep ** cell);
    const across = Array.from({ length: lineCount }, (_, line) => lineStep ** line);
    const still = new Float64Array(2 * count);
    for (let code = 0; code < count; code++) {
      for (let cell = 0; cell < length; cell++) {
        still[2 * code] += digits[code * length + cell] * along[cell];
        still[2 * code + 1] += digits[code * length + cell] * along[length - 1 - cell];
      }
    }
    this.#lineCount = lineCount;
    this.#lineStep = lineStep;
    this.#still = still;
    this.#slid = new Float64Array(4 * count).map(
      (_, at) => still[2 * (at & 2 ? toLast : toFirst)[at >> 2] + (at & 1)],
    );
    const eitherWay = (places: number[]): number[][] =>
      places.map((place, at) => [place, places[places.length - 1 - at]]);
    this.#places = Float64Array.from(
      eitherWay(across).flatMap((line) =>
        eitherWay(along).flatMap((cell) => line.flatMap((high) => cell.map((low) => high * low))),
      ),
    );
  }

  /** Lowers two `keys` to the least images after sliding to the first cells, and to the last. */
  lowerSlides(codes: Int32Array, keys: Float64Array): void {
    const slid = this.#slid;
    const step = this.#lineStep;
    const lineCount = this.#lineCount;
    for (let way = 0; way < 2; way++) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let line = 0, place = 1; line < lineCount; line++, place *= step) {
        const at = 4 * codes[line] + 2 * way;
        a += slid[at] * place;
        b += slid[at + 1] * place;
        c = c * step + slid[at];
        d = d * step + slid[at + 1];
      }
      keys[way] = lesser(keys[way], leastOfFour(a, b, c, d));
    }
  }

  /** The least image of a board. Not for the inner loops. */
  least(digits: readonly number[]): number {
    const imageOf = (image: number): number =>
      digits.reduce((sum, digit, cell) => sum + digit * this.#places[4 * cell + image], 0);
    return leastOfFour(imageOf(0), imageOf(1), imageOf(2), imageOf(3));
  }

  /** For each cell in `gaps`, lowers its two `keys` to the least images with a 2 and a 4 there. */
  lowerSpawns(codes: Int32Array, gaps: number, keys: Float64Array): void {
    const still = this.#still;
    const places = this.#places;
    const step = this.#lineStep;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let line = 0, place = 1; line < this.#lineCount; line++, place *= step) {
      const forward = still[2 * codes[line]];
      const backward = still[2 * codes[line] + 1];
      a += forward * place;
      b += backward * place;
      c = c * step + forward;
      d = d * step + backward;
    }
    for (let rest = gaps, out = 0; rest !== 0; rest &= rest - 1, out += 2) {
      const at = 4 * (31 - Math.clz32(rest & -rest));
      const p = places[at];
      const q = places[at + 1];
      const r = places[at + 2];
      const s = places[at + 3];
      keys[out] = lesser(keys[out], leastOfFour(a + p, b + q, c + r, d + s));
      keys[out + 1] = lesser(
        keys[out + 1],
        leastOfFour(a + 2 * p, b + 2 * q, c + 2 * r, d + 2 * s),
      );
    }
  }
}

/** The lesser of two whole numbers, without a branch for the processor to guess wrong. */
function lesser(first: number, second: number): number {
  return (first + second - Math.abs(first - second)) * 0.5;
}

function leastOfFour(a: number, b: number, c: number, d: number): number {
  return lesser(lesser(a, b), lesser(c, d));
}
