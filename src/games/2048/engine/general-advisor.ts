// The engine for every size: expectimax, one level deeper at a time, with a heuristic at the leaves.
import { type Board, exponentsOf } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { DIRECTIONS } from '#2048/rules/lines';
import { formatSize } from '#2048/rules/play';
import { type Advice, type Advisor, adviceFrom, type Effort } from './advisor.ts';
import { DeathCheck } from './death-check.ts';
import {
  BLOCKED,
  type Cells,
  CHANCE_OF_FOUR,
  CHANCE_OF_TWO,
  LARGEST_EXPONENT,
  Slider,
  slidersFor,
} from './grid.ts';

/** With no effort given, go a level deeper while the last one judged fewer boards than this. */
const QUICK_BOARDS = 500;
/** A level that needs more boards takes seconds, and the next would take hours: give it up. */
const MOST_BOARDS = 20_000_000;
const DEEPEST = 24;
/** Reading the clock costs more than judging a board. */
const BOARDS_BETWEEN_CHECKS = 1024;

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

/** An estimating engine for every size and every tile. It needs no download and no solving. */
export function generalAdvisor(): Advisor {
  const searches = new Map<string, Search>();
  return {
    method: 'general',
    advise(board, effort) {
      const search = searches.get(formatSize(board)) ?? new Search(board);
      searches.set(formatSize(board), search);
      return Array.from(deepen(search, board, effort)).at(-1) ?? adviceFrom('general', []);
    },
  };
}

/** The advice at each depth from 1. It ends early at a depth that is too deep for the board. */
export function generalAdviceByDepth(board: Board, depth: number): Iterable<Advice> {
  return deepen(new Search(board), board, { depth });
}

function* deepen(search: Search, board: Board, effort?: Effort): Iterable<Advice> {
  const cells = Uint8Array.from(exponentsOf(board));
  const deepest = effort && 'depth' in effort ? Math.min(effort.depth, DEEPEST) : DEEPEST;
  const deadline = effort && 'ms' in effort ? performance.now() + effort.ms : Infinity;
  const mustStop = (): boolean => search.judged > MOST_BOARDS || performance.now() > deadline;
  let judged = 1;
  let values = search.run(cells, 1);
  for (let depth = 2; values; depth++) {
    const moves = values.map((value, move) => ({ direction: DIRECTIONS[move], value }));
    yield adviceFrom(
      'general',
      moves.filter(({ value }) => value !== BLOCKED),
    );
    // Predicts the next level's size. Growth slows with depth, so the prediction may be twice too high.
    const isHopeless = search.judged ** 2 / judged > 2 * MOST_BOARDS;
    judged = search.judged;
    if (depth > deepest || isHopeless || (!effort && judged >= QUICK_BOARDS)) return;
    values = search.run(cells, depth, mustStop);
  }
}

/** Expectimax for one size: the best move, averaged over every new tile. */
class Search {
  /** How many boards the last search judged. */
  judged = 0;
  readonly #sliders: readonly Slider[];
  readonly #heuristic: Heuristic;
  readonly #check: DeathCheck;
  /** One board to work on for each level. */
  readonly #scratch: readonly Cells[];
  /** The transposition table: the values of boards already searched, by fingerprint. */
  readonly #seen = new Map<number, number>();
  #mustStop = (): boolean => false;
  #nextCheck = 0;
  #stopped = false;

  constructor(size: Size) {
    this.#sliders = slidersFor(size);
    this.#heuristic = new Heuristic(size);
    this.#check = new DeathCheck(size);
    this.#scratch = Array.from(
      { length: DEEPEST + 1 },
      () => new Uint8Array(size.rows * size.columns),
    );
  }

  /** Each move's value, or BLOCKED. Undefined if `mustStop` cut the search short. */
  run(cells: Cells, depth: number, mustStop = (): boolean => false): number[] | undefined {
    this.judged = 0;
    this.#mustStop = mustStop;
    this.#nextCheck = BOARDS_BETWEEN_CHECKS;
    this.#stopped = false;
    const values = this.#sliders.map((slider) => this.#valueOfMove(cells, slider, depth));
    this.#seen.clear();
    return this.#stopped ? undefined : this.#check.zeroDoomedMoves(cells, values);
  }

  #valueOfMove(cells: Cells, slider: Slider, depth: number): number {
    const slid = this.#scratch[depth];
    const gained = slider.slide(cells, slid);
    if (gained === BLOCKED) return BLOCKED;
    this.judged++;
    return gained + (depth === 1 ? this.#heuristic.estimate(slid) : this.#searchOnce(slid, depth));
  }

  #searchOnce(slid: Cells, depth: number): number {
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

/** A hash of 53 bits, made of two shorter ones. A board of 64 cells is too large for an exact key. */
function fingerprint(cells: Cells, depth: number): number {
  let low = Math.imul(depth, 0x27d4eb2f);
  let high = low;
  for (let cell = 0; cell < cells.length; cell++) {
    low = Math.imul(low ^ (low >>> 15) ^ cells[cell], 0x85ebca6b);
    high = Math.imul(high ^ (high >>> 13) ^ cells[cell], 0xc2b2ae35);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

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
