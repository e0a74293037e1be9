// The transposition table: outlooks already searched, by board and by how far they were searched.
import { hash } from './bitboard';

const SLOT_BITS: u32 = 17;
const SLOT_BYTES: u32 = 16;
const SLOTS = memory.data(SLOT_BYTES << SLOT_BITS, 64);

export const UNKNOWN: f32 = -1;

function slotOf(board: u64): usize {
  return SLOTS + inline.always(hash(board, SLOT_BITS)) * SLOT_BYTES;
}

/** The outlook of `board`, if it was searched with a budget from `least` to `most`. */
export function recall(board: u64, least: i32, most: i32): f32 {
  const slot = inline.always(slotOf(board));
  const budget = load<i32>(slot, 8);
  const known = load<u64>(slot) === board && budget >= least && budget <= most;
  return known ? load<f32>(slot, 12) : UNKNOWN;
}

export function remember(board: u64, budget: i32, outlook: f32): void {
  const slot = inline.always(slotOf(board));
  store<u64>(slot, board);
  store<i32>(slot, budget, 8);
  store<f32>(slot, outlook, 12);
}

export function forget(): void {
  memory.fill(SLOTS, 0, SLOT_BYTES << SLOT_BITS);
}
