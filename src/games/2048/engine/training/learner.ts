import { seededRandom } from '#core/chance';
import type { LongWork } from '../long-work.ts';
import type { Network } from '../network/file.ts';
import type { Kernel } from '../network/kernel.ts';
import type { Shape } from '../network/shape.ts';
import { type KernelExports, pagesFor, startKernel } from '../network/wasm.ts';
import { KERNEL_BASE64 as LAYERED_KERNEL } from './layered-learner.generated.ts';
import { KERNEL_BASE64 as TUPLE_KERNEL } from './learner.generated.ts';

/** What assembly/learner.ts and assembly/layered/learner.ts both export. */
interface LearnerExports extends KernelExports {
  scratchBytes(): number;
  setScratch(address: number): void;
  seedRandom(high: number, low: number): void;
  learn(moves: number, rate: number, faultRisk: number): number;
  playGame(): number;
}

const MOST_PAGES = 65_536;

/** What a thread needs to join in training. It can be posted to a worker. */
export interface Seat {
  readonly shape: Shape;
  readonly memory: WebAssembly.Memory;
  readonly scratch: number;
}

/** One network in training, in memory that any number of threads share. */
export interface Training {
  readonly shape: Shape;
  /** How many moves it has learned from. */
  moves: number;
  readonly defaults: { readonly rate: number; readonly faultRisk: number };
  addSeat(): Seat;
  /** All that a checkpoint must keep. */
  save(): Uint8Array[];
  /** Takes back what `save` gave in that version, joined. False if the bytes don't fit. */
  restore(bytes: Uint8Array, version: number): boolean;
  /** Fills a new kernel with the trained network, to be written in at most `mostBytes`. */
  pack(kernel: Kernel, mostBytes: number): LongWork<number, Network>;
}

const kernelFor = (shape: Shape): string => ('layers' in shape ? LAYERED_KERNEL : TUPLE_KERNEL);

interface Shared<Exports> {
  readonly buffer: ArrayBufferLike;
  readonly calls: LearnerExports & Exports;
  readonly addSeat: () => Seat;
}

/** Memory for `bytes` of weights, and a kernel that knows where they lie in it. */
export async function shareMemory<Exports>(shape: Shape, bytes: number): Promise<Shared<Exports>> {
  const initial = pagesFor(bytes);
  const memory = new WebAssembly.Memory({ initial, maximum: MOST_PAGES, shared: true });
  const calls = await startKernel<LearnerExports & Exports>(kernelFor(shape), memory, shape);
  const addSeat = (): Seat => {
    const scratch = memory.buffer.byteLength;
    memory.grow(Math.ceil(calls.scratchBytes() / 65_536));
    return { shape, memory, scratch };
  };
  return { buffer: memory.buffer, calls, addSeat };
}

export type Learner = Pick<LearnerExports, 'learn' | 'playGame'>;

export async function takeSeat({ shape, memory, scratch }: Seat, seed: string): Promise<Learner> {
  const kernel = await startKernel<LearnerExports>(kernelFor(shape), memory, shape);
  const random = seededRandom(seed);
  kernel.seedRandom(random.below(2 ** 32), random.below(2 ** 32));
  kernel.setScratch(scratch);
  return kernel;
}
