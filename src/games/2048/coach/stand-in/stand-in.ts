// A fast player of a given style, who plays positions out in a person's place.
import { CHANCE_OF_FOUR } from '#2048/engine/grid';
import type { Size } from '#2048/rules/gameboard';
import type { Rows } from './home.ts';
import { Scorer } from './scorer.ts';
import type { Traits } from './traits.ts';

/** A move is chosen with odds of e to the power of its score, or else at random, as a slip. */
export interface Style {
  readonly weights: Traits;
  /** The share of moves that are slips. */
  readonly slips: number;
}

/** In place of a first move: the stand-in chooses it. */
export const OWN_MOVE = -1;

export type Outcome = 'made' | 'lost' | 'playing';

/** Gumbel noise. The largest of the scores with this added is a draw by their odds. */
const NOISE = Float64Array.from({ length: 256 }, (_, at) => -Math.log(-Math.log((at + 0.5) / 256)));

export class StandIn {
  readonly scorer: Scorer;
  /** The exponent of the tile that ends a play-out. */
  goal: number;
  /** The latest move. The board after its slide is in the scorer. */
  move = 0;
  /** The sum of the tiles on that board. */
  sum = 0;
  readonly #slips: number;
  readonly #noise = NOISE;
  readonly #fours = Math.round(CHANCE_OF_FOUR * 1024);
  readonly #random = new Int32Array(1);

  constructor(size: Size, { weights, slips }: Style, goal: number) {
    this.scorer = new Scorer(size, weights);
    this.#slips = slips;
    this.goal = goal;
  }

  /** The chance of choosing each move of a position that has one. */
  oddsAt(rows: Rows): number[] {
    const { scorer } = this;
    scorer.load(rows);
    scorer.score();
    const legal = scorer.scores.filter(Number.isFinite).length;
    return softmax(scorer.scores).map((odds, move) =>
      scorer.isLegal(move) ? (1 - this.#slips) * odds + this.#slips / legal : 0,
    );
  }

  /** Makes the first move of a play-out. Play-outs with one seed draw the same random numbers. */
  begin(rows: Rows, first: number, seed: number): Outcome {
    this.#random[0] = seed;
    this.#random[0] = this.#draw();
    this.sum = 0;
    for (let row of rows) for (; row !== 0; row >>>= 4) this.sum += (1 << (row & 15)) & ~1;
    this.scorer.load(rows);
    return this.#play(first);
  }

  /** Adds a new tile, and makes the next move. */
  step(): Outcome {
    this.#addTile();
    return this.#play(OWN_MOVE);
  }

  /** Whether a whole play-out makes the goal. */
  makesGoal(rows: Rows, first: number, seed: number): boolean {
    let outcome = this.begin(rows, first, seed);
    while (outcome === 'playing') outcome = this.step();
    return outcome === 'made';
  }

  #play(wanted: number): Outcome {
    const { scorer } = this;
    const { scores } = scorer;
    scorer.score();
    const noise = this.#noise;
    const draw = this.#draw();
    // For a slip the scores shrink to nearly zero, so they only rule out the moves that are not legal.
    const scale = this.#draw() >>> 8 < this.#slips * 0x1000000 ? 1e-20 : 1;
    const toWall = scale * scores[0] + noise[draw & 255];
    const away = scale * scores[1] + noise[(draw >>> 8) & 255];
    const toCorner = scale * scores[2] + noise[(draw >>> 16) & 255];
    const fromCorner = scale * scores[3] + noise[draw >>> 24];
    const vertical = Math.max(toWall, away);
    const horizontal = Math.max(toCorner, fromCorner);
    if (Math.max(vertical, horizontal) === Number.NEGATIVE_INFINITY) return 'lost';
    const chosen = vertical >= horizontal ? +(away > toWall) : 2 + +(fromCorner > toCorner);
    this.move = wanted < 0 ? chosen : wanted;
    return scorer.largest[this.move] >= this.goal ? 'made' : 'playing';
  }

  #addTile(): void {
    const { position, slid, size } = this.scorer;
    const from = 16 * this.move;
    for (let row = 0; row < size.rows; row++) position[row] = slid[from + row];
    for (let at = 8; at < 8 + size.columns; at++) position[at] = slid[from + at];
    // Trying cells at random until one is empty is quicker than counting them.
    for (;;) {
      const draw = this.#draw();
      const row = ((draw & 0x7ff) * size.rows) >>> 11;
      const column = (((draw >>> 11) & 0x7ff) * size.columns) >>> 11;
      if (((position[row] >>> (4 * column)) & 15) !== 0) continue;
      const tile = draw >>> 22 < this.#fours ? 2 : 1;
      position[row] |= tile << (4 * column);
      position[8 + column] |= tile << (4 * row);
      this.sum += 2 * tile;
      return;
    }
  }

  /** SplitMix32. The game's own generator would take longer than the move. */
  #draw(): number {
    this.#random[0] = (this.#random[0] + 0x9e3779b9) | 0;
    const first = Math.imul(this.#random[0] ^ (this.#random[0] >>> 16), 0x21f0aaad);
    const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
    return second ^ (second >>> 15);
  }
}

export function softmax(scores: ArrayLike<number>): number[] {
  const all = Array.from(scores);
  const highest = Math.max(...all);
  const odds = all.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, one) => sum + one);
  return odds.map((one) => one / total);
}
