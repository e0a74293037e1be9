import type { Size } from '#2048/rules/gameboard';
import { type Cells, LARGEST_EXPONENT, Slider } from './grid.ts';

// The heuristic's penalties, tuned by play on 3x3, 3x4 and 4x4.
/** Steps between neighbours. */
const ROUGHNESS = 2;
/** Lines that rise and fall, when they should run one way. */
const DISORDER = 1.4;
/** Every tile, and large ones most, so that a merge always lowers the penalty. */
const BULK = 2;
/** A full board with nothing to merge. Each empty cell and each pair halves it. */
const CROWDING = 1;

/** On larger boards the end of the game is too far away to guess at. */
const FORESEEABLE_CELLS = 16;

/** Guesses the points still to come from a board that has just slid. It is always positive. */
export class Heuristic {
  readonly #axes: readonly Slider[];
  /** About what perfect play scores, where that is known: 64 on 2x2, 4,608 on 3x3. */
  readonly #perfectScore: number;
  /** By exponent. Tiles too large to be made on this board all weigh the same. */
  readonly #weights: Float64Array;
  readonly #crowding: Float64Array;

  constructor(size: Size) {
    const cells = size.rows * size.columns;
    const reach = Math.min(cells, FORESEEABLE_CELLS);
    // The larger the board, the less any one tile is in the way.
    const scale = (cells + reach) / 2;
    this.#axes = [new Slider('left', size), new Slider('up', size)];
    this.#perfectScore = cells * 2 ** reach;
    this.#weights = Float64Array.from(
      { length: LARGEST_EXPONENT + 1 },
      (_, exponent) => (Math.min(exponent, cells + 1) / scale) ** 2,
    );
    this.#crowding = Float64Array.from(
      { length: 2 * cells + 1 },
      (_, openings) => CROWDING / 2 ** openings,
    );
  }

  estimate(cells: Cells): number {
    const weights = this.#weights;
    let penalty = 0;
    let openings = 0;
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
          if (exponent === unpaired) openings++;
          unpaired = exponent === unpaired ? 0 : exponent;
        }
        penalty += ROUGHNESS * steps + DISORDER * (steps - Math.abs(last - first));
      }
    }
    for (let cell = 0; cell < cells.length; cell++) {
      penalty += BULK * weights[cells[cell]];
      if (cells[cell] === 0) openings++;
    }
    return this.#perfectScore / (1 + penalty + this.#crowding[openings]);
  }
}
