// Tokens that can't bump play separate games, and the shortest of those wins.
import { sum } from '#snakes/rules/dice';
import { type Contest, outOfReach } from './contest.ts';
import { type Distribution, survival, type TailedDistribution } from './distribution.ts';
import { figure } from './result.ts';

/** A function of the round: a constant, and a part that in the end fades at a steady rate. */
interface Factor {
  readonly constant: number;
  readonly fade: number;
  readonly fading: (round: number) => number;
}

/** `distributions` are in playing order. */
export function race(distributions: readonly TailedDistribution[]): Contest {
  const distribution = raceDistribution(distributions);
  if (!distribution.complete) return { ...outOfReach(distributions.length, 'exact'), distribution };
  const rounds = distribution.listed / distributions.length;
  /** Each token is still going when it is this seat's turn. */
  const allGoing = (seat: number): Factor[] =>
    distributions.map((own, other) => ({
      constant: own.never,
      fade: own.fade,
      fading: (round) => own.laterThan(other < seat ? round : round - 1),
    }));
  /** What a seat's own turns bring while the game lasts. */
  const total = (seat: number, fading: Factor['fading']): number => {
    const own = { constant: 0, fade: distributions[seat].fade, fading };
    return sumOverRounds(allGoing(seat).with(seat, own), rounds);
  };
  const wins = distributions.map((own, seat) => Math.min(1, total(seat, own.chanceOf)));
  const meanTurns = figure(
    sum(distributions.map((_, seat) => sumOverRounds(allGoing(seat), rounds))),
  );
  const meanQuestions = distributions.every(({ never }) => never === 0)
    ? figure(sum(distributions.map((own, seat) => total(seat, own.askedIn))))
    : null;
  return { wins, meanTurns, meanQuestions, distribution, method: 'exact' };
}

/** The product of the factors, summed over all rounds: past `listed`, as geometric series. */
function sumOverRounds(factors: readonly Factor[], listed: number): number {
  let total = 0;
  for (let round = 1; round <= listed; round++) {
    total += product(factors.map(({ constant, fading }) => constant + fading(round)));
  }
  let series = [{ first: 1, fade: 0 }];
  for (const factor of factors) {
    series = series
      .flatMap(({ first, fade }) => [
        { first: first * factor.constant, fade },
        { first: first * factor.fading(listed + 1), fade: fade + factor.fade },
      ])
      .filter(({ first }) => first > 0);
  }
  return total + sum(series.map(({ first, fade }) => first / Math.abs(Math.expm1(fade))));
}

function raceDistribution(distributions: readonly TailedDistribution[]): Distribution {
  const players = distributions.length;
  const complete = distributions.every((distribution) => distribution.complete);
  const listed = distributions.map((distribution) => distribution.listed);
  const never = product(distributions.map((distribution) => distribution.never));
  /** Each token's chance of still going after this many turns in all. */
  const going = (turns: number): number[] =>
    distributions.map((distribution, seat) =>
      survival(distribution, Math.max(0, Math.ceil((turns - seat) / players))),
    );
  return {
    listed: players * (complete ? Math.max(...listed) : Math.min(...listed)),
    complete,
    never,
    laterThan: (turn) => Math.max(0, product(going(turn)) - never),
    chanceOf(turn) {
      if (turn === 0) return 0;
      const seat = (turn - 1) % players;
      return product(
        going(turn).with(seat, distributions[seat].chanceOf(Math.ceil(turn / players))),
      );
    },
  };
}

function product(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total * number, 1);
}
