// What each move and each new tile makes of a head, a tail or a column. A sweep only reads these tables.
import { emptyCells, transpose } from '../bitboard';
import { Index, NO_BOARD, Part } from './places';
import { BLOCKED, nibblesOf, Rules, WON } from './rules';

// These stand for a place where a sideways move ends the endgame or is blocked. A head's and a tail's
// are added, so they are larger than any layer, and two of the first are less than the second.
export const WON_PLACE: u32 = 1 << 28;
export const NO_PLACE: u32 = 1 << 30;
/** A vector for each code of four cells, which can hold up to fifteen different things. */
export const COLUMN_BYTES: u32 = 15 * 15 * 15 * 15 * 16;
const LEFT: u32 = 2;
const RIGHT: u32 = 3;

/** What the passes need of each head, or of each tail, in the order of its `boards`. */
export class Moves {
  /** The code of a slid head or the rank of a slid tail, or else WON_PLACE or NO_PLACE. */
  readonly left: StaticArray<u32>;
  readonly right: StaticArray<u32>;
  /** The code of each column, in 16 bits. A head's and a tail's add up to the whole board's. */
  readonly columns: StaticArray<u64>;
  readonly empties: StaticArray<f32>;
  /**
   * Three numbers for each empty cell of each board: the board's own, and its number with a 2 and
   * with a 4 in that cell. `firstSpawns` tells where each board's begin.
   */
  readonly spawns: StaticArray<u32>;
  readonly firstSpawns: StaticArray<u32>;
  private readonly rules: Rules;
  private readonly part: Part;
  private readonly byRank: bool;

  constructor(rules: Rules, part: Part, byRank: bool) {
    this.rules = rules;
    this.part = part;
    this.byRank = byRank;
    const count = part.boards.length;
    const firstSpawns = new StaticArray<u32>(count + 1);
    const free = nibblesOf(part.cells);
    for (let at = 0; at < count; at++) {
      firstSpawns[at + 1] = firstSpawns[at] + 3 * u32(popcnt(emptyCells(part.boards[at]) & free));
    }
    this.left = new StaticArray<u32>(count).fill(NO_PLACE);
    this.right = new StaticArray<u32>(count).fill(NO_PLACE);
    this.columns = new StaticArray<u64>(count);
    this.empties = new StaticArray<f32>(count);
    this.spawns = new StaticArray<u32>(firstSpawns[count]);
    this.firstSpawns = firstSpawns;
    for (let at = 0; at < count; at++) if (part.boards[at] !== NO_BOARD) this.add(at, free);
  }

  private add(at: u32, free: u64): void {
    const board = this.part.boards[at];
    const own = this.numberOf(board);
    this.left[at] = this.slideRows(board, LEFT);
    this.right[at] = this.slideRows(board, RIGHT);
    for (let column: u32 = 0; column < 4; column++) {
      const code = this.rules.encode(board, ~this.rules.locked & (0x1111 << column));
      this.columns[at] |= u64(code) << (column * 16);
    }
    this.empties[at] = f32(popcnt(emptyCells(board) & free));
    let spawn = this.firstSpawns[at];
    for (let cells = emptyCells(board) & free; cells > 0; cells &= cells - 1) {
      this.spawns[spawn++] = own;
      this.spawns[spawn++] = this.numberOf(board | (cells & -cells));
      this.spawns[spawn++] = this.numberOf(board | ((cells & -cells) << 1));
    }
  }

  private numberOf(board: u64): u32 {
    const code = this.rules.encode(board, this.part.cells);
    return this.byRank ? this.part.ranks[code] : code;
  }

  private slideRows(board: u64, direction: u32): u32 {
    let slid: u64 = 0;
    let outcome: u32 = 0;
    for (let row: u32 = 0; row < 4; row++) {
      if (((this.part.cells >> (row * 4)) & 15) === 0) continue;
      const result = this.rules.slideLine(direction, row, u32(board >> (row * 16)) & 0xffff);
      slid |= u64(result & 0xffff) << (row * 16);
      outcome = max(outcome, result);
    }
    if (outcome >= BLOCKED) return NO_PLACE;
    return outcome >= WON ? WON_PLACE : this.numberOf(slid);
  }
}

/**
 * For each column and its code, a vector: what the column adds to the codes of the head and of
 * the tail after a move up, and the same after a move down. A head's lane may hold WON or BLOCKED.
 */
export function buildColumns(index: Index): usize {
  const rules = index.rules;
  const table = heap.alloc(4 * COLUMN_BYTES);
  for (let column: u32 = 0; column < 4; column++) {
    const free = rules.freeIn(0, column);
    for (let code: u32 = 0; code < rules.countCodes(free); code++) {
      const tiles = u32(rules.decode(code, free));
      for (let direction: u32 = 0; direction < 2; direction++) {
        const slid = rules.slideLine(direction, column, tiles);
        const board = slid >= WON ? 0 : transpose(u64(slid) << (column * 16));
        const lanes = table + column * COLUMN_BYTES + code * 16 + direction * 8;
        store<u32>(lanes, slid >= WON ? slid : rules.encode(board, index.head.cells));
        store<u32>(lanes, rules.encode(board, index.tail.cells), 4);
      }
    }
  }
  return table;
}
