export const ABSENT = -1;

const FIRST_BITS = 6;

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

  /** The keys in the order of their numbers: a view that is stale after the next `add`. */
  keys(): Float64Array {
    return this.#keys.subarray(0, this.size);
  }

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
