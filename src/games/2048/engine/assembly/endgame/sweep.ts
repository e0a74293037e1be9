// Solves an endgame from its heaviest layer down. Each layer takes two passes. The first finds the
// chance of each board that waits for its new tile, from the two layers above. The second finds the
// chance of each board that waits for a move, from the first. Any number of threads share a pass.
import { emptyCells, transpose } from '../bitboard';
import { Index, Layer, NO_BOARD, Part } from './places';
import { BLOCKED, Rules, WON } from './rules';

const COLUMN_CODES: u32 = 15 * 15 * 15 * 15;
const LEFT: u32 = 2;
const RIGHT: u32 = 3;
/** A thread takes this many heads at a time. */
const HEADS_PER_TICKET: u32 = 32;

/** What the passes need of each head, or of each tail, in the order of its `boards`. */
class Moves {
  /** The code of a slid head or the rank of a slid tail, or else WON or BLOCKED. */
  readonly left: StaticArray<u32>;
  readonly right: StaticArray<u32>;
  readonly columns: StaticArray<u64>;
  readonly empties: StaticArray<f32>;
  /**
   * Three numbers for each empty cell of each board: the board's own, and its number with a 2 and
   * with a 4 in that cell. `firstSpawns` tells where each board's begin.
   */
  readonly spawns: StaticArray<u32>;
  readonly firstSpawns: StaticArray<u32>;
  private readonly rules: Rules;
  private readonly part: Part;
  private readonly byRank: bool;

  constructor(rules: Rules, part: Part, byRank: bool) {
    this.rules = rules;
    this.part = part;
    this.byRank = byRank;
    const count = part.boards.length;
    const firstSpawns = new StaticArray<u32>(count + 1);
    const free = nibblesOf(part.cells);
    for (let at = 0; at < count; at++) {
      firstSpawns[at + 1] = firstSpawns[at] + 3 * u32(popcnt(emptyCells(part.boards[at]) & free));
    }
    this.left = new StaticArray<u32>(count).fill(BLOCKED);
    this.right = new StaticArray<u32>(count).fill(BLOCKED);
    this.columns = new StaticArray<u64>(count);
    this.empties = new StaticArray<f32>(count);
    this.spawns = new StaticArray<u32>(firstSpawns[count]);
    this.firstSpawns = firstSpawns;
    for (let at = 0; at < count; at++) if (part.boards[at] !== NO_BOARD) this.add(at, free);
  }

  private add(at: u32, free: u64): void {
    const board = this.part.boards[at];
    const own = this.numberOf(board);
    this.left[at] = this.slideRows(board, LEFT);
    this.right[at] = this.slideRows(board, RIGHT);
    for (let column: u32 = 0; column < 4; column++) {
      const code = this.rules.encode(board, ~this.rules.locked & (0x1111 << column));
      this.columns[at] |= u64(code) << (column * 16);
    }
    this.empties[at] = f32(popcnt(emptyCells(board) & free));
    let spawn = this.firstSpawns[at];
    for (let cells = emptyCells(board) & free; cells > 0; cells &= cells - 1) {
      this.spawns[spawn++] = own;
      this.spawns[spawn++] = this.numberOf(board | (cells & -cells));
      this.spawns[spawn++] = this.numberOf(board | ((cells & -cells) << 1));
    }
  }

  private numberOf(board: u64): u32 {
    const code = this.rules.encode(board, this.part.cells);
    return this.byRank ? this.part.ranks[code] : code;
  }

  private slideRows(board: u64, direction: u32): u32 {
    let slid: u64 = 0;
    let outcome: u32 = 0;
    for (let row: u32 = 0; row < 4; row++) {
      if (((this.part.cells >> (row * 4)) & 15) === 0) continue;
      const result = this.rules.slideLine(direction, row, u32(board >> (row * 16)) & 0xffff);
      slid |= u64(result & 0xffff) << (row * 16);
      outcome = max(outcome, result);
    }
    return outcome >= WON ? outcome : this.numberOf(slid);
  }
}

/** The lowest bit of each of these cells. */
export function nibblesOf(cells: u32): u64 {
  let nibbles: u64 = 0;
  for (; cells > 0; cells &= cells - 1) nibbles |= u64(1) << (ctz(cells) * 4);
  return nibbles;
}

/**
 * For each column and its 16 bits, a vector: what the column adds to the codes of the head and of
 * the tail after a move up, and the same after a move down. A head's lane may hold WON or BLOCKED.
 */
function buildColumns(index: Index): usize {
  const rules = index.rules;
  const table = heap.alloc(4 * COLUMN_CODES * 16);
  for (let column: u32 = 0; column < 4; column++) {
    const free = rules.freeIn(0, column);
    for (let code: u32 = 0; code < rules.countCodes(free); code++) {
      const tiles = u32(rules.decode(code, free));
      for (let direction: u32 = 0; direction < 2; direction++) {
        const slid = rules.slideLine(direction, column, tiles);
        const board = slid >= WON ? 0 : transpose(u64(slid) << (column * 16));
        const lanes = table + (column * COLUMN_CODES + code) * 16 + direction * 8;
        store<u32>(lanes, slid >= WON ? slid : rules.encode(board, index.head.cells));
        store<u32>(lanes, rules.encode(board, index.tail.cells), 4);
      }
    }
  }
  return table;
}

export class Sweep {
  /** The layer in hand, and the two above it. */
  layer: Layer;
  private withTwo: Layer;
  private withFour: Layer;
  /** The chances of the layer in hand before a new tile, and of the two above it before a move. */
  slid: usize;
  private twos: usize;
  private fours: usize;

  private readonly heads: Moves;
  private readonly tails: Moves;
  private readonly columns: usize;

  // Tickets are numbered on from pass to pass, so a thread that wakes late can't take an old one.
  private isChoosing: bool = false;
  private firstTicket: i32 = 0;
  private readonly counters: usize = heap.alloc(256);
  readonly index: Index;

  constructor(index: Index, largestLayer: u32) {
    this.index = index;
    this.layer = new Layer(index);
    this.withTwo = new Layer(index);
    this.withFour = new Layer(index);
    this.slid = heap.alloc(largestLayer * 4);
    this.twos = heap.alloc(largestLayer * 4);
    this.fours = heap.alloc(largestLayer * 4);
    this.heads = new Moves(index.rules, index.head, false);
    this.tails = new Moves(index.rules, index.tail, true);
    this.columns = buildColumns(index);
  }

  /** Call this for each weight in turn. Then fill `slid`, by `addTiles` or otherwise, and `chooseMoves`. */
  begin(weight: u32): void {
    const spare = this.withFour;
    this.withFour = this.withTwo;
    this.withTwo = this.layer;
    this.layer = spare;
    spare.layOut(weight);
  }

  addTiles(): void {
    this.runPass(false);
  }

  chooseMoves(): void {
    v128.store(this.slid, f32x4(0, 1, 0, 0));
    this.runPass(true);
    const chosen = this.fours;
    this.fours = this.twos;
    this.twos = chosen;
  }

  /** Another thread calls this. It works on every pass, and returns after `dismiss`. */
  help(): void {
    for (let last = 0; last >= 0; last = atomic.load<i32>(this.counters, LAST)) {
      this.takeTickets(last);
      awaitChange(this.counters + LAST, last);
    }
  }

  dismiss(): void {
    atomic.store<i32>(this.counters, -1, LAST);
    atomic.notify(this.counters + LAST, -1);
  }

  private runPass(isChoosing: bool): void {
    const counters = this.counters;
    this.isChoosing = isChoosing;
    this.firstTicket = atomic.load<i32>(counters, LAST);
    const last = this.firstTicket + (this.layer.heads + HEADS_PER_TICKET - 1) / HEADS_PER_TICKET;
    atomic.store<i32>(counters, last, LAST);
    atomic.notify(counters + LAST, -1);
    this.takeTickets(last);
    for (let done = atomic.load<i32>(counters, DONE); done < last; ) {
      awaitChange(counters + DONE, done);
      done = atomic.load<i32>(counters, DONE);
    }
  }

  private takeTickets(last: i32): void {
    const counters = this.counters;
    for (let next = atomic.load<i32>(counters); next < last; next = atomic.load<i32>(counters)) {
      if (atomic.cmpxchg<i32>(counters, next, next + 1) !== next) continue;
      const first = u32(next - this.firstTicket) * HEADS_PER_TICKET;
      for (let head = first; head < min(first + HEADS_PER_TICKET, this.layer.heads); head++) {
        const weight = this.layer.weight - this.index.headWeights[head];
        const from = this.index.tail.starts[weight];
        const to = this.index.tail.starts[weight + 1];
        if (from === to) continue;
        if (this.isChoosing) this.chooseInRun(head, from, to);
        else this.addTilesInRun(head, from, to);
      }
      if (atomic.add<i32>(counters, 1, DONE) + 1 === last) atomic.notify(counters + DONE, -1);
    }
  }

  /** The run of one head, with the tails from `from` to `to`. */
  private addTilesInRun(head: u32, from: u32, to: u32): void {
    const code = this.index.headCodes[head];
    const run = this.slid + this.layer.offsets[code] * 4;
    const bytes = (to - from) * 4;
    for (let at: u32 = 0; at < bytes; at += 16) v128.store(run + at, f32x4.splat(0));

    const twos = this.twos + this.withTwo.offsets[code] * 4;
    const fours = this.fours + this.withFour.offsets[code] * 4;
    const spawns = changetype<usize>(this.tails.spawns);
    const end = spawns + this.tails.firstSpawns[to] * 4;
    for (let spawn = spawns + this.tails.firstSpawns[from] * 4; spawn < end; spawn += 12) {
      const own = run + load<u32>(spawn) * 4;
      const two = load<f32>(twos + load<u32>(spawn, 4) * 4);
      const four = load<f32>(fours + load<u32>(spawn, 8) * 4);
      store<f32>(own, load<f32>(own) + (0.9 * two + 0.1 * four));
    }

    // A new tile in the head leaves the tails as they are, so whole runs are added.
    const heads = this.heads;
    for (let spawn = heads.firstSpawns[head]; spawn < heads.firstSpawns[head + 1]; spawn += 3) {
      const twoRun = this.twos + this.withTwo.offsets[heads.spawns[spawn + 1]] * 4;
      const fourRun = this.fours + this.withFour.offsets[heads.spawns[spawn + 2]] * 4;
      for (let at: u32 = 0; at < bytes; at += 16) {
        const two = f32x4.mul(v128.load(twoRun + at), f32x4.splat(0.9));
        const four = f32x4.mul(v128.load(fourRun + at), f32x4.splat(0.1));
        v128.store(run + at, f32x4.add(v128.load(run + at), f32x4.add(two, four)));
      }
    }

    const headEmpties = f32x4.splat(heads.empties[head]);
    const tailEmpties = changetype<usize>(this.tails.empties) + from * 4;
    for (let at: u32 = 0; at < bytes; at += 16) {
      const empties = f32x4.add(headEmpties, v128.load(tailEmpties + at));
      v128.store(run + at, f32x4.div(v128.load(run + at), f32x4.pmax(empties, f32x4.splat(1))));
    }
  }

  private chooseInRun(head: u32, from: u32, to: u32): void {
    const offsets = this.layer.offsets;
    const ranks = this.index.tail.ranks;
    const slid = this.slid;
    const first = offsets[this.index.headCodes[head]];
    const run = this.fours + first * 4;
    const headLeft = this.heads.left[head];
    const headRight = this.heads.right[head];
    const left = i32x4.splat(headLeft >= WON ? headLeft : offsets[headLeft]);
    const right = i32x4.splat(headRight >= WON ? headRight : offsets[headRight]);
    const lefts = changetype<usize>(this.tails.left) + from * 4;
    const rights = changetype<usize>(this.tails.right) + from * 4;
    const bytes = (to - from) * 4;
    let own = i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3));
    for (let at: u32 = 0; at < bytes; at += 16, own = i32x4.add(own, i32x4.splat(4))) {
      const afterLeft = inline.always(chancesAt(slid, i32x4.add(left, v128.load(lefts + at)), own));
      const afterRight = inline.always(
        chancesAt(slid, i32x4.add(right, v128.load(rights + at)), own),
      );
      v128.store(run + at, i32x4.max_s(afterLeft, afterRight));
    }

    const headColumns = this.heads.columns[head];
    const c0 = this.columns + usize(headColumns & 0xffff) * 16;
    const c1 = this.columns + 1 * COLUMN_CODES * 16 + usize((headColumns >> 16) & 0xffff) * 16;
    const c2 = this.columns + 2 * COLUMN_CODES * 16 + usize((headColumns >> 32) & 0xffff) * 16;
    const c3 = this.columns + 3 * COLUMN_CODES * 16 + usize(headColumns >> 48) * 16;
    let tail = changetype<usize>(this.tails.columns) + from * 8;
    own = i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3));
    for (let at: u32 = 0; at < bytes; at += 16, tail += 32, own = i32x4.add(own, i32x4.splat(4))) {
      const a = inline.always(addColumns(tail, c0, c1, c2, c3));
      const b = inline.always(addColumns(tail + 8, c0, c1, c2, c3));
      const c = inline.always(addColumns(tail + 16, c0, c1, c2, c3));
      const d = inline.always(addColumns(tail + 24, c0, c1, c2, c3));
      const up = inline.always(
        verticalChances(
          v128.shuffle<i32>(a, b, 0, 4, 1, 5),
          v128.shuffle<i32>(c, d, 0, 4, 1, 5),
          offsets,
          ranks,
          slid,
          own,
        ),
      );
      const down = inline.always(
        verticalChances(
          v128.shuffle<i32>(a, b, 2, 6, 3, 7),
          v128.shuffle<i32>(c, d, 2, 6, 3, 7),
          offsets,
          ranks,
          slid,
          own,
        ),
      );
      const best = i32x4.max_s(up, down);
      v128.store(run + at, i32x4.max_s(best, v128.load(run + at)));
    }
  }
}

// Offsets among a sweep's counters, which begin with the next ticket. Each has a cache line.
const LAST: usize = 64;
const DONE: usize = 128;
const SPINS = 20_000;
/** Node 20 loses a wake-up now and then, so a thread that sleeps looks again after this long. */
const LONGEST_SLEEP_NS = 2_000_000;

/** Most waits are shorter than it takes to wake a thread, so it spins first. It may return early. */
function awaitChange(counter: usize, value: i32): void {
  for (let spin = 0; spin < SPINS; spin++) if (atomic.load<i32>(counter) !== value) return;
  atomic.wait<i32>(counter, value, LONGEST_SLEEP_NS);
}

function addColumns(tail: usize, c0: usize, c1: usize, c2: usize, c3: usize): v128 {
  return i32x4.add(
    i32x4.add(
      v128.load(c0 + usize(load<u16>(tail)) * 16),
      v128.load(c1 + usize(load<u16>(tail, 2)) * 16),
    ),
    i32x4.add(
      v128.load(c2 + usize(load<u16>(tail, 4)) * 16),
      v128.load(c3 + usize(load<u16>(tail, 6)) * 16),
    ),
  );
}

function verticalChances(
  ab: v128,
  cd: v128,
  offsets: StaticArray<u32>,
  ranks: StaticArray<u32>,
  chances: usize,
  own: v128,
): v128 {
  const heads = v128.shuffle<i64>(ab, cd, 0, 2);
  const isOver = i32x4.gt_s(heads, i32x4.splat(WON - 1));
  const won = v128.and(
    v128.andnot(isOver, i32x4.gt_s(heads, i32x4.splat(BLOCKED - 1))),
    f32x4.splat(1),
  );
  const tails = v128.shuffle<i64>(ab, cd, 1, 3);
  const places = i32x4.add(
    inline.always(gather(changetype<usize>(offsets), v128.andnot(heads, isOver))),
    inline.always(gather(changetype<usize>(ranks), tails)),
  );
  return v128.or(
    won,
    inline.always(gather(chances, v128.andnot(places, v128.or(isOver, i32x4.eq(places, own))))),
  );
}
/** The chances at four places. A move that leaves a board in its own place is illegal, and has none. */
function chancesAt(chances: usize, places: v128, own: v128): v128 {
  const isOver = i32x4.ge_u(places, i32x4.splat(WON));
  const isWon = v128.and(i32x4.lt_u(places, i32x4.splat(BLOCKED)), i32x4.splat(1));
  return inline.always(
    gather(chances, v128.andnot(v128.bitselect(isWon, places, isOver), i32x4.eq(places, own))),
  );
}

function gather(table: usize, indices: v128): v128 {
  const read = i32x4.add(i32x4.shl(indices, 2), i32x4.splat(i32(table)));
  const low = i64x2.extract_lane(read, 0);
  const high = i64x2.extract_lane(read, 1);
  const ab = v128.load32_lane(usize(low >>> 32), v128.load32_zero(usize(low)), 1);
  const cd = v128.load32_lane(usize(high >>> 32), v128.load32_zero(usize(high)), 1);
  return v128.shuffle<i64>(ab, cd, 0, 2);
}
