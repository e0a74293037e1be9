// The chance of a tile with perfect play for that tile alone, on boards of up to 9 cells.
import type { LongWork } from '#2048/engine/long-work';
import { alphabetFrom, tileSum } from '#2048/engine/solver/alphabet';
import { KnownLayer } from '#2048/engine/solver/known-layer';
import { Space } from '#2048/engine/solver/space';
import { sweep } from '#2048/engine/solver/sweep';
import { type Board, exponentsOf } from '#2048/rules/board';
import { formatSize } from '#2048/rules/options';

/** Fewer than the solver's own, because nobody is asked before this runs on a phone. */
const LINKED_POSITIONS = 4_000_000;
/** The layers up to this much above the position's sum are kept: about 60 moves. */
const KEPT_SUMS = 128;

interface Table {
  /** The size and the goal. */
  readonly question: string;
  readonly space: Space;
  readonly layers: ReadonlyMap<number, KnownLayer>;
}

/** It remembers the last position that it solved, and so answers the moves after it at once. */
export class ExactChances {
  #table?: Table;

  /**
   * For the boards that one position slides to. The goal is above that position's tiles.
   * The work yields the share of it that is done.
   */
  *of(slid: readonly Board[], goal: number): LongWork<number, number[]> {
    const question = `${formatSize(slid[0])} ${goal}`;
    const recall = (): number[] => {
      const table = this.#table;
      return table?.question === question
        ? slid.flatMap((board) => lookUp(table, board) ?? [])
        : [];
    };
    if (recall().length < slid.length) this.#table = { question, ...(yield* solve(slid, goal)) };
    return recall();
  }
}

function lookUp({ space, layers }: Table, board: Board): number | undefined {
  const exponents = exponentsOf(board);
  if (!exponents.every((exponent) => space.alphabet.includes(exponent))) return undefined;
  return layers.get(tileSum(exponents))?.scoreOf(space.keyOf(board));
}

function* solve(slid: readonly Board[], goal: number): LongWork<number, Omit<Table, 'question'>> {
  const from = tileSum(exponentsOf(slid[0]));
  const alphabet = new Set(slid.flatMap((board) => alphabetFrom(exponentsOf(board))));
  const space = new Space(
    slid[0],
    [...alphabet].sort((first, second) => first - second),
  );
  const least = Math.log2(goal);
  const made = { scoreOf: (key: number) => (space.largestExponent(key) >= least ? 1 : undefined) };
  const swept = yield* sweep({
    space,
    starts: slid.map((board) => ({ sum: from, key: space.keyOf(board) })),
    known: () => made,
    ignoresPoints: true,
    keeps: (sum) => sum <= from + KEPT_SUMS,
    linkedPositions: LINKED_POSITIONS,
  });
  const layers = new Map<number, KnownLayer>();
  for (const layer of swept.layers) {
    const known = new KnownLayer();
    known.add(layer);
    layers.set(layer.sum, known);
  }
  return { space, layers };
}
