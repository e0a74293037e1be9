// Advice from the solver, for boards of up to 9 cells.
import { type Board, exponentsOf } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { formatSize } from '#2048/rules/play';
import { slide } from '#2048/rules/slide';
import { finishNow, type LongWork } from '#play/long-work';
import { type Advice, type Advisor, adviceFrom, type MoveValue } from '../advisor.ts';
import { tileSum } from '../grid.ts';
import { KnownLayer, type Layer } from './layers.ts';
import { CHECKPOINT_PERIOD, checkSolvable, isCheckpoint, type Solution } from './solve.ts';
import { KeySpace, shapeOf, standardTileSet, tileSetFrom } from './space.ts';
import { sweep } from './sweep.ts';

/**
 * Perfect play for expected score, from any position of up to 9 cells. It solves what follows from
 * the position and remembers enough to answer the rest of that game in moments.
 */
export class ExactAdvisor implements Advisor {
  readonly method = 'exact';
  readonly #solved?: SolvedTable;
  /** For the latest position that `#solved` doesn't cover: another size, or larger tiles. */
  #other?: SolvedTable;

  /** With a solution, even the first answer on its size is quick. */
  constructor(solution?: Solution) {
    if (!solution) return;
    const { shape, checkpoints } = solution;
    this.#solved = new SolvedTable(shape, standardTileSet(shape.rows * shape.columns), checkpoints);
  }

  advise(board: Board): Advice {
    return finishNow(this.adviseInSteps(board));
  }

  /** `advise` as work that can be shown and cancelled: with no solution, 3x3 takes most of a minute. */
  *adviseInSteps(board: Board): LongWork<number, Advice> {
    checkSolvable(board);
    return adviceFrom('exact', yield* this.#tableFor(board).values(board));
  }

  #tableFor(board: Board): SolvedTable {
    const tileSet = tileSetFrom(exponentsOf(board));
    if (this.#solved?.covers(board, tileSet)) return this.#solved;
    if (!this.#other?.covers(board, tileSet)) this.#other = new SolvedTable(board, tileSet, []);
    return this.#other;
  }
}

interface Choice {
  readonly direction: Direction;
  readonly gained: number;
  readonly key: number;
}

/** What has been solved in one space: every checkpoint, and the layers just past the last board. */
class SolvedTable {
  readonly #space: KeySpace;
  readonly #layers = new Map<number, KnownLayer>();

  constructor(size: Size, tileSet: readonly number[], checkpoints: readonly Layer[]) {
    this.#space = new KeySpace(size, tileSet);
    this.#store(checkpoints);
  }

  covers(size: Size, tileSet: readonly number[]): boolean {
    return (
      formatSize(shapeOf(size)) === formatSize(this.#space.shape) &&
      tileSet.every((exponent) => this.#space.tileSet.includes(exponent))
    );
  }

  *values(board: Board): LongWork<number, MoveValue[]> {
    const sum = tileSum(exponentsOf(board));
    const choices = this.#choices(board);
    const lookUp = ({ key }: Choice): number | undefined => this.#layers.get(sum)?.scoreOf(key);
    if (choices.some((choice) => lookUp(choice) === undefined)) yield* this.#solve(sum, choices);
    return choices.map((choice) => ({
      direction: choice.direction,
      value: choice.gained + (lookUp(choice) ?? Number.NaN),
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
    this.#store(layers);
  }

  #store(layers: readonly Layer[]): void {
    for (const layer of layers) {
      this.#layers.set(layer.sum, (this.#layers.get(layer.sum) ?? new KnownLayer()).add(layer));
    }
  }
}
