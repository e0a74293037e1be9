// Solves an endgame from its heaviest layer down. Each layer takes two passes. The first finds the
// chance of each board that waits for its new tile, from the two layers above. The second finds the
// chance of each board that waits for a move, from the first. Any number of threads share a pass.
import { buildColumns, COLUMN_BYTES, Moves, NO_PLACE, WON_PLACE } from './moves';
import { Index, Layer } from './places';
import { BLOCKED, WON } from './rules';
import { NO_TICKET, Tickets } from './tickets';

/** A thread takes this many heads at a time. */
const HEADS_PER_TICKET: u32 = 32;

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

  private readonly tickets: Tickets = new Tickets();
  private isChoosing: bool = false;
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
    while (this.tickets.awaitMore()) this.work();
  }

  dismiss(): void {
    this.tickets.close();
  }

  private runPass(isChoosing: bool): void {
    this.isChoosing = isChoosing;
    this.tickets.issue((this.layer.heads + HEADS_PER_TICKET - 1) / HEADS_PER_TICKET);
    this.work();
    this.tickets.awaitAll();
  }

  private work(): void {
    for (let ticket = this.tickets.take(); ticket !== NO_TICKET; ticket = this.tickets.take()) {
      const first = u32(ticket) * HEADS_PER_TICKET;
      for (let head = first; head < min(first + HEADS_PER_TICKET, this.layer.heads); head++) {
        const weight = this.layer.weight - this.index.headWeights[head];
        const from = this.index.tail.starts[weight];
        const to = this.index.tail.starts[weight + 1];
        if (from === to) continue;
        if (this.isChoosing) {
          this.slideSideways(head, from, to);
          this.slideUpAndDown(head, from, to);
        } else this.addTilesInRun(head, from, to);
      }
      this.tickets.finish();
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

  /** Chances are never negative, so they compare as whole numbers do, which is quicker. */
  private slideSideways(head: u32, from: u32, to: u32): void {
    const offsets = this.layer.offsets;
    const slid = this.slid;
    const first = offsets[this.index.headCodes[head]];
    const run = this.fours + first * 4;
    const headLeft = this.heads.left[head];
    const headRight = this.heads.right[head];
    const left = i32x4.splat(headLeft >= WON_PLACE ? headLeft : offsets[headLeft]);
    const right = i32x4.splat(headRight >= WON_PLACE ? headRight : offsets[headRight]);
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
  }

  /** Raises the chances that `slideSideways` wrote, wherever up or down is better. */
  private slideUpAndDown(head: u32, from: u32, to: u32): void {
    const offsets = changetype<usize>(this.layer.offsets);
    const ranks = changetype<usize>(this.index.tail.ranks);
    const slid = this.slid;
    const first = this.layer.offsets[this.index.headCodes[head]];
    const codes = this.heads.columns[head];
    const c0 = this.columns + usize(codes & 0xffff) * 16;
    const c1 = this.columns + COLUMN_BYTES + usize((codes >> 16) & 0xffff) * 16;
    const c2 = this.columns + 2 * COLUMN_BYTES + usize((codes >> 32) & 0xffff) * 16;
    const c3 = this.columns + 3 * COLUMN_BYTES + usize(codes >> 48) * 16;
    let tail = changetype<usize>(this.tails.columns) + from * 8;
    let own = i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3));
    const end = this.fours + (first + to - from) * 4;
    for (let at = this.fours + first * 4; at < end; at += 16, tail += 32) {
      const a = inline.always(addColumns(tail, c0, c1, c2, c3));
      const b = inline.always(addColumns(tail + 8, c0, c1, c2, c3));
      const c = inline.always(addColumns(tail + 16, c0, c1, c2, c3));
      const d = inline.always(addColumns(tail + 24, c0, c1, c2, c3));
      const abUp = v128.shuffle<i32>(a, b, 0, 4, 1, 5);
      const cdUp = v128.shuffle<i32>(c, d, 0, 4, 1, 5);
      const up = inline.always(chancesOf(abUp, cdUp, offsets, ranks, slid, own));
      const abDown = v128.shuffle<i32>(a, b, 2, 6, 3, 7);
      const cdDown = v128.shuffle<i32>(c, d, 2, 6, 3, 7);
      const down = inline.always(chancesOf(abDown, cdDown, offsets, ranks, slid, own));
      v128.store(at, i32x4.max_s(i32x4.max_s(up, down), v128.load(at)));
      own = i32x4.add(own, i32x4.splat(4));
    }
  }
}

/** The codes of one board's head and tail after a move up, and after a move down. */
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

/** The chances of four slid boards. Each pair of them comes as two heads' codes and then two tails'. */
function chancesOf(
  ab: v128,
  cd: v128,
  offsets: usize,
  ranks: usize,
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
    inline.always(gather(offsets, v128.andnot(heads, isOver))),
    inline.always(gather(ranks, tails)),
  );
  return v128.or(
    won,
    inline.always(gather(chances, v128.andnot(places, v128.or(isOver, i32x4.eq(places, own))))),
  );
}

/** The chances at four places. A move that leaves a board in its own place is illegal, and has none. */
function chancesAt(chances: usize, places: v128, own: v128): v128 {
  const isOver = i32x4.ge_u(places, i32x4.splat(WON_PLACE));
  const isWon = v128.and(i32x4.lt_u(places, i32x4.splat(NO_PLACE)), i32x4.splat(1));
  return inline.always(
    gather(chances, v128.andnot(v128.bitselect(isWon, places, isOver), i32x4.eq(places, own))),
  );
}

/** WebAssembly has no instruction that reads four scattered numbers. */
function gather(table: usize, indices: v128): v128 {
  const read = i32x4.add(i32x4.shl(indices, 2), i32x4.splat(i32(table)));
  const low = i64x2.extract_lane(read, 0);
  const high = i64x2.extract_lane(read, 1);
  const ab = v128.load32_lane(usize(low >>> 32), v128.load32_zero(usize(low)), 1);
  const cd = v128.load32_lane(usize(high >>> 32), v128.load32_zero(usize(high)), 1);
  return v128.shuffle<i64>(ab, cd, 0, 2);
}
