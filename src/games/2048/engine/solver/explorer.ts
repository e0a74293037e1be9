import { KeyIndex } from './key-index.ts';
import type { KnownLayer } from './known-layer.ts';
import type { Space } from './space.ts';

/** A board that has just slid and waits for its new tile. */
export interface Start {
  readonly sum: number;
  readonly key: number;
}

export interface Question {
  readonly space: Space;
  readonly starts: readonly Start[];
  /** Slid boards that are solved already. Exploring stops at them. */
  readonly known?: (sum: number) => Pick<KnownLayer, 'scoreOf'> | undefined;
}

/** All that exploring needs to go on from a sum: the positions found so far at it and above it. */
export interface Frontier {
  readonly sum: number;
  readonly positions: Float64Array;
  readonly next: Float64Array;
}

/** The boards of one sum as a graph. Links are indices, so valuing it needs no search. */
export interface LinkedLayer {
  readonly sum: number;
  /** For each position, its number of moves. For each move, its slid board and its points. */
  readonly moveCounts: Uint8Array;
  readonly moves: Int32Array;
  readonly gains: Float32Array;
  /** For each slid board, its key and its number of empty cells, or 0 if it is known. */
  readonly slid: Float64Array;
  readonly cellCounts: Uint8Array;
  /** For each empty cell, the position that a 2 makes there, then the one that a 4 makes. */
  readonly spawns: Int32Array;
}

/** Finds the layers in rising order. From the same frontier it always numbers boards the same. */
export class Explorer {
  readonly #question: Question;
  #sum: number;
  #positions: KeyIndex;
  #next: KeyIndex;
  /** Room to gather links in, before their number is known. */
  #links = new Int32Array(0);
  #gains = new Float32Array(0);

  constructor(question: Question, { sum, positions, next }: Frontier) {
    this.#question = question;
    this.#sum = sum;
    this.#positions = KeyIndex.of(positions);
    this.#next = KeyIndex.of(next);
  }

  frontier(): Frontier {
    const [positions, next] = [this.#positions.keys().slice(), this.#next.keys().slice()];
    return { sum: this.#sum, positions, next };
  }

  isDone(): boolean {
    const startsPassed = this.#question.starts.every(({ sum }) => sum < this.#sum);
    return startsPassed && this.#positions.size + this.#next.size === 0;
  }

  advance(): LinkedLayer {
    const sum = this.#sum;
    const index = new KeyIndex(this.#positions.size);
    for (const start of this.#question.starts) if (start.sum === sum) index.add(start.key);
    const moves = this.#slideAll(index);
    const slid = index.keys().slice();
    const afterNext = new KeyIndex(this.#positions.size);
    const spawns = this.#spawnAll(slid, afterNext);
    [this.#sum, this.#positions, this.#next] = [sum + 2, this.#next, afterNext];
    return { sum, slid, ...moves, ...spawns };
  }

  #slideAll(slid: KeyIndex): Pick<LinkedLayer, 'moveCounts' | 'moves' | 'gains'> {
    const { space } = this.#question;
    const positions = this.#positions.keys();
    const moveCounts = new Uint8Array(positions.length);
    this.#reserve(positions.length * space.slid.length);
    const [moves, gains] = [this.#links, this.#gains];
    let link = 0;
    for (let at = 0; at < positions.length; at++) {
      const count = space.slides(positions[at]);
      moveCounts[at] = count;
      for (let move = 0; move < count; move++, link++) {
        moves[link] = slid.add(space.slid[move]);
        gains[link] = space.gains[move];
      }
    }
    return { moveCounts, moves: moves.slice(0, link), gains: gains.slice(0, link) };
  }

  #spawnAll(slid: Float64Array, afterNext: KeyIndex): Pick<LinkedLayer, 'cellCounts' | 'spawns'> {
    const { space } = this.#question;
    const known = this.#question.known?.(this.#sum);
    const next = this.#next;
    const cellCounts = new Uint8Array(slid.length);
    this.#reserve(slid.length * space.spawned.length);
    const spawns = this.#links;
    let link = 0;
    for (let at = 0; at < slid.length; at++) {
      if (known?.scoreOf(slid[at]) !== undefined) continue;
      const count = space.spawns(slid[at]);
      cellCounts[at] = count;
      for (let cell = 0; cell < count; cell++) {
        spawns[link++] = next.add(space.spawned[2 * cell]);
        spawns[link++] = afterNext.add(space.spawned[2 * cell + 1]);
      }
    }
    return { cellCounts, spawns: spawns.slice(0, link) };
  }

  #reserve(links: number): void {
    if (links <= this.#links.length) return;
    this.#links = new Int32Array(2 * links);
    this.#gains = new Float32Array(2 * links);
  }
}
