// Checks moves for certain death, by playing out the next few replies under the rules. An engine
// that only estimates can miss it, so such advice goes through this check.
import type { Size } from '#2048/rules/gameboard';
import {
  BLOCKED,
  type Cells,
  CHANCE_OF_FOUR,
  CHANCE_OF_TWO,
  countEmpty,
  type Slider,
  slidersFor,
} from './grid.ts';

/** How many replies ahead it looks. */
const REPLIES = 3;

/** Moves are indices into DIRECTIONS. */
export class DeathCheck {
  readonly #sliders: readonly Slider[];
  /** One board to work on for each number of replies still to come. */
  readonly #boards: readonly Cells[];

  constructor(size: Size) {
    this.#sliders = slidersFor(size);
    this.#boards = Array.from(
      { length: REPLIES + 1 },
      () => new Uint8Array(size.rows * size.columns),
    );
  }

  /**
   * Takes each move's value, negative where the move is illegal. If the best move is sure to end the
   * game within a few replies, each move that must end it sooner than another gets the value 0.
   */
  zeroDoomedMoves(cells: Cells, values: number[]): number[] {
    if (countEmpty(cells) > REPLIES) return values;
    const best = values.indexOf(Math.max(...values));
    if (this.#longestLife(cells, best, REPLIES) === REPLIES) return values;
    const lives = values.map((_, move) => this.#longestLife(cells, move, REPLIES));
    const longest = Math.max(...lives);
    return values.map((value, move) => {
      if (value < 0) return value;
      return lives[move] < longest ? 0 : Math.max(value, Number.MIN_VALUE);
    });
  }

  /** The chance that the game can be kept going for the next few replies. 0 for an illegal move. */
  chanceToLive(cells: Cells, move: number, replies = REPLIES): number {
    const slid = this.#boards[replies];
    if (this.#sliders[move].slide(cells, slid) === BLOCKED) return 0;
    const empty = countEmpty(slid);
    if (empty > replies) return 1;
    let total = 0;
    for (let cell = slid.indexOf(0); cell >= 0; cell = slid.indexOf(0, cell + 1)) {
      for (const [exponent, chance] of [
        [1, CHANCE_OF_TWO],
        [2, CHANCE_OF_FOUR],
      ]) {
        slid[cell] = exponent;
        const chances = this.#sliders.map((_, reply) =>
          this.chanceToLive(slid, reply, replies - 1),
        );
        total += chance * Math.max(...chances);
      }
      slid[cell] = 0;
    }
    return total / empty;
  }

  /** How many replies the luckiest tiles allow, up to `replies`. -1 for an illegal move. */
  #longestLife(cells: Cells, move: number, replies: number): number {
    const slid = this.#boards[replies];
    if (this.#sliders[move].slide(cells, slid) === BLOCKED) return -1;
    if (countEmpty(slid) > replies) return replies;
    let longest = 0;
    for (let cell = slid.indexOf(0); cell >= 0; cell = slid.indexOf(0, cell + 1)) {
      for (let exponent = 1; exponent <= 2; exponent++) {
        slid[cell] = exponent;
        for (let reply = 0; reply < this.#sliders.length; reply++) {
          longest = Math.max(longest, 1 + this.#longestLife(slid, reply, replies - 1));
          if (longest === replies) return replies;
        }
      }
      slid[cell] = 0;
    }
    return longest;
  }
}
