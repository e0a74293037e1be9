// A 4x4 board in 64 bits: four bits for each cell's exponent, with the top left cell lowest.

const ROWS: u32 = 65_536;
const LARGEST: u32 = 15;
/** For each row, what sliding makes of it: left in the low half, right in the high half. */
const SLID_ROWS = memory.data(ROWS * 4, 64);

export function buildMoveTable(): void {
  for (let row: u32 = 0; row < ROWS; row++) {
    const right = reverseRow(slideRow(reverseRow(row)));
    store<u32>(SLID_ROWS + row * 4, slideRow(row) | (right << 16));
  }
}

export function reverseRow(row: u32): u32 {
  return (row >> 12) | ((row >> 4) & 0xf0) | ((row & 0xf0) << 4) | ((row & 0xf) << 12);
}

/** Four bits can't hold 65536, so two 32768s merge into one 32768. A cell is still freed. */
export function slideRow(row: u32): u32 {
  let slid: u32 = 0;
  let filled: u32 = 0;
  let waiting: u32 = 0;
  for (; row > 0; row >>= 4) {
    const exponent = row & 15;
    if (exponent === 0) continue;
    if (exponent === waiting) {
      if (exponent < LARGEST) slid += 1 << (filled - 4);
      waiting = 0;
    } else {
      slid |= exponent << filled;
      filled += 4;
      waiting = exponent;
    }
  }
  return slid;
}

export function transpose(board: u64): u64 {
  const cells = (board ^ (board >> 12)) & ((u64(0xf0f0) << 32) | 0xf0f0);
  const swapped = board ^ cells ^ (cells << 12);
  const blocks = (swapped ^ (swapped >> 24)) & 0xff00ff00;
  return swapped ^ blocks ^ (blocks << 24);
}

function slideRows(board: u64, table: usize): u64 {
  return (
    load<u16>(table + usize(board & 0xffff) * 4) |
    (u64(load<u16>(table + usize((board >> 16) & 0xffff) * 4)) << 16) |
    (u64(load<u16>(table + usize((board >> 32) & 0xffff) * 4)) << 32) |
    (u64(load<u16>(table + usize(board >> 48) * 4)) << 48)
  );
}

/** Directions are 0 up, 1 down, 2 left and 3 right. */
export function slide(board: u64, direction: u32): u64 {
  const table = SLID_ROWS + (direction & 1) * 2;
  if (direction >= 2) return inline.always(slideRows(board, table));
  const slid = inline.always(slideRows(inline.always(transpose(board)), table));
  return inline.always(transpose(slid));
}

/** The lowest bit of each empty cell. Adding that bit puts a 2 there, and twice it a 4. */
export function emptyCells(board: u64): u64 {
  const folded = board | (board >> 2);
  return ~(folded | (folded >> 1)) & (~u64(0) / 15);
}

export function tileSum(board: u64): u32 {
  let sum: u32 = 0;
  for (; board > 0; board >>= 4) sum += (1 << u32(board & 15)) & ~1;
  return sum;
}

/** One byte for each cell. */
export function spread(board: u64): v128 {
  const even = v128.and(i64x2.splat(board), i8x16.splat(15));
  const odd = v128.and(i64x2.splat(board >> 4), i8x16.splat(15));
  return i8x16.shuffle(even, odd, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

/** Fibonacci hashing to `bits` bits. */
export function hash(board: u64, bits: u32): usize {
  const golden = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;
  return usize(((board ^ (board >> 29)) * golden) >> (64 - bits));
}
