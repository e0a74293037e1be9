// A layer's chances before a new tile, packed to be kept: a bit for each place, and then 16 bits
// for each place whose bit is set. A board is left out if it has no chance, or if no slide can make it.
import { emptyCells } from '../bitboard';
import { FIRST_PLACE, Index, Layer } from './places';
import { nibblesOf } from './rules';

const CERTAIN: f32 = 65_535;

export class PackedLayer {
  readonly layer: Layer;
  readonly bytes: usize;
  /** For each word of bits, how many chances come before it. */
  private readonly before: usize;
  private readonly index: Index;

  constructor(index: Index, largestLayer: u32) {
    this.index = index;
    this.layer = new Layer(index);
    this.bytes = heap.alloc(bitBytes(largestLayer) + largestLayer * 2);
    this.before = heap.alloc(bitBytes(largestLayer));
  }

  /** Packs these chances of a layer into `bytes`, and gives their length. */
  pack(layer: Layer, chances: usize): u32 {
    const index = this.index;
    const free = nibblesOf(~index.rules.locked & 0xffff);
    const bits = this.bytes;
    memory.fill(bits, 0, bitBytes(layer.size));
    let end = bits + bitBytes(layer.size);
    let place = FIRST_PLACE;
    for (let at: u32 = 0; at < layer.heads; at++) {
      const head = index.head.boards[at];
      const weight = layer.weight - index.headWeights[at];
      const to = index.tail.starts[weight + 1];
      for (let tail = index.tail.starts[weight]; tail < to; tail++, place++) {
        const chance = u32(load<f32>(chances + place * 4) * CERTAIN + 0.5);
        if (chance === 0) continue;
        const board = head | index.tail.boards[tail];
        if (!inline.always(hasSlid(emptyCells(board) & free))) continue;
        store<u8>(bits + (place >> 3), u32(load<u8>(bits + (place >> 3))) | (1 << (place & 7)));
        store<u16>(end, chance);
        end += 2;
      }
    }
    return u32(end - bits);
  }

  /** Call this when `bytes` hold the layer of this weight. */
  open(weight: u32): void {
    this.layer.layOut(weight);
    let count: u32 = 0;
    for (let word: u32 = 0; word < bitBytes(this.layer.size); word += 4) {
      store<u32>(this.before + word, count);
      count += popcnt(load<u32>(this.bytes + word));
    }
  }

  chanceAt(place: u32): f32 {
    const word = (place >> 5) * 4;
    const bits = load<u32>(this.bytes + word) << (31 - (place & 31));
    if (bits >> 31 === 0) return 0;
    const count = load<u32>(this.before + word) + popcnt(bits) - 1;
    return f32(load<u16>(this.bytes + bitBytes(this.layer.size) + count * 2)) / CERTAIN;
  }

  unpack(chances: usize): void {
    for (let place: u32 = 0; place < this.layer.size; place++) {
      store<f32>(chances + place * 4, this.chanceAt(place));
    }
  }
}

function bitBytes(places: u32): u32 {
  return ((places + 31) >> 5) * 4;
}

/** A slide leaves an empty cell, and none in front of a tile. `empty` is as `emptyCells` gives it. */
function hasSlid(empty: u64): bool {
  const full = ~empty & (~u64(0) / 15);
  const butLastColumn = (~u64(0) / 0xffff) * 0x0111;
  const up = ((empty << 16) & full) === 0;
  const down = ((empty >> 16) & full) === 0;
  const left = (((empty & butLastColumn) << 4) & full) === 0;
  const right = ((empty >> 4) & butLastColumn & full) === 0;
  return empty !== 0 && (u32(up) | u32(down) | u32(left) | u32(right)) !== 0;
}
