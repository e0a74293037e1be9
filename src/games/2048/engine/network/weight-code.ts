// Weights as bytes. Most are a small multiple of the file's step and take one signed byte.
// Any other takes three: an escape, then its exact value with the low byte first.

import { refuse } from '#locales/engine';

export const ESCAPE = -128;

export function encodeWeights(weights: Int16Array, step: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(weights.length * 3);
  let length = 0;
  for (const weight of weights) {
    if (weight % step === 0 && Math.abs(weight / step) < -ESCAPE) {
      bytes[length++] = weight / step;
    } else {
      bytes[length++] = ESCAPE;
      bytes[length++] = weight;
      bytes[length++] = weight >> 8;
    }
  }
  return bytes.subarray(0, length);
}

/** Decodes chunk by chunk, straight into the kernel's memory, so that loading needs no copy. */
export class WeightDecoder {
  readonly #weights: Int16Array;
  readonly #step: number;
  #filled = 0;
  #bytes = new Int8Array();
  /** How many of those bytes are the start of an escaped weight that the last chunk cut short. */
  #kept = 0;

  constructor(weights: Int16Array, step: number) {
    this.#weights = weights;
    this.#step = step;
  }

  add(chunk: Uint8Array): void {
    const length = this.#kept + chunk.length;
    if (length > this.#bytes.length)
      this.#bytes = Int8Array.from({ length }, (_, at) => this.#bytes[at]);
    const bytes = this.#bytes.subarray(0, length);
    bytes.set(chunk, this.#kept);
    const weights = this.#weights;
    const step = this.#step;
    let filled = this.#filled;
    let read = 0;
    while (read < bytes.length && filled < weights.length) {
      if (bytes[read] !== ESCAPE) {
        weights[filled++] = bytes[read++] * step;
      } else if (read + 2 < bytes.length) {
        weights[filled++] = (bytes[read + 1] & 0xff) | (bytes[read + 2] << 8);
        read += 3;
      } else break;
    }
    this.#filled = filled;
    this.#kept = length - read;
    bytes.copyWithin(0, read);
    if (filled === weights.length && read < bytes.length) throw refuse('damaged-network');
  }

  finish(): void {
    if (this.#filled < this.#weights.length) throw refuse('damaged-network');
  }
}
