// What training leaves to chance: new tiles, deliberately weak moves, and the boards from which
// stretches of play start. Real games draw their tiles outside the kernel.
import { emptyCells, slide } from './bitboard';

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

export function randomMove(board: u64): u64 {
  const after = slide(board, below(4));
  return after === board ? randomMove(board) : after;
}

/** A beginner's habit: down or left if either moves anything, else right, else up. */
export function cornerMove(board: u64): u64 {
  const first = 1 + below(2);
  let after = slide(board, first);
  if (after === board) after = slide(board, 3 - first);
  if (after === board) after = slide(board, 3);
  return after === board ? slide(board, 0) : after;
}

// Most stretches start from a pool of boards that earlier stretches reached, so that training can
// spend its time where games are lost. The pool is sorted into stages, each 256 of tile sum wide.

const STAGES: u32 = 256;
/** Boards for each stage. They are few, so that positions made by weaker play are soon replaced. */
const SLOTS: u32 = 32;
export const START_POOL = memory.data(STAGES * SLOTS * 8, 64);

/** A stage begins this far past a multiple of 256, when the large merges there are usually done. */
const SETTLING: u32 = 96;
/** The chance of each bit of a drawn stage. A set bit is a large tile, so this favours crowded boards. */
const CROWDING: f32 = 0.75;
const AFTER_32768: f32 = 0.25;
/** Every game passes the open boards, and most people's games end among them. */
const OPENING_SHARE: f32 = 0.1;
export const OPENING_STAGES: u32 = 16;
/** This share of the stages is drawn evenly, so that none is left out. */
const EVEN_SHARE: f32 = 0.08;
/** The two stages of the last 512 before 32768 decide more games than all the others. */
const CRISIS: u32 = 126;
const CRISIS_SHARE: f32 = 0.2;
/** The last stages before 65536 are more crowded than any other, so they need practice of their own. */
const CLOSING_SHARE: f32 = 0.08;
const CLOSING_STAGES: u32 = 8;
/**
 * The usual formations. Each gives the cells of its large tiles as hexadecimal digits, with the
 * largest tile's last: the snake twice, then the block by columns, by rows, and as a square.
 * A block with two more tiles under it is the perimeter.
 */
const FORMATIONS = memory.data<u32>([0x45673210, 0x45673210, 0x98621540, 0x98654210, 0x98625410]);
const FORMATION_COUNT: u32 = 5;
/** This share of the stretches starts in a formation, so the pool keeps those that play would not choose. */
const FORMATION_SHARE: f32 = 0.15;

export function drawStage(): u32 {
  if (fraction() < CRISIS_SHARE) return CRISIS + below(2);
  const kind = fraction();
  if (kind < OPENING_SHARE) return below(OPENING_STAGES);
  if (kind < OPENING_SHARE + EVEN_SHARE) return below(STAGES);
  if (kind > 1 - CLOSING_SHARE) return STAGES - 1 - below(CLOSING_STAGES);
  let stage = u32(fraction() < AFTER_32768);
  for (let bit = 0; bit < 7; bit++) stage = stage * 2 + u32(fraction() < CROWDING);
  return stage;
}

/** A board that has just slid. Some are made up, and all until play has reached the stage. */
export function drawPosition(stage: u32): u64 {
  const position = load<u64>(START_POOL + (stage * SLOTS + below(SLOTS)) * 8);
  return position > 0 && fraction() >= FORMATION_SHARE ? position : makePosition(stage, 0);
}

/** The stage's large tiles in a formation. Random swaps then disorder it, as on people's boards. */
export function makePosition(stage: u32, swaps: u32): u64 {
  let board: u64 = 0;
  let cells = load<u32>(FORMATIONS + below(FORMATION_COUNT) * 4);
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

export function addToPool(board: u64, sum: u32): void {
  const stage = (sum - SETTLING) >> 8;
  if (stage < STAGES) store<u64>(START_POOL + (stage * SLOTS + below(SLOTS)) * 8, board);
}
