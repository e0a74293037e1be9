// The network file: "SCNT", its version, the lengths of two gzip members, and the members: a JSON
// header and the weights. Any book is a third member. Gzip's CRC-32 is the checksum of each.

import * as v from 'valibot';
import { checkShape, checkVersion } from '#core/input';
import { InputError } from '#core/input-error';
import { refuse } from '#locales/engine';
import { addEntries } from './book.ts';
import {
  createKernel,
  type Kernel,
  layeredShapeSchema,
  runAt,
  tupleShapeSchema,
  WIDTH,
} from './kernel.ts';

/** Version 1 holds a sum of tuples, version 2 layers, and version 3 layers with a book. */
const LATEST_VERSION = 3;
const MAGIC = 0x544e4353;
const PREFIX_BYTES = 16;
const MOST_HEADER_BYTES = 65_536;
const MOST_BOOK_BYTES = 4 * 2 ** 20;

/** A stage is 1024 of tile sum. */
export const STAGES = 64;

export function stageOf(sum: number): number {
  return Math.min(sum >> 10, STAGES - 1);
}

/** For each stage, the points still to come from a board whose survival is 1. */
const points = v.pipe(v.array(v.pipe(v.number(), v.minValue(1))), v.length(STAGES));

const tupleHeaderSchema = v.object({
  ...tupleShapeSchema.entries,
  step: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(256)),
  points,
});
const layeredHeaderSchema = v.object({ ...layeredShapeSchema.entries, points });

type NetworkHeader = v.InferOutput<typeof tupleHeaderSchema | typeof layeredHeaderSchema>;

export interface Network {
  readonly header: NetworkHeader;
  readonly kernel: Kernel;
  /** The entries of its book, if its header lists one. */
  readonly book?: Bytes;
}

type Bytes = Uint8Array<ArrayBuffer>;

export async function formatNetwork({ header, kernel, book }: Network): Promise<Bytes> {
  const members = await Promise.all([
    gzip(new TextEncoder().encode(JSON.stringify(header))),
    gzip(encodeWeights(kernel, 'step' in header ? header.step : undefined)),
  ]);
  const rest = book ? [await gzip(book)] : [];
  const version = 'layers' in header ? 2 + rest.length : 1;
  const prefix = Uint32Array.of(MAGIC, version, ...members.map(({ size }) => size));
  return new Uint8Array(await new Blob([prefix, ...members, ...rest]).arrayBuffer());
}

export async function parseNetwork(bytes: Uint8Array): Promise<Network> {
  if (bytes.length < PREFIX_BYTES) throw refuse('not-a-network');
  const prefix = new DataView(bytes.buffer, bytes.byteOffset, PREFIX_BYTES);
  const [magic, version, headerBytes, weightBytes] = [0, 4, 8, 12].map((offset) =>
    prefix.getUint32(offset, true),
  );
  if (magic !== MAGIC || version === 0) throw refuse('not-a-network');
  checkVersion('network', version, LATEST_VERSION);
  const weightsAt = PREFIX_BYTES + headerBytes;
  const bookAt = weightsAt + weightBytes;
  const hasBook = version === 3;
  if (hasBook ? bookAt >= bytes.length : bookAt !== bytes.length) throw refuse('damaged-network');
  const data = await orDamaged(readJson(bytes.subarray(PREFIX_BYTES, weightsAt)));
  const header = checkShape(version === 1 ? tupleHeaderSchema : layeredHeaderSchema, data);
  const kernel = await createKernel(header);
  const decoder = new WeightDecoder(kernel, 'step' in header ? header.step : undefined);
  const sink = new WritableStream<Uint8Array>({ write: (chunk) => decoder.add(chunk) });
  await orDamaged(gunzip(bytes.subarray(weightsAt, bookAt)).pipeTo(sink));
  decoder.finish();
  if ('layers' in header) kernel.calls.useLayers();
  if (!hasBook) return { header, kernel };
  const book = await orDamaged(inflate(bytes.subarray(bookAt), MOST_BOOK_BYTES));
  addEntries(kernel.calls, book);
  return { header, kernel, book };
}

function gzip(bytes: Bytes): Promise<Blob> {
  return new Response(new Blob([bytes]).stream().pipeThrough(new CompressionStream('gzip'))).blob();
}

/**
 * Takes a slice at a time. Given the whole file, the platform inflates far ahead of its reader.
 * Smaller slices than these lower the peak of memory further, but load slowly.
 */
function gunzip(bytes: Uint8Array): ReadableStream<Uint8Array> {
  const sliceBytes = 2 ** 14;
  let offset = 0;
  const slices = new ReadableStream<Bytes>({
    pull(controller) {
      if (offset >= bytes.length) controller.close();
      else controller.enqueue(bytes.subarray(offset, offset + sliceBytes) as Bytes);
      offset += sliceBytes;
    },
  });
  return slices.pipeThrough(new DecompressionStream('gzip'));
}

/** Rejects past `mostBytes`. A Response would be shorter, but it makes Node load its whole HTTP client. */
async function inflate(member: Uint8Array, mostBytes: number): Promise<Bytes> {
  const bytes = new Uint8Array(mostBytes);
  let length = 0;
  const write = (chunk: Uint8Array): void => {
    bytes.set(chunk, length);
    length += chunk.length;
  };
  await gunzip(member).pipeTo(new WritableStream({ write }));
  return bytes.subarray(0, length);
}

async function readJson(member: Uint8Array): Promise<unknown> {
  return JSON.parse(new TextDecoder().decode(await inflate(member, MOST_HEADER_BYTES)));
}

/** Platforms differ in what they throw for a broken gzip member. */
function orDamaged<T>(reading: Promise<T>): Promise<T> {
  return reading.catch((error: unknown) => {
    throw error instanceof InputError ? error : refuse('damaged-network');
  });
}

// The weights' member holds the stacks as floats, if there are any, and then the weights in runs of
// WIDTH. Most weights are a small multiple of a step, and take one signed byte. Any other takes
// three: an escape, then its exact value with the low byte first. A sum of tuples has one step for
// the whole file. In a layered network a run is a vector, and begins with a byte for its own step;
// a vector of zeros is just a step of 0.

export const COARSEST_STEP = 255;
const ESCAPE = -128;
const MOST_RUN_BYTES = 1 + 3 * WIDTH;

type Weights = Pick<Kernel, 'stacks' | 'weights' | 'places'>;

export function encodeWeights(kernel: Weights, fileStep?: number): Bytes {
  const { stacks, weights } = kernel;
  const runs = Math.ceil(weights.length / WIDTH);
  const bytes = new Uint8Array(stacks.byteLength + runs * MOST_RUN_BYTES);
  bytes.set(new Uint8Array(stacks.slice().buffer));
  let length = stacks.byteLength;
  for (let index = 0; index < runs; index++) {
    const run = runAt(kernel, index);
    const step = fileStep ?? stepOf(run);
    if (fileStep === undefined) bytes[length++] = step;
    if (step === 0) continue;
    for (const weight of run) {
      if (weight % step === 0 && Math.abs(weight / step) < -ESCAPE) {
        bytes[length++] = weight / step;
      } else {
        bytes[length++] = ESCAPE;
        bytes[length++] = weight;
        bytes[length++] = weight >> 8;
      }
    }
  }
  return bytes.subarray(0, length);
}

/** The greatest common divisor of a vector's weights. */
export function stepOf(vector: Int16Array): number {
  let step = 0;
  for (const weight of vector) if (weight !== 0) step = commonDivisor(step, weight);
  return Math.min(step, COARSEST_STEP);
}

function commonDivisor(first: number, second: number): number {
  return second === 0 ? Math.abs(first) : commonDivisor(second, first % second);
}

/** Decodes chunk by chunk, straight into the kernel's memory, so that loading needs no copy. */
export class WeightDecoder {
  readonly #into: Weights;
  readonly #fileStep?: number;
  #hasStacks = false;
  #runs = 0;
  #filled = 0;
  /** Bytes that can't be decoded yet, because their run may go on in the next chunk. */
  #waiting = new Int8Array();
  /** Reused for every chunk. New arrays would leave as much garbage as the file is long. */
  #buffer = new Int8Array();

  constructor(into: Weights, fileStep?: number) {
    this.#into = into;
    this.#fileStep = fileStep;
  }

  add(chunk: Uint8Array): void {
    const length = this.#waiting.length + chunk.length;
    if (length > this.#buffer.length) this.#buffer = new Int8Array(2 * length);
    const bytes = this.#buffer.subarray(0, length);
    bytes.set(this.#waiting);
    bytes.set(chunk, this.#waiting.length);
    this.#waiting = bytes;
    const { stacks } = this.#into;
    if (!this.#hasStacks && bytes.length >= stacks.byteLength) {
      stacks.set(new Float32Array(bytes.buffer, 0, stacks.length));
      this.#waiting = bytes.subarray(stacks.byteLength);
      this.#hasStacks = true;
    }
    if (this.#hasStacks) this.#decode(this.#waiting.length - MOST_RUN_BYTES);
  }

  finish(): void {
    const { weights, stacks } = this.#into;
    this.#decode(this.#waiting.length);
    if (this.#runs * WIDTH < weights.length || !stacks.every(Number.isFinite)) {
      throw refuse('damaged-network');
    }
  }

  /** Decodes the runs that begin before `end`. */
  #decode(end: number): void {
    const { weights, places } = this.#into;
    const [bytes, fileStep] = [this.#waiting, this.#fileStep];
    let [run, at] = [this.#runs, this.#filled];
    let read = 0;
    for (; read < end && run * WIDTH < weights.length; run++) {
      const step = fileStep ?? bytes[read++] & 0xff;
      // The others close up behind a vector of zeros, so the last place stays empty for all of those.
      if (fileStep === undefined) places[run] = step === 0 ? places.length - 1 : at / WIDTH;
      if (step === 0) continue;
      const runEnd = Math.min(at + WIDTH, weights.length);
      for (; at < runEnd; at++) {
        const byte = bytes[read++];
        // Plain multiplication checks for overflow and −0, which takes nearly half of the time.
        weights[at] =
          byte === ESCAPE ? (bytes[read++] & 0xff) | (bytes[read++] << 8) : Math.imul(byte, step);
      }
    }
    if (read < end || read > bytes.length) throw refuse('damaged-network');
    [this.#runs, this.#filled] = [run, at];
    this.#waiting = bytes.subarray(read);
  }
}
