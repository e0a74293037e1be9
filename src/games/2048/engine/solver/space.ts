import { type Board, exponentsOf } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { DIRECTIONS, linesToward } from '#2048/rules/lines';
import { Lines, MOVES_TO_FIRST, MOVES_TO_LAST } from './lines.ts';
import { NO_KEY, Reading } from './reading.ts';

/** A size and its transpose are the same game, so the solver knows only the wide one. */
export function shapeOf({ rows, columns }: Size): Size {
  return { rows: Math.min(rows, columns), columns: Math.max(rows, columns) };
}

/** The rows of the board in hand, or its columns. */
interface Axis {
  readonly lines: Lines;
  readonly codes: Int32Array;
  /** A square has a second reading: its turned images. */
  readonly readings: readonly Reading[];
}

/**
 * The boards of one shape as numbers. A board's cells are the digits of a number, each digit an
 * index into the alphabet; its key is the least such number among its mirror images and turns.
 */
export class Space {
  readonly shape: Size;
  readonly alphabet: readonly number[];
  /** Where `slides` puts the board after each legal move, and its points. */
  readonly slid = new Float64Array(DIRECTIONS.length);
  readonly gains = new Float64Array(DIRECTIONS.length);
  /** Where `spawns` puts, for each empty cell, the board with a 2 there and the one with a 4. */
  readonly spawned: Float64Array;
  readonly #rows: Axis;
  readonly #columns: Axis;
  readonly #bothWays = new Float64Array(2);

  constructor(size: Size, alphabet: readonly number[]) {
    this.shape = shapeOf(size);
    this.alphabet = alphabet;
    const { rows, columns } = this.shape;
    const axis = (count: number, length: number, cellStep: number, lineStep: number): Axis => {
      const lines = new Lines(alphabet, length);
      const readings = [new Reading(lines, count, cellStep, lineStep)];
      if (rows === columns) readings.push(new Reading(lines, count, lineStep, cellStep));
      return { lines, readings, codes: new Int32Array(count) };
    };
    this.#rows = axis(rows, columns, alphabet.length, alphabet.length ** columns);
    this.#columns = axis(columns, rows, alphabet.length ** columns, alphabet.length);
    this.spawned = new Float64Array(2 * rows * columns);
  }

  keyOf(board: Board): number {
    const exponents = exponentsOf(board);
    const digits = linesToward(board.rows > board.columns ? 'up' : 'left', board)
      .flat()
      .map(({ row, column }) => this.alphabet.indexOf(exponents[row * board.columns + column]));
    return Math.min(...this.#rows.readings.map((reading) => reading.least(digits)));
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
    const { lines, codes, readings } = this.#rows;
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
    for (let at = 0; at < readings.length; at++)
      readings[at].lowerSpawns(codes, gaps, this.spawned);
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
    const radix = this.alphabet.length;
    for (let column = 0; column < columns.length; column++) {
      let code = 0;
      for (let row = rows.length - 1; row >= 0; row--) {
        code = code * radix + digits[rows[row] * columns.length + column];
      }
      columns[column] = code;
    }
  }

  #slide({ lines, codes, readings }: Axis, movesSoFar: number): number {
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
    for (let at = 0; at < readings.length; at++) readings[at].lowerSlides(codes, keys);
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
