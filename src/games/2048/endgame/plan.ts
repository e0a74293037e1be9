// An endgame's layers, and what solving them costs. A layer is all the boards of one weight, which
// is half their tile sum: see `weigh` in ../engine/assembly/endgame/rules.ts.
import { type Endgame, largestSmall } from './position.ts';

/** Two layers in this many are kept. A longer period keeps less, and makes the search between slower. */
const CHECKPOINT_PERIOD = 20;
const LARGE_WEIGHT = 16;
const MOST_TAIL_CELLS = 6;
/** The kernel's tables whose size is fixed, and the search's memory of recent boards. */
const FIXED_BYTES = 12 * 2 ** 20;
const SEARCH_BYTES = 32 * 2 ** 20;

export class Plan {
  readonly endgame: Endgame;
  readonly period: number;
  readonly freeCells: number;
  /** The exponents that a free cell can hold, with 0 for an empty one. */
  readonly tiles: readonly number[];
  /** The weight of the large tiles alone, and that of the highest checkpoint. */
  readonly lightest: number;
  readonly top: number;
  /** A bit for each cell of the tail: see ../engine/assembly/endgame/places.ts. */
  readonly tailCells: number;
  /** At least as many places as any layer has. */
  readonly largestLayer: number;
  /** How many boards each weight has. */
  readonly #boards: Float64Array;
  readonly #indexBytes: number;

  constructor(endgame: Endgame, period = CHECKPOINT_PERIOD) {
    const free = ~endgame.locked & 0xffff;
    this.endgame = endgame;
    this.period = period;
    this.freeCells = countBits(free);
    this.tiles = tilesOf(endgame);
    this.lightest = this.weigh(endgame.large);
    const heaviestSmall = this.weigh([largestSmall(endgame)]);
    this.top = this.checkpointFor(this.lightest + this.freeCells * heaviestSmall);
    this.tailCells = chooseTail(free);
    this.#boards = this.#countBoards(this.freeCells);

    const parts = [countBits(free & ~this.tailCells), countBits(this.tailCells)];
    const [heads, tails] = parts.map((cells) => sum(this.#countBoards(cells)));
    const codes = sum(parts.map((cells) => this.tiles.length ** cells));
    // Each head's run is filled up to a multiple of four places.
    const largest = this.#boards
      .subarray(this.lightest)
      .reduce((most, each) => Math.max(most, each));
    this.largestLayer = largest + 4 * heads + 4;
    this.#indexBytes = FIXED_BYTES + 32 * codes + 96 * (heads + tails) + 256 * (this.top + 2);
  }

  weigh(exponents: readonly number[]): number {
    const small = largestSmall(this.endgame);
    return sum(
      exponents.map((exponent) => ((2 ** exponent) >> 1) * (exponent > small ? LARGE_WEIGHT : 1)),
    );
  }

  /** The weight of the lower layer of the first checkpoint that a board of this weight meets. */
  checkpointFor(weight: number): number {
    return this.lightest + Math.ceil((weight - 1 - this.lightest) / this.period) * this.period;
  }

  /** How many boards there are from this weight up. */
  boardsFrom(weight: number): number {
    return sum(this.#boards.subarray(weight));
  }

  /** Three layers of floats, and a packed one. */
  get sweepBytes(): number {
    return this.#indexBytes + 15 * this.largestLayer;
  }

  /** Two packed layers. */
  get searchBytes(): number {
    return this.#indexBytes + SEARCH_BYTES + 5 * this.largestLayer;
  }

  /** For each weight, the ways to fill so many cells. */
  #countBoards(cells: number): Float64Array {
    const weights = this.tiles.map((exponent) => this.weigh([exponent]));
    let counts = new Float64Array(this.top + 2).fill(1, 0, 1);
    for (let cell = 0; cell < cells; cell++) {
      const fewer = counts;
      counts = new Float64Array(fewer.length);
      for (const weight of weights) {
        for (let total = weight; total < counts.length; total++)
          counts[total] += fewer[total - weight];
      }
    }
    return counts;
  }
}

/** The small tiles, the large ones, and whatever the large ones can merge into. */
function tilesOf(endgame: Endgame): number[] {
  const tiles = Array.from({ length: largestSmall(endgame) + 1 }, (_, exponent) => exponent);
  for (let exponent = tiles.length, merged = 0; exponent < 15; exponent++) {
    const count = merged + endgame.large.filter((each) => each === exponent).length;
    if (count > 0) tiles.push(exponent);
    merged = count >> 1;
  }
  return tiles;
}

/**
 * Whole rows, with about three fifths of the free cells: that makes long runs from small tables. Of equal
 * choices it takes the rows nearest the locks, which measured a fifth faster.
 */
function chooseTail(free: number): number {
  const rowSets = Array.from({ length: 16 }, (_, rows) =>
    sum([0, 1, 2, 3].map((row) => ((rows >> row) & 1) * (free & (15 << (4 * row))))),
  );
  const misfit = (cells: number): number => Math.abs(countBits(cells) - 0.6 * countBits(free));
  return rowSets
    .filter((cells) => countBits(cells) <= MOST_TAIL_CELLS)
    .reduce((best, cells) => (misfit(cells) < misfit(best) ? cells : best));
}

function countBits(bits: number): number {
  return bits.toString(2).replaceAll('0', '').length;
}

function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const each of numbers) total += each;
  return total;
}
