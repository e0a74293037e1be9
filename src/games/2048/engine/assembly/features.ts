// What the layered network sees of a board: 24 vectors to add up, and which layers to use.
// The board is first turned so that its large tiles lie toward the top left, and tiles from 1024 up
// are seen by rank. So what is learned on one board applies to all eight of its orientations, and to
// similar boards at other stages of a game.
import { spread } from './bitboard';

export const FEATURES: u32 = 24;
/** A vector is 64 numbers of 16 bits. */
export const VECTOR_SHIFT: u32 = 7;
/** A stack is one set of weights for the layers. The number of different large tiles chooses it. */
export const STACKS: u32 = 7;
/** Where `findFeatures` writes the stack, after the vectors' offsets. */
export const STACK_AT: u32 = FEATURES * 4;

const FIRST_LARGE: u32 = 10;
const SYMBOLS: u32 = 13;
const TUPLE_VECTORS: u32 = SYMBOLS * SYMBOLS * SYMBOLS * SYMBOLS;
const FINE_TUPLES: u32 = 17;
const COARSE_TUPLES: u32 = 4;
// Three features describe the whole board. Their vectors follow the tuples'.
const BY_SIZES: u32 = (FINE_TUPLES + COARSE_TUPLES) * TUPLE_VECTORS;
const BY_SMALL_SUM: u32 = BY_SIZES + 256;
const BY_SUM: u32 = BY_SMALL_SUM + 10 * 256;
export const VECTORS: u32 = BY_SUM + 1040;

/** A cell in each hexadecimal digit: the rows, the columns and the 2x2 squares. */
const TUPLE_CELLS = memory.data<u16>([
  0x0123, 0x4567, 0x89ab, 0xcdef, 0x048c, 0x159d, 0x26ae, 0x37bf, 0x0145, 0x1256, 0x2367, 0x4589,
  0x569a, 0x67ab, 0x89cd, 0x9ade, 0xabef,
]);
/** The coarse view of the tiles up to 512. */
const COARSE = memory.data<u8>([0, 1, 1, 2, 2, 2, 3, 3, 4, 4]);
/** Half of each tile's value: the low bytes, then the high bytes. */
const HALVES = memory.data(32, 16);
/** For each cell, how far right and how far down of the centre it lies. */
const ACROSS = memory.data<i16>([-3, -1, 1, 3, -3, -1, 1, 3], 16);
const DOWN = memory.data<i16>([-3, -3, -3, -3, -1, -1, -1, -1, 1, 1, 1, 1, 3, 3, 3, 3], 16);
const ORIENTATIONS = memory.data(8 * 16, 16);
/**
 * A view gives a symbol for each exponent. For each set of large tiles, this holds the fine view,
 * the fine view times SYMBOLS, and the same two for the coarse view.
 */
const VIEWS = memory.data(64 * 64, 64);
/** For four features at a time: two swizzle masks that pick their cells, and their tables' starts. */
const GROUPS = memory.data((FEATURES / 4) * 48, 16);

let isTurnedByShape = false;

export function buildFeatures(): void {
  for (let at: u32 = 0; at < 16; at++) {
    store<u8>(HALVES + at, (u32(1) << at) >> 1);
    store<u8>(HALVES + at, (u32(1) << at) >> 9, 16);
    for (let turn: u32 = 0; turn < 8; turn++) {
      const transposed = turn & 4 ? (at & 3) * 4 + (at >> 2) : at;
      store<u8>(
        ORIENTATIONS + turn * 16 + at,
        transposed ^ (turn & 1 ? 3 : 0) ^ (turn & 2 ? 12 : 0),
      );
    }
    for (let sizes: u32 = 0; sizes < 64; sizes++) addSymbols(sizes, at);
  }
  for (let tuple: u32 = 0; tuple < FINE_TUPLES; tuple++) addTuple(tuple, tuple, tuple);
  for (let row: u32 = 0; row < COARSE_TUPLES; row++) {
    addTuple(FEATURES - COARSE_TUPLES + row, row, FINE_TUPLES + row);
  }
}

/** The fine view ranks large tiles from the smallest, which merges next; the coarse, from the top. */
function addSymbols(sizes: u32, exponent: u32): void {
  let fine = exponent;
  let coarse: u32 = 0;
  if (exponent < FIRST_LARGE) coarse = load<u8>(COARSE + exponent);
  else {
    const size = exponent - FIRST_LARGE;
    fine = min(FIRST_LARGE + popcnt(sizes & ((1 << size) - 1)), SYMBOLS - 1);
    coarse = 9 - min<u32>(popcnt(sizes >> (size + 1)), 4);
  }
  const view = VIEWS + sizes * 64 + exponent;
  store<u8>(view, fine);
  store<u8>(view, fine * SYMBOLS, 16);
  store<u8>(view, coarse, 32);
  store<u8>(view, coarse * SYMBOLS, 48);
}

function addTuple(feature: u32, tuple: u32, table: u32): void {
  const cells = u32(load<u16>(TUPLE_CELLS + tuple * 2));
  const lane = GROUPS + (feature >> 2) * 48 + (feature & 3) * 4;
  // Swizzling by 0x80 gives 0, which widens each picked byte to 16 bits.
  store<u32>(lane, 0x80008000 | (cells >> 12) | (((cells >> 4) & 15) << 16));
  store<u32>(lane, 0x80008000 | ((cells >> 8) & 15) | ((cells & 15) << 16), 16);
  store<u32>(lane, table * TUPLE_VECTORS, 32);
}

/** From now on, rows and columns swap by the shape of the large tiles, whatever their order. */
export function turnByShape(): void {
  isTurnedByShape = true;
}

/** A byte for each cell of the board, turned as the network sees it. */
export function orient(board: u64): v128 {
  const cells = inline.always(spread(board));
  return inline.always(
    turnCells(cells, inline.always(halves(cells, false)), inline.always(halves(cells, true))),
  );
}

/** Half of each tile's value in 16 bits, for the top two rows or the bottom two. */
function halves(cells: v128, isBottom: bool): v128 {
  const low = v128.swizzle(v128.load(HALVES), cells);
  const high = v128.swizzle(v128.load(HALVES, 16), cells);
  // biome-ignore format: the sixteen lanes read best on one line
  return isBottom
    ? i8x16.shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31)
    : i8x16.shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

/** The tiles' weight chooses the corner. Their weight, or else their shape, chooses the edge. */
function turnCells(cells: v128, top: v128, bottom: v128): v128 {
  const topShape = inline.always(levelLarge(top));
  const bottomShape = inline.always(levelLarge(bottom));
  const moments = inline.always(
    addLanes(
      weigh(top, v128.load(ACROSS), bottom, v128.load(ACROSS)),
      weigh(top, v128.load(DOWN), bottom, v128.load(DOWN, 16)),
      weigh(topShape, v128.load(ACROSS), bottomShape, v128.load(ACROSS)),
      weigh(topShape, v128.load(DOWN), bottomShape, v128.load(DOWN, 16)),
    ),
  );
  const flips = i32x4.bitmask(i32x4.gt_s(moments, i32x4.splat(0))) & 3;
  const swaps = abs(i32x4.extract_lane(moments, 2)) > abs(i32x4.extract_lane(moments, 3));
  return v128.swizzle(cells, v128.load(ORIENTATIONS + (flips | (u32(swaps) << 2)) * 16));
}

/**
 * Adds so much to each tile from 512 up that they weigh nearly the same. A block then lies one way
 * whether it was built by rows or by columns, and is learned once.
 */
function levelLarge(tiles: v128): v128 {
  const lift = i16x8.splat(isTurnedByShape ? 16_000 : 0);
  return i16x8.add(tiles, v128.and(i16x8.gt_s(tiles, i16x8.splat(128)), lift));
}

/** Writes the byte offset of each of the board's vectors, and then its stack. */
export function findFeatures(board: u64, into: usize): void {
  const cells = inline.always(spread(board));
  const top = inline.always(halves(cells, false));
  const bottom = inline.always(halves(cells, true));
  const turned = inline.always(turnCells(cells, top, bottom));
  const ones = i16x8.splat(1);
  const small = v128.and(v128.swizzle(v128.load(HALVES), cells), i8x16.splat(127));
  const whole = weigh(top, ones, bottom, ones);
  const smallOnly = i32x4.dot_i16x8_s(i16x8.extadd_pairwise_i8x16_u(small), ones);
  const totals = inline.always(addLanes(whole, smallOnly, whole, smallOnly));

  const sizes = inline.always(anyBits(v128.or(top, bottom))) >> 7;
  const view = VIEWS + (sizes >> 2) * 64;
  const fine = v128.swizzle(v128.load(view), turned);
  const fineShifted = v128.swizzle(v128.load(view, 16), turned);
  for (let group: u32 = 0; group < 5; group++) {
    inline.always(locateFour(fine, fineShifted, group, into));
  }
  const coarse = v128.swizzle(v128.load(view, 32), turned);
  inline.always(locateFour(coarse, v128.swizzle(v128.load(view, 48), turned), 5, into));

  const from256 = min<u32>(popcnt(i8x16.bitmask(i8x16.gt_s(cells, i8x16.splat(7)))), 9);
  const smallSum = from256 * 256 + min<u32>(i32x4.extract_lane(totals, 1), 255);
  const sum = min<u32>(BY_SUM + (i32x4.extract_lane(totals, 0) >> 5), VECTORS - 1);
  store<u32>(into, (BY_SIZES + sizes) << VECTOR_SHIFT, FINE_TUPLES * 4);
  store<u32>(into, (BY_SMALL_SUM + smallSum) << VECTOR_SHIFT, FINE_TUPLES * 4 + 4);
  store<u32>(into, sum << VECTOR_SHIFT, FINE_TUPLES * 4 + 8);
  store<u32>(into, popcnt(sizes >> 2), STACK_AT);
}

function locateFour(symbols: v128, shifted: v128, group: u32, into: usize): void {
  const pickers = GROUPS + group * 48;
  const pairs = i8x16.add(
    v128.swizzle(shifted, v128.load(pickers)),
    v128.swizzle(symbols, v128.load(pickers, 16)),
  );
  const entries = i32x4.dot_i16x8_s(pairs, i32x4.splat(0x10000 | (SYMBOLS * SYMBOLS)));
  v128.store(
    into + group * 16,
    i32x4.shl(i32x4.add(entries, v128.load(pickers, 32)), VECTOR_SHIFT),
  );
}

function weigh(top: v128, topWeights: v128, bottom: v128, bottomWeights: v128): v128 {
  return i32x4.add(i32x4.dot_i16x8_s(top, topWeights), i32x4.dot_i16x8_s(bottom, bottomWeights));
}

/** The sum of each vector's lanes, as the four lanes of one. */
function addLanes(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = i32x4.add(v128.shuffle<i32>(a, b, 0, 4, 1, 5), v128.shuffle<i32>(a, b, 2, 6, 3, 7));
  const cd = i32x4.add(v128.shuffle<i32>(c, d, 0, 4, 1, 5), v128.shuffle<i32>(c, d, 2, 6, 3, 7));
  return i32x4.add(v128.shuffle<i64>(ab, cd, 0, 2), v128.shuffle<i64>(ab, cd, 1, 3));
}

/** The bits that are set in any of eight lanes. */
function anyBits(lanes: v128): u32 {
  const four = i64x2.extract_lane(lanes, 0) | i64x2.extract_lane(lanes, 1);
  const two = u32(four) | u32(four >> 32);
  return (two | (two >> 16)) & 0xffff;
}
