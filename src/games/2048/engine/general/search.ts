import type { Size } from '#2048/rules/gameboard';
import type { MoveValue } from '../advisor.ts';
import {
  BLOCKED,
  type Cells,
  CHANCE_OF_FOUR,
  CHANCE_OF_TWO,
  type Slider,
  slidersFor,
} from './grid.ts';
import { Heuristic } from './heuristic.ts';

export const DEEPEST = 24;
/** Reading the clock costs more than judging a board. */
const BOARDS_BETWEEN_CHECKS = 1024;

/** Expectimax for one size: the best move, averaged over every new tile. */
export class Search {
  /** How many boards the last search judged. */
  judged = 0;
  readonly #sliders: readonly Slider[];
  readonly #heuristic: Heuristic;
  /** One board to work on for each level. */
  readonly #scratch: readonly Cells[];
  /** Values of boards that different moves and tiles lead to. */
  readonly #seen = new Map<number, number>();
  #mustStop = (): boolean => false;
  #nextCheck = 0;
  #stopped = false;

  constructor(size: Size) {
    this.#sliders = slidersFor(size);
    this.#heuristic = new Heuristic(size);
    this.#scratch = Array.from(
      { length: DEEPEST + 1 },
      () => new Uint8Array(size.rows * size.columns),
    );
  }

  /** The legal moves' values, or undefined if `mustStop` cut the search short. */
  run(cells: Cells, depth: number, mustStop = (): boolean => false): MoveValue[] | undefined {
    this.judged = 0;
    this.#mustStop = mustStop;
    this.#nextCheck = BOARDS_BETWEEN_CHECKS;
    this.#stopped = false;
    const values = this.#sliders
      .map((slider) => ({
        direction: slider.direction,
        value: this.#valueOfMove(cells, slider, depth),
      }))
      .filter(({ value }) => value !== BLOCKED);
    this.#seen.clear();
    return this.#stopped ? undefined : values;
  }

  #valueOfMove(cells: Cells, slider: Slider, depth: number): number {
    const slid = this.#scratch[depth];
    const gained = slider.slide(cells, slid);
    if (gained === BLOCKED) return BLOCKED;
    this.judged++;
    return gained + (depth === 1 ? this.#heuristic.estimate(slid) : this.#recall(slid, depth));
  }

  #recall(slid: Cells, depth: number): number {
    if (this.judged >= this.#nextCheck) {
      this.#nextCheck = this.judged + BOARDS_BETWEEN_CHECKS;
      this.#stopped ||= this.#mustStop();
    }
    if (this.#stopped) return 0;
    const key = fingerprint(slid, depth);
    let value = this.#seen.get(key);
    if (value === undefined) {
      value = this.#averageOverTiles(slid, depth - 1);
      this.#seen.set(key, value);
    }
    return value;
  }

  #averageOverTiles(cells: Cells, depth: number): number {
    let total = 0;
    let empty = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== 0) continue;
      cells[cell] = 1;
      total += CHANCE_OF_TWO * this.#bestValue(cells, depth);
      cells[cell] = 2;
      total += CHANCE_OF_FOUR * this.#bestValue(cells, depth);
      cells[cell] = 0;
      empty++;
    }
    return total / empty;
  }

  /** A dead board is worth nothing more. */
  #bestValue(cells: Cells, depth: number): number {
    let best = 0;
    for (const slider of this.#sliders) {
      best = Math.max(best, this.#valueOfMove(cells, slider, depth));
    }
    return best;
  }
}

/** Two hashes in 53 bits, since a board of 64 cells fits no number. */
function fingerprint(cells: Cells, depth: number): number {
  let low = Math.imul(depth, 0x27d4eb2f);
  let high = low;
  for (let cell = 0; cell < cells.length; cell++) {
    low = Math.imul(low ^ (low >>> 15) ^ cells[cell], 0x85ebca6b);
    high = Math.imul(high ^ (high >>> 13) ^ cells[cell], 0xc2b2ae35);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
