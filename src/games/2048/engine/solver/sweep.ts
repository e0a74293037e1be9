// Every new tile raises the sum of the tiles by 2 or 4, so boards fall into layers by that sum.
// The layers are found in rising order, and then valued in falling order.
import type { LongWork } from '../long-work.ts';
import { lastSum } from './alphabet.ts';
import { Explorer, type Frontier, type LinkedLayer, type Question } from './explorer.ts';
import { Goal } from './goal.ts';
import type { Layer } from './known-layer.ts';

/** Links take about 35 bytes a position. Those past this many are dropped and found again. */
const LINKED_POSITIONS = 8_000_000;
const STRETCHES_LINKED = 8;

export interface Plan extends Question {
  /** The exponent whose chance is wanted. It can't be combined with `known`. */
  readonly target?: number;
  /** Values every board by what `known` says of those that it leads to, without their points. */
  readonly ignoresPoints?: boolean;
  /** Which layers' scores to give back. */
  readonly keeps: (sum: number) => boolean;
  /** Trades memory against time. */
  readonly linkedPositions?: number;
}

/** What perfect play gets from a board, each goal pursued on its own. */
export interface Outlook {
  readonly score: number;
  readonly chance: number;
}

export interface Swept {
  /** How many positions with the player to move follow from the starts. */
  readonly states: number;
  /** One for each start. */
  readonly outlooks: readonly Outlook[];
  readonly layers: readonly Layer[];
}

/** A run of layers. Where it began is enough to find them again. */
interface Stretch {
  readonly from: Frontier;
  readonly count: number;
  readonly layers?: LinkedLayer[];
}

/** Yields the share of the work that is done. */
export function* sweep(plan: Plan): LongWork<number, Swept> {
  const { space, starts, target, known, keeps } = plan;
  const { stretches, states } = yield* explore(plan);
  const score = new Goal({ countsPoints: !plan.ignoresPoints });
  const chance = new Goal({ countsPoints: false });
  const won = (key: number): 1 | undefined =>
    space.largestExponent(key) >= (target ?? Infinity) ? 1 : undefined;
  const outlooks: Outlook[] = [];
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
        outlooks[index] = { score: scores[at], chance: chances?.[at] ?? 0 };
      });
      if (keeps(sum) && slid.length > 0)
        layers.push({ sum, keys: slid, scores: new Float32Array(scores) });
      valued += layer.moveCounts.length;
      yield (1 + valued / states) / 2;
    }
  }
  return { states, outlooks, layers: layers.reverse() };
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
