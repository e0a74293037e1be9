// The chance of each move in an endgame, with perfect play. It solves what it must, keeps
// checkpoints as it goes, and takes up an interrupted solve from the last of them.
import { exponentsOf } from '#2048/rules/board';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { type Turn, turnBoard, turnDirection } from '#2048/rules/turns';
import type { InputError } from '#core/input-error';
import { refuse } from '#locales/endgame';
import { finishInSlices, type LongWork, type WorkOptions } from '#play/long-work';
import { Checkpoints, type EndgameStore, type KeptEndgame, nameOf } from './checkpoints.ts';
import { type Checkpoint, type HelperSetup, Search, Sweep } from './kernel.ts';
import { Plan } from './plan.ts';
import {
  type EndgamePosition,
  endgameOf,
  LOCKED_TILE,
  offeredMoves,
  withLocks,
} from './position.ts';

/** What a core of a recent laptop does, and what a checkpoint keeps of each board of its layers. */
const BOARDS_PER_SECOND = 55e6;
const KEPT_BYTES_PER_BOARD = 0.75;
/** A thread takes longer to start than it would save on fewer boards than this. */
const BOARDS_PER_THREAD = 4e6;
const BOARDS_WITHOUT_PAUSE = 20e6;

/** The offered moves, best first. */
export type EndgameChances = Partial<Record<Direction, number>>;

/** What a position still costs. Nothing, once it is solved. */
export interface EndgameCost {
  readonly boards: number;
  /** A rough guess, for a recent laptop with this device's number of cores. */
  readonly seconds: number;
  readonly memoryBytes: number;
  readonly keptBytes: number;
  /** The share of the whole work that an earlier solve has done. */
  readonly done: number;
}

export interface SolvedEndgame extends KeptEndgame {
  /** More than a moment's work is left before every position has its answer. */
  readonly isPartial: boolean;
}

const SOLVED: EndgameCost = { boards: 0, seconds: 0, memoryBytes: 0, keptBytes: 0, done: 1 };

/** What a solver uses of the device. */
export interface EndgamePlatform {
  readonly threads: number;
  readonly memoryBytes: number;
  /** Starts a thread that calls `helpSweep`, and gives the function that ends it. */
  startHelper(this: void, setup: HelperSetup): () => void;
  /** Without one, checkpoints are held in memory. */
  readonly store?: EndgameStore;
  /** The store refused a checkpoint, which is now held in memory. */
  readonly onUnstored?: (cause: InputError) => void;
}

interface Table {
  readonly plan: Plan;
  search?: Search;
}

/** A position as the kernel sees it. */
interface Question {
  readonly table: Table;
  readonly turn: Turn;
  readonly board: bigint;
  readonly weight: number;
}

export class EndgameSolver {
  readonly #platform: EndgamePlatform;
  readonly #checkpoints: Checkpoints;
  /** The endgame that was asked about last. */
  #latest?: Table;

  constructor(platform: EndgamePlatform) {
    this.#platform = platform;
    this.#checkpoints = new Checkpoints(platform.store, platform.onUnstored);
  }

  /** Whether `chances` can answer without solving. */
  async isSolved(position: EndgamePosition): Promise<boolean> {
    const { needed, kept } = await this.#extent(this.#ask(position));
    return kept === needed;
  }

  /** Refuses at once what it can't solve on this device. */
  async cost(position: EndgamePosition): Promise<EndgameCost> {
    const question = this.#ask(position);
    const { needed, kept } = await this.#extent(question);
    return this.#afford(question.table.plan, needed, kept);
  }

  /** Progress is the share of the solve that is done. It is reported only if there is one. */
  async chances(
    position: EndgamePosition,
    options: WorkOptions<number> = {},
  ): Promise<EndgameChances> {
    const { table, turn, board, weight } = this.#ask(position);
    const offered = offeredMoves(withLocks(position.board));
    if (offered.length === 0) return {};
    const needed = table.plan.checkpointFor(weight);
    // Another call may change the checkpoint in use during any wait, so none comes after this loop.
    while (table.search?.checkpoint !== needed) {
      const checkpoint = await this.#checkpoint(table.plan, needed, options);
      table.search ??= await Search.start(table.plan);
      table.search.use(checkpoint);
    }
    const { search } = table;
    const chances = offered.map((direction) => {
      const turned = DIRECTIONS.indexOf(turnDirection(direction, turn));
      // Rounding can take a sum of chances just past 1.
      return [direction, Math.min(1, search.chanceAfter(board, turned, weight))] as const;
    });
    return Object.fromEntries(chances.sort(([, one], [, other]) => other - one));
  }

  async kept(): Promise<SolvedEndgame[]> {
    return (await this.#checkpoints.list()).map((kept) => {
      const plan = new Plan(kept.endgame);
      const rest = plan.boardsFrom(plan.lightest) - plan.boardsFrom(kept.lightest);
      return { ...kept, isPartial: rest > BOARDS_PER_SECOND };
    });
  }

  async clear(kept: KeptEndgame): Promise<void> {
    this.#latest = undefined;
    await this.#checkpoints.remove(kept);
  }

  #ask(position: EndgamePosition): Question {
    const { endgame, turn } = endgameOf(position);
    if (!this.#latest || nameOf(this.#latest.plan.endgame) !== nameOf(endgame)) {
      this.#latest = { plan: new Plan(endgame) };
    }
    const table = this.#latest;
    const free = exponentsOf(turnBoard(position.board, turn)).map((exponent) =>
      2 ** exponent < LOCKED_TILE ? exponent : 0,
    );
    const board = free.reduceRight((bits, exponent) => (bits << 4n) | BigInt(exponent), 0n);
    return { table, turn, board, weight: table.plan.weigh(free) };
  }

  /** The weights of the checkpoint that a position needs, and of the nearest one that is kept. */
  async #extent({
    table: { plan, search },
    weight,
  }: Question): Promise<{ needed: number; kept: number }> {
    const needed = plan.checkpointFor(weight);
    if (search?.checkpoint === needed) return { needed, kept: needed };
    const isKept = await this.#checkpoints.presence(plan.endgame);
    let kept = needed;
    while (kept <= plan.top && !isKept(kept)) kept += plan.period;
    return { needed, kept };
  }

  /** The cost of solving from the checkpoint `kept` down to the checkpoint `needed`. */
  async #afford(plan: Plan, needed: number, kept: number): Promise<EndgameCost> {
    if (kept === needed) return SOLVED;
    const boards = plan.boardsFrom(needed) - plan.boardsFrom(kept);
    const cost = {
      boards,
      seconds: boards / BOARDS_PER_SECOND / this.#platform.threads,
      memoryBytes: plan.sweepBytes + plan.searchBytes,
      keptBytes: Math.ceil((KEPT_BYTES_PER_BOARD * 2 * boards) / plan.period),
      done: 1 - boards / Math.max(1, plan.boardsFrom(needed)),
    };
    if (cost.memoryBytes > this.#platform.memoryBytes) {
      throw refuse('not-enough-memory', { megabytes: Math.ceil(cost.memoryBytes / 1e6) });
    }
    if (cost.keptBytes > (await this.#checkpoints.freeBytes())) {
      throw refuse('not-enough-storage', { megabytes: Math.ceil(cost.keptBytes / 1e6) });
    }
    return cost;
  }

  /** Reads the checkpoint of this weight, or else solves down to it from the nearest that can be read. */
  async #checkpoint(plan: Plan, needed: number, options: WorkOptions<number>): Promise<Checkpoint> {
    let last: Checkpoint | undefined;
    let kept = needed - plan.period;
    while (!last && kept <= plan.top) {
      kept += plan.period;
      last = await this.#checkpoints.read(plan.endgame, kept);
    }
    if (last?.weight === needed) return last;
    await this.#afford(plan, needed, kept);
    for await (last of sweepDown(plan, last, needed, this.#platform, options)) {
      await this.#checkpoints.write(plan.endgame, last);
    }
    return last as Checkpoint;
  }
}

/** Gives each checkpoint below `from`, or from the top, down to the one of the weight `needed`. */
export async function* sweepDown(
  plan: Plan,
  from: Checkpoint | undefined,
  needed: number,
  { threads, startHelper }: EndgamePlatform,
  options: WorkOptions<number> = {},
): AsyncGenerator<Checkpoint> {
  const sweep = await Sweep.start(plan);
  const all = Math.max(1, plan.boardsFrom(needed));
  const helpers = Math.min(threads - 1, Math.floor(all / BOARDS_PER_THREAD));
  const endings = Array.from({ length: helpers }, () => startHelper(sweep.helperSetup));
  let next = from ? from.weight - 1 : plan.top + 1;

  function* solveTo(weight: number): LongWork<number, Checkpoint> {
    const layers = [];
    for (; next >= weight; next--) {
      yield plan.boardsFrom(next + 1) / all;
      sweep.solve(next);
      if (next <= weight + 1) layers.unshift(sweep.pack());
    }
    return { weight, layers };
  }

  try {
    if (from) sweep.resumeFrom(from);
    const first = from ? from.weight - plan.period : plan.top;
    for (let weight = first; weight >= needed; weight -= plan.period) {
      yield await finishInSlices(solveTo(weight), options);
      // A checkpoint may take less than a slice, and a signal must still get through.
      if (all > BOARDS_WITHOUT_PAUSE) await new Promise((resume) => setTimeout(resume));
    }
  } finally {
    sweep.close();
    for (const end of endings) end();
  }
}
