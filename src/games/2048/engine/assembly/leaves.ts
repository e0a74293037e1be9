// The shipped network's opinion of the four moves from a board.
import { hash, slide } from './bitboard';
import { biasIndex, INDEX_BYTES, indexBytes, locate } from './tuples';

export const ILLEGAL: i32 = i32.MIN_VALUE;
/** Weights are whole numbers of this many log odds. */
export const WEIGHT_UNIT: f32 = 1.0 / 4096;

const INDICES = memory.data(4 * INDEX_BYTES, 64);
/** Recent boards and their ratings. New tiles anywhere in one line often slide to the same board. */
const RECENT_BITS: u32 = 14;
const RECENT = memory.data(16 << RECENT_BITS, 64);

export function weightsAddress(): usize {
  return __heap_base;
}

/**
 * Writes each move's board (8 bytes) and its rating, the sum of its weights (4 bytes), to `moves`,
 * 16 bytes apart. Gives the best rating. All indices come first, so that cache misses overlap.
 */
export function rateMoves(board: u64, sum: u32, moves: usize): i32 {
  // Written out, so that the compiler knows each direction and shares their common work.
  const unrated =
    inline.always(recallMove(board, 0, moves)) |
    inline.always(recallMove(board, 1, moves)) |
    inline.always(recallMove(board, 2, moves)) |
    inline.always(recallMove(board, 3, moves));
  for (let left = unrated; left > 0; left &= left - 1) {
    inline.always(locate(load<u64>(moves + ctz(left) * 16), INDICES + ctz(left) * INDEX_BYTES));
  }
  const bias = i32(load<i16>(weightsAddress() + biasIndex(sum) * 2));
  for (let left = unrated; left > 0; left &= left - 1) {
    const move = moves + ctz(left) * 16;
    const rating = bias + inline.always(addWeights(INDICES + ctz(left) * INDEX_BYTES));
    const recent = inline.always(recentSlot(load<u64>(move)));
    store<i32>(move, rating, 8);
    store<u64>(recent, load<u64>(move));
    store<i32>(recent, rating, 8);
  }
  const vertical = max(load<i32>(moves, 8), load<i32>(moves, 24));
  return max(vertical, max(load<i32>(moves, 40), load<i32>(moves, 56)));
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
  return RECENT + inline.always(hash(board, RECENT_BITS)) * 16;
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
