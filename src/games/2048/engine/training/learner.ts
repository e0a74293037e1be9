import { seededRandom } from '#core/chance';
import { BIAS_COUNT, type Shape, weightCount } from '../network/shape.ts';
import { pagesFor, startKernel, type TupleKernel } from '../network/wasm.ts';
import { KERNEL_BASE64 } from './learner.generated.ts';

/** The exports of assembly/learner.ts. */
interface LearnerExports extends TupleKernel {
  weightsAddress(): number;
  scratchBytes(): number;
  setScratch(address: number): void;
  seedRandom(high: number, low: number): void;
  learn(moves: number, rate: number, faultRisk: number): number;
  playGame(): number;
}

/** A weight and its two sums of errors, each an f32. */
const BYTES_PER_WEIGHT = 12;
const MOST_PAGES = 65_536;
/** An untrained network is hopeful, which makes it try what it hasn't seen. */
const OPENING_LOG_ODDS = 2;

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
  readonly weights: Float32Array;
  /** For each weight, the fading sum of its errors and then of their sizes. */
  readonly coherences: Float32Array;
  /** All that a checkpoint must keep. */
  readonly bytes: Uint8Array;
  addSeat(): Seat;
}

export async function startTraining(shape: Shape): Promise<Training> {
  const count = weightCount(shape);
  const initial = pagesFor(count * BYTES_PER_WEIGHT);
  const memory = new WebAssembly.Memory({ initial, maximum: MOST_PAGES, shared: true });
  const kernel = await startKernel<LearnerExports>(KERNEL_BASE64, memory, shape);
  const address = kernel.weightsAddress();
  const weights = new Float32Array(memory.buffer, address, count);
  weights.fill(OPENING_LOG_ODDS, count - BIAS_COUNT);
  return {
    shape,
    moves: 0,
    weights,
    coherences: new Float32Array(memory.buffer, address + weights.byteLength, count * 2),
    bytes: new Uint8Array(memory.buffer, address, count * BYTES_PER_WEIGHT),
    addSeat() {
      const scratch = memory.buffer.byteLength;
      memory.grow(Math.ceil(kernel.scratchBytes() / 65_536));
      return { shape, memory, scratch };
    },
  };
}

export type Learner = Pick<LearnerExports, 'learn' | 'playGame'>;

export async function takeSeat({ shape, memory, scratch }: Seat, seed: string): Promise<Learner> {
  const kernel = await startKernel<LearnerExports>(KERNEL_BASE64, memory, shape);
  const random = seededRandom(seed);
  kernel.seedRandom(random.below(2 ** 32), random.below(2 ** 32));
  kernel.setScratch(scratch);
  return kernel;
}
