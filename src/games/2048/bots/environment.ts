// A fast game of 2048 for bots: the environment, and the boards that it changes in place.
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import {
  BLOCKED,
  type Cells,
  countEmpty,
  nthEmpty,
  type Slider,
  slidersFor,
} from '#2048/engine/grid';
import { type Board, boardFromExponents, exponentsOf, LONGEST_SIDE } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { checkOptions, formatSize, openingBoard, TILES_PER_FOUR } from '#2048/rules/play';
import { chanceFromSeed, freshSeed, type Seed } from '#core/chance';
import { badArgument, checkOptionNames } from '#core/input';

/** A move as its index in `DIRECTIONS`: 0 is up, 1 down, 2 left and 3 right. */
export type Action = 0 | 1 | 2 | 3;

export interface EnvironmentOptions {
  readonly size?: Size;
  /** A position to start from, in place of two random tiles. */
  readonly board?: Board;
  readonly seed?: Seed;
}

type Generator = ReturnType<typeof xoroshiro128plusFromState>;

const ACTIONS: readonly Action[] = [0, 1, 2, 3];
/** There are only 16 sets of legal moves. Each is found by its mask. */
const ACTION_SETS = Array.from({ length: 16 }, (_, mask) =>
  Object.freeze(ACTIONS.filter((action) => mask & (1 << action))),
);

const SCRATCH = new Uint8Array(LONGEST_SIDE ** 2);

/** The bits of a row that only tiles above 32768 set. The tables have no room for those. */
const LARGE = 0xf0f0f0f0 | 0;
/** Multiplying by this adds each byte to all the bytes above it. */
const EACH_BYTE = 0x01010101;
const LINES = 2 ** 16;
/** By a line's four exponents in 16 bits: the line slid toward its first cell, then its last. */
const SLID = new Int32Array(2 * LINES);
const GAINS = new Int32Array(LINES);
let areTablesFilled = false;

/**
 * A game of 2048 that changes in place, for search and learning. A seed gives the same tiles here
 * as in `newGame`, the page and the command.
 *
 * @example
 * const game = new Environment({ seed: 7 });
 * while (!game.over) game.step(game.legalMoves()[0]);
 * console.log(game.score, game.moves);
 */
export class Environment {
  /** The board in reading order as exponents: 0 is empty, 1 is a 2, 11 is 2048. It may be written to. */
  readonly cells: Uint8Array;
  score = 0;
  moves = 0;
  readonly #opening: Uint8Array;
  readonly #grid: Grid;
  #generator: Generator;

  /** Given another environment, it becomes a copy of that one. */
  constructor(from: EnvironmentOptions | Environment = {}) {
    if (from instanceof Environment) {
      this.#opening = from.#opening;
      this.#grid = from.#grid.copy();
      this.#generator = from.#generator.clone();
      this.cells = this.#grid.cells;
      this.score = from.score;
      this.moves = from.moves;
      return;
    }
    const { seed = freshSeed(), ...wanted } = checkOptionNames(from, ['size', 'board', 'seed']);
    const options = checkOptions(wanted);
    this.#opening = Uint8Array.from(exponentsOf(openingBoard(options)));
    this.cells = this.#opening.slice();
    this.#grid = gridFor(options.size, this.cells);
    this.#generator = generatorFor(seed);
    this.reset();
  }

  /** The position as the rules and the engines take it. */
  get board(): Board {
    return boardFromExponents(this.#grid.size, this.cells);
  }

  get over(): boolean {
    return this.#grid.legalMask() === 0;
  }

  /** Starts the game of `seed`. Without a seed, the luck goes on from the last game. */
  reset(seed?: Seed): void {
    if (seed !== undefined) this.#generator = generatorFor(seed);
    this.cells.set(this.#opening);
    this.score = 0;
    this.moves = 0;
    if (this.#grid.countEmpty() < this.cells.length) return;
    this.#addTile();
    this.#addTile();
  }

  /** The moves that change the board, in the order of their numbers. */
  legalMoves(): readonly Action[] {
    return ACTION_SETS[this.#grid.legalMask()];
  }

  /** Slides and adds the new tile. Gives the points gained, or -1 if nothing moves. */
  step(action: Action): number {
    const gained = this.slide(action);
    if (gained !== BLOCKED) this.#addTile();
    return gained;
  }

  /** As `step`, but adds no tile: a search can then try each one in `cells`. */
  slide(action: Action): number {
    if (action !== (action & 3)) throw badArgument('action', '0, 1, 2 or 3', action);
    const gained = this.#grid.slide(action);
    if (gained === BLOCKED) return BLOCKED;
    this.score += gained;
    this.moves++;
    return gained;
  }

  /** The copy has the same luck: the same moves meet the same tiles. */
  copy(): Environment {
    return new Environment(this);
  }

  /** Takes another's position, score and count of moves, but keeps its own luck, as a play-out needs. */
  load(other: Environment): void {
    const { size } = this.#grid;
    const theirs = other instanceof Environment ? other.#grid.size : undefined;
    if (theirs?.rows !== size.rows || theirs.columns !== size.columns) {
      throw badArgument(
        'other',
        `new Environment({ size: parseSize("${formatSize(size)}") })`,
        other,
      );
    }
    this.cells.set(other.cells);
    this.score = other.score;
    this.moves = other.moves;
  }

  /** Makes the same two draws as `play` does. */
  #addTile(): void {
    const grid = this.#grid;
    const cell = grid.nthEmpty(below(this.#generator, grid.countEmpty()));
    this.cells[cell] = below(this.#generator, TILES_PER_FOUR) === 0 ? 2 : 1;
  }
}

function generatorFor(seed: Seed): Generator {
  return xoroshiro128plusFromState(chanceFromSeed(seed));
}

/** The same draw as `Random.below`, in 32-bit arithmetic. Its floats would take half of a step's time. */
function below(generator: Generator, count: number): number {
  for (;;) {
    const word = (generator.next() ^ 0x80000000) >>> 0;
    const rest = (word % (count >>> 0)) | 0;
    // The last run of `count` words is incomplete, and would favour the low numbers.
    if (word - rest <= 2 ** 32 - count) return rest;
  }
}

/** A board of any size, which works tile by tile. */
class Grid {
  readonly size: Size;
  readonly cells: Cells;
  protected readonly sliders: readonly Slider[];

  constructor(size: Size, cells: Cells, sliders: readonly Slider[] = slidersFor(size)) {
    this.size = size;
    this.cells = cells;
    this.sliders = sliders;
  }

  copy(): Grid {
    return new Grid(this.size, this.cells.slice(), this.sliders);
  }

  /** Bit N is set if the move at index N of `DIRECTIONS` changes the board. */
  legalMask(): number {
    let mask = 0;
    for (let action = 0; action < 4; action++) {
      if (this.sliders[action].slide(this.cells, SCRATCH) !== BLOCKED) mask |= 1 << action;
    }
    return mask;
  }

  /** Gives the points gained, or BLOCKED. */
  slide(action: number): number {
    const { cells } = this;
    const gained = this.sliders[action].slide(cells, SCRATCH);
    for (let cell = 0; cell < cells.length; cell++) cells[cell] = SCRATCH[cell];
    return gained;
  }

  countEmpty(): number {
    return countEmpty(this.cells);
  }

  nthEmpty(nth: number): number {
    return nthEmpty(this.cells, nth);
  }
}

function gridFor(size: Size, cells: Cells): Grid {
  if (size.rows !== 4 || size.columns !== 4) return new Grid(size, cells);
  if (!areTablesFilled) fillTables();
  return new WordGrid(size, cells);
}

/** A faster board for 4x4. It reads a row as one 32-bit word, and works on its four bytes at once. */
class WordGrid extends Grid {
  readonly #rows = new DataView(this.cells.buffer);

  override copy(): Grid {
    return new WordGrid(this.size, this.cells.slice(), this.sliders);
  }

  override legalMask(): number {
    const rows = this.#rows;
    const a = rows.getInt32(0, true);
    const b = rows.getInt32(4, true);
    const c = rows.getInt32(8, true);
    const d = rows.getInt32(12, true);
    if ((a | b | c | d) & LARGE) return super.legalMask();
    const inA = tiles(a);
    const inB = tiles(b);
    const inC = tiles(c);
    const inD = tiles(d);
    // A tile moves if its neighbour is its equal, or is empty.
    const vertical = (inA & ~tiles(a ^ b)) | (inB & ~tiles(b ^ c)) | (inC & ~tiles(c ^ d));
    const horizontal =
      (inA & ~tiles(a ^ (a >> 8))) |
      (inB & ~tiles(b ^ (b >> 8))) |
      (inC & ~tiles(c ^ (c >> 8))) |
      (inD & ~tiles(d ^ (d >> 8)));
    const up = vertical | (inB & ~inA) | (inC & ~inB) | (inD & ~inC);
    const down = vertical | (inA & ~inB) | (inB & ~inC) | (inC & ~inD);
    const left =
      horizontal |
      ((inA >> 8) & ~inA) |
      ((inB >> 8) & ~inB) |
      ((inC >> 8) & ~inC) |
      ((inD >> 8) & ~inD);
    const right =
      horizontal |
      ((inA << 8) & ~inA) |
      ((inB << 8) & ~inB) |
      ((inC << 8) & ~inC) |
      ((inD << 8) & ~inD);
    return (up && 1) | (down && 2) | (left && 4) | (right && 8);
  }

  override slide(action: number): number {
    const rows = this.#rows;
    const a = rows.getInt32(0, true);
    const b = rows.getInt32(4, true);
    const c = rows.getInt32(8, true);
    const d = rows.getInt32(12, true);
    if ((a | b | c | d) & LARGE) return super.slide(action);
    const isVertical = action < 2;
    const first = isVertical ? column(a, b, c, d, 0) : packed(a);
    const second = isVertical ? column(a, b, c, d, 8) : packed(b);
    const third = isVertical ? column(a, b, c, d, 16) : packed(c);
    const fourth = isVertical ? column(a, b, c, d, 24) : packed(d);
    const toward = action & 1;
    const e = SLID[2 * first + toward];
    const f = SLID[2 * second + toward];
    const g = SLID[2 * third + toward];
    const h = SLID[2 * fourth + toward];
    const top = isVertical ? row(e, f, g, h, 0) : e;
    const upper = isVertical ? row(e, f, g, h, 8) : f;
    const lower = isVertical ? row(e, f, g, h, 16) : g;
    const bottom = isVertical ? row(e, f, g, h, 24) : h;
    if (((top ^ a) | (upper ^ b) | (lower ^ c) | (bottom ^ d)) === 0) return BLOCKED;
    rows.setInt32(0, top, true);
    rows.setInt32(4, upper, true);
    rows.setInt32(8, lower, true);
    rows.setInt32(12, bottom, true);
    return GAINS[first] + GAINS[second] + GAINS[third] + GAINS[fourth];
  }

  override countEmpty(): number {
    const rows = this.#rows;
    let counts = 0;
    for (let at = 0; at < 16; at += 4) counts += tiles(rows.getInt32(at, true));
    return 16 - (Math.imul(counts, EACH_BYTE) >> 24);
  }

  override nthEmpty(nth: number): number {
    const rows = this.#rows;
    const pastNth = Math.imul(0x3f - nth, EACH_BYTE);
    let reached = 0;
    let before = 0;
    for (let at = 0; at < 16; at += 4) {
      // Each byte holds how many cells are empty up to and including its own.
      const seen = Math.imul((tiles(rows.getInt32(at, true)) ^ EACH_BYTE) + before, EACH_BYTE);
      reached += ((seen + pastNth) >> 6) & EACH_BYTE;
      before = seen >> 24;
    }
    // The cells at which the count has passed `nth` are the wanted one and all after it.
    return 16 - (Math.imul(reached, EACH_BYTE) >> 24);
  }
}

/** A 1 in each byte that isn't 0. No exponent fills the two top bits of its byte. */
function tiles(word: number): number {
  return ((word + 0x3f3f3f3f) >> 6) & 0x01010101;
}

/** Four bytes as four digits of four bits. */
function packed(word: number): number {
  const pairs = (word | (word >> 4)) & 0x00ff00ff;
  return (pairs | (pairs >> 8)) & 0xffff;
}

/** The byte at `shift` of each row, packed. */
function column(a: number, b: number, c: number, d: number, shift: number): number {
  return (((a | (b << 4)) >> shift) & 0xff) | ((((c | (d << 4)) >> shift) & 0xff) << 8);
}

/** The byte at `shift` of each column. */
function row(a: number, b: number, c: number, d: number, shift: number): number {
  const top = ((a >> shift) & 0xff) | (((b >> shift) & 0xff) << 8);
  return top | (((c >> shift) & 0xff) << 16) | ((d >> shift) << 24);
}

function fillTables(): void {
  const sliders = slidersFor({ rows: 1, columns: 4 }).slice(2);
  const [before, after] = [new Uint8Array(4), new Uint8Array(4)];
  const word = new DataView(after.buffer);
  for (let line = 0; line < LINES; line++) {
    for (let cell = 0; cell < 4; cell++) before[cell] = (line >> (4 * cell)) & 15;
    sliders.forEach((slider, toward) => {
      // A line merges the same values either way.
      GAINS[line] = Math.max(0, slider.slide(before, after));
      SLID[2 * line + toward] = word.getInt32(0, true);
    });
  }
  areTablesFilled = true;
}
