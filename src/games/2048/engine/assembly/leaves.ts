// The shipped network's opinion of the four moves from a board.
import { slide } from './bitboard';
import { biasIndex, INDEX_BYTES, indexBytes, locate } from './tuples';

export const ILLEGAL: i32 = i32.MIN_VALUE;
/** Weights are whole numbers of this many log odds. */
export const WEIGHT_UNIT: f32 = 1.0 / 4096;

const INDICES = memory.data(4 * INDEX_BYTES, 64);

export function weightsAddress(): usize {
  return __heap_base;
}

/**
 * Writes each move's board (8 bytes) and the sum of its weights (4 bytes) to `moves`, 16 bytes
 * apart, and gives the best sum. All indices come first, so that the cache misses overlap.
 */
export function rateMoves(board: u64, sum: u32, moves: usize): i32 {
  let indices = INDICES;
  for (let direction: u32 = 0; direction < 4; direction++) {
    const after = inline.always(slide(board, direction));
    store<u64>(moves + direction * 16, after);
    if (after === board) continue;
    inline.always(locate(after, indices));
    indices += indexBytes();
  }
  const bias = i32(load<i16>(weightsAddress() + biasIndex(sum) * 2));
  let best = ILLEGAL;
  indices = INDICES;
  for (let move = moves; move < moves + 64; move += 16) {
    let total = ILLEGAL;
    if (load<u64>(move) !== board) {
      total = bias + inline.always(addWeights(indices));
      indices += indexBytes();
    }
    store<i32>(move, total, 8);
    best = max(best, total);
  }
  return best;
}

function addWeights(indices: usize): i32 {
  let total = 0;
  for (const end = indices + indexBytes(); indices < end; indices += 16) {
    total +=
      i32(load<i16>(weightsAddress() + load<u32>(indices) * 2)) +
      i32(load<i16>(weightsAddress() + load<u32>(indices, 4) * 2)) +
      i32(load<i16>(weightsAddress() + load<u32>(indices, 8) * 2)) +
      i32(load<i16>(weightsAddress() + load<u32>(indices, 12) * 2));
  }
  return total;
}
