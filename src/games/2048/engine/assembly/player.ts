// The kernel that plays: expectimax over a network's ratings. Boards cross to and from JavaScript
// as one byte for each cell.
//
// A search has a budget. A full search spends 1 on each new tile, so its budget is a depth.
// A selective search spends more on unlikely tiles and on moves that the network rates low, so it
// follows the probable lines much further, and furthest when the board is crowded.
import { emptyCells, hash, spread, tileSum } from './bitboard';
import { bookMove } from './book';
import { buildFeatures, STACKS, VECTORS } from './features';
import { roundStack } from './layers';
import {
  ILLEGAL,
  oneMoveEarlier,
  prepareRatings,
  rateMoves,
  survivalOf,
  usePlaces,
  WEIGHT_UNIT,
} from './rating';

export { buildMoveTable } from './bitboard';
export { addEndgame, addEntry } from './book';
export { turnByShape } from './features';
export { stackAddress, vectorsAddress } from './layers';
export { setHorizon, weightsAddress } from './rating';
export { addTuple } from './tuples';

/** The host's clock, in milliseconds. */
declare function now(): f64;

const UNKNOWN: f32 = -1;

const CELLS = memory.data(16, 16);
const MOVES = memory.data(64, 64);
const RECENT_BITS: u32 = 14;
const WORK = memory.data(4096 + (16 << RECENT_BITS), 64);
const PLACES = memory.data(VECTORS * 4, 64);
let sum: u32 = 0;
let fromBook: usize = 0;

prepareRatings(false, WORK, RECENT_BITS);

/** Switches to the layered network. Call it once the vectors and stacks are in place. */
export function useLayers(): void {
  buildFeatures();
  for (let stack: u32 = 0; stack < STACKS; stack++) roundStack(stack);
  prepareRatings(true, WORK, RECENT_BITS);
  usePlaces(PLACES);
}

export function placesAddress(): usize {
  return PLACES;
}

export function cellsAddress(): usize {
  return CELLS;
}

/** Reads the board from the cells and rates its moves. Gives its tile sum. */
export function readCells(): u32 {
  let board: u64 = 0;
  for (let cell: u32 = 0; cell < 16; cell++) board |= u64(load<u8>(CELLS + cell)) << (cell * 4);
  sum = tileSum(board);
  fromBook = bookMove(board, MOVES, rateMoves(board, sum, MOVES));
  return sum;
}

/** The direction that the book chooses on the board that was read, or −1. */
export function bookDirection(): i32 {
  return fromBook > 0 ? i32(fromBook - MOVES) / 16 : -1;
}

/** Puts the board that a move makes into the cells. */
export function writeCells(direction: u32): void {
  v128.store(CELLS, spread(load<u64>(MOVES + direction * 16)));
}

/** A move's survival, or UNKNOWN if it is illegal or the deadline passed. Budget 0 doesn't search. */
export function survivalAfter(direction: u32, budget: i32): f32 {
  const move = MOVES + direction * 16;
  const rating = load<i32>(move, 8);
  if (rating === ILLEGAL) return UNKNOWN;
  return budget > 0 ? search(load<u64>(move), sum, budget) : survivalOf(rating);
}

/** What a selective search spends for each halving of a line's chance. */
const HALVING_COST: f32 = 4;
const TILE_COST: f32 = 2;
const FOUR_COST = 10;
/** For each unit of log odds that a move lies behind the best. */
const BEHIND_COST: f32 = 120;

/** A level costs at least TILE_COST, so this holds a budget of 256. */
const DEEPEST: u32 = 128;
const FRAME_BYTES: u32 = 64;
const FRAMES = memory.data(DEEPEST * FRAME_BYTES, 64);
const NODES_PER_CLOCK_READING: u32 = 16;

let selective = false;
let deadline: f64 = Infinity;
let late = false;
let nodes: u32 = 0;

/** A deadline makes the search selective. Without one it is full, and so repeatable. */
export function beginSearch(until: f64): void {
  if (selective !== isFinite(until)) clearTable();
  selective = isFinite(until);
  deadline = until;
  late = false;
}

/** The survival of a board that has just slid, or UNKNOWN if the deadline passed. */
function search(after: u64, sum: u32, budget: i32): f32 {
  const survival = overTiles(after, sum, budget, FRAMES);
  return late ? UNKNOWN : survival;
}

function overTiles(after: u64, sum: u32, budget: i32, frame: usize): f32 {
  const known = inline.always(lookUp(after, budget, selective ? i32.MAX_VALUE : budget));
  if (known !== UNKNOWN) return known;
  if (selective && ++nodes % NODES_PER_CLOCK_READING === 0 && now() > deadline) late = true;
  if (late) return 0;

  const free = inline.always(emptyCells(after));
  const count = f32(popcnt(free));
  const afterTwo = budget - (selective ? i32(TILE_COST + HALVING_COST * Mathf.log2(count)) : 1);
  const afterFour = selective ? afterTwo - FOUR_COST : afterTwo;
  let total: f32 = 0;
  for (let cells = free; cells > 0; cells &= cells - 1) {
    const two = cells & -cells;
    total += 0.9 * overMoves(after | two, sum + 2, afterTwo, frame);
    total += 0.1 * overMoves(after | (two << 1), sum + 4, afterFour, frame);
  }
  if (!late) inline.always(storeResult(after, budget, total / count));
  return total / count;
}

function overMoves(board: u64, sum: u32, budget: i32, frame: usize): f32 {
  const favourite = rateMoves(board, sum, frame);
  if (favourite === ILLEGAL) return 0;
  if (budget <= 0) return inline.always(oneMoveEarlier(survivalOf(favourite)));
  let best: f32 = 0;
  for (let move = frame; move < frame + FRAME_BYTES; move += 16) {
    const rating = load<i32>(move, 8);
    if (rating === ILLEGAL) continue;
    const left = selective
      ? budget - i32(f32(favourite - rating) * WEIGHT_UNIT * BEHIND_COST)
      : budget;
    const after = load<u64>(move);
    best = max(
      best,
      left > 0 ? overTiles(after, sum, left, frame + FRAME_BYTES) : survivalOf(rating),
    );
  }
  return inline.always(oneMoveEarlier(best));
}

// The transposition table holds the results of searches, by board and by budget.
const SLOT_BITS: u32 = 17;
const SLOT_BYTES: u32 = 16;
const SLOTS = memory.data(SLOT_BYTES << SLOT_BITS, 64);

function slotOf(board: u64): usize {
  return SLOTS + inline.always(hash(board, SLOT_BITS)) * SLOT_BYTES;
}

/** The survival of `board`, if it was searched with a budget from `least` to `most`. */
function lookUp(board: u64, least: i32, most: i32): f32 {
  const slot = inline.always(slotOf(board));
  const budget = load<i32>(slot, 8);
  const known = load<u64>(slot) === board && budget >= least && budget <= most;
  return known ? load<f32>(slot, 12) : UNKNOWN;
}

function storeResult(board: u64, budget: i32, survival: f32): void {
  const slot = inline.always(slotOf(board));
  store<u64>(slot, board);
  store<i32>(slot, budget, 8);
  store<f32>(slot, survival, 12);
}

function clearTable(): void {
  memory.fill(SLOTS, 0, SLOT_BYTES << SLOT_BITS);
}
