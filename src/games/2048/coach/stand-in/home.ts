// A player's corner and home row. The stand-in sees every board turned so that they lie top left.
import type { Cell, Size } from '#2048/rules/gameboard';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';

/** A board as exponents in reading order: 0 is empty, 1 is a 2. */
export type Exponents = ArrayLike<number>;

/** A board turned to its home, as one number for each row, with four bits for each cell. */
export type Rows = Int32Array;

/** The largest exponent that four bits hold: 32768. */
export const TOP_EXPONENT = 15;

/** Each earlier move counts this much less toward a player's present home. */
const MEMORY = 0.975;

/** One of the eight ways to play a board: a corner, and the wall beside it that is kept full. */
export class Home {
  readonly corner: Cell;
  /** The direction toward the wall of the home row. */
  readonly wall: Direction;
  /** The size of the turned board. */
  readonly size: Size;
  /** The real direction of each turned one, in the order of `DIRECTIONS`. */
  readonly directions: readonly Direction[];
  readonly #columns: number;
  readonly #cells: number[] = [];

  /** `way` is from 0 to 7. Its bits say: at the bottom, on the right, along a column. */
  constructor({ rows, columns }: Size, way: number) {
    const [bottom, right, sideways] = [way & 1, way & 2, way & 4];
    const vertical = DIRECTIONS.slice(0, 2);
    const horizontal = DIRECTIONS.slice(2);
    if (bottom) vertical.reverse();
    if (right) horizontal.reverse();
    this.directions = sideways ? [...horizontal, ...vertical] : [...vertical, ...horizontal];
    this.corner = { row: bottom ? rows - 1 : 0, column: right ? columns - 1 : 0 };
    this.#columns = columns;
    this.wall = this.directions[0];
    this.size = sideways ? { rows: columns, columns: rows } : { rows, columns };
    for (let line = 0; line < this.size.rows; line++) {
      for (let place = 0; place < this.size.columns; place++) {
        const row = Math.abs(this.corner.row - (sideways ? place : line));
        const column = Math.abs(this.corner.column - (sideways ? line : place));
        this.#cells.push(row * columns + column);
      }
    }
  }

  /** The real cell at a place on the turned board. */
  cellAt(line: number, place: number): Cell {
    const cell = this.#cells[line * this.size.columns + place];
    return { row: Math.floor(cell / this.#columns), column: cell % this.#columns };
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
    const { columns } = this.size;
    return this.#cells.reduce(
      (sum, cell, at) =>
        sum + 4 ** cells[cell] / (1 + 2 * Math.floor(at / columns) + (at % columns)),
      0,
    );
  }
}

interface Homes {
  /** The player's home at each position. It outlasts an accident, and follows a lasting change. */
  readonly recent: readonly Home[];
  /** The one that they had longest. */
  readonly usual: Home;
}

/** Finds the homes in a run of positions, of which there is at least one. */
export function homesOf(size: Size, positions: readonly Exponents[]): Homes {
  const homes = Array.from({ length: 8 }, (_, way) => new Home(size, way));
  const votes = homes.map(() => 0);
  const stays = homes.map(() => 0);
  const recent = positions.map((cells) => {
    const fits = homes.map((home) => home.fit(cells));
    const closest = Math.max(...fits);
    for (const [way, fit] of fits.entries()) votes[way] = MEMORY * votes[way] + fit / closest;
    const way = indexOfLargest(votes);
    stays[way]++;
    return homes[way];
  });
  return { recent, usual: homes[indexOfLargest(stays)] };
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
