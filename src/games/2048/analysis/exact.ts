// The chance of a tile with perfect play for that tile alone, on boards of up to 9 cells.
import type { LongWork } from '#2048/engine/long-work';
import { KnownLayer } from '#2048/engine/solver/layers';
import { KeySpace, tileSetFrom, tileSum } from '#2048/engine/solver/space';
import { sweep } from '#2048/engine/solver/sweep';
import { type Board, exponentsOf } from '#2048/rules/board';
import { formatSize } from '#2048/rules/options';
import { goalSum, isOutOfReach } from './goal.ts';

/** Fewer than the solver's default, to save memory: this may run on a phone without being asked for. */
const LINKED_POSITIONS = 4_000_000;
/** The layers up to this much above the position's sum are kept: about 60 moves. */
const KEPT_SUMS = 128;

interface Table {
  /** What the table answers: the size, the goal, and the board's `goalSum` at the start. */
  readonly question: string;
  readonly space: KeySpace;
  readonly layers: ReadonlyMap<number, KnownLayer>;
}

/** It remembers the last position that it solved, and so answers the moves after it at once. */
export class ExactChances {
  #table?: Table;

  /** For the boards that `board` slides to. The work yields the share of it that is done. */
  *of(board: Board, slid: readonly Board[], goal: number): LongWork<number, number[]> {
    if (slid.length === 0 || isOutOfReach(board, goal)) return slid.map(() => 0);
    const before = goalSum(exponentsOf(board), goal);
    const question = `${formatSize(board)} ${goal} ${before}`;
    const recall = (): number[] => {
      const table = this.#table;
      return table?.question === question ? slid.flatMap((each) => lookUp(table, each) ?? []) : [];
    };
    if (recall().length < slid.length)
      this.#table = { question, ...(yield* solve(slid, goal, before)) };
    return recall();
  }
}

function lookUp({ space, layers }: Table, board: Board): number | undefined {
  const exponents = exponentsOf(board);
  if (!exponents.every((exponent) => space.tileSet.includes(exponent))) return undefined;
  return layers.get(tileSum(exponents))?.scoreOf(space.keyOf(board));
}

function* solve(
  slid: readonly Board[],
  goal: number,
  before: number,
): LongWork<number, Omit<Table, 'question'>> {
  const from = tileSum(exponentsOf(slid[0]));
  const tileSet = new Set(slid.flatMap((board) => tileSetFrom(exponentsOf(board))));
  const space = new KeySpace(
    slid[0],
    [...tileSet].sort((first, second) => first - second),
  );
  const least = Math.log2(goal);
  const isMade = (key: number): boolean =>
    space.largestExponent(key) >= least && goalSum(exponentsIn(key, space), goal) > before;
  const made = { scoreOf: (key: number) => (isMade(key) ? 1 : undefined) };
  const swept = yield* sweep({
    space,
    starts: slid.map((board) => ({ sum: from, key: space.keyOf(board) })),
    known: () => made,
    ignoresPoints: true,
    keeps: (sum) => sum <= from + KEPT_SUMS,
    linkedPositions: LINKED_POSITIONS,
  });
  const layers = new Map(swept.layers.map((layer) => [layer.sum, new KnownLayer().add(layer)]));
  return { space, layers };
}

/** The tiles of a key's board, in no useful order. */
function exponentsIn(key: number, { tileSet }: KeySpace): number[] {
  const exponents = [];
  for (let rest = key; rest > 0; rest = Math.floor(rest / tileSet.length)) {
    exponents.push(tileSet[rest % tileSet.length]);
  }
  return exponents;
}
