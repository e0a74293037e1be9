// Where the layered network's stretches of play begin: mostly at positions that earlier stretches
// reached, so that it can spend its time where games are lost. A stage is 256 of tile sum.
import { below, drawTile, fraction } from '../random';

const STAGES: u32 = 256;
/** Few, so that positions made by weaker play are soon replaced. */
const SLOTS: u32 = 32;
export const CAROUSEL_BYTES: u32 = STAGES * SLOTS * 8;
export const CAROUSEL = memory.data(CAROUSEL_BYTES, 64);

/** Stages change this far past a round sum, once the merges that it sets off are over. */
const SETTLING: u32 = 96;
/** Each set bit of a stage is a tile taking up a cell, so crowded stages come up more. */
const CROWDING: f32 = 0.75;
const AFTER_32768: f32 = 0.25;
/** Every game passes the open boards, and most people's games end among them. */
const OPENING_SHARE: f32 = 0.1;
export const OPENING_STAGES: u32 = 16;
/** These stages are drawn evenly, so that none goes unpractised. */
const EVEN_SHARE: f32 = 0.08;
/** The last stages before 65536 are more crowded than any other, so nothing else teaches them. */
const CLOSING_SHARE: f32 = 0.08;
const CLOSING_STAGES: u32 = 8;
/** The cells of the top two rows in a winding line, the first in the lowest four bits. */
const WINDING: u32 = 0x45673210;

export function drawStage(): u32 {
  const kind = fraction();
  if (kind < OPENING_SHARE) return below(OPENING_STAGES);
  if (kind < OPENING_SHARE + EVEN_SHARE) return below(STAGES);
  if (kind > 1 - CLOSING_SHARE) return STAGES - 1 - below(CLOSING_STAGES);
  let stage = u32(fraction() < AFTER_32768);
  for (let bit = 0; bit < 7; bit++) stage = stage * 2 + u32(fraction() < CROWDING);
  return stage;
}

/** A board that has just slid. Until play has reached the stage, one is made up. */
export function drawPosition(stage: u32): u64 {
  const position = load<u64>(CAROUSEL + (stage * SLOTS + below(SLOTS)) * 8);
  return position > 0 ? position : makePosition(stage, 0);
}

/** The stage's large tiles in a winding line, after some swaps, as people's boards have them. */
export function makePosition(stage: u32, swaps: u32): u64 {
  let board: u64 = 0;
  let cells = WINDING;
  for (let exponent: u32 = 15; exponent >= 8; exponent--) {
    if (((stage >> (exponent - 8)) & 1) === 0) continue;
    board |= u64(exponent) << ((cells & 15) * 4);
    cells >>= 4;
  }
  for (; swaps > 0; swaps--) {
    const first = below(8) * 4;
    const second = below(12) * 4;
    const difference = ((board >> first) ^ (board >> second)) & 15;
    board ^= (difference << first) | (difference << second);
  }
  return board | drawTile(board);
}

/** The tile sum at which the next stage begins. */
export function stageEnd(stage: u32): u32 {
  return ((stage + 1) << 8) + SETTLING;
}

export function keepPosition(board: u64, sum: u32): void {
  const stage = (sum - SETTLING) >> 8;
  if (stage < STAGES) store<u64>(CAROUSEL + (stage * SLOTS + below(SLOTS)) * 8, board);
}
