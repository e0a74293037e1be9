// Networks of version 1 are sums of tuples, with no layers. This finds a board's weights in one:
// a weight for each tuple of six cells, in each of the eight symmetries.
import { spread } from './bitboard';

const MOST_TUPLES: u32 = 16;
/** Room for the indices of one board. */
export const INDEX_BYTES: u32 = MOST_TUPLES * 8 * 4;
/** A bias for every 8 of tile sum follows the tuples' weights. */
const BIAS_COUNT: u32 = 8192;

// A tuple is stored as ten SIMD vectors: six that pick its cells, then four at these offsets.
const SYMBOLS: u32 = 96;
const SHIFTED_SYMBOLS: u32 = 112;
const PAIR_SCALE: u32 = 128;
const FIRST_INDEX: u32 = 144;
const TUPLE_BYTES: u32 = 160;
const TUPLES = memory.data(MOST_TUPLES * TUPLE_BYTES, 64);

let tupleCount: u32 = 0;
let firstBias: u32 = 0;

/** `cells` and `view` hold a number in every four bits. The tuples' tables lie in the order added. */
export function addTuple(cells: u32, view: u64): void {
  const tuple = TUPLES + tupleCount++ * TUPLE_BYTES;
  for (let place: u32 = 0; place < 6; place++) {
    for (let symmetry: u32 = 0; symmetry < 8; symmetry++) {
      const cell = mirror((cells >> (place * 4)) & 15, symmetry);
      // Swizzling by 0x80 gives 0, which widens each picked byte to 16 bits.
      store<u16>(tuple + place * 16 + symmetry * 2, 0x8000 | cell);
    }
  }
  const radix = u32(view >> 60) + 1;
  for (let exponent: u32 = 0; exponent < 16; exponent++) {
    const symbol = u32(view >> (exponent * 4)) & 15;
    store<u8>(tuple + exponent, symbol, SYMBOLS);
    store<u8>(tuple + exponent, symbol * radix, SHIFTED_SYMBOLS);
  }
  const pairs = radix * radix;
  v128.store(tuple, i16x8.splat(i16(pairs)), PAIR_SCALE);
  v128.store(tuple, i32x4.splat(firstBias), FIRST_INDEX);
  firstBias += pairs * pairs * pairs;
}

function mirror(cell: u32, symmetry: u32): u32 {
  const column = symmetry & 1 ? 3 - (cell & 3) : cell & 3;
  const row = symmetry & 2 ? 3 - (cell >> 2) : cell >> 2;
  return symmetry & 4 ? column * 4 + row : row * 4 + column;
}

/** How many bytes of indices `locate` writes. */
export function indexBytes(): u32 {
  return tupleCount * 32;
}

export function biasIndex(sum: u32): u32 {
  return firstBias + min(sum >> 3, BIAS_COUNT - 1);
}

/** Writes the indices of the board's weights, all eight symmetries of a tuple at once. */
export function locate(board: u64, indices: usize): void {
  const cells = inline.always(spread(board));
  const end = TUPLES + tupleCount * TUPLE_BYTES;
  for (let tuple = TUPLES; tuple < end; tuple += TUPLE_BYTES) {
    const symbols = v128.swizzle(v128.load(tuple, SYMBOLS), cells);
    const shifted = v128.swizzle(v128.load(tuple, SHIFTED_SYMBOLS), cells);
    const scale = v128.load(tuple, PAIR_SCALE);
    const first = inline.always(pair(shifted, symbols, tuple));
    const second = inline.always(pair(shifted, symbols, tuple + 32));
    const third = inline.always(pair(shifted, symbols, tuple + 64));
    const leading = i16x8.add(i16x8.mul(first, scale), second);
    const base = v128.load(tuple, FIRST_INDEX);
    const low = i32x4.add(
      i32x4.extmul_low_i16x8_u(leading, scale),
      i32x4.extend_low_i16x8_u(third),
    );
    const high = i32x4.add(
      i32x4.extmul_high_i16x8_u(leading, scale),
      i32x4.extend_high_i16x8_u(third),
    );
    v128.store(indices, i32x4.add(low, base));
    v128.store(indices, i32x4.add(high, base), 16);
    indices += 32;
  }
}

/** Two cells as one number, for each symmetry. */
function pair(shifted: v128, symbols: v128, pickers: usize): v128 {
  return v128.add<u8>(
    v128.swizzle(shifted, v128.load(pickers)),
    v128.swizzle(symbols, v128.load(pickers, 16)),
  );
}
