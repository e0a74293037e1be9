// The WebAssembly kernel, set up for one endgame: to sweep its layers, or to search from a checkpoint.
// Its source is ../engine/assembly/endgame.ts.
import { compile, pagesHolding } from '#2048/engine/web-assembly';
import { refuse } from '#locales/endgame';
import { KERNEL_BASE64 } from './kernel.generated.ts';
import type { Plan } from './plan.ts';

/** The address of an object in the kernel. */
type Handle = number;

interface Exports {
  newRules(locked: number, tiles: number, goal: number, goalCell: number): Handle;
  newIndex(rules: Handle, tailCells: number, heaviest: number): Handle;
  newPackedLayer(index: Handle, largestLayer: number): Handle;
  bytesOf(packed: Handle): number;
  open(packed: Handle, weight: number): void;
  newSweep(index: Handle, largestLayer: number): Handle;
  solveLayer(sweep: Handle, weight: number): void;
  restoreLayer(sweep: Handle, packed: Handle): void;
  packLayer(sweep: Handle, into: Handle): number;
  help(sweep: Handle): void;
  dismiss(sweep: Handle): void;
  newSearch(index: Handle, lower: Handle, upper: Handle): Handle;
  chanceAfter(search: Handle, board: bigint, direction: number, weight: number): number;
  slide(rules: Handle, board: bigint, direction: number): bigint;
}

/** What another thread needs to join in a sweep. It can be posted to a worker. */
export interface HelperSetup {
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly sweep: Handle;
}

/** The two packed layers of a checkpoint. `weight` is the first one's, and the second is 1 heavier. */
export interface Checkpoint {
  readonly weight: number;
  readonly layers: readonly Uint8Array[];
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** A helping thread calls this. It works until the sweep is closed. */
export async function helpSweep({ module, memory, sweep }: HelperSetup): Promise<void> {
  (await instantiate(module, memory)).help(sweep);
}

async function instantiate(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
): Promise<Exports> {
  const { exports } = await WebAssembly.instantiate(module, { env: { memory } });
  return exports as unknown as Exports;
}

class Kernel {
  readonly calls: Exports;
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly rules: Handle;
  readonly index: Handle;

  /** It takes all its memory at once, so a device that is too small refuses before any work. */
  static async start(plan: Plan, bytes: number): Promise<Kernel> {
    if (typeof WebAssembly === 'undefined') throw refuse('endgame-needs-web-assembly');
    const pages = pagesHolding(bytes);
    let memory: WebAssembly.Memory;
    try {
      memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
    } catch {
      throw refuse('not-enough-memory', { megabytes: Math.ceil(bytes / 1e6) });
    }
    compiled ??= compile(KERNEL_BASE64);
    const module = await compiled;
    return new Kernel(plan, module, memory, await instantiate(module, memory));
  }

  constructor(plan: Plan, module: WebAssembly.Module, memory: WebAssembly.Memory, calls: Exports) {
    const { locked, goal, at = -1 } = plan.endgame;
    const tiles = plan.tiles.reduce((bits, exponent) => bits | (1 << exponent), 0);
    this.calls = calls;
    this.module = module;
    this.memory = memory;
    this.rules = calls.newRules(locked, tiles, Math.log2(goal), at);
    this.index = calls.newIndex(this.rules, plan.tailCells, plan.top + 1);
  }

  load(packed: Handle, weight: number, bytes: Uint8Array): void {
    this.bytesAt(packed, bytes.length).set(bytes);
    this.calls.open(packed, weight);
  }

  bytesAt(packed: Handle, length: number): Uint8Array {
    return new Uint8Array(this.memory.buffer, this.calls.bytesOf(packed), length);
  }
}

/** Solves layer after layer, from the heaviest down. */
export class Sweep {
  readonly #kernel: Kernel;
  readonly #sweep: Handle;
  readonly #packed: Handle;

  static async start(plan: Plan): Promise<Sweep> {
    return new Sweep(plan, await Kernel.start(plan, plan.sweepBytes));
  }

  private constructor({ largestLayer }: Plan, kernel: Kernel) {
    this.#kernel = kernel;
    this.#sweep = kernel.calls.newSweep(kernel.index, largestLayer);
    this.#packed = kernel.calls.newPackedLayer(kernel.index, largestLayer);
  }

  get helperSetup(): HelperSetup {
    return { module: this.#kernel.module, memory: this.#kernel.memory, sweep: this.#sweep };
  }

  /** The next layer to solve is then the one below the checkpoint. */
  resumeFrom({ weight, layers }: Checkpoint): void {
    for (const above of [1, 0]) {
      this.#kernel.load(this.#packed, weight + above, layers[above]);
      this.#kernel.calls.restoreLayer(this.#sweep, this.#packed);
    }
  }

  solve(weight: number): void {
    this.#kernel.calls.solveLayer(this.#sweep, weight);
  }

  /** The layer that was solved last. */
  pack(): Uint8Array {
    const length = this.#kernel.calls.packLayer(this.#sweep, this.#packed);
    return this.#kernel.bytesAt(this.#packed, length).slice();
  }

  /** Lets the helping threads go. */
  close(): void {
    this.#kernel.calls.dismiss(this.#sweep);
  }
}

/** Gives the chances of boards up to a checkpoint. A board is 64 bits, with 0 in its locked cells. */
export class Search {
  /** The weight of the checkpoint in use. */
  checkpoint?: number;
  readonly #kernel: Kernel;
  readonly #layers: readonly Handle[];
  readonly #search: Handle;

  static async start(plan: Plan): Promise<Search> {
    return new Search(plan, await Kernel.start(plan, plan.searchBytes));
  }

  private constructor({ largestLayer }: Plan, kernel: Kernel) {
    const [lower, upper] = [0, 1].map(() =>
      kernel.calls.newPackedLayer(kernel.index, largestLayer),
    );
    this.#kernel = kernel;
    this.#layers = [lower, upper];
    this.#search = kernel.calls.newSearch(kernel.index, lower, upper);
  }

  use({ weight, layers }: Checkpoint): void {
    for (const above of [0, 1])
      this.#kernel.load(this.#layers[above], weight + above, layers[above]);
    this.checkpoint = weight;
  }

  /** A direction is an index into DIRECTIONS. A move that is not offered has the chance 0. */
  chanceAfter(board: bigint, direction: number, weight: number): number {
    return this.#kernel.calls.chanceAfter(this.#search, board, direction, weight);
  }

  /** The board as it was if the move is not offered or loses, and −1 if it makes the goal. */
  slide(board: bigint, direction: number): bigint {
    return this.#kernel.calls.slide(this.#kernel.rules, board, direction);
  }
}
