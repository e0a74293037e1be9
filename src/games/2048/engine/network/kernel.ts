// The shapes that a network may have, and the WebAssembly kernel that plays one. The kernels'
// source is in ../assembly, and the sizes here must match it.
import * as v from 'valibot';
import { compile, pagesHolding } from '../web-assembly.ts';
import { type BookExports, bookEndgamesSchema, useEndgames } from './book.ts';
import { KERNEL_BASE64 } from './player.generated.ts';

const MOST_TUPLES = 16;
export const BIAS_COUNT = 8192;
const MOST_WEIGHTS = 64_000_000;

const tupleSchema = v.object({
  /** Six cells, as hexadecimal digits in reading order. */
  cells: v.pipe(v.string(), v.regex(/^[0-9a-f]{6}$/)),
  /** The symbol that the tuple sees for each exponent from 0 to 15, in rising order. */
  view: v.pipe(
    v.string(),
    v.regex(/^[0-9a-e]{16}$/),
    v.check((view) => view === view.split('').sort().join('')),
  ),
});

/** How many moves ahead the network cares about. */
const horizon = v.pipe(v.number(), v.minValue(1));

/** A sum of tuples has no layers. Such networks still play, but are no longer trained. */
export const tupleShapeSchema = v.object({
  tuples: v.pipe(
    v.array(tupleSchema),
    v.minLength(1),
    v.maxLength(MOST_TUPLES),
    v.check((tuples) => weightCount({ tuples }) <= MOST_WEIGHTS),
  ),
  horizon,
});

export const WIDTH = 64;
export const UNITS = 32;
export const VECTORS = 21 * 13 ** 4 + 256 + 2560 + 1040;
/** A stack is one set of weights for the layers. */
export const STACKS = 7;
/** Each unit's weights, the skip connection's, the biases, the output's weights and its bias. */
export const STACK_FLOATS = (UNITS + 1) * WIDTH + 2 * UNITS + 4;

export const layeredShapeSchema = v.object({
  layers: v.strictTuple([v.literal(WIDTH), v.literal(UNITS)]),
  horizon,
  /** The endgames of its book, if it has one. */
  book: v.optional(bookEndgamesSchema),
});

export type TupleShape = v.InferOutput<typeof tupleShapeSchema>;
export type LayeredShape = v.InferOutput<typeof layeredShapeSchema>;
/** What a network looks at. A checkpoint and a network file each carry their own. */
export type Shape = TupleShape | LayeredShape;

/** The tuples' weights, and then the biases. */
export function weightCount({ tuples }: { tuples: readonly { view: string }[] }): number {
  const sizes = tuples.map(({ view }) => (Number.parseInt(view.slice(-1), 16) + 1) ** 6);
  return sizes.reduce((total, size) => total + size, BIAS_COUNT);
}

/** What the playing and the learning kernels both export. */
export interface KernelExports extends BookExports {
  buildMoveTable(): void;
  setHorizon(horizon: number): void;
  stackAddress(stack: number): number;
}

/** The other exports of assembly/player.ts. Directions are indices into DIRECTIONS. */
interface PlayerExports extends KernelExports {
  addTuple(cells: number, view: bigint): void;
  weightsAddress(): number;
  vectorsAddress(): number;
  placesAddress(): number;
  useLayers(): void;
  cellsAddress(): number;
  readCells(): number;
  bookDirection(): number;
  writeCells(direction: number): void;
  beginSearch(deadline: number): void;
  survivalAfter(direction: number, budget: number): number;
}

export interface Kernel {
  readonly calls: PlayerExports;
  /** The board that the kernel reads and writes, as exponents up to 15. */
  readonly cells: Uint8Array;
  /** The tuples' weights, or the layered network's vectors. Fill these before the first search. */
  readonly weights: Int16Array;
  /**
   * For each vector, its place among `weights`, counted in vectors. They begin in their order. Over a
   * third of a trained network's vectors are zeros, and save their memory by sharing one place.
   */
  readonly places: Uint32Array;
  /** The layers, if there are any. Fill these too, and then call `useLayers`. */
  readonly stacks: Float32Array;
}

/** Room for a kernel's own tables, its layers and its book. */
const STATIC_BYTES = 13 * 2 ** 20;

/** The pages of memory that a kernel needs for so many bytes of weights. */
export function pagesFor(bytes: number): number {
  return pagesHolding(STATIC_BYTES + bytes);
}

export async function instantiate<Exports extends KernelExports>(
  base64: string,
  memory: WebAssembly.Memory,
  shape: Shape,
): Promise<Exports> {
  const imports = { env: { memory }, player: { now: () => performance.now() } };
  const instance = await WebAssembly.instantiate(await compile(base64), imports);
  const calls = instance.exports as unknown as Exports;
  calls.buildMoveTable();
  calls.setHorizon(shape.horizon);
  if ('book' in shape && shape.book) useEndgames(calls, shape.book);
  return calls;
}

/** A playing kernel whose weights are all 0. */
export async function createKernel(shape: Shape): Promise<Kernel> {
  const layered = 'layers' in shape;
  const count = layered ? VECTORS * WIDTH : weightCount(shape);
  const memory = new WebAssembly.Memory({ initial: pagesFor(count * 2) });
  const calls = await instantiate<PlayerExports>(KERNEL_BASE64, memory, shape);
  for (const { cells, view } of layered ? [] : shape.tuples) {
    calls.addTuple(Number(firstDigitLowest(cells)), firstDigitLowest(view));
  }
  const { buffer } = memory;
  const places = new Uint32Array(buffer, calls.placesAddress(), layered ? VECTORS : 0);
  for (let index = 0; index < places.length; index++) places[index] = index;
  return {
    calls,
    cells: new Uint8Array(buffer, calls.cellsAddress(), 16),
    weights: new Int16Array(
      buffer,
      layered ? calls.vectorsAddress() : calls.weightsAddress(),
      count,
    ),
    places,
    stacks: layered
      ? new Float32Array(buffer, calls.stackAddress(0), STACKS * STACK_FLOATS)
      : new Float32Array(),
  };
}

/** The weights in runs of WIDTH. In a layered network a run is a vector. */
export function runAt(
  { weights, places }: Pick<Kernel, 'weights' | 'places'>,
  index: number,
): Int16Array {
  const start = (places[index] ?? index) * WIDTH;
  return weights.subarray(start, start + WIDTH);
}

function firstDigitLowest(digits: string): bigint {
  return BigInt(`0x${digits.split('').reverse().join('')}`);
}
