// Finds the moves and the new tiles that cost a player most. The largest of a thousand estimated
// losses is mostly the estimate's own error, so candidates are narrowed in rounds, and the last few
// are measured afresh by whole play-outs, which don't use the estimates.
import type { LongWork } from '#play/long-work';
import { indexOfLargest, type Rows } from './stand-in/home.ts';
import type { Choice } from './stand-in/player.ts';
import { SLOTS, slotOf } from './stand-in/scorer.ts';
import { OWN_MOVE, type StandIn } from './stand-in/stand-in.ts';

/** `work` is in moves on 4x4, and `most` in play-outs. Whichever runs out first ends a stage. */
interface Budget {
  readonly work: number;
  readonly most: number;
}

const LEARNING: Budget = { work: 1_200_000, most: 6000 };
const SCREENING = { work: 600_000, most: 24, horizon: 12 };
/** Each round takes the costliest candidates of the round before, and plays them out further. */
const ROUNDS = [
  { candidates: 120, work: 450_000, most: 64, horizon: 30 },
  { candidates: 36, work: 500_000, most: 160, horizon: 60 },
];
const CONFIRMING: Budget = { work: 340_000, most: 700 };
/** Fewer play-outs than this confirm nothing. */
export const FEWEST_PLAY_OUTS = 40;
/** Slips this close together are one episode, and only the worst is measured. */
const EPISODE = 3;

/** A position of the game, with the estimated chance after each turned move. */
export interface Candidate extends Choice {
  /** Counts from 0. */
  readonly at: number;
  /** How likely the stand-in is to make each move: 0 for one that is not legal. */
  readonly odds: readonly number[];
  readonly chances: readonly number[];
}

/** The shares of whole play-outs that made the goal from two starts. */
export interface Measured {
  readonly first: number;
  readonly second: number;
  /** The standard error of their difference. Infinite if there were too few to tell. */
  readonly error: number;
}

/** To the thousandth, which is as finely as a review stores a chance. */
export function roundChance(chance: number): number {
  return Math.round(1000 * chance) / 1000;
}

/** How much more the best move's chance is than the played one's. */
export const gainOf = ({ chances, move }: Candidate): number =>
  Math.max(...chances) - chances[move];
export const bestOf = ({ chances }: Candidate): number => indexOfLargest(chances);
export const chanceBefore = ({ chances, odds }: Candidate): number =>
  odds.reduce((sum, likelihood, move) => sum + likelihood * chances[move], 0);

/** The play-outs of one review. Each has a seed of its own, so no two stages share random numbers. */
export class PlayOuts {
  readonly #standIn: StandIn;
  readonly #model: ChanceModel;
  #seed = 1 << 20;

  constructor(standIn: StandIn, farthest: number) {
    this.#standIn = standIn;
    this.#model = new ChanceModel(standIn, farthest);
  }

  /** Learns from the game's positions, by every legal move: those not made must be judged too. */
  *learn(choices: readonly Choice[]): LongWork<number, void> {
    const { scorer } = this.#standIn;
    yield* this.#spend(LEARNING, (seed, count, done) => {
      // Steps of the golden ratio spread evenly over the game, however soon they stop. Only
      // play-outs that begin early pass through the opening, so it gets more of them.
      const share = Math.max(0, 1.15 * ((count * 0.618034) % 1) - 0.15);
      const { rows } = choices[Math.floor(share * choices.length)];
      scorer.load(rows);
      scorer.score();
      const legal = [0, 1, 2, 3].filter((move) => scorer.isLegal(move));
      this.#model.learn(rows, legal[count % legal.length], seed, 0.6 * (1 - done) ** 2 + 0.04);
    });
  }

  /** Estimates every position by the model alone, with no play-outs. */
  estimateAll(choices: readonly Choice[]): Candidate[] {
    return choices.map((choice, at) => {
      const odds = this.#standIn.oddsAt(choice.rows);
      const chances = odds.map(
        (legal, move) => legal && this.#model.sample(choice.rows, move, 0, 0),
      );
      return { ...choice, at, odds, chances };
    });
  }

  /** Estimates every position again, by short play-outs. */
  screen(candidates: readonly Candidate[]): LongWork<number, Candidate[]> {
    return this.#estimate(candidates, SCREENING);
  }

  /** The likeliest turning points, the costliest first. */
  *narrow(screened: readonly Candidate[]): LongWork<number, Candidate[]> {
    let candidates = screened;
    for (const round of ROUNDS) {
      candidates = yield* this.#estimate(byGain(candidates).slice(0, round.candidates), round);
    }
    const chosen: Candidate[] = [];
    for (const candidate of byGain(candidates)) {
      if (chosen.every(({ at }) => Math.abs(at - candidate.at) >= EPISODE)) chosen.push(candidate);
    }
    return chosen;
  }

  /** Whole play-outs in pairs. It gives up early unless the first start may lead by `wanted`. */
  *measure(starts: readonly [Choice, Choice], wanted = -1, share = 1): LongWork<number, Measured> {
    const made = [0, 0];
    let pairs = 0;
    const measured = (): Measured => {
      const [first, second] = made.map((count) => count / pairs);
      const variance = (first * (1 - first) + second * (1 - second) + 1 / pairs) / pairs;
      return {
        first,
        second,
        error: pairs < FEWEST_PLAY_OUTS ? Number.POSITIVE_INFINITY : Math.sqrt(variance),
      };
    };
    const budget = { work: share * CONFIRMING.work, most: share * CONFIRMING.most };
    yield* this.#spend(budget, (seed) => {
      for (const [side, { rows, move }] of starts.entries())
        made[side] += +this.#standIn.makesGoal(rows, move, seed);
      pairs++;
      const { first, second, error } = measured();
      return first - second + 1.5 * error < wanted;
    });
    return measured();
  }

  /** What the new tile after a move did: the chance before it came, and with it on the board. */
  measureLuck(choice: Choice, after: Rows): LongWork<number, Measured> {
    return this.measure([choice, { rows: after, move: OWN_MOVE }], 0.1, 0.4);
  }

  *#estimate(
    candidates: readonly Candidate[],
    plan: Budget & { horizon: number },
  ): LongWork<number, Candidate[]> {
    const sums = candidates.map(() => [0, 0, 0, 0]);
    const counts = candidates.map(() => 0);
    const budget = { work: plan.work, most: plan.most * candidates.length };
    yield* this.#spend(budget, (seed, count) => {
      const turn = count % candidates.length;
      const { rows, odds } = candidates[turn];
      counts[turn]++;
      for (let move = 0; move < 4; move++) {
        if (odds[move] > 0) sums[turn][move] += this.#model.sample(rows, move, seed, plan.horizon);
      }
    });
    return candidates.map((candidate, turn) =>
      counts[turn] > 0
        ? { ...candidate, chances: sums[turn].map((sum) => sum / counts[turn]) }
        : candidate,
    );
  }

  /** Repeats `play` until the budget is spent or it gives true, and yields the share spent. */
  *#spend(
    budget: Budget,
    play: (seed: number, count: number, done: number) => boolean | void,
  ): LongWork<number, void> {
    const { scorer } = this.#standIn;
    const start = scorer.work;
    let pauseAt = 0;
    for (let count = 0, done = 0; done < 1 && count < budget.most; count++) {
      if (play(this.#seed++, count, done) === true) return;
      const spent = scorer.work - start;
      done = Math.max(spent / budget.work, count / budget.most);
      if (spent < pauseAt) continue;
      pauseAt = spent + 20_000;
      yield Math.min(1, done);
    }
  }
}

function byGain(candidates: readonly Candidate[]): Candidate[] {
  return candidates
    .filter((one) => gainOf(one) > 0)
    .sort((first, second) => gainOf(second) - gainOf(first));
}

/** The sum of the tiles tells how far there is to go. It is cut into this many stages. */
const STAGES = 64;

/**
 * Learns the stand-in's chance of the goal from its own play-outs. It is rough, but it lets a
 * play-out stop early, which makes it cheap enough to try every move of a game. The log odds of the
 * goal are a sum of weights: one for each row and column, and one for the stage.
 */
class ChanceModel {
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
