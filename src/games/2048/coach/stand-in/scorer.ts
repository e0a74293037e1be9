// Slides and scores all four moves by table look-ups. Play-outs spend nearly all their time here,
// so offsets and bits are written as numbers: bundlers turn named ones into variables.
import type { Size } from '#2048/rules/gameboard';
import { type Rows, TOP_EXPONENT } from './home.ts';
import { addLineTraits, addMoveTraits, dot, SITUATIONS, TRAITS, type Traits } from './traits.ts';

/** Scores the moves of one position after another by a style's weights. It allocates nothing. */
export class Scorer {
  readonly size: Size;
  /** The position: its rows from 0, and the same cells again as columns from 8. */
  readonly position = new Int32Array(16);
  /** After `score`: the board after each move's slide, in 16 numbers like the position's. */
  readonly slid = new Int32Array(64);
  /** For each move. One that changes nothing scores minus infinity. */
  readonly scores = new Float64Array(4);
  /** The exponent of the largest tile after each move. */
  readonly largest = new Int32Array(4);
  readonly #situations = new Int32Array(4);
  readonly #situationScores = new Float64Array(SITUATIONS);
  readonly #rows: LineTable;
  readonly #columns: LineTable;
  readonly #isStandard: boolean;
  #positions = 0;

  constructor({ rows, columns }: Size, weights: Traits) {
    this.size = { rows, columns };
    this.#isStandard = rows === 4 && columns === 4;
    this.#rows = new LineTable(true, rows, columns, weights);
    this.#columns = new LineTable(false, columns, rows, weights);
    const traits = new Float64Array(TRAITS.length);
    for (let situation = 0; situation < SITUATIONS; situation++) {
      addMoveTraits(situation, traits.fill(0));
      this.#situationScores[situation] = dot(traits, weights);
    }
  }

  /** The work done so far, in moves on 4x4. Budgets count this, so no result depends on a clock. */
  get work(): number {
    const perPosition = this.#isStandard ? 1 : 1 + (this.size.rows * this.size.columns) / 8;
    return this.#positions * perPosition;
  }

  load(rows: Rows): void {
    this.position.set(rows);
    transpose(this.position, 0, 8, this.size.rows, this.size.columns);
  }

  /** A copy of the board after a move's slide. */
  rowsAfter(move: number): Rows {
    return this.slid.slice(16 * move, 16 * move + this.size.rows);
  }

  isLegal(move: number): boolean {
    return this.scores[move] > Number.NEGATIVE_INFINITY;
  }

  score(): void {
    this.#positions++;
    if (!(this.#isStandard && this.#scoreStandard())) this.#scoreAnySize();
  }

  #scoreAnySize(): void {
    const { position, slid } = this;
    const { rows: height, columns: width } = this.size;
    for (let move = 0; move < 4; move++) {
      const table = move < 2 ? this.#columns : this.#rows;
      const axis = move < 2 ? 8 : 0;
      const count = move < 2 ? width : height;
      const at = 16 * move;
      let before = 0;
      for (let index = 0; index < count; index++) {
        const entry = table.find(position[axis + index]);
        slid[at + axis + index] = table.entries[entry + 1 + (move & 1)];
        before |= table.entries[entry + 3];
      }
      this.scores[move] = Number.NEGATIVE_INFINITY;
      if ((before & (0x10000 << (move & 1))) === 0) continue;
      transpose(slid, at + axis, at + 8 - axis, count, height + width - count);
      let score = 0;
      let room = 0;
      let facts = 0;
      for (let line = 0; line < height + width; line++) {
        const isRow = line < height;
        const lines = isRow ? this.#rows : this.#columns;
        const index = isRow ? line : line - height;
        const entry = lines.find(slid[at + (isRow ? 0 : 8) + index]);
        score += lines.scoreOf(entry, index);
        room += lines.entries[entry + 3] >>> 24;
        facts |= lines.entries[entry + 3] & (isRow ? -1 : 0x10000);
      }
      this.#finish(move, score, before, facts, room);
    }
  }

  /** The same for 4x4, with no loops or checks. False if it met a line not yet in the tables. */
  #scoreStandard(): boolean {
    const { position, slid } = this;
    for (let move = 0; move < 4; move++) {
      const { entries, scores } = move < 2 ? this.#columns : this.#rows;
      const across = move < 2 ? this.#rows : this.#columns;
      const axis = move < 2 ? 8 : 0;
      const way = 1 + (move & 1);
      const p0 = position[axis] << 3;
      const p1 = position[axis + 1] << 3;
      const p2 = position[axis + 2] << 3;
      const p3 = position[axis + 3] << 3;
      const before = entries[p0 + 3] | entries[p1 + 3] | entries[p2 + 3] | entries[p3 + 3];
      // An entry that was never filled holds NaN's bits.
      if (before & 0x40000000) return false;
      this.scores[move] = Number.NEGATIVE_INFINITY;
      if ((before & (0x8000 << way)) === 0) continue;
      const a0 = entries[p0 + way];
      const a1 = entries[p1 + way];
      const a2 = entries[p2 + way];
      const a3 = entries[p3 + way];
      const even = a0 | (a2 << 16);
      const odd = a1 | (a3 << 16);
      const first = (even & 0x0f0f0f0f) | ((odd & 0x0f0f0f0f) << 4);
      const second = ((even >>> 4) & 0x0f0f0f0f) | (odd & 0xf0f0f0f0);
      const b0 = (first & 0xff) | ((first >>> 8) & 0xff00);
      const b1 = (second & 0xff) | ((second >>> 8) & 0xff00);
      const b2 = ((first >>> 8) & 0xff) | ((first >>> 16) & 0xff00);
      const b3 = ((second >>> 8) & 0xff) | ((second >>> 16) & 0xff00);
      const score =
        scores[8 * a0 + 4] +
        scores[8 * a1 + 5] +
        scores[8 * a2 + 6] +
        scores[8 * a3 + 7] +
        across.scores[8 * b0 + 4] +
        across.scores[8 * b1 + 5] +
        across.scores[8 * b2 + 6] +
        across.scores[8 * b3 + 7];
      if (Number.isNaN(score)) return false;
      const a = 16 * move + axis;
      const b = 16 * move + 8 - axis;
      slid[a] = a0;
      slid[a + 1] = a1;
      slid[a + 2] = a2;
      slid[a + 3] = a3;
      slid[b] = b0;
      slid[b + 1] = b1;
      slid[b + 2] = b2;
      slid[b + 3] = b3;
      const f0 = entries[8 * a0 + 3];
      const f1 = entries[8 * a1 + 3];
      const f2 = entries[8 * a2 + 3];
      const f3 = entries[8 * a3 + 3];
      const g0 = across.entries[8 * b0 + 3];
      const g1 = across.entries[8 * b1 + 3];
      const g2 = across.entries[8 * b2 + 3];
      const g3 = across.entries[8 * b3 + 3];
      const along = f0 | f1 | f2 | f3;
      const crossing = g0 | g1 | g2 | g3;
      const facts = move < 2 ? crossing | (along & 0x10000) : along | (crossing & 0x10000);
      this.#finish(move, score, before, facts, (f0 + f1 + f2 + f3 + g0 + g1 + g2 + g3) >>> 24);
    }
    return true;
  }

  /** Adds the worth of the move as a whole. `addMoveTraits` names the bits of its situation. */
  #finish(move: number, score: number, before: number, facts: number, room: number): void {
    const homeRow = this.position[0];
    const top = this.slid[16 * move];
    const bottom = this.slid[16 * move + this.size.rows - 1];
    const end = 4 * this.size.columns - 4;
    const wasLargest = 31 - Math.clz32(before & 0xffff);
    const largest = 31 - Math.clz32(facts & 0xffff);
    const elsewhere =
      +(top >>> end === largest) | +((bottom & 15) === largest) | +(bottom >>> end === largest);
    const situation =
      move |
      (+((homeRow & 15) === wasLargest) << 2) |
      (+(top !== homeRow) << 3) |
      (+(largest >= 6) << 4) |
      (+((top & 15) === largest) << 5) |
      (elsewhere << 6) |
      (+((facts & 0x30000) === 0) << 7) |
      (Math.min(room, 7) << 8);
    this.largest[move] = largest;
    this.#situations[move] = situation;
    this.scores[move] = score + this.#situationScores[situation];
  }

  /** The traits of a legal move, after `score`. Its score is their sum by the weights. */
  traitsOf(move: number): Traits {
    const { rows, columns } = this.size;
    const traits = new Float64Array(TRAITS.length);
    for (let index = 0; index < rows; index++) {
      addLineTraits(this.slid[16 * move + index], { isRow: true, index, length: columns }, traits);
    }
    for (let index = 0; index < columns; index++) {
      addLineTraits(
        this.slid[16 * move + 8 + index],
        { isRow: false, index, length: rows },
        traits,
      );
    }
    addMoveTraits(this.#situations[move], traits);
    return traits;
  }
}

/** Writes at `to` the lines that cross the `count` lines at `from`. */
function transpose(
  lines: Int32Array,
  from: number,
  to: number,
  count: number,
  length: number,
): void {
  for (let place = 0; place < length; place++) {
    let crossing = 0;
    for (let at = 0; at < count; at++)
      crossing |= ((lines[from + at] >>> (4 * place)) & 15) << (4 * at);
    lines[to + place] = crossing;
  }
}

export const SLOTS = 1 << 16;

/** Lines of up to four cells have a slot each. Longer ones share, and the latest stays. */
export function slotOf(line: number): number {
  return (line ^ (Math.imul(line >>> 16, 0x9e3779b1) >>> 16)) & 0xffff;
}

/**
 * All that play-outs need to know of a row or column, worked out once for each line that occurs.
 * An entry holds, in this order:
 * - its line; the line slid toward its start; and toward its end;
 * - facts: bits 0 to 15 say which tiles it holds, 16 and 17 whether it slides each way, and the
 *   top byte counts its pairs and, in a row, its empty cells;
 * - its score at each place on the board, which is NaN until `scoreOf` has been asked.
 */
class LineTable {
  readonly entries: Int32Array;
  readonly scores: Float32Array;
  readonly #stride: number;
  readonly #isRow: boolean;
  readonly #count: number;
  readonly #length: number;
  readonly #weights: Traits;
  readonly #traits = new Float64Array(TRAITS.length);

  /** The board has `count` such lines, of `length` cells. */
  constructor(isRow: boolean, count: number, length: number, weights: Traits) {
    this.#stride = 4 + Math.max(4, count);
    this.scores = new Float32Array(SLOTS * this.#stride).fill(Number.NaN);
    this.entries = new Int32Array(this.scores.buffer);
    this.#isRow = isRow;
    this.#count = count;
    this.#length = length;
    this.#weights = weights;
  }

  find(line: number): number {
    const entry = slotOf(line) * this.#stride;
    if (this.entries[entry] !== line) this.#fill(entry, line);
    return entry;
  }

  scoreOf(entry: number, index: number): number {
    const at = entry + 4 + index;
    if (Number.isNaN(this.scores[at])) {
      const place = { isRow: this.#isRow, index, length: this.#length };
      this.#traits.fill(0);
      if (index < this.#count) addLineTraits(this.entries[entry], place, this.#traits);
      this.scores[at] = dot(this.#traits, this.#weights);
    }
    return this.scores[at];
  }

  #fill(entry: number, line: number): void {
    const length = this.#length;
    const toStart = slideLine(line, length, 0, 1);
    const toEnd = slideLine(line, length, length - 1, -1);
    let facts = (toStart === line ? 0 : 1 << 16) | (toEnd === line ? 0 : 1 << 17);
    for (let at = 0; at < length; at++) {
      const tile = (line >>> (4 * at)) & 15;
      facts |= 1 << tile;
      if (((toStart >>> (4 * at)) & 15) === 0) facts += 1 << 24;
      if (tile === 0 && !this.#isRow) facts -= 1 << 24;
    }
    this.entries.set([line, toStart, toEnd, facts], entry);
    this.scores.fill(Number.NaN, entry + 4, entry + this.#stride);
  }
}

function slideLine(line: number, length: number, wall: number, step: number): number {
  let slid = 0;
  let free = wall;
  let mergeable = 0;
  for (let at = wall; at >= 0 && at < length; at += step) {
    const tile = (line >>> (4 * at)) & 15;
    if (tile === 0) continue;
    if (tile === mergeable && tile < TOP_EXPONENT) {
      slid += 1 << (4 * (free - step));
      mergeable = 0;
    } else {
      slid |= tile << (4 * free);
      free += step;
      mergeable = tile;
    }
  }
  return slid | 0;
}
