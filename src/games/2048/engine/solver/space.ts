// Boards of one shape as numbers, for the solver. The tile set lists the exponents that can appear,
// and a board's cells are the digits of a number, each digit an index into that list. A board's key
// is the least such number among its mirror images and rotations.
import { type Board, exponentsOf } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { DIRECTIONS, linesToward } from '#2048/rules/lines';
import { BLOCKED, LARGEST_EXPONENT, Slider, tileSum } from '../grid.ts';

const MOVES_TO_FIRST = 1;
const MOVES_TO_LAST = 2;
/** Above every key, and small enough for `lesser` to stay exact. */
const NO_KEY = 2 ** 50;

/** A size and its transpose are the same game, so the solver knows only the wide one. */
export function shapeOf({ rows, columns }: Size): Size {
  return { rows: Math.min(rows, columns), columns: Math.max(rows, columns) };
}

/**
 * The largest tile sum that a game can reach from `firstSum`. A sum needs at least one tile for each
 * 1 in its binary form, so a sum with as many 1s as there are cells means a dead board. A new 4 can
 * skip one such sum, but not two in a row.
 */
export function lastSum(firstSum: number, cells: number): number {
  const isFatal = (sum: number): boolean => countOnes(sum) + countOnes(sum / 2 ** 32) >= cells;
  let sum = firstSum;
  while (!isFatal(sum) || !isFatal(sum + 2)) sum += 2;
  return sum + 2;
}

/** The 1s among the low 32 binary digits. */
function countOnes(number: number): number {
  let count = 0;
  for (let rest = number | 0; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** The exponents of a standard game, empty included: n cells can make the tile 2^(n+1). */
export function standardTileSet(cells: number): number[] {
  return Array.from({ length: cells + 2 }, (_, exponent) => exponent);
}

/** Every exponent that can appear in play from a position. Even with huge tiles there are few. */
export function tileSetFrom(exponents: readonly number[]): number[] {
  const tileSet = standardTileSet(exponents.length);
  const sum = tileSum(exponents);
  const toCome = lastSum(sum, exponents.length) - sum;
  for (let exponent = tileSet.length; exponent <= LARGEST_EXPONENT; exponent++) {
    const material = tileSum(exponents.filter((other) => other <= exponent)) + toCome;
    if (material >= 2 ** exponent) tileSet.push(exponent);
  }
  return tileSet;
}

/** The rows of the board that is being worked on, or its columns. */
interface Axis {
  readonly lines: LineTables;
  readonly codes: Int32Array;
  /** A square board has a second encoder, for its rotated images. */
  readonly encoders: readonly KeyEncoder[];
}

/** Finds the keys of the boards that follow from a key, by a slide or by a new tile. */
export class KeySpace {
  readonly shape: Size;
  readonly tileSet: readonly number[];
  /** Where `slides` puts the board after each legal move, and its points. */
  readonly slid = new Float64Array(DIRECTIONS.length);
  readonly gains = new Float64Array(DIRECTIONS.length);
  /** Where `spawns` puts, for each empty cell, the board with a 2 there and the one with a 4. */
  readonly spawned: Float64Array;
  readonly #rows: Axis;
  readonly #columns: Axis;
  readonly #bothWays = new Float64Array(2);

  constructor(size: Size, tileSet: readonly number[]) {
    this.shape = shapeOf(size);
    this.tileSet = tileSet;
    const { rows, columns } = this.shape;
    const axis = (count: number, length: number, cellStep: number, lineStep: number): Axis => {
      const lines = new LineTables(tileSet, length);
      const encoders = [new KeyEncoder(lines, count, cellStep, lineStep)];
      if (rows === columns) encoders.push(new KeyEncoder(lines, count, lineStep, cellStep));
      return { lines, encoders, codes: new Int32Array(count) };
    };
    this.#rows = axis(rows, columns, tileSet.length, tileSet.length ** columns);
    this.#columns = axis(columns, rows, tileSet.length ** columns, tileSet.length);
    this.spawned = new Float64Array(2 * rows * columns);
  }

  keyOf(board: Board): number {
    const exponents = exponentsOf(board);
    const digits = linesToward(board.rows > board.columns ? 'up' : 'left', board)
      .flat()
      .map(({ row, column }) => this.tileSet.indexOf(exponents[row * board.columns + column]));
    return Math.min(...this.#rows.encoders.map((encoder) => encoder.least(digits)));
  }

  largestExponent(key: number): number {
    const { lines, codes } = this.#rows;
    this.#readRows(key);
    let largest = 0;
    for (let row = 0; row < codes.length; row++) {
      largest = Math.max(largest, lines.largest[codes[row]]);
    }
    return largest;
  }

  /** Fills `slid` and `gains`, and gives the number of legal moves. */
  slides(key: number): number {
    this.#readRows(key);
    this.#readColumns();
    return this.#slide(this.#columns, this.#slide(this.#rows, 0));
  }

  /** Fills `spawned`, and gives the number of empty cells. */
  spawns(key: number): number {
    const { lines, codes, encoders } = this.#rows;
    this.#readRows(key);
    let gaps = 0;
    for (let row = 0; row < codes.length; row++) {
      gaps |= lines.gaps[codes[row]] << (row * lines.length);
    }
    let count = 0;
    for (let rest = gaps; rest !== 0; rest &= rest - 1, count++) {
      this.spawned[2 * count] = NO_KEY;
      this.spawned[2 * count + 1] = NO_KEY;
    }
    for (let at = 0; at < encoders.length; at++)
      encoders[at].lowerSpawns(codes, gaps, this.spawned);
    return count;
  }

  #readRows(key: number): void {
    const { lines, codes } = this.#rows;
    let rest = key;
    for (let row = 0; row < codes.length - 1; row++) {
      const higher = Math.floor(rest / lines.count);
      codes[row] = rest - higher * lines.count;
      rest = higher;
    }
    codes[codes.length - 1] = rest;
  }

  #readColumns(): void {
    const rows = this.#rows.codes;
    const columns = this.#columns.codes;
    const { digits } = this.#rows.lines;
    const radix = this.tileSet.length;
    for (let column = 0; column < columns.length; column++) {
      let code = 0;
      for (let row = rows.length - 1; row >= 0; row--) {
        code = code * radix + digits[rows[row] * columns.length + column];
      }
      columns[column] = code;
    }
  }

  #slide({ lines, codes, encoders }: Axis, movesSoFar: number): number {
    let moves = 0;
    let gained = 0;
    for (let line = 0; line < codes.length; line++) {
      moves |= lines.moves[codes[line]];
      gained += lines.gains[codes[line]];
    }
    if (moves === 0) return movesSoFar;
    const keys = this.#bothWays;
    keys[0] = NO_KEY;
    keys[1] = NO_KEY;
    for (let at = 0; at < encoders.length; at++) encoders[at].lowerSlides(codes, keys);
    let count = movesSoFar;
    if (moves & MOVES_TO_FIRST) {
      this.slid[count] = keys[0];
      this.gains[count++] = gained;
    }
    if (moves & MOVES_TO_LAST) {
      this.slid[count] = keys[1];
      this.gains[count++] = gained;
    }
    return count;
  }
}

/**
 * Tables for every line of one length. A line's code is its cells as the digits of a number, first
 * cell lowest; a digit is an index into the tile set.
 */
class LineTables {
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

  constructor(tileSet: readonly number[], length: number) {
    // V8 treats the result of ** as a float, which would slow every index made from it.
    const count = (tileSet.length ** length) | 0;
    this.length = length;
    this.count = count;
    this.digits = new Uint8Array(count * length);
    this.toFirst = new Int32Array(count);
    this.toLast = new Int32Array(count);
    this.moves = new Uint8Array(count);
    this.gains = new Float64Array(count);
    this.gaps = new Uint8Array(count);
    this.largest = new Uint8Array(count);
    this.#tabulate(tileSet);
  }

  #tabulate(tileSet: readonly number[]): void {
    const { length } = this;
    const radix = tileSet.length;
    const size = { rows: 1, columns: length };
    const [left, right] = [new Slider('left', size), new Slider('right', size)];
    const [line, slid] = [new Uint8Array(length), new Uint8Array(length)];
    // A merged tile outside the tile set is written as empty. No game reaches such a line.
    const slidCode = (): number =>
      slid.reduceRight(
        (code, exponent) => code * radix + Math.max(0, tileSet.indexOf(exponent)),
        0,
      );
    for (let code = 0; code < this.count; code++) {
      for (let cell = 0, rest = code; cell < length; cell++, rest = Math.floor(rest / radix)) {
        this.digits[code * length + cell] = rest % radix;
        line[cell] = tileSet[rest % radix];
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

/**
 * Encodes a board's lines as a number, together with its three mirror images: each line
 * backward, the lines in reverse order, and both. These loops are most of the solver's time.
 */
class KeyEncoder {
  readonly #lineCount: number;
  readonly #lineStep: number;
  /** By code: the line's number read forward, then backward. */
  readonly #still: Float64Array;
  /** By code: the same two numbers after sliding to the first cell, then to the last. */
  readonly #slid: Float64Array;
  /** By cell, line after line: its place value in each of the four images. */
  readonly #places: Float64Array;

  /** A digit's place value grows by `cellStep` along a line, and by `lineStep` across lines. */
  constructor(lines: LineTables, lineCount: number, cellStep: number, lineStep: number) {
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
