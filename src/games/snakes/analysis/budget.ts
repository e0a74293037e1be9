// Limits on the work of an analysis. Work is counted and not timed, so that every machine gets the
// same result.

/** In multiply-adds or their like. A laptop does about 500 million in a second. */
export const WORK = {
  elimination: 2e9,
  effects: 8e8,
  distribution: 5e8,
  fraction: 2e9,
  bumping: 1e9,
  simulation: 1e9,
  cycle: 1e9,
  matrix: 2e9,
  luck: 5e8,
} as const;

/** What one call of the step function costs, in the same unit. */
export const STEP_WORK = 50;

class OutOfWork extends Error {}

export class Budget {
  #left: number;

  constructor(work: number) {
    this.#left = work;
  }

  /** Once the budget is used up, this aborts the `withinBudget` call around it. */
  spend(work: number): void {
    this.#left -= work;
    if (this.#left < 0) throw new OutOfWork();
  }

  /** Aborts as if the budget were used up. */
  giveUp(): never {
    throw new OutOfWork();
  }

  /** Aborts at once if the work that is still to come won't fit. */
  expect(work: number): void {
    if (work > this.#left) throw new OutOfWork();
  }
}

/** Runs the work, and gives null if it uses up its budget. */
export function withinBudget<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfWork) return null;
    throw error;
  }
}
