const MOVES_A_SECOND = [1, 2, 5, 10, 20, 50, 200, 1000];
/** A terminal is not redrawn more often than this; faster paces take several moves a beat. */
export const SHORTEST_BEAT_MS = 20;

/** How fast a game plays by itself. */
export class Pace {
  #level: number;

  constructor(perSecond: number) {
    this.#level = MOVES_A_SECOND.indexOf(perSecond);
  }

  get perSecond(): number {
    return MOVES_A_SECOND[this.#level];
  }

  get beatMs(): number {
    return Math.max(SHORTEST_BEAT_MS, 1000 / this.perSecond);
  }

  get movesPerBeat(): number {
    return Math.round((this.perSecond * this.beatMs) / 1000);
  }

  /** Follows + and -, and says whether the key was one of them. */
  press(key: string): boolean {
    const change = Number(key === '+' || key === '=') - Number(key === '-');
    this.#level = Math.min(MOVES_A_SECOND.length - 1, Math.max(0, this.#level + change));
    return change !== 0;
  }
}
