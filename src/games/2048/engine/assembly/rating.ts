// A network's opinion of the four moves from a board. It predicts a board's survival: the expected
// share of the coming moves that play will live to make, from 0 to 1. A move counts for less the
// further off it is. A rating is that share as log odds, in whole WEIGHT_UNITs.
import { hash, slide } from './bitboard';
import { findFeatures } from './features';
import { addVectors, applyLayers, findPlaces, PASS_BYTES } from './layers';
import { biasIndex, INDEX_BYTES, indexBytes, locate } from './tuples';

let oneMove: f32 = 0;

/** The weights of all the coming moves add up to `horizon`. */
export function setHorizon(horizon: f32): void {
  oneMove = 1 / horizon;
}

/** The survival of a board that is sure to last one move, and then has the given survival. */
export function oneMoveEarlier(survival: f32): f32 {
  return oneMove + (1 - oneMove) * survival;
}

/** Networks work in log odds, which tell small risks apart on a safe board. */
export function fromLogOdds(logOdds: f32): f32 {
  return 1 / (1 + Mathf.exp(-logOdds));
}

export const ILLEGAL: i32 = i32.MIN_VALUE;
/** Weights are whole numbers of this many log odds. */
export const WEIGHT_UNIT: f32 = 1.0 / 4096;

export function survivalOf(rating: i32): f32 {
  return inline.always(fromLogOdds(f32(rating) * WEIGHT_UNIT));
}

/** Room for the work on one move, by either kind of network. */
const MOVE_BYTES: u32 = max(INDEX_BYTES, PASS_BYTES);

let layered = false;
/** This thread's own memory: room for four moves, then recent boards and their ratings. */
let work: usize = 0;
let recentBits: u32 = 0;
/** The table of each vector's place. Training has none, and keeps the vectors in their order. */
let places: usize = 0;

export function usePlaces(address: usize): void {
  places = address;
}

export function workBytes(bits: u32): u32 {
  return 4 * MOVE_BYTES + (16 << bits);
}

/** Recent ratings are cached, because new tiles in different cells often slide to the same board. */
export function prepareRatings(hasLayers: bool, address: usize, bits: u32): void {
  layered = hasLayers;
  work = address;
  recentBits = bits;
}

export function weightsAddress(): usize {
  return __heap_base;
}

/**
 * Writes each move's board (8 bytes) and its rating, in WEIGHT_UNITs (4 bytes), to `moves`,
 * 16 bytes apart. Gives the best rating. Each stage is done for all moves before the next stage,
 * so that their cache misses overlap.
 */
export function rateMoves(board: u64, sum: u32, moves: usize): i32 {
  // Written out, so that the compiler knows each direction and shares their common work.
  const unrated =
    inline.always(recallMove(board, 0, moves)) |
    inline.always(recallMove(board, 1, moves)) |
    inline.always(recallMove(board, 2, moves)) |
    inline.always(recallMove(board, 3, moves));
  if (layered) inline.always(rateByLayers(unrated, moves));
  else inline.always(rateByTuples(unrated, sum, moves));
  return inline.always(favourite(moves));
}

/** The best rating among the moves that `rateMoves` wrote. */
export function favourite(moves: usize): i32 {
  const vertical = max(load<i32>(moves, 8), load<i32>(moves, 24));
  return max(vertical, max(load<i32>(moves, 40), load<i32>(moves, 56)));
}

function rateByLayers(unrated: u32, moves: usize): void {
  for (let left = unrated; left > 0; left &= left - 1) {
    inline.always(findFeatures(load<u64>(moves + ctz(left) * 16), work + ctz(left) * MOVE_BYTES));
  }
  for (let left = places > 0 ? unrated : 0; left > 0; left &= left - 1) {
    inline.always(findPlaces(work + ctz(left) * MOVE_BYTES, places));
  }
  for (let left = unrated; left > 0; left &= left - 1) {
    inline.always(addVectors(work + ctz(left) * MOVE_BYTES));
  }
  for (let left = unrated; left > 0; left &= left - 1) {
    const logOdds = inline.always(applyLayers(work + ctz(left) * MOVE_BYTES));
    inline.always(storeRating(moves + ctz(left) * 16, i32(logOdds / WEIGHT_UNIT)));
  }
}

function rateByTuples(unrated: u32, sum: u32, moves: usize): void {
  for (let left = unrated; left > 0; left &= left - 1) {
    inline.always(locate(load<u64>(moves + ctz(left) * 16), work + ctz(left) * MOVE_BYTES));
  }
  const bias = i32(load<i16>(weightsAddress() + biasIndex(sum) * 2));
  for (let left = unrated; left > 0; left &= left - 1) {
    const rating = bias + inline.always(addWeights(work + ctz(left) * MOVE_BYTES));
    inline.always(storeRating(moves + ctz(left) * 16, rating));
  }
}

function storeRating(move: usize, rating: i32): void {
  const recent = inline.always(recentSlot(load<u64>(move)));
  store<i32>(move, rating, 8);
  store<u64>(recent, load<u64>(move));
  store<i32>(recent, rating, 8);
}

/** Gives the direction's bit if the move is legal and its board has no recent rating. */
function recallMove(board: u64, direction: u32, moves: usize): u32 {
  const after = inline.always(slide(board, direction));
  const recent = inline.always(recentSlot(after));
  store<u64>(moves + direction * 16, after);
  store<i32>(moves + direction * 16, select(ILLEGAL, load<i32>(recent, 8), after === board), 8);
  return (u32(after !== board) & u32(load<u64>(recent) !== after)) << direction;
}

function recentSlot(board: u64): usize {
  return work + 4 * MOVE_BYTES + inline.always(hash(board, recentBits)) * 16;
}

function addWeights(indices: usize): i32 {
  let total = 0;
  for (const end = indices + indexBytes(); indices < end; indices += 32) {
    total += inline.always(addFour(indices)) + inline.always(addFour(indices + 16));
  }
  return total;
}

function addFour(indices: usize): i32 {
  return (
    i32(load<i16>(weightsAddress() + load<u32>(indices) * 2)) +
    i32(load<i16>(weightsAddress() + load<u32>(indices, 4) * 2)) +
    i32(load<i16>(weightsAddress() + load<u32>(indices, 8) * 2)) +
    i32(load<i16>(weightsAddress() + load<u32>(indices, 12) * 2))
  );
}
