// Solved boards, stored in layers by their tile sum, and the hash table that finds them by key.

const FIRST_BITS = 6;

/** Slid boards of one tile sum, and the points still to come from each with perfect play. */
export interface Layer {
  readonly sum: number;
  readonly keys: Float64Array | Uint32Array;
  readonly scores: Float32Array;
}

/** The solved boards of one sum. Most layers are never read, so the index is built on first use. */
export class KnownLayer {
  readonly #waiting: Layer[] = [];
  readonly #index = new KeyIndex();
  #scores = new Float32Array(0);

  add(layer: Layer): this {
    this.#waiting.push(layer);
    return this;
  }

  scoreOf(key: number): number | undefined {
    if (this.#waiting.length > 0)
      for (const layer of this.#waiting.splice(0)) this.#addToIndex(layer);
    const at = this.#index.indexOf(key);
    return at < 0 ? undefined : this.#scores[at];
  }

  #addToIndex({ keys, scores }: Layer): void {
    const needed = this.#index.size + keys.length;
    if (needed > this.#scores.length) {
      const grown = new Float32Array(needed);
      grown.set(this.#scores);
      this.#scores = grown;
    }
    for (let at = 0; at < keys.length; at++) this.#scores[this.#index.add(keys[at])] = scores[at];
  }
}

/** Numbers keys in the order that they came, so that their values can lie in plain arrays. */
export class KeyIndex {
  size = 0;
  #keys = new Float64Array(0);
  /** A hash table, at most half full, of each key's number plus one. */
  #slots = new Int32Array(0);
  #shift = 0;

  constructor(expectedSize = 0) {
    this.#resize(Math.max(FIRST_BITS, Math.ceil(Math.log2(expectedSize + 1)) + 1));
  }

  static of(keys: Float64Array): KeyIndex {
    const index = new KeyIndex(keys.length);
    for (const key of keys) index.add(key);
    return index;
  }

  /** The keys in the order of their numbers: a view that is out of date after the next `add`. */
  keys(): Float64Array {
    return this.#keys.subarray(0, this.size);
  }

  /** -1 for a key that was never added. */
  indexOf(key: number): number {
    return this.#slots[this.#slotOf(key)] - 1;
  }

  /** Gives the key's number, whether it is new or not. */
  add(key: number): number {
    const slot = this.#slotOf(key);
    if (this.#slots[slot] !== 0) return this.#slots[slot] - 1;
    this.#keys[this.size++] = key;
    this.#slots[slot] = this.size;
    if (this.size === this.#keys.length) this.#resize(33 - this.#shift);
    return this.size - 1;
  }

  #slotOf(key: number): number {
    const slots = this.#slots;
    let slot = Math.imul(key, 0x9e3779b1) >>> this.#shift;
    while (slots[slot] !== 0 && this.#keys[slots[slot] - 1] !== key) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  #resize(bits: number): void {
    const keys = this.keys();
    this.#keys = new Float64Array(2 ** (bits - 1));
    this.#keys.set(keys);
    this.#slots = new Int32Array(2 ** bits);
    this.#shift = 32 - bits;
    for (let index = 0; index < keys.length; index++) {
      this.#slots[this.#slotOf(keys[index])] = index + 1;
    }
  }
}
