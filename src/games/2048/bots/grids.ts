// Boards of exponents that change in place: one for any size, and a faster one for 4x4.
import {
  BLOCKED,
  type Cells,
  countEmpty,
  type Slider,
  slidersFor,
} from '#2048/engine/general/grid';
import { LONGEST_SIDE } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';

const SCRATCH = new Uint8Array(LONGEST_SIDE ** 2);

/** Works tile by tile. */
export class Grid {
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

  /** Counting from 0, in reading order. */
  nthEmpty(nth: number): number {
    let cell = this.cells.indexOf(0);
    for (let left = nth; left > 0; left--) cell = this.cells.indexOf(0, cell + 1);
    return cell;
  }
}

export function gridFor(size: Size, cells: Cells): Grid {
  if (size.rows !== 4 || size.columns !== 4) return new Grid(size, cells);
  if (!areTablesFilled) fillTables();
  return new WordGrid(size, cells);
}

/** The bits of a row that only tiles above 32768 set. The tables have no room for those. */
const LARGE = 0xf0f0f0f0 | 0;
/** Multiplying by this adds each byte to all the bytes above it. */
const EACH_BYTE = 0x01010101;
const LINES = 2 ** 16;
/** By a line's four exponents in 16 bits: the line slid toward its first cell, then its last. */
const SLID = new Int32Array(2 * LINES);
const GAINS = new Int32Array(LINES);
let areTablesFilled = false;

/** Reads a row as one 32-bit word, and works on its four bytes at once. */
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
