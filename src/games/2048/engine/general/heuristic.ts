import type { Size } from '#2048/rules/gameboard';
import { type Cells, LARGEST_EXPONENT, Slider } from './grid.ts';

// What each kind of trouble counts for, tuned by play on 3x3, 3x4 and 4x4.
/** Steps between neighbours. */
const ROUGHNESS = 2;
/** Lines that rise and fall, when they should run one way. */
const DISORDER = 1.4;
/** Tiles, large ones most: merging always lightens a board. */
const BULK = 2;
/** A full board with nothing to merge. Each empty cell and each pair halves it. */
const CROWDING = 1;

/** On larger boards the end of the game is too far away to guess at. */
const FORESEEABLE_CELLS = 16;

/** Guesses the points still to come from a board that has just slid. Always above nothing. */
export class Heuristic {
  readonly #axes: readonly Slider[];
  /** About what perfect play scores, where that is known: 64 on 2x2, 4,608 on 3x3. */
  readonly #prospect: number;
  /** By exponent. Tiles too large to be made on the board are all alike: they are in the way. */
  readonly #weights: Float64Array;
  readonly #crowding: Float64Array;

  constructor(size: Size) {
    const cells = size.rows * size.columns;
    const reach = Math.min(cells, FORESEEABLE_CELLS);
    // The larger the board, the less any one tile is in the way.
    const scale = (cells + reach) / 2;
    this.#axes = [new Slider('left', size), new Slider('up', size)];
    this.#prospect = cells * 2 ** reach;
    this.#weights = Float64Array.from(
      { length: LARGEST_EXPONENT + 1 },
      (_, exponent) => (Math.min(exponent, cells + 1) / scale) ** 2,
    );
    this.#crowding = Float64Array.from(
      { length: 2 * cells + 1 },
      (_, room) => CROWDING / 2 ** room,
    );
  }

  estimate(cells: Cells): number {
    const weights = this.#weights;
    let trouble = 0;
    let room = 0;
    for (const { order, lineLength } of this.#axes) {
      for (let start = 0; start < order.length; start += lineLength) {
        let unpaired = cells[order[start]];
        const first = weights[unpaired];
        let last = first;
        let steps = 0;
        for (let place = start + 1; place < start + lineLength; place++) {
          const exponent = cells[order[place]];
          steps += Math.abs(weights[exponent] - last);
          last = weights[exponent];
          if (exponent === 0) continue;
          if (exponent === unpaired) room++;
          unpaired = exponent === unpaired ? 0 : exponent;
        }
        trouble += ROUGHNESS * steps + DISORDER * (steps - Math.abs(last - first));
      }
    }
    for (let cell = 0; cell < cells.length; cell++) {
      trouble += BULK * weights[cells[cell]];
      if (cells[cell] === 0) room++;
    }
    return this.#prospect / (1 + trouble + this.#crowding[room]);
  }
}
