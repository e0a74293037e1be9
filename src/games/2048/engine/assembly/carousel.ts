// Training plays short stretches from positions that earlier stretches reached, so that it can
// spend its time where games are lost. A stage is 1024 of tile sum.
import { below, drawTile, fraction } from './random';

const STAGES: u32 = 63;
/** Few, so that positions made by weaker play are soon replaced: 1024 learned much more slowly. */
const SLOTS: u32 = 32;
const CAROUSEL = memory.data((STAGES + 1) * SLOTS * 8, 64);

/** Stages change this far past a round sum, once the merges that it sets off are over. */
const SETTLING: u32 = 256;
/** Each set bit of a stage is a large tile taking up a cell, so crowded stages come up more. */
const CROWDING: f32 = 0.6;
const AFTER_32768: f32 = 0.25;
/** Open boards vary the most, every game passes them, and most people's games end among them. */
const OPENING_SHARE: f32 = 0.15;
const OPENING_STAGES: u32 = 4;

export function drawStage(): u32 {
  if (fraction() < OPENING_SHARE) return below(OPENING_STAGES);
  let stage = u32(fraction() < AFTER_32768);
  for (let bit = 0; bit < 5; bit++) stage = stage * 2 + u32(fraction() < CROWDING);
  return stage < STAGES ? stage : drawStage();
}

/** A board that has just slid, from this stage or, until play gets that far, an earlier one. */
export function drawPosition(stage: u32): u64 {
  if (stage === 0) return drawTile(0);
  const position = load<u64>(CAROUSEL + (stage * SLOTS + below(SLOTS)) * 8);
  return position > 0 ? position : drawPosition(below(stage));
}

function stageOf(sum: u32): u32 {
  return sum < SETTLING ? 0 : (sum - SETTLING) >> 10;
}

/** The tile sum at which the next stage begins. */
export function stageEnd(sum: u32): u32 {
  return ((stageOf(sum) + 1) << 10) + SETTLING;
}

export function keepPosition(board: u64, sum: u32): void {
  store<u64>(CAROUSEL + (stageOf(sum) * SLOTS + below(SLOTS)) * 8, board);
}
