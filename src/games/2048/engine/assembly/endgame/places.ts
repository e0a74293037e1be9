// Where each board lies in its layer, which is all the boards of one weight. No board is hashed or
// sorted. The free cells are split by rows into a head and a tail. A layer holds a run for each head,
// and the run holds every tail of the weight that is left. So a board's place is its head's offset
// plus its tail's rank, and a sideways move or a new tile takes one whole run to another.
import { Rules } from './rules';

/** A layer begins with a vector of places that are no board's. The first two hold the chances 0 and 1. */
export const FIRST_PLACE: u32 = 4;
/** Fills up a group of tails to a whole number of SIMD vectors. */
export const NO_BOARD: u64 = ~u64(0);

/** The ways to fill some rows, sorted into groups by weight. */
export class Part {
  /** For each weight, where its group begins in `boards`. */
  readonly starts: StaticArray<u32>;
  readonly boards: StaticArray<u64>;
  /** For each code, its board's place within its group. */
  readonly ranks: StaticArray<u32>;
  readonly cells: u32;
  readonly heaviest: u32;

  constructor(rules: Rules, cells: u32, heaviest: u32, groupsOf: u32) {
    this.cells = cells;
    this.heaviest = heaviest;
    const codes = rules.countCodes(cells);
    const sizes = new StaticArray<u32>(heaviest + 1);
    const weights = new StaticArray<u32>(codes);
    const ranks = new StaticArray<u32>(codes);
    for (let code: u32 = 0; code < codes; code++) {
      const weight = rules.weigh(rules.decode(code, cells));
      weights[code] = weight;
      if (weight <= heaviest) ranks[code] = sizes[weight]++;
    }
    const starts = new StaticArray<u32>(heaviest + 2);
    for (let weight: u32 = 0; weight <= heaviest; weight++) {
      starts[weight + 1] = starts[weight] + ((sizes[weight] + groupsOf - 1) & -groupsOf);
    }
    const boards = new StaticArray<u64>(starts[heaviest + 1]).fill(NO_BOARD);
    for (let code: u32 = 0; code < codes; code++) {
      if (weights[code] > heaviest) continue;
      boards[starts[weights[code]] + ranks[code]] = rules.decode(code, cells);
    }
    this.starts = starts;
    this.boards = boards;
    this.ranks = ranks;
  }
}

export class Index {
  readonly head: Part;
  readonly tail: Part;
  /** For each head in order, its code and its weight. */
  readonly headCodes: StaticArray<u32>;
  readonly headWeights: StaticArray<u32>;
  /** What each pair of cells adds to the head's code, and in the high half to the tail's. */
  private readonly pairCodes: StaticArray<u64> = new StaticArray<u64>(8 * 256);
  readonly rules: Rules;

  constructor(rules: Rules, tailCells: u32, heaviest: u32) {
    this.rules = rules;
    const head = new Part(rules, ~rules.locked & ~tailCells & 0xffff, heaviest, 1);
    const codes = new StaticArray<u32>(head.boards.length);
    const weights = new StaticArray<u32>(head.boards.length);
    for (let at = 0; at < head.boards.length; at++) {
      codes[at] = rules.encode(head.boards[at], head.cells);
      weights[at] = rules.weigh(head.boards[at]);
    }
    this.head = head;
    this.tail = new Part(rules, tailCells, heaviest, 4);
    this.headCodes = codes;
    this.headWeights = weights;
    for (let at: u32 = 0; at < 8 * 256; at++) {
      const board = u64(at & 255) << ((at >> 8) * 8);
      this.pairCodes[at] =
        rules.encode(board, head.cells) | (u64(rules.encode(board, tailCells)) << 32);
    }
  }

  placeOf(board: u64, layer: Layer): u32 {
    let codes: u64 = 0;
    for (let pair: u32 = 0; pair < 8; pair++) {
      codes += this.pairCodes[pair * 256 + (u32(board >> (pair * 8)) & 255)];
    }
    return layer.offsets[u32(codes)] + this.tail.ranks[u32(codes >> 32)];
  }
}

export class Layer {
  weight: u32 = 0;
  /** How many places it has, and how many heads are light enough for it. */
  size: u32 = 0;
  heads: u32 = 0;
  /** For each head's code, where its run begins. */
  readonly offsets: StaticArray<u32>;
  private readonly index: Index;

  constructor(index: Index) {
    this.index = index;
    const codes = index.rules.countCodes(index.head.cells);
    this.offsets = new StaticArray<u32>(codes);
  }

  layOut(weight: u32): void {
    const index = this.index;
    const starts = index.tail.starts;
    const heads = index.head.starts[weight + 1];
    let size = FIRST_PLACE;
    for (let head: u32 = 0; head < heads; head++) {
      const left = weight - index.headWeights[head];
      this.offsets[index.headCodes[head]] = size;
      size += starts[left + 1] - starts[left];
    }
    this.weight = weight;
    this.size = size;
    this.heads = heads;
  }
}
