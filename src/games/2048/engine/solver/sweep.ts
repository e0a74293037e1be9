// Every new tile raises the sum of the tiles by 2 or 4, so boards fall into layers by that sum.
// The layers are found in rising order, and then valued in falling order.

import type { LongWork } from '#play/long-work';
import { CHANCE_OF_FOUR, CHANCE_OF_TWO } from '../grid.ts';
import { KeyIndex, type KnownLayer, type Layer } from './layers.ts';
import { type KeySpace, lastSum } from './space.ts';

/** Links take about 35 bytes a position. Past this many positions they are dropped, and found again. */
const LINKED_POSITIONS = 8_000_000;
const STRETCHES_LINKED = 8;

/** A board that has just slid and waits for its new tile. */
interface Start {
  readonly sum: number;
  readonly key: number;
}

interface Plan {
  readonly space: KeySpace;
  readonly starts: readonly Start[];
  /** Slid boards that are solved already. Exploring stops at them. */
  readonly known?: (sum: number) => Pick<KnownLayer, 'scoreOf'> | undefined;
  /** The exponent whose chance is wanted. It can't be combined with `known`. */
  readonly target?: number;
  /** Counts no points for merges, so that all value comes from the boards in `known`. */
  readonly ignoresPoints?: boolean;
  /** Which layers' scores to give back. */
  readonly keeps: (sum: number) => boolean;
  /** How many positions keep their links in memory. Fewer take less memory and more time. */
  readonly linkedPositions?: number;
}

/** What perfect play gets from a board, each goal pursued on its own. */
export interface BoardValue {
  readonly score: number;
  readonly chance: number;
}

interface Swept {
  /** How many positions with the player to move follow from the starts. */
  readonly states: number;
  /** One for each start. */
  readonly startValues: readonly BoardValue[];
  readonly layers: readonly Layer[];
}

/** A run of layers. If they were dropped, they can be explored again from the frontier. */
interface Stretch {
  readonly from: Frontier;
  readonly count: number;
  readonly layers?: LinkedLayer[];
}

/** Yields the share of the work that is done. */
export function* sweep(plan: Plan): LongWork<number, Swept> {
  const { space, starts, target, known, keeps } = plan;
  const { stretches, states } = yield* explore(plan);
  const score = new Valuer(plan.ignoresPoints ? 0 : 1);
  const chance = new Valuer(0);
  const won = (key: number): 1 | undefined =>
    space.largestExponent(key) >= (target ?? Infinity) ? 1 : undefined;
  const startValues: BoardValue[] = [];
  const layers: Layer[] = [];
  let valued = 0;
  for (let stretch = stretches.pop(); stretch; stretch = stretches.pop()) {
    const linked = stretch.layers ?? (yield* relink(plan, stretch, (1 + valued / states) / 2));
    for (const layer of linked.toReversed()) {
      const { sum, slid } = layer;
      const solved = known?.(sum);
      const scores = score.value(layer, solved && ((key) => solved.scoreOf(key)));
      const chances = target === undefined ? undefined : chance.value(layer, won);
      starts.forEach((start, index) => {
        if (start.sum !== sum) return;
        const at = slid.indexOf(start.key);
        startValues[index] = { score: scores[at], chance: chances?.[at] ?? 0 };
      });
      if (keeps(sum) && slid.length > 0)
        layers.push({ sum, keys: slid, scores: new Float32Array(scores) });
      valued += layer.moveCounts.length;
      yield (1 + valued / states) / 2;
    }
  }
  return { states, startValues, layers: layers.reverse() };
}

function* explore(plan: Plan): LongWork<number, { stretches: Stretch[]; states: number }> {
  const { space, starts, linkedPositions = LINKED_POSITIONS } = plan;
  const firstSum = Math.min(...starts.map(({ sum }) => sum));
  const span = lastSum(firstSum, space.shape.rows * space.shape.columns) - firstSum;
  const none = new Float64Array(0);
  const explorer = new Explorer(plan, { sum: firstSum, positions: none, next: none });
  const stretches: Stretch[] = [];
  let states = 0;
  while (!explorer.isDone()) {
    const from = explorer.frontier();
    const end = states + linkedPositions / STRETCHES_LINKED;
    const layers: LinkedLayer[] = [];
    while (states < end && !explorer.isDone()) {
      const layer = explorer.advance();
      layers.push(layer);
      states += layer.moveCounts.length;
      yield Math.min(1, (layer.sum - firstSum) / span) / 2;
    }
    stretches.push({ from, count: layers.length, ...(states <= linkedPositions && { layers }) });
  }
  return { stretches, states };
}

function* relink(
  plan: Plan,
  { from, count }: Stretch,
  done: number,
): LongWork<number, LinkedLayer[]> {
  const explorer = new Explorer(plan, from);
  const layers: LinkedLayer[] = [];
  while (layers.length < count) {
    layers.push(explorer.advance());
    yield done;
  }
  return layers;
}

/** All that exploring needs to go on from a sum: the positions found so far at it and above it. */
interface Frontier {
  readonly sum: number;
  readonly positions: Float64Array;
  readonly next: Float64Array;
}

/** The boards of one sum as a graph. Links are indices, so valuing it needs no search. */
interface LinkedLayer {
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
class Explorer {
  readonly #plan: Plan;
  #sum: number;
  #positions: KeyIndex;
  #next: KeyIndex;
  /** Buffers that collect a layer's links before their number is known. */
  #links = new Int32Array(0);
  #gains = new Float32Array(0);

  constructor(plan: Plan, { sum, positions, next }: Frontier) {
    this.#plan = plan;
    this.#sum = sum;
    this.#positions = KeyIndex.of(positions);
    this.#next = KeyIndex.of(next);
  }

  frontier(): Frontier {
    const [positions, next] = [this.#positions.keys().slice(), this.#next.keys().slice()];
    return { sum: this.#sum, positions, next };
  }

  isDone(): boolean {
    const startsPassed = this.#plan.starts.every(({ sum }) => sum < this.#sum);
    return startsPassed && this.#positions.size + this.#next.size === 0;
  }

  advance(): LinkedLayer {
    const sum = this.#sum;
    const index = new KeyIndex(this.#positions.size);
    for (const start of this.#plan.starts) if (start.sum === sum) index.add(start.key);
    const moves = this.#slideAll(index);
    const slid = index.keys().slice();
    const afterNext = new KeyIndex(this.#positions.size);
    const spawns = this.#spawnAll(slid, afterNext);
    [this.#sum, this.#positions, this.#next] = [sum + 2, this.#next, afterNext];
    return { sum, slid, ...moves, ...spawns };
  }

  #slideAll(slid: KeyIndex): Pick<LinkedLayer, 'moveCounts' | 'moves' | 'gains'> {
    const { space } = this.#plan;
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
    const { space } = this.#plan;
    const known = this.#plan.known?.(this.#sum);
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

/** Values layers for one goal, in falling order: each needs only the two above it. */
class Valuer {
  /** 1 if points count toward the goal, else 0. */
  readonly #pointWorth: number;
  /** The values of the positions in the two layers above. */
  #next: Float64Array = new Float64Array(0);
  #afterNext: Float64Array = new Float64Array(0);

  constructor(pointWorth: 0 | 1) {
    this.#pointWorth = pointWorth;
  }

  /** Gives the slid boards' values. `settled` gives the value of a board where it is known already. */
  value(layer: LinkedLayer, settled?: (key: number) => number | undefined): Float64Array {
    const values = this.#averageOverTiles(layer);
    if (settled) {
      for (let at = 0; at < values.length; at++) values[at] = settled(layer.slid[at]) ?? values[at];
    }
    [this.#next, this.#afterNext] = [this.#bestOverMoves(layer, values), this.#next];
    return values;
  }

  #averageOverTiles({ cellCounts, spawns }: LinkedLayer): Float64Array {
    const [withTwo, withFour] = [this.#next, this.#afterNext];
    const values = new Float64Array(cellCounts.length);
    for (let at = 0, link = 0; at < values.length; at++) {
      let total = 0;
      for (let cell = 0; cell < cellCounts[at]; cell++, link += 2) {
        total +=
          CHANCE_OF_TWO * withTwo[spawns[link]] + CHANCE_OF_FOUR * withFour[spawns[link + 1]];
      }
      values[at] = total / cellCounts[at];
    }
    return values;
  }

  #bestOverMoves({ moveCounts, moves, gains }: LinkedLayer, slid: Float64Array): Float64Array {
    const pointWorth = this.#pointWorth;
    const values = new Float64Array(moveCounts.length);
    for (let at = 0, link = 0; at < values.length; at++) {
      let best = 0;
      for (let move = 0; move < moveCounts[at]; move++, link++) {
        best = Math.max(best, pointWorth * gains[link] + slid[moves[link]]);
      }
      values[at] = best;
    }
    return values;
  }
}
