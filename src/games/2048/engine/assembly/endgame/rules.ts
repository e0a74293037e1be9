// An endgame's moves. On its boards a locked cell holds 0, and only `locked` tells it from an empty one.
import { reverseRow, slideRow, transpose } from '../bitboard';

/** What `slide` gives for a move that makes the goal. */
export const WON_BOARD: u64 = ~u64(0);
// What may become of a line, in place of its slid tiles. A move that loses counts as blocked, since
// neither has a chance. They are far enough apart that the sum of four lines still tells them apart.
export const WON: u32 = 1 << 25;
export const BLOCKED: u32 = 1 << 28;

const ANYWHERE = -1;
/** A large tile outweighs all the small ones together. See `weigh`. */
const LARGE_WEIGHT: u32 = 16;

export class Rules {
  /** How many different things a free cell can hold. */
  readonly symbolCount: u32;
  /** For each direction and each of its four lines, what becomes of the line's 16 bits. */
  private readonly lines: StaticArray<u32> = new StaticArray<u32>(16 << 16);
  private readonly symbols: StaticArray<u8> = new StaticArray<u8>(16);
  private readonly exponents: StaticArray<u8> = new StaticArray<u8>(16);
  readonly locked: u32;
  private readonly goal: u32;
  private readonly goalCell: i32;

  /** `locked` has a bit for each cell, and `tiles` one for each exponent that a free cell can hold. */
  constructor(locked: u32, tiles: u32, goal: u32, goalCell: i32) {
    this.locked = locked;
    this.goal = goal;
    this.goalCell = goalCell;
    this.symbolCount = popcnt(tiles);
    for (let symbol: u32 = 0; tiles > 0; tiles &= tiles - 1, symbol++) {
      this.symbols[ctz(tiles)] = u8(symbol);
      this.exponents[symbol] = u8(ctz(tiles));
    }
    for (let direction: u32 = 0; direction < 4; direction++) {
      for (let line: u32 = 0; line < 4; line++) this.addLine(direction, line);
    }
  }

  /** How many ways there are to fill these cells. */
  countCodes(cells: u32): u32 {
    return this.symbolCount ** popcnt(cells);
  }

  /** The tiles in these cells as one number, with a digit for each cell. The first is the lowest. */
  encode(board: u64, cells: u32): u32 {
    let code: u32 = 0;
    for (let digit: u32 = 1; cells > 0; cells &= cells - 1, digit *= this.symbolCount) {
      code += digit * this.symbols[u32(board >> (ctz(cells) * 4)) & 15];
    }
    return code;
  }

  decode(code: u32, cells: u32): u64 {
    let board: u64 = 0;
    for (; cells > 0; cells &= cells - 1, code /= this.symbolCount) {
      board |= u64(this.exponents[code % this.symbolCount]) << (ctz(cells) * 4);
    }
    return board;
  }

  /**
   * Half the tile sum, so a new tile adds 1 or 2, and a slide nothing. A large tile, which play can't
   * make without ending, counts extra. So all boards of one weight have the same sum of large tiles.
   */
  weigh(board: u64): u32 {
    const firstLarge = this.goal + u32(this.goalCell !== ANYWHERE);
    return (sumFrom(board, 1, 1) + (LARGE_WEIGHT - 1) * sumFrom(board, firstLarge, 1)) >> 1;
  }

  /** Directions are as in bitboard.ts. A column's top cell is its lowest. */
  slideLine(direction: u32, line: u32, tiles: u32): u32 {
    return this.lines[((direction * 4 + line) << 16) | tiles];
  }

  /** Gives the board as it was if the move is blocked or loses. */
  slide(board: u64, direction: u32): u64 {
    const lines = direction < 2 ? inline.always(transpose(board)) : board;
    let slid: u64 = 0;
    let outcome: u32 = 0;
    for (let line: u32 = 0; line < 4; line++) {
      const result = this.slideLine(direction, line, u32(lines >> (line * 16)) & 0xffff);
      slid |= u64(result & 0xffff) << (line * 16);
      outcome |= result;
    }
    if (outcome >= WON) return outcome >= BLOCKED ? board : WON_BOARD;
    return direction < 2 ? inline.always(transpose(slid)) : slid;
  }

  /** The free cells of a row or a column, as four bits. */
  freeIn(direction: u32, line: u32): u32 {
    let free: u32 = 0;
    for (let place: u32 = 0; place < 4; place++) {
      free |= ((~this.locked >> cellAt(direction, line, place)) & 1) << place;
    }
    return free;
  }

  private addLine(direction: u32, line: u32): void {
    const free = this.freeIn(direction, line);
    const locks = spreadBits(~free & 15);
    for (let code: u32 = 0, count = this.countCodes(free); code < count; code++) {
      const tiles = u32(this.decode(code, free));
      const slid = direction & 1 ? slideBack(tiles, locks) : slideAroundLocks(tiles, locks);
      this.lines[((direction * 4 + line) << 16) | tiles] =
        slid === BLOCKED ? BLOCKED : this.judge(tiles, slid, direction, line);
    }
  }

  /** The slid line, unless the slide ends the endgame. */
  private judge(tiles: u32, slid: u32, direction: u32, line: u32): u32 {
    const goal = this.goal;
    if (this.goalCell === ANYWHERE) {
      return sumFrom(slid, goal, 1) > sumFrom(tiles, goal, 1) ? WON : slid;
    }
    // A sum of squares grows with every merge, even one of two tiles that it counted already.
    if (sumFrom(slid, goal + 1, 2) > sumFrom(tiles, goal + 1, 2)) return BLOCKED;
    for (let place: u32 = 0; place < 4; place++) {
      const isGoalCell = cellAt(direction, line, place) === u32(this.goalCell);
      if (isGoalCell && ((slid >> (place * 4)) & 15) === goal) return WON;
    }
    return slid;
  }
}

function cellAt(direction: u32, line: u32, place: u32): u32 {
  return direction < 2 ? place * 4 + line : line * 4 + place;
}

/** The sum of the tiles from this exponent up, each raised to a power. */
function sumFrom(board: u64, least: u32, power: u32): u32 {
  let sum: u32 = 0;
  for (; board > 0; board >>= 4) {
    const exponent = u32(board) & 15;
    if (exponent >= least) sum += 1 << (exponent * power);
  }
  return sum;
}

/** Four bits as the lowest bits of four cells. */
function spreadBits(bits: u32): u32 {
  return (bits & 1) | ((bits & 2) << 3) | ((bits & 4) << 6) | ((bits & 8) << 9);
}

function slideBack(tiles: u32, locks: u32): u32 {
  const slid = slideAroundLocks(reverseRow(tiles), reverseRow(locks));
  return slid === BLOCKED ? BLOCKED : reverseRow(slid);
}

/** A locked tile stays only if the cells before it are full, and none of them merge. */
function slideAroundLocks(tiles: u32, locks: u32): u32 {
  if (locks === 0) return slideRow(tiles);
  const lockAt = ctz(locks);
  const before = tiles & ((1 << lockAt) - 1);
  const isFull = lockAt === 0 || slideRow(before) >> (lockAt - 4) > 0;
  const behind = slideAroundLocks(tiles >> (lockAt + 4), locks >> (lockAt + 4));
  return isFull && behind !== BLOCKED ? before | (behind << (lockAt + 4)) : BLOCKED;
}

/** The lowest bit of each of these cells. */
export function nibblesOf(cells: u32): u64 {
  let nibbles: u64 = 0;
  for (; cells > 0; cells &= cells - 1) nibbles |= u64(1) << (ctz(cells) * 4);
  return nibbles;
}
