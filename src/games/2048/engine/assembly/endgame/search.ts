// The chance of a board that lies between two checkpoints. The search follows every move and every
// new tile up to the checkpoint above, so it is as exact as the sweep. It remembers what it finds,
// and so answers the next moves at once.
import { emptyCells, hash } from '../bitboard';
import { PackedLayer } from './checkpoint';
import { Index } from './places';
import { nibblesOf, WON_BOARD } from './rules';

const SLOT_BITS: u32 = 21;
/** A board and its chance. */
const SLOT_BYTES: u32 = 16;

export class Search {
  /** The checkpoint's two layers. A new 4 skips one. */
  private readonly lower: PackedLayer;
  private readonly upper: PackedLayer;
  private readonly free: u64;
  private readonly slots: usize = heap.alloc(SLOT_BYTES << SLOT_BITS);
  private readonly index: Index;

  constructor(index: Index, lower: PackedLayer, upper: PackedLayer) {
    this.index = index;
    this.lower = lower;
    this.upper = upper;
    this.free = nibblesOf(~index.rules.locked & 0xffff);
  }

  /** `weight` is the board's own. A move that is blocked has no chance. */
  chanceAfter(board: u64, direction: u32, weight: u32): f32 {
    const slid = this.index.rules.slide(board, direction);
    if (slid === board) return 0;
    if (slid === WON_BOARD) return 1;
    const slot = this.slots + inline.always(hash(slid, SLOT_BITS)) * SLOT_BYTES;
    if (load<u64>(slot) === slid) return load<f32>(slot, 8);
    const chance =
      weight < this.lower.layer.weight ? this.overTiles(slid, weight) : this.lookUp(slid, weight);
    store<u64>(slot, slid);
    store<f32>(slot, chance, 8);
    return chance;
  }

  private lookUp(slid: u64, weight: u32): f32 {
    const packed = weight === this.lower.layer.weight ? this.lower : this.upper;
    return packed.chanceAt(this.index.placeOf(slid, packed.layer));
  }

  private overTiles(slid: u64, weight: u32): f32 {
    const empty = emptyCells(slid) & this.free;
    let total: f32 = 0;
    for (let cells = empty; cells > 0; cells &= cells - 1) {
      const two = cells & -cells;
      total += 0.9 * this.overMoves(slid | two, weight + 1);
      total += 0.1 * this.overMoves(slid | (two << 1), weight + 2);
    }
    return total / f32(popcnt(empty));
  }

  private overMoves(board: u64, weight: u32): f32 {
    let best: f32 = 0;
    for (let direction: u32 = 0; direction < 4 && best < 1; direction++) {
      best = max(best, this.chanceAfter(board, direction, weight));
    }
    return best;
  }
}
