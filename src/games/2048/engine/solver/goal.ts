import { CHANCE_OF_FOUR, CHANCE_OF_TWO } from '../general/grid.ts';
import type { LinkedLayer } from './explorer.ts';

/** Values layers for one goal, in falling order: each needs only the two above it. */
export class Goal {
  /** 1 if points count toward the goal, else 0. */
  readonly #pointWorth: number;
  /** The values of the positions in the two layers above. */
  #next: Float64Array = new Float64Array(0);
  #afterNext: Float64Array = new Float64Array(0);

  constructor({ countsPoints }: { countsPoints: boolean }) {
    this.#pointWorth = countsPoints ? 1 : 0;
  }

  /** Gives the slid boards' values. `settled` tells those that don't depend on further play. */
  value(layer: LinkedLayer, settled?: (key: number) => number | undefined): Float64Array {
    const values = this.#averageOverTiles(layer);
    if (settled) {
      for (let at = 0; at < values.length; at++) values[at] = settled(layer.slid[at]) ?? values[at];
    }
    [this.#next, this.#afterNext] = [this.#bestOverMoves(layer, values), this.#next];
    return values;
  }

  #averageOverTiles({ cellCounts, spawns }: LinkedLayer): Float64Array {
    const [withTwo, withFour] = [this.#next, this.#afterNext];
    const values = new Float64Array(cellCounts.length);
    for (let at = 0, link = 0; at < values.length; at++) {
      let total = 0;
      for (let cell = 0; cell < cellCounts[at]; cell++, link += 2) {
        total +=
          CHANCE_OF_TWO * withTwo[spawns[link]] + CHANCE_OF_FOUR * withFour[spawns[link + 1]];
      }
      values[at] = total / cellCounts[at];
    }
    return values;
  }

  #bestOverMoves({ moveCounts, moves, gains }: LinkedLayer, slid: Float64Array): Float64Array {
    const pointWorth = this.#pointWorth;
    const values = new Float64Array(moveCounts.length);
    for (let at = 0, link = 0; at < values.length; at++) {
      let best = 0;
      for (let move = 0; move < moveCounts[at]; move++, link++) {
        best = Math.max(best, pointWorth * gains[link] + slid[moves[link]]);
      }
      values[at] = best;
    }
    return values;
  }
}
