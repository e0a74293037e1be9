// Training the layered network, and packing it. Vectors that have met more error are stored with
// more precision, and the rarest are left out.
import type { Kernel } from '../network/kernel.ts';
import { type LayeredShape, STACK_FLOATS, STACKS, VECTORS, WIDTH } from '../network/shape.ts';
import { COARSEST_STEP, encodeVectors, stepOf } from '../network/vector-code.ts';
import { shareMemory, type Training } from './learner.ts';
import { fitInto, measurePoints } from './pack.ts';

/** What assembly/layered/learner.ts exports besides. */
interface LayeredExports {
  stackAddress(stack: number): number;
  exactVectorsAddress(): number;
  squaresAddress(): number;
  carouselAddress(): number;
  randomizeLayers(): void;
  roundVector(index: number): void;
}

const VECTOR_BYTES = WIDTH * 4;
/** A vector as floats, the same rounded, and its two sums of squares. */
const BYTES_PER_VECTOR = VECTOR_BYTES + WIDTH * 2 + 8;
const CAROUSEL_BYTES = 65_536;
const LARGEST_WEIGHT = 32_767;
/** Marks a vector as met, and is too small to slow its learning. */
const BARELY_MET = 1e-6;

/** Begins with the weights of `trained`, or else knowing nothing. */
export async function trainLayers(shape: LayeredShape, trained?: Kernel): Promise<Training> {
  const { buffer, calls, addSeat } = await shareMemory<LayeredExports>(
    shape,
    VECTORS * BYTES_PER_VECTOR,
  );
  const stacks = new Float32Array(buffer, calls.stackAddress(0), STACKS * STACK_FLOATS);
  const vectors = new Float32Array(buffer, calls.exactVectorsAddress(), VECTORS * WIDTH);
  /** For each vector, the sum that fades and then its use. Zero if it has never been met. */
  const squares = new Float32Array(buffer, calls.squaresAddress(), VECTORS * 2);
  const parts = [
    new Uint8Array(buffer, stacks.byteOffset, 2 * stacks.byteLength),
    new Uint8Array(buffer, calls.carouselAddress(), CAROUSEL_BYTES),
    new Uint8Array(buffer, squares.byteOffset, squares.byteLength),
  ];
  const bytesOf = (index: number): Uint8Array =>
    new Uint8Array(buffer, vectors.byteOffset + index * VECTOR_BYTES, VECTOR_BYTES);
  calls.seedRandom(0, 2048);
  calls.randomizeLayers();
  if (trained) {
    stacks.set(trained.stacks);
    dequantize(trained.weights, vectors, squares);
    for (const index of metIn(squares)) calls.roundVector(index);
  }
  return {
    shape,
    moves: 0,
    defaults: { rate: 1, faultRisk: 0.0001 },
    addSeat,
    save() {
      // Copies, since other threads may meet new vectors meanwhile.
      const [layers, carousel, sums] = parts.map((part) => part.slice());
      return [layers, carousel, sums, ...metIn(new Float32Array(sums.buffer)).map(bytesOf)];
    },
    restore(saved, version) {
      const bytes = version === 2 ? withUses(saved, parts[0].length + parts[1].length) : saved;
      let read = 0;
      const fill = (part: Uint8Array): void => {
        part.set(bytes.subarray(read, read + part.length));
        read += part.length;
      };
      parts.forEach(fill);
      for (const index of metIn(squares)) {
        fill(bytesOf(index));
        calls.roundVector(index);
      }
      return read === bytes.length && stacks.every(Number.isFinite);
    },
    *pack(kernel, mostBytes) {
      kernel.stacks.set(stacks);
      kernel.calls.useLayers();
      yield* fitInto(mostBytes, { least: -2, most: 22 }, (price) => {
        quantize(vectors, squares, kernel.weights, price);
        return encodeVectors(kernel);
      });
      return { header: { ...shape, points: measurePoints(kernel) }, kernel };
    },
  };
}

/** Version 2 kept only the sums that fade, from `offset` on. Each also stands in for its use. */
function withUses(bytes: Uint8Array, offset: number): Uint8Array {
  const end = offset + VECTORS * 4;
  const sums = bytes.subarray(offset, end);
  const pairs = new Uint8Array(sums.length * 2).map((_, at) => sums[(at >> 3) * 4 + (at & 3)]);
  return Buffer.concat([bytes.subarray(0, offset), pairs, bytes.subarray(end)]);
}

function metIn(squares: Float32Array): number[] {
  const met = [];
  for (let index = 0; index < VECTORS; index++) if (squares[index * 2] !== 0) met.push(index);
  return met;
}

/** Rounding costs a vector's use times its step squared, so that product is made the same for all. */
function quantize(
  vectors: Float32Array,
  squares: Float32Array,
  into: Int16Array,
  price: number,
): void {
  into.fill(0);
  for (const index of metIn(squares)) {
    const step = Math.max(1, Math.round(Math.sqrt(price / squares[index * 2 + 1])));
    if (step > COARSEST_STEP) continue;
    for (let at = index * WIDTH; at < (index + 1) * WIDTH; at++) {
      const rounded = Math.round(vectors[at] / step) * step;
      into[at] = Math.max(-LARGEST_WEIGHT, Math.min(LARGEST_WEIGHT, rounded));
    }
  }
}

/** A file keeps no uses, so each vector gets the one that gives it its step back at a price of 1. */
function dequantize(weights: Int16Array, vectors: Float32Array, squares: Float32Array): void {
  for (let index = 0; index < VECTORS; index++) {
    const vector = weights.subarray(index * WIDTH, (index + 1) * WIDTH);
    const step = stepOf(vector);
    if (step === 0) continue;
    vectors.set(vector, index * WIDTH);
    squares.set([BARELY_MET, 1 / step ** 2], index * 2);
  }
}
