// A network's opinion of the four moves from a board.
import { hash, slide } from './bitboard';
import { describe } from './layered/features';
import { addVectors, applyLayers, PASS_BYTES } from './layered/layers';
import { biasIndex, INDEX_BYTES, indexBytes, locate } from './tuples';

export const ILLEGAL: i32 = i32.MIN_VALUE;
/** Weights are whole numbers of this many log odds. */
export const WEIGHT_UNIT: f32 = 1.0 / 4096;

/** Room for the work on one move, by either kind of network. */
const MOVE_BYTES: u32 = max(INDEX_BYTES, PASS_BYTES);

let layered = false;
/** This thread's own memory: room for four moves, then recent boards and their ratings. */
let room: usize = 0;
let recentBits: u32 = 0;

export function roomBytes(bits: u32): u32 {
  return 4 * MOVE_BYTES + (16 << bits);
}

/** Recent ratings are kept because new tiles anywhere in one line often slide to the same board. */
export function prepareRatings(hasLayers: bool, address: usize, bits: u32): void {
  layered = hasLayers;
  room = address;
  recentBits = bits;
}

export function weightsAddress(): usize {
  return __heap_base;
}

/**
 * Writes each move's board (8 bytes) and its rating, in WEIGHT_UNITs (4 bytes), to `moves`,
 * 16 bytes apart. Gives the best rating. All indices come first, so that cache misses overlap.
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
  const vertical = max(load<i32>(moves, 8), load<i32>(moves, 24));
  return max(vertical, max(load<i32>(moves, 40), load<i32>(moves, 56)));
}

function rateByLayers(unrated: u32, moves: usize): void {
  for (let left = unrated; left > 0; left &= left - 1) {
    inline.always(describe(load<u64>(moves + ctz(left) * 16), room + ctz(left) * MOVE_BYTES));
  }
  for (let left = unrated; left > 0; left &= left - 1) {
    inline.always(addVectors(room + ctz(left) * MOVE_BYTES));
  }
  for (let left = unrated; left > 0; left &= left - 1) {
    const logOdds = inline.always(applyLayers(room + ctz(left) * MOVE_BYTES));
    inline.always(keepRating(moves + ctz(left) * 16, i32(logOdds / WEIGHT_UNIT)));
  }
}

function rateByTuples(unrated: u32, sum: u32, moves: usize): void {
  for (let left = unrated; left > 0; left &= left - 1) {
    inline.always(locate(load<u64>(moves + ctz(left) * 16), room + ctz(left) * MOVE_BYTES));
  }
  const bias = i32(load<i16>(weightsAddress() + biasIndex(sum) * 2));
  for (let left = unrated; left > 0; left &= left - 1) {
    const rating = bias + inline.always(addWeights(room + ctz(left) * MOVE_BYTES));
    inline.always(keepRating(moves + ctz(left) * 16, rating));
  }
}

function keepRating(move: usize, rating: i32): void {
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
  return room + 4 * MOVE_BYTES + inline.always(hash(board, recentBits)) * 16;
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
