// Work is bounded by counting it, not by the clock, so a result is the same on every machine.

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
} as const;

/** What one call of the step function costs, in the same unit. */
export const STEP_WORK = 50;

class OutOfWork extends Error {}

export class Budget {
  #left: number;

  constructor(work: number) {
    this.#left = work;
  }

  /** Past the bound, this leaves the `attempt` that it was called in. */
  spend(work: number): void {
    this.#left -= work;
    if (this.#left < 0) throw new OutOfWork();
  }

  /** Leaves the `attempt`, as if the work had run out. */
  giveUp(): never {
    throw new OutOfWork();
  }

  /** Gives up now, not later, if this much is still to come. */
  expect(work: number): void {
    if (work > this.#left) throw new OutOfWork();
  }
}

/** Null if the work ran past its budget. */
export function withinBudget<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfWork) return null;
    throw error;
  }
}
