// A quick estimate of the stand-in's chance of the goal, from any board.
import type { Rows } from './home.ts';
import { SLOTS, slotOf } from './scorer.ts';
import type { StandIn } from './stand-in.ts';

/** The sum of the tiles tells how far there is to go. It is cut into this many stages. */
const STAGES = 64;

/**
 * Learns the stand-in's chance of the goal from its own play-outs. It is rough, but it lets a
 * play-out stop early, which makes it cheap enough to try every move of a game. The log odds of the
 * goal are a sum of weights: one for each row and column, and one for the stage.
 */
export class ChanceModel {
  readonly #standIn: StandIn;
  readonly #weights: Float32Array;
  readonly #width: number;
  readonly #stagesPerSum: number;
  /** TD's lambda. A longer way to the goal needs a longer memory. */
  readonly #memory: number;
  /** The weights are counted from the log odds of all play-outs so far, so a rare goal starts rare. */
  #base = 0;
  readonly #outcomes = { made: 0.5, lost: 0.5 };
  /** Which weights each board of the latest play-out used. */
  #trail = new Int32Array(1 << 14);

  /** `farthest` is about the largest sum of tiles that a play-out reaches. */
  constructor(standIn: StandIn, farthest: number) {
    const { rows, columns } = standIn.scorer.size;
    this.#standIn = standIn;
    this.#width = rows + columns + 1;
    this.#weights = new Float32Array(this.#width * SLOTS);
    this.#stagesPerSum = STAGES / farthest;
    this.#memory = 1 - 1 / Math.max(12, farthest / 100);
  }

  /** Plays one position out, and moves each board's estimate toward what followed it. */
  learn(rows: Rows, first: number, seed: number, rate: number): void {
    const weights = this.#weights;
    const width = this.#width;
    let end = 0;
    let outcome = this.#standIn.begin(rows, first, seed);
    for (; outcome === 'playing'; outcome = this.#standIn.step(), end += width) this.#record(end);
    this.#outcomes[outcome]++;
    this.#base = Math.log(this.#outcomes.made / this.#outcomes.lost);
    const trail = this.#trail;
    let target = outcome === 'made' ? 1 : 0;
    for (let at = end - width; at >= 0; at -= width) {
      const chance = this.#chanceAt(at);
      const step = (rate * (target - chance)) / width;
      for (let line = at; line < at + width; line++) weights[trail[line]] += step;
      target = chance + this.#memory * (target - chance);
    }
  }

  /** One sample of the chance after a move: a play-out of up to `horizon` more, then the estimate. */
  sample(rows: Rows, first: number, seed: number, horizon: number): number {
    let outcome = this.#standIn.begin(rows, first, seed);
    for (let left = horizon; left > 0 && outcome === 'playing'; left--)
      outcome = this.#standIn.step();
    if (outcome !== 'playing') return outcome === 'made' ? 1 : 0;
    this.#record(0);
    return this.#chanceAt(0);
  }

  #record(at: number): void {
    if (at + this.#width > this.#trail.length) {
      const longer = new Int32Array(2 * this.#trail.length);
      longer.set(this.#trail);
      this.#trail = longer;
    }
    const { scorer, move, sum } = this.#standIn;
    const { slid, size } = scorer;
    const trail = this.#trail;
    for (let row = 0; row < size.rows; row++)
      trail[at + row] = (row << 16) | slotOf(slid[16 * move + row]);
    for (let column = 0, line = size.rows; column < size.columns; column++, line++) {
      trail[at + line] = (line << 16) | slotOf(slid[16 * move + 8 + column]);
    }
    const stage = Math.min(STAGES, Math.floor(sum * this.#stagesPerSum));
    trail[at + this.#width - 1] = ((this.#width - 1) << 16) | stage;
  }

  #chanceAt(at: number): number {
    let odds = this.#base;
    for (let line = at; line < at + this.#width; line++) odds += this.#weights[this.#trail[line]];
    return 1 / (1 + Math.exp(-odds));
  }
}
