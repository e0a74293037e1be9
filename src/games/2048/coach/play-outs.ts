// Finds the moves and the new tiles that cost a player most. The largest of a thousand estimated
// losses is mostly the estimate's own error, so candidates are narrowed in rounds, and the last few
// are measured afresh by whole play-outs, which owe nothing to the estimates.
import type { LongWork } from '#2048/engine/long-work';
import { ChanceModel } from './stand-in/chance-model.ts';
import type { Choice } from './stand-in/fit.ts';
import { indexOfLargest, type Rows } from './stand-in/home.ts';
import { OWN_MOVE, type StandIn } from './stand-in/stand-in.ts';

/** `work` is in moves on 4x4, and `most` in play-outs. Whichever runs out first ends a stage. */
interface Budget {
  readonly work: number;
  readonly most: number;
}

const LEARNING: Budget = { work: 1_200_000, most: 6000 };
const SCREENING = { work: 600_000, most: 24, horizon: 12 };
/** Each round keeps the best of the last one's candidates, and looks further. */
const ROUNDS = [
  { kept: 120, work: 450_000, most: 64, horizon: 30 },
  { kept: 36, work: 500_000, most: 160, horizon: 60 },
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

export const gainOf = ({ chances, move }: Candidate): number =>
  Math.max(...chances) - chances[move];
export const bestOf = ({ chances }: Candidate): number => indexOfLargest(chances);
export const chanceBefore = ({ chances, odds }: Candidate): number =>
  odds.reduce((sum, likelihood, move) => sum + likelihood * chances[move], 0);

/** The play-outs of one review. Each has a seed of its own, so no stage sees another's luck. */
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

  /** Every position, by the model alone. */
  glance(choices: readonly Choice[]): Candidate[] {
    return choices.map((choice, at) => {
      const odds = this.#standIn.oddsAt(choice.rows);
      const chances = odds.map(
        (legal, move) => legal && this.#model.sample(choice.rows, move, 0, 0),
      );
      return { ...choice, at, odds, chances };
    });
  }

  screen(candidates: readonly Candidate[]): LongWork<number, Candidate[]> {
    return this.#estimate(candidates, SCREENING);
  }

  /** The likeliest turning points, the costliest first. */
  *narrow(screened: readonly Candidate[]): LongWork<number, Candidate[]> {
    let candidates = screened;
    for (const round of ROUNDS) {
      candidates = yield* this.#estimate(byGain(candidates).slice(0, round.kept), round);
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
