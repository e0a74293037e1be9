// A player's corner and home row. The stand-in sees every board turned so that they lie top left.
import type { Size } from '#2048/rules/gameboard';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { formatSize } from '#2048/rules/play';

/** A board as exponents in reading order: 0 is empty, 1 is a 2. */
export type Exponents = ArrayLike<number>;

/** A board turned to its home, as one number for each row, with four bits for each cell. */
export type Rows = Int32Array;

/** The largest exponent that four bits hold: 32768. */
export const TOP_EXPONENT = 15;

/** One of the eight ways to play a board: a corner, and the wall beside it that is kept full. */
export class Home {
  /** The size of the turned board. */
  readonly size: Size;
  /** The real direction of each turned one, in the order of `DIRECTIONS`. */
  readonly directions: readonly Direction[];
  readonly #cells: number[] = [];
  /** For each real cell, how near it lies to the corner. */
  readonly #nearness: number[] = [];

  /** `way` is from 0 to 7. Its bits say: at the bottom, on the right, along a column. */
  constructor({ rows, columns }: Size, way: number) {
    const [bottom, right, sideways] = [way & 1, way & 2, way & 4];
    const vertical = DIRECTIONS.slice(0, 2);
    const horizontal = DIRECTIONS.slice(2);
    if (bottom) vertical.reverse();
    if (right) horizontal.reverse();
    this.directions = sideways ? [...horizontal, ...vertical] : [...vertical, ...horizontal];
    const corner = { row: bottom ? rows - 1 : 0, column: right ? columns - 1 : 0 };
    this.size = sideways ? { rows: columns, columns: rows } : { rows, columns };
    for (let line = 0; line < this.size.rows; line++) {
      for (let place = 0; place < this.size.columns; place++) {
        const row = Math.abs(corner.row - (sideways ? place : line));
        const column = Math.abs(corner.column - (sideways ? line : place));
        this.#cells.push(row * columns + column);
        this.#nearness[row * columns + column] = 1 / (1 + 2 * line + place);
      }
    }
  }

  turn(cells: Exponents): Rows {
    const rows = new Int32Array(this.size.rows);
    const { columns } = this.size;
    this.#cells.forEach((cell, at) => {
      rows[Math.floor(at / columns)] |= cells[cell] << (4 * (at % columns));
    });
    return rows;
  }

  /** How well a board sits in this home: the largest tiles count by their nearness to it. */
  fit(cells: Exponents): number {
    return this.#nearness.reduce((sum, near, cell) => sum + near * (1 << cells[cell]) ** 2, 0);
  }
}

const HOMES = new Map<string, Home[]>();

/** The eight homes of a size. */
export function homesOf(size: Size): readonly Home[] {
  const homes =
    HOMES.get(formatSize(size)) ?? Array.from({ length: 8 }, (_, way) => new Home(size, way));
  HOMES.set(formatSize(size), homes);
  return homes;
}

/** The home in which a board sits best. */
export function homeOf(size: Size, cells: Exponents): Home {
  const homes = homesOf(size);
  return homes[indexOfLargest(homes.map((home) => home.fit(cells)))];
}

export function indexOfLargest(numbers: ArrayLike<number>): number {
  let largest = 0;
  for (let at = 1; at < numbers.length; at++) if (numbers[at] > numbers[largest]) largest = at;
  return largest;
}

/** Whether the largest tile is in the player's corner. */
export function holdsCorner(rows: Rows): boolean {
  return rows.every((row) => {
    for (let rest = row; rest !== 0; rest >>>= 4) if ((rest & 15) > (rows[0] & 15)) return false;
    return true;
  });
}
