// A layered network in training. Its weights lie in memory that any number of threads share, and
// each thread runs its own copy of the learning kernel, assembly/learner.ts.

import { seededRandom } from '#core/chance';
import { refuse } from '#locales/engine';
import { addEntries, type Book } from '../network/book.ts';
import { parseNetwork, stepOf } from '../network/file.ts';
import {
  instantiate,
  type KernelExports,
  type LayeredShape,
  pagesFor,
  runAt,
  STACK_FLOATS,
  STACKS,
  UNITS,
  VECTORS,
  WIDTH,
} from '../network/kernel.ts';
import { pagesHolding } from '../web-assembly.ts';
import { KERNEL_BASE64 } from './learner.generated.ts';

/** What one thread can do. */
export interface Learner {
  /** Learns from at least this many moves, and gives how many it took. */
  learn(moves: number, rate: number, faultRisk: number): number;
  /** Plays a game without learning, and gives how many moves it lasted. */
  playGame(): number;
}

interface LearnerExports extends KernelExports, Learner {
  exactVectorsAddress(): number;
  squaresAddress(): number;
  startPoolAddress(): number;
  scratchBytes(): number;
  setScratch(address: number): void;
  seedRandom(high: number, low: number): void;
  randomizeLayers(): void;
  roundVector(index: number): void;
}

/** What a thread needs to join in the training. It can be posted to a worker. */
export interface LearnerSetup {
  readonly shape: LayeredShape;
  readonly memory: WebAssembly.Memory;
  /** The address of the memory that only this thread uses. */
  readonly scratch: number;
}

export interface Training {
  shape: LayeredShape;
  /** The entries of its book, if its shape lists one. */
  book?: Book['entries'];
  /** How many moves it has learned from. */
  moves: number;
  readonly stacks: Float32Array;
  /** The mean square of the gradients of each weight in the stacks. */
  readonly stackSquares: Float32Array;
  /** The boards from which stretches of play start. */
  readonly startPool: Uint8Array;
  readonly vectors: Float32Array;
  /**
   * Two sums of squared gradients for each vector. The first decays, and sets the vector's learning
   * rate. The second measures its use. Both are 0 for a vector that has never been used.
   */
  readonly squares: Float32Array;
  /** Call this after writing to a vector. It updates the rounded copy that the kernel plays by. */
  roundVector(index: number): void;
  /** From now on it plays by this book. Give it one only if it has none, and before any learner starts. */
  setBook(book: Book): void;
  addLearner(): LearnerSetup;
}

const SHAPE: LayeredShape = { layers: [WIDTH, UNITS], horizon: 500 };
/** A vector as floats, the same rounded, and its two sums of squares. */
const BYTES_PER_VECTOR = WIDTH * 4 + WIDTH * 2 + 8;
const START_POOL_BYTES = 65_536;
const MOST_PAGES = 65_536;
/** A sum of squares that marks a vector as used, and is too small to slow its learning. */
const BARELY_USED = 1e-6;

/** Begins with a network that knows nothing. */
export async function startTraining(shape = SHAPE): Promise<Training> {
  const initial = pagesFor(VECTORS * BYTES_PER_VECTOR);
  const memory = new WebAssembly.Memory({ initial, maximum: MOST_PAGES, shared: true });
  const calls = await instantiate<LearnerExports>(KERNEL_BASE64, memory, shape);
  calls.seedRandom(0, 2048);
  calls.randomizeLayers();
  const { buffer } = memory;
  const training: Training = {
    shape,
    moves: 0,
    stacks: new Float32Array(buffer, calls.stackAddress(0), STACKS * STACK_FLOATS),
    stackSquares: new Float32Array(buffer, calls.stackAddress(STACKS), STACKS * STACK_FLOATS),
    startPool: new Uint8Array(buffer, calls.startPoolAddress(), START_POOL_BYTES),
    vectors: new Float32Array(buffer, calls.exactVectorsAddress(), VECTORS * WIDTH),
    squares: new Float32Array(buffer, calls.squaresAddress(), VECTORS * 2),
    roundVector: (index) => calls.roundVector(index),
    setBook({ endgames, entries }) {
      training.shape = { ...training.shape, book: endgames };
      training.book = entries;
      addEntries(calls, entries);
    },
    addLearner() {
      const scratch = memory.buffer.byteLength;
      memory.grow(pagesHolding(calls.scratchBytes()));
      return { shape: training.shape, memory, scratch };
    },
  };
  return training;
}

/** Begins with the weights in a network file, for those who don't have its checkpoint. */
export async function startTrainingFrom(bytes: Uint8Array): Promise<Training> {
  const { header, kernel, book } = await parseNetwork(bytes);
  if (!('layers' in header)) throw refuse('network-without-layers');
  const training = await startTraining({ layers: header.layers, horizon: header.horizon });
  training.stacks.set(kernel.stacks);
  if (header.book && book) training.setBook({ endgames: header.book, entries: book });
  for (let index = 0; index < VECTORS; index++) {
    const vector = runAt(kernel, index);
    const step = stepOf(vector);
    if (step === 0) continue;
    training.vectors.set(vector, index * WIDTH);
    // A file holds no uses. With this one, packing at a price of 1 gives the vector its step again.
    training.squares.set([BARELY_USED, 1 / step ** 2], index * 2);
    training.roundVector(index);
  }
  return training;
}

export async function startLearner(
  { shape, memory, scratch }: LearnerSetup,
  seed: string,
): Promise<Learner> {
  const calls = await instantiate<LearnerExports>(KERNEL_BASE64, memory, shape);
  const random = seededRandom(seed);
  calls.seedRandom(random.below(2 ** 32), random.below(2 ** 32));
  calls.setScratch(scratch);
  return calls;
}

/** The indices of the vectors that training has used. All others are zeros. */
export function usedVectors(squares: Float32Array): number[] {
  const used = [];
  for (let index = 0; index < VECTORS; index++) if (squares[index * 2] !== 0) used.push(index);
  return used;
}
