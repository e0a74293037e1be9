import { ABSENT, KeyIndex } from './key-index.ts';

/** Slid boards of one tile sum, and the points still to come from each with perfect play. */
export interface Layer {
  readonly sum: number;
  readonly keys: Float64Array | Uint32Array;
  readonly scores: Float32Array;
}

/** All that is solved of one sum. Most are never asked, so they are indexed only on demand. */
export class KnownLayer {
  readonly #waiting: Layer[] = [];
  readonly #index = new KeyIndex();
  #scores = new Float32Array(0);

  add(layer: Layer): void {
    this.#waiting.push(layer);
  }

  scoreOf(key: number): number | undefined {
    if (this.#waiting.length > 0) for (const layer of this.#waiting.splice(0)) this.#take(layer);
    const at = this.#index.indexOf(key);
    return at === ABSENT ? undefined : this.#scores[at];
  }

  #take({ keys, scores }: Layer): void {
    const needed = this.#index.size + keys.length;
    if (needed > this.#scores.length) {
      const grown = new Float32Array(needed);
      grown.set(this.#scores);
      this.#scores = grown;
    }
    for (let at = 0; at < keys.length; at++) this.#scores[this.#index.add(keys[at])] = scores[at];
  }
}
