// Looks for a layout with a wanted mean: roughly by its harshness, then a jump at a time.
import { attempt, type Budget } from '#snakes/analysis/budget';
import { type Designer, type Harshness, type Layout, TRIES } from './designer.ts';

/** Well inside the 1% that is promised. */
const CLOSE_ENOUGH = 0.003;
const HALVINGS = 6;
/** After so many changes that don't help, the layout is a dead end. */
const PATIENCE = 200;
/** What comparing two jumps costs. */
const STROKE_WORK = 30;

export interface Found {
  readonly layout: Layout;
  readonly mean: number;
  readonly harshness: Harshness;
}

/** Infinite where a game may never end. */
export type Measure = (layout: Layout) => number;

export class LayoutSearch {
  readonly #designer: Designer;
  readonly #measure: Measure;
  readonly #budget: Budget;
  readonly #target: number;
  #best: Found | undefined;

  constructor(designer: Designer, measure: Measure, budget: Budget, target: number) {
    this.#designer = designer;
    this.#measure = measure;
    this.#budget = budget;
    this.#target = target;
  }

  /** The nearest layout that the budget allows, or undefined if none always ends. */
  run(start?: Found): Found | undefined {
    this.#best = start;
    attempt(() => {
      if (start) this.#refine(start);
      while (this.#miss(this.#best) > CLOSE_ENOUGH) this.#refine(this.#sketch());
    });
    return this.#best;
  }

  #sketch(): Found {
    let harshness = 0;
    let nearest = this.#try(this.#designer.fresh(0), 0, this.#designer.usual);
    let latest = nearest;
    for (let halving = 1; halving <= HALVINGS; halving++) {
      harshness += (latest.mean < this.#target ? 1 : -1) / 2 ** halving;
      latest = this.#try(this.#designer.fresh(harshness), harshness, this.#designer.usual);
      if (this.#miss(latest) < this.#miss(nearest)) nearest = latest;
    }
    return nearest;
  }

  #refine(start: Found): void {
    let current = start;
    for (let idle = 0; idle < PATIENCE && this.#miss(current) > CLOSE_ENOUGH; idle++) {
      // The further off it is, the more a new jump leans the way that is needed.
      const lean = Math.tanh(2 * Math.log(this.#target / current.mean));
      const harshness = Math.max(-1, Math.min(1, current.harshness + lean));
      const next = this.#try(
        this.#designer.varied(current.layout, harshness),
        current.harshness,
        1,
      );
      if (this.#miss(next) < this.#miss(current)) idle = 0;
      if (this.#miss(next) <= this.#miss(current)) current = next;
    }
  }

  #try(layout: Layout, harshness: Harshness, placed: number): Found {
    const { usual } = this.#designer;
    this.#budget.spend(placed * (usual + 10) * (TRIES + usual / 4) * STROKE_WORK);
    const mean = this.#designer.isBalanced(layout) ? this.#measure(layout) : Infinity;
    const found = { layout, mean, harshness };
    if (this.#miss(found) < this.#miss(this.#best)) this.#best = found;
    return found;
  }

  #miss(found: Found | undefined): number {
    return found ? Math.abs(Math.log(found.mean / this.#target)) : Infinity;
  }
}
