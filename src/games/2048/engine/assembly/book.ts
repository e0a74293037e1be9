// The book: the boards that perfect play visits most in a few endgames, each with its exact chance.
// Perfect play keeps to so few boards that a small book covers nearly all its moves. The book only
// chooses among a board's moves. Their values are still the network's.
import { hash, spread } from './bitboard';
import { orient } from './features';
import { ILLEGAL, survivalOf } from './rating';

const MOST_ENDGAMES: u32 = 8;
const SLOT_COUNT: u32 = 800_000;
/** An entry is its key, and then its chance in 16 bits. A key is the endgame's number, and ten cells. */
const SLOTS = memory.data(8 * SLOT_COUNT, 64);
const CELL_BITS: u32 = 40;

// Offsets in an endgame, which begins with the swizzle that brings its free cells to the front.
const LOCKED: u32 = 16;
const GOAL: u32 = 20;
const ENDGAME_BYTES: u32 = 32;
const ENDGAMES = memory.data(MOST_ENDGAMES * ENDGAME_BYTES, 16);

/** No endgame of a book has fewer locked tiles, or a smaller goal. */
const FEWEST_LOCKED: u32 = 6;
const SMALLEST_GOAL: i8 = 8;
/**
 * The book may know only a poor move of a rare board. Its move is not played if the network thinks
 * it this much less likely to survive than its own.
 */
const MOST_DOUBT: f32 = 0.1;

let endgames: u32 = 0;

/** `locked` has a bit for each cell, and `goal` is an exponent. Each thread calls this. */
export function addEndgame(locked: u32, goal: u32): void {
  const endgame = ENDGAMES + endgames++ * ENDGAME_BYTES;
  for (let free = ~locked & 0xffff, lane: u32 = 0; lane < 16; free &= free - 1, lane++) {
    // Swizzling by 32, which is what `ctz` makes of no cell, gives 0.
    store<u8>(endgame + lane, ctz(free));
  }
  store<u32>(endgame, locked, LOCKED);
  store<u32>(endgame, goal, GOAL);
}

/** A float holds a key exactly, and crosses from JavaScript faster than 64 bits would. */
export function addEntry(key: f64, chance: u32): void {
  store<u64>(slotFor(u64(key)), (u64(key) << 16) | chance);
}

/** The slot that holds this key, or else the empty one where it belongs. */
function slotFor(key: u64): usize {
  let slot = u32((u64(inline.always(hash(key, 32))) * SLOT_COUNT) >> 32);
  for (let entry = load<u64>(SLOTS + slot * 8); entry !== 0 && entry >> 16 !== key; ) {
    slot = slot + 1 < SLOT_COUNT ? slot + 1 : 0;
    entry = load<u64>(SLOTS + slot * 8);
  }
  return SLOTS + slot * 8;
}

/** Among a board's moves, as `rateMoves` wrote them, the one that the book chooses. It is 0 if none. */
export function bookMove(board: u64, moves: usize, bestRating: i32): usize {
  const large = i8x16.bitmask(i8x16.ge_s(inline.always(spread(board)), i8x16.splat(SMALLEST_GOAL)));
  if (endgames === 0 || u32(popcnt(large)) < FEWEST_LOCKED) return 0;
  const cells = orient(board);
  for (let number: u32 = 0; number < endgames; number++) {
    if (!isIn(cells, ENDGAMES + number * ENDGAME_BYTES)) continue;
    const chosen = bestKnown(moves, number);
    return chosen > 0 && survivalOf(load<i32>(chosen, 8)) > survivalOf(bestRating) - MOST_DOUBT
      ? chosen
      : 0;
  }
  return 0;
}

function bestKnown(moves: usize, number: u32): usize {
  const endgame = ENDGAMES + number * ENDGAME_BYTES;
  const locked = load<u32>(endgame, LOCKED);
  let chosen: usize = 0;
  let highest: u32 = 0;
  for (let move = moves; move < moves + 64; move += 16) {
    if (load<i32>(move, 8) === ILLEGAL) continue;
    const cells = orient(load<u64>(move));
    const large = cellsFromGoal(cells, endgame);
    // A move that makes the goal leaves the book, and no other can be better.
    if (popcnt(large) > popcnt(locked)) return 0;
    const chance = large === locked ? chanceOf(v128.swizzle(cells, v128.load(endgame)), number) : 0;
    if (chance <= highest) continue;
    chosen = move;
    highest = chance;
  }
  return chosen;
}

/** In 65,535ths, for a board with these free cells. It is 0 for one that the book lacks. */
function chanceOf(free: v128, number: u32): u32 {
  const pairs = v128.and(v128.or(free, i16x8.shr_u(free, 4)), i16x8.splat(255));
  const cells = i64x2.extract_lane(i8x16.narrow_i16x8_u(pairs, pairs), 0);
  return load<u16>(slotFor((u64(number) << CELL_BITS) | cells));
}

function cellsFromGoal(cells: v128, endgame: usize): u32 {
  return i8x16.bitmask(i8x16.ge_s(cells, i8x16.splat(i8(load<u32>(endgame, GOAL)))));
}

/** Whether the tiles from the goal up are the endgame's locked ones, all differ, and include the goal. */
function isIn(cells: v128, endgame: usize): bool {
  const goal = load<u32>(endgame, GOAL);
  const locked = load<u32>(endgame, LOCKED);
  if (cellsFromGoal(cells, endgame) !== locked) return false;
  let sizes: u32 = 0;
  for (let exponent = goal; exponent < 16; exponent++) {
    sizes |= u32(v128.any_true(i8x16.eq(cells, i8x16.splat(i8(exponent))))) << exponent;
  }
  return popcnt(sizes) === popcnt(locked) && ctz(sizes) === goal;
}
