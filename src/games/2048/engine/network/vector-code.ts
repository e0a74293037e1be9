// The layered network as bytes: its stacks as floats, then each vector as one byte for its step
// and its weights in the code of weight-code.ts. A vector of zeros is a step of 0 and no more.
import { refuse } from '#locales/engine';
import type { Kernel } from './kernel.ts';
import { VECTORS, WIDTH } from './shape.ts';
import { ESCAPE, encodeWeights } from './weight-code.ts';

export const COARSEST_STEP = 255;
const LONGEST_VECTOR = 1 + 3 * WIDTH;

export function encodeVectors({ stacks, weights }: Kernel): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(stacks.byteLength + VECTORS * LONGEST_VECTOR);
  bytes.set(new Uint8Array(stacks.slice().buffer));
  let length = stacks.byteLength;
  for (let at = 0; at < weights.length; at += WIDTH) {
    const vector = weights.subarray(at, at + WIDTH);
    const step = stepOf(vector);
    bytes[length++] = step;
    if (step === 0) continue;
    const code = encodeWeights(vector, step);
    bytes.set(code, length);
    length += code.length;
  }
  return bytes.subarray(0, length);
}

export function stepOf(vector: Int16Array): number {
  let step = 0;
  for (let at = 0; at < WIDTH; at++) step = commonDivisor(step, vector[at]);
  return Math.min(step, COARSEST_STEP);
}

function commonDivisor(first: number, second: number): number {
  return second === 0 ? Math.abs(first) : commonDivisor(second, first % second);
}

/** Decodes chunk by chunk, straight into the kernel's memory, so that loading needs no copy. */
export class VectorDecoder {
  readonly #kernel: Kernel;
  #hasStacks = false;
  #filled = 0;
  /** What has come but can't be decoded yet, since more of it may follow. */
  #waiting = new Int8Array();
  /** Where that lies. A new array for each chunk would leave as much garbage as the file is long. */
  #room = new Int8Array();

  constructor(kernel: Kernel) {
    this.#kernel = kernel;
  }

  add(chunk: Uint8Array): void {
    const length = this.#waiting.length + chunk.length;
    if (length > this.#room.length) this.#room = new Int8Array(2 * length);
    const bytes = this.#room.subarray(0, length);
    bytes.set(this.#waiting);
    bytes.set(chunk, this.#waiting.length);
    this.#waiting = bytes;
    const { stacks } = this.#kernel;
    if (!this.#hasStacks && bytes.length >= stacks.byteLength) {
      stacks.set(new Float32Array(bytes.buffer, 0, stacks.length));
      this.#waiting = bytes.subarray(stacks.byteLength);
      this.#hasStacks = true;
    }
    if (this.#hasStacks) this.#decode(this.#waiting.length - LONGEST_VECTOR);
  }

  finish(): void {
    const { weights, stacks, calls } = this.#kernel;
    this.#decode(this.#waiting.length);
    if (this.#filled < weights.length || !stacks.every(Number.isFinite)) {
      throw refuse('damaged-network');
    }
    calls.useLayers();
  }

  /** Decodes the vectors that begin before `end`. */
  #decode(end: number): void {
    const { weights } = this.#kernel;
    const bytes = this.#waiting;
    let filled = this.#filled;
    let read = 0;
    for (; read < end; filled += WIDTH) {
      const step = bytes[read++] & 0xff;
      if (step === 0) continue;
      for (let at = filled; at < filled + WIDTH; at++) {
        const byte = bytes[read++];
        // Plain multiplication checks for overflow and −0, which takes nearly half of the time.
        weights[at] =
          byte === ESCAPE ? (bytes[read++] & 0xff) | (bytes[read++] << 8) : Math.imul(byte, step);
      }
    }
    if (filled > weights.length || read > bytes.length) throw refuse('damaged-network');
    this.#filled = filled;
    this.#waiting = bytes.subarray(read);
  }
}
