// Finds the moves that cost a player most. The largest of a thousand estimated losses is mostly the
// estimate's own error, so candidates are narrowed in rounds, and the last few are measured afresh
// by whole play-outs, which don't use the estimates.
import { finishNow, type LongWork } from '#play/long-work';
import { ChanceModel } from './stand-in/chance-model.ts';
import type { Choice } from './stand-in/fit.ts';
import type { StandIn } from './stand-in/stand-in.ts';

/** `work` is in moves on 4x4, and `most` in play-outs. Whichever runs out first ends a stage. */
interface Budget {
  readonly work: number;
  readonly most: number;
}

/** For each position: play-outs of `horizon` moves, which end in the model's estimate. */
interface Plan extends Budget {
  readonly horizon: number;
}

const LEARNING: Budget = { work: 1_000_000, most: 6000 };
/** Its work is shared among all the positions. */
const SCREENING: Plan = { work: 400_000, most: 24, horizon: 12 };
/** Each round takes the costliest candidates of the round before, and plays them out further. */
const ROUNDS = [
  { candidates: 80, work: 3000, most: 64, horizon: 30 },
  { candidates: 24, work: 12_000, most: 160, horizon: 60 },
];
const COMPARING: Plan = { work: 60_000, most: 400, horizon: 150 };
const CONFIRMING: Budget = { work: 240_000, most: 700 };
/** Fewer play-outs than this confirm nothing. */
export const FEWEST_PLAY_OUTS = 40;
/** Slips this close together are one episode, and only the worst is measured. */
const EPISODE = 3;
/** A move that the stand-in makes less often than this hardly affects its chance. */
const UNLIKELY = 0.05;
const PAUSE_WORK = 20_000;

/** A position of the game, with the move that was made and the one that is advised, both turned. */
interface Advised extends Choice {
  /** Counts from 0. */
  readonly at: number;
  readonly best: number;
}

export interface Candidate extends Advised {
  /** How likely the stand-in is to make each move: 0 for one that is not legal. */
  readonly odds: readonly number[];
  /** The estimated chance after each move. */
  readonly chances: readonly number[];
}

type Start = Pick<Choice, 'rows' | 'move'>;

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

/** How much more the advised move's chance is than the played one's. */
export const gainOf = ({ chances, best, move }: Candidate): number => chances[best] - chances[move];
export const chanceBefore = ({ chances, odds }: Candidate): number =>
  odds.reduce((sum, likelihood, move) => sum + likelihood * chances[move], 0);

/**
 * The play-outs of one review. Their seeds come from the stage and the position, so no two stages
 * share random numbers, and what is found at one move doesn't depend on how many follow it.
 */
export class PlayOuts {
  readonly #standIn: StandIn;
  readonly #model: ChanceModel;

  constructor(standIn: StandIn, farthest: number) {
    this.#standIn = standIn;
    this.#model = new ChanceModel(standIn, farthest);
  }

  /** Learns from the game's positions, by every legal move: those not made must be judged too. */
  *learn(choices: readonly Choice[]): LongWork<number, void> {
    const { scorer } = this.#standIn;
    yield* this.#spend(LEARNING, 0, (seed, count, done) => {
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

  /** Estimates every position by short play-outs, with a budget that `among` positions would share. */
  *screen(choices: readonly Advised[], among: number): LongWork<number, Candidate[]> {
    const plan = { ...SCREENING, work: SCREENING.work / among };
    const screened: Candidate[] = [];
    for (const choice of choices) {
      const odds = this.#standIn.oddsAt(choice.rows);
      const chances = odds.map(
        (legal, move) => legal && this.#model.sample(choice.rows, move, 0, 0),
      );
      const likely = [0, 1, 2, 3].filter((move) => odds[move] > UNLIKELY);
      const moves = [choice.move, choice.best, ...likely];
      screened.push(this.#estimate({ ...choice, odds, chances }, moves, plan));
      if (choice.at % 32 === 0) yield choice.at / choices.length;
    }
    return screened;
  }

  /** The likeliest turning points, the costliest first. */
  *narrow(screened: readonly Candidate[]): LongWork<void, Candidate[]> {
    let candidates = byGain(screened);
    for (const round of ROUNDS) {
      const estimated: Candidate[] = [];
      for (const candidate of candidates.slice(0, round.candidates)) {
        estimated.push(this.#estimate(candidate, [candidate.move, candidate.best], round));
        yield;
      }
      candidates = byGain(estimated);
    }
    const chosen: Candidate[] = [];
    for (const candidate of candidates) {
      if (chosen.every(({ at }) => Math.abs(at - candidate.at) >= EPISODE)) chosen.push(candidate);
    }
    return chosen;
  }

  /** Close estimates of the chance after each move that was not played. */
  compareAll(candidate: Candidate): readonly number[] {
    const moves = [0, 1, 2, 3].filter(
      (move) => candidate.odds[move] > 0 && move !== candidate.move,
    );
    return this.#estimate(candidate, moves, COMPARING).chances;
  }

  /** Whole play-outs in pairs. It gives up early unless the first start may lead by `wanted`. */
  *measure(
    at: number,
    starts: readonly [Start, Start],
    wanted = -1,
    share = 1,
  ): LongWork<number, Measured> {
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
    yield* this.#spend(budget, seedOf(CONFIRMING, at), (seed) => {
      for (const [side, { rows, move }] of starts.entries())
        made[side] += +this.#standIn.makesGoal(rows, move, seed);
      pairs++;
      const { first, second, error } = measured();
      return first - second + 1.5 * error < wanted;
    });
    return measured();
  }

  #estimate(candidate: Candidate, moves: readonly number[], plan: Plan): Candidate {
    const tried = [...new Set(moves)];
    const sums = [0, 0, 0, 0];
    let count = 0;
    const sampling = this.#spend(plan, seedOf(plan, candidate.at), (seed) => {
      for (const move of tried)
        sums[move] += this.#model.sample(candidate.rows, move, seed, plan.horizon);
      count++;
    });
    finishNow(sampling);
    const chances = candidate.chances.map((earlier, move) =>
      tried.includes(move) ? sums[move] / count : earlier,
    );
    return { ...candidate, chances };
  }

  /** Repeats `play` until the budget is spent or it gives true, and yields the share spent. */
  *#spend(
    budget: Budget,
    firstSeed: number,
    play: (seed: number, count: number, done: number) => boolean | void,
  ): LongWork<number, void> {
    const { scorer } = this.#standIn;
    const start = scorer.work;
    let pauseAt = 0;
    for (let count = 0, done = 0; done < 1 && count < budget.most; count++) {
      if (play(firstSeed + count, count, done) === true) return;
      const spent = scorer.work - start;
      done = Math.max(spent / budget.work, count / budget.most);
      if (spent < pauseAt) continue;
      pauseAt = spent + PAUSE_WORK;
      yield Math.min(1, done);
    }
  }
}

/** No two stages have the same `most`, and none has as many as 1024 play-outs at one position. */
function seedOf({ most }: Budget, at: number): number {
  return Math.imul(most, 0x9e3779b1) + 1024 * at;
}

function byGain(candidates: readonly Candidate[]): Candidate[] {
  return candidates
    .filter((one) => gainOf(one) > 0)
    .sort((first, second) => gainOf(second) - gainOf(first));
}
