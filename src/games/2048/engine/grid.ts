// A board as an array of exponents, for searches. It slides as the rules do, but allocates nothing.
import { LARGEST_TILE } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { DIRECTIONS, type Direction, linesToward } from '#2048/rules/lines';
import { TILES_PER_FOUR } from '#2048/rules/play';

/** A board as exponents in reading order: 0 is empty, 1 is a 2. */
export type Cells = Uint8Array;

export const LARGEST_EXPONENT = Math.log2(LARGEST_TILE);
export const CHANCE_OF_FOUR = 1 / TILES_PER_FOUR;
export const CHANCE_OF_TWO = 1 - CHANCE_OF_FOUR;
/** What `slide` gives in place of points when nothing moves. */
export const BLOCKED = -1;

const TILE_VALUES = Float64Array.from({ length: LARGEST_EXPONENT + 1 }, (_, power) => 2 ** power);

/** Slides boards of one size in one direction. */
export class Slider {
  readonly direction: Direction;
  /** Cell numbers, line after line, each line from the wall. */
  readonly order: Uint8Array;
  readonly lineLength: number;

  constructor(direction: Direction, size: Size) {
    const lines = linesToward(direction, size);
    this.direction = direction;
    this.order = Uint8Array.from(lines.flat(), ({ row, column }) => row * size.columns + column);
    this.lineLength = lines[0].length;
  }

  /** Writes the slid board into `after` and gives the points gained, or BLOCKED. */
  slide(before: Cells, after: Cells): number {
    const { order, lineLength } = this;
    let gained = 0;
    let moved = false;
    for (let start = 0; start < order.length; start += lineLength) {
      let free = start;
      let mergeable = 0;
      for (let place = start; place < start + lineLength; place++) {
        const exponent = before[order[place]];
        after[order[place]] = 0;
        if (exponent === 0) continue;
        if (exponent === mergeable && exponent < LARGEST_EXPONENT) {
          after[order[free - 1]] = exponent + 1;
          gained += TILE_VALUES[exponent + 1];
          mergeable = 0;
          moved = true;
        } else {
          if (free !== place) moved = true;
          after[order[free++]] = exponent;
          mergeable = exponent;
        }
      }
    }
    return moved ? gained : BLOCKED;
  }
}

export function slidersFor(size: Size): Slider[] {
  return DIRECTIONS.map((direction) => new Slider(direction, size));
}

export function tileSum(exponents: ArrayLike<number>): number {
  let sum = 0;
  for (let cell = 0; cell < exponents.length; cell++) {
    if (exponents[cell] > 0) sum += 2 ** exponents[cell];
  }
  return sum;
}

export function countEmpty(cells: Cells): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === 0) count++;
  return count;
}

/** The index of an empty cell, counting them from 0 in reading order. */
export function nthEmpty(cells: Cells, nth: number): number {
  let cell = -1;
  for (let left = nth; left >= 0; left -= Number(cells[cell] === 0)) cell++;
  return cell;
}
