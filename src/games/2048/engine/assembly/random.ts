// Chance for training alone. Real games draw theirs outside the kernel.
import { emptyCells } from './bitboard';

let state: u64 = 0;

export function seedRandom(high: u32, low: u32): void {
  state = (u64(high) << 32) | low | 1;
}

/** Marsaglia's xorshift, with its output multiplied to mix the bits. */
export function below(count: u32): u32 {
  state ^= state << 13;
  state ^= state >> 7;
  state ^= state << 17;
  return u32((((state * 0x9e3779b1) >> 32) * count) >> 32);
}

export function fraction(): f32 {
  return f32(below(1 << 24)) / f32(1 << 24);
}

/** A new tile on an empty cell, as the bits to add to the board. */
export function drawTile(board: u64): u64 {
  let cells = inline.always(emptyCells(board));
  for (let skipped = below(u32(popcnt(cells))); skipped > 0; skipped--) cells &= cells - 1;
  return (cells & -cells) << (below(10) === 0 ? 1 : 0);
}
