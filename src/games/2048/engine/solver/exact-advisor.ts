import { type Board, exponentsOf } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { formatSize } from '#2048/rules/options';
import { slide } from '#2048/rules/slide';
import { type Advice, type Advisor, adviceFrom, type MoveValue } from '../advisor.ts';
import { finishNow, type LongWork } from '../long-work.ts';
import { alphabetFrom, standardAlphabet, tileSum } from './alphabet.ts';
import { KnownLayer, type Layer } from './known-layer.ts';
import { CHECKPOINT_PERIOD, checkSolvable, isCheckpoint, type Solution } from './solve.ts';
import { Space, shapeOf } from './space.ts';
import { sweep } from './sweep.ts';

/**
 * Perfect play for expected score, from any position of up to 9 cells. It solves what follows from
 * the position and remembers enough to answer the rest of that game in moments.
 */
export class ExactAdvisor implements Advisor {
  readonly method = 'exact';
  readonly #solved?: Memory;
  /** For the latest position that `#solved` has no words for: another size, or larger tiles. */
  #other?: Memory;

  /** With a solution, even the first answer on its size is quick. */
  constructor(solution?: Solution) {
    if (!solution) return;
    const { shape, checkpoints } = solution;
    this.#solved = new Memory(shape, standardAlphabet(shape.rows * shape.columns), checkpoints);
  }

  advise(board: Board): Advice {
    return finishNow(this.ponder(board));
  }

  /** `advise` as work that can be shown and cancelled: a cold 3x3 takes as long as solving it. */
  *ponder(board: Board): LongWork<number, Advice> {
    checkSolvable(board);
    return adviceFrom('exact', yield* this.#memoryFor(board).values(board));
  }

  #memoryFor(board: Board): Memory {
    const alphabet = alphabetFrom(exponentsOf(board));
    if (this.#solved?.covers(board, alphabet)) return this.#solved;
    if (!this.#other?.covers(board, alphabet)) this.#other = new Memory(board, alphabet, []);
    return this.#other;
  }
}

interface Choice {
  readonly direction: Direction;
  readonly gained: number;
  readonly key: number;
}

/** What has been solved in one space: every checkpoint, and the layers just past the last board. */
class Memory {
  readonly #space: Space;
  readonly #layers = new Map<number, KnownLayer>();

  constructor(size: Size, alphabet: readonly number[], checkpoints: readonly Layer[]) {
    this.#space = new Space(size, alphabet);
    this.#learn(checkpoints);
  }

  covers(size: Size, alphabet: readonly number[]): boolean {
    return (
      formatSize(shapeOf(size)) === formatSize(this.#space.shape) &&
      alphabet.every((exponent) => this.#space.alphabet.includes(exponent))
    );
  }

  *values(board: Board): LongWork<number, MoveValue[]> {
    const sum = tileSum(exponentsOf(board));
    const choices = this.#choices(board);
    const recall = ({ key }: Choice): number | undefined => this.#layers.get(sum)?.scoreOf(key);
    if (choices.some((choice) => recall(choice) === undefined)) yield* this.#solve(sum, choices);
    return choices.map((choice) => ({
      direction: choice.direction,
      value: choice.gained + (recall(choice) ?? Number.NaN),
    }));
  }

  #choices(board: Board): Choice[] {
    return DIRECTIONS.flatMap((direction) => {
      const { board: slid, gained, orders } = slide(board, direction);
      return orders.length > 0 ? [{ direction, gained, key: this.#space.keyOf(slid) }] : [];
    });
  }

  *#solve(from: number, choices: readonly Choice[]): LongWork<number, void> {
    const keeps = (sum: number): boolean =>
      isCheckpoint(sum) || (sum >= from && sum < from + 2 * CHECKPOINT_PERIOD);
    const { layers } = yield* sweep({
      space: this.#space,
      starts: choices.map(({ key }) => ({ sum: from, key })),
      known: (sum) => this.#layers.get(sum),
      keeps,
    });
    for (const sum of this.#layers.keys()) if (!keeps(sum)) this.#layers.delete(sum);
    this.#learn(layers);
  }

  #learn(layers: readonly Layer[]): void {
    for (const layer of layers) {
      const known = this.#layers.get(layer.sum) ?? new KnownLayer();
      known.add(layer);
      this.#layers.set(layer.sum, known);
    }
  }
}
