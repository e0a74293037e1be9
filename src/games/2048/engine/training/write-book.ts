// Writes a network's book from our own endgame tables. Perfect play is followed from many starts at
// once, with the chance of reaching each board, and the boards that it reaches most are kept.
import { type Checkpoint, Search } from '#2048/endgame/kernel';
import { nodePlatform } from '#2048/endgame/node/platform';
import { Plan } from '#2048/endgame/plan';
import { sweepDown } from '#2048/endgame/solver';
import { seededRandom } from '#core/chance';
import { finishInSlices, type LongWork, type WorkOptions } from '#play/long-work';
import { CHANCE_OF_FOUR, CHANCE_OF_TWO } from '../grid.ts';
import { type Book, type BookEndgame, type BookEntry, formatEntries } from '../network/book.ts';

interface Chapter extends BookEndgame {
  readonly entries: number;
}

/**
 * The block, for each goal that a long game needs of it: 1024 is the last step to 65536. The perimeter is
 * a block with a 256 and a 128 in its free cells. The snake is left out, because the network beats its
 * table by shifting its large tiles.
 */
const CHAPTERS: readonly Chapter[] = [
  { locked: 0x77, goal: 512, entries: 280_000 },
  { locked: 0x77, goal: 256, entries: 70_000 },
  { locked: 0x77, goal: 1024, entries: 290_000 },
];

/** A shorter period than the usual one takes more memory, and makes the many searches quick. */
const PERIOD = 8;
const STARTS = 20_000;
/** The exponents in a start's cells. One start in LATE_STARTS also has the two tiles below the goal. */
const LEFTOVERS = [0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4];
const LATE_STARTS = 10;
/** A board is not followed further once it is reached less often than this. */
const RARE = 3e-7;
/** A move that gives up no more than this is preferred if its board is in the book already. */
const TIE = 0.000_05;
/** What a kernel's slide gives for a move that makes the goal. */
const WON = -1n;

/** It takes about three minutes on two cores, and 3 GB of memory. Progress is the share that is done. */
export async function writeBook(
  options: WorkOptions<number> = {},
  chapters = CHAPTERS,
): Promise<Book> {
  const entries: BookEntry[][] = [];
  for (const [number, chapter] of chapters.entries()) {
    const half = (part: number): WorkOptions<number> => ({
      signal: options.signal,
      onProgress: (done) => options.onProgress?.((number + (part + done) / 2) / chapters.length),
    });
    const plan = new Plan({ locked: chapter.locked, goal: chapter.goal, large: [] }, PERIOD);
    const checkpoints = new Map<number, Checkpoint>();
    for await (const each of sweepDown(plan, undefined, 0, nodePlatform(), half(0))) {
      checkpoints.set(each.weight, each);
    }
    const work = followPerfectPlay(plan, await Search.start(plan), checkpoints);
    const visits = await finishInSlices(work, half(1));
    const kept = visits.sort((one, other) => other.share - one.share).slice(0, chapter.entries);
    const shifts = freeShifts(plan);
    const keyOf = (board: bigint): number =>
      shifts.reduce(
        (key, shift, place) => key + Number((board >> shift) & 15n) * 16 ** place,
        number * 16 ** 10,
      );
    entries.push(kept.map(({ board, chance }) => ({ key: keyOf(board), chance })));
  }
  return {
    endgames: chapters.map(({ locked, goal }) => ({ locked, goal })),
    entries: formatEntries(entries.flat()),
  };
}

/** A board that has just slid, its chance of the goal, and the share of games that reach it. */
interface Visit {
  readonly board: bigint;
  readonly chance: number;
  share: number;
}

/** All games climb through the layers together, so each checkpoint is loaded once. */
function* followPerfectPlay(
  plan: Plan,
  table: Search,
  checkpoints: ReadonlyMap<number, Checkpoint>,
): LongWork<number, Visit[]> {
  const shifts = freeShifts(plan);
  /** For each weight, the share of games that stand at each board and have to move. */
  const waiting = Array.from({ length: plan.top + 3 }, () => new Map<bigint, number>());
  const reach = (board: bigint, weight: number, share: number): void =>
    void waiting[weight].set(board, (waiting[weight].get(board) ?? 0) + share);
  for (const tiles of drawStarts(plan)) {
    const board = shifts.reduce((bits, shift, place) => bits | (BigInt(tiles[place]) << shift), 0n);
    reach(board, plan.weigh(tiles), 1 / STARTS);
  }

  const visits: Visit[] = [];
  for (let weight = 0; weight <= plan.top; weight++) {
    yield Math.min(1, weight / (plan.endgame.goal / 2));
    const checkpoint = checkpoints.get(plan.checkpointFor(weight));
    if (checkpoint && waiting[weight].size > 0 && table.checkpoint !== checkpoint.weight)
      table.use(checkpoint);
    for (const visit of chooseMoves(waiting[weight], weight, table)) {
      if (visit.share < RARE) continue;
      visits.push(visit);
      const empty = shifts.filter((shift) => ((visit.board >> shift) & 15n) === 0n);
      for (const shift of empty) {
        reach(
          visit.board | (1n << shift),
          weight + 1,
          (CHANCE_OF_TWO * visit.share) / empty.length,
        );
        reach(
          visit.board | (2n << shift),
          weight + 2,
          (CHANCE_OF_FOUR * visit.share) / empty.length,
        );
      }
    }
    waiting[weight].clear();
  }
  return visits;
}

/** The commonest boards choose first, so that rarer ones can join them where it costs nothing. */
function chooseMoves(
  boards: ReadonlyMap<bigint, number>,
  weight: number,
  table: Search,
): Iterable<Visit> {
  const visits = new Map<bigint, Visit>();
  for (const [board, share] of [...boards].sort(([, one], [, other]) => other - one)) {
    const slides = [0, 1, 2, 3].map((direction) => table.slide(board, direction));
    if (slides.includes(WON)) continue;
    const moves = slides.map((slid, direction) => {
      const unsigned = BigInt.asUintN(64, slid);
      return (
        visits.get(unsigned) ?? {
          board: unsigned,
          chance: table.chanceAfter(board, direction, weight),
          share: 0,
        }
      );
    });
    const worth = (move: Visit): number =>
      move.board === board ? 0 : move.chance + (move.share > 0 ? TIE : 0);
    const best = moves.reduce((one, other) => (worth(other) > worth(one) ? other : one));
    if (worth(best) === 0) continue;
    best.share += share;
    visits.set(best.board, best);
  }
  return visits.values();
}

/** The exponents of the free cells in each start. Half of the late ones are as in the perimeter. */
function drawStarts(plan: Plan): number[][] {
  const random = seededRandom('book');
  const goal = Math.log2(plan.endgame.goal);
  return Array.from({ length: STARTS }, (_, start) => {
    const tiles = Array.from(
      { length: plan.freeCells },
      () => LEFTOVERS[random.below(LEFTOVERS.length)],
    );
    if (start % LATE_STARTS > 0) return tiles;
    const first = random.below(2) === 0 ? 2 : random.below(plan.freeCells - 1);
    return tiles.toSpliced(first, 2, goal - 1, goal - 2);
  });
}

/** For each free cell in reading order, how many bits of a board lie below it. */
function freeShifts({ endgame: { locked } }: Plan): bigint[] {
  const cells = Array.from({ length: 16 }, (_, cell) => cell);
  return cells.filter((cell) => ((locked >> cell) & 1) === 0).map((cell) => BigInt(4 * cell));
}
