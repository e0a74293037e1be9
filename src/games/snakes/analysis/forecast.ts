// How a game of several players goes from a position. There are three ways to find out here:
// combining the tokens' separate games, playing the cycling die's one game, and simulating.
import { type Random, seededRandom } from '#core/chance';
import { squaresOf } from '#snakes/rules/board';
import { cycleFace, type Roll, sum } from '#snakes/rules/dice';
import { canFinishFrom, isDeadlocked } from '#snakes/rules/endless';
import type { Course } from '#snakes/rules/house-rules';
import { type GameState, newGame, play, turnsEnded } from '#snakes/rules/play';
import { outcomesOf } from '#snakes/rules/roll-graph';
import {
  advance,
  answersMatter,
  awaitsQuestion,
  hadQuestion,
  type Position,
  step,
} from '#snakes/rules/step';
import { Budget, STEP_WORK, WORK, withinBudget } from './budget.ts';
import {
  createDistribution,
  type Distribution,
  survival,
  type TailedDistribution,
  UNKNOWN_DISTRIBUTION,
} from './distribution.ts';
import { type Figure, figure, type Margin } from './result.ts';

/** A roll of real play also builds its events and a new state. */
const ROLL_WORK = 20 * STEP_WORK;
/** With fewer games, leaving out the one that the budget cut short would bias the figures. */
const FEWEST_GAMES = 500;
/** Standard errors on each side of a 95% interval. */
const Z_95 = 1.96;

/** Seats are counted from the token that is to roll. */
export interface Forecast {
  readonly wins: readonly Figure[];
  /** Everyone's turns, and everyone's questions, until the first win. */
  readonly meanTurns: Figure;
  readonly meanQuestions: Figure;
  readonly distribution: Distribution;
  readonly method: 'exact' | 'simulated';
  readonly margin?: Margin;
}

/** A function of the round: a constant, plus a part that eventually decays at a steady rate. */
interface Factor {
  readonly constant: number;
  readonly decay: number;
  readonly decaying: (round: number) => number;
}

/** Tokens that can't bump play separate games, given in playing order. The shortest wins. */
export function combineSeparateGames(distributions: readonly TailedDistribution[]): Forecast {
  const distribution = firstWinDistribution(distributions);
  if (!distribution.complete)
    return { ...unknownForecast(distributions.length, 'exact'), distribution };
  const rounds = distribution.listed / distributions.length;
  /** For each token, the chance that it is still playing when this seat's turn comes. */
  const allGoing = (seat: number): Factor[] =>
    distributions.map((own, other) => ({
      constant: own.never,
      decay: own.decay,
      decaying: (round) => own.laterThan(other < seat ? round : round - 1),
    }));
  /** Sums a quantity of this seat's turns, over the rounds in which the others still play. */
  const total = (seat: number, decaying: Factor['decaying']): number => {
    const own = { constant: 0, decay: distributions[seat].decay, decaying };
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
    total += product(factors.map(({ constant, decaying }) => constant + decaying(round)));
  }
  let series = [{ first: 1, decay: 0 }];
  for (const factor of factors) {
    series = series
      .flatMap(({ first, decay }) => [
        { first: first * factor.constant, decay },
        { first: first * factor.decaying(listed + 1), decay: decay + factor.decay },
      ])
      .filter(({ first }) => first > 0);
  }
  return total + sum(series.map(({ first, decay }) => first / Math.abs(Math.expm1(decay))));
}

function firstWinDistribution(distributions: readonly TailedDistribution[]): Distribution {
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

/** If no answer moves a token, the cycling die has only one game, so this plays it. */
export function playCycle(
  course: Course,
  { squares, missing, current, token, rolls }: Position,
  budget = new Budget(WORK.cycle),
): Forecast {
  const players = squares.length;
  const opening = newGame({ ...course, players, seed: '' });
  const forecast = withinBudget((): Forecast => {
    let state: GameState = { ...opening, squares, missing, current, token, rolls };
    let [turns, questions] = [0, 0];
    while (state.outcome === 'unfinished') {
      const played = play(state);
      if (!played) break;
      budget.spend(ROLL_WORK + played.events.length * STEP_WORK);
      turns += turnsEnded(played);
      state = played.state;
      if (state.question) questions++;
    }
    const won = state.outcome === 'won';
    const winner = won ? (state.current - current + players) % players : undefined;
    const chances = won ? [...Array<number>(turns).fill(0), 1] : [0];
    return {
      wins: squares.map((_, seat) => Number(seat === winner)),
      meanTurns: won ? turns : null,
      meanQuestions: won ? questions : null,
      distribution: createDistribution(chances, 0, Number(!won), 1),
      method: 'exact',
    };
  });
  return forecast ?? unknownForecast(players, 'exact');
}

/** A game that nobody can win has no winner. */
interface Ending {
  readonly winner: number | undefined;
  readonly turns: number;
  readonly questions: number;
}

/** Plays games by the rules from a fixed seed, where there are too many positions to solve. */
export function simulate(
  course: Course,
  right: number,
  position: Position,
  games: number,
): Forecast {
  const playGame = gamePlayer(course, right, new Budget(WORK.simulation));
  const endings: Ending[] = [];
  withinBudget(() => {
    while (endings.length < games) endings.push(playGame(position));
  });
  const players = position.squares.length;
  return endings.length < FEWEST_GAMES
    ? unknownForecast(players, 'simulated')
    : tally(endings, players);
}

function gamePlayer(course: Course, right: number, budget: Budget): (from: Position) => Ending {
  const random = seededRandom('simulation');
  const drawRoll = rollDrawer(course, random);
  const drawsAnswers = answersMatter(course);
  const finishing = [0, ...squaresOf(course.board)].map((square) => canFinishFrom(course, square));
  const canFinish = (square: number): boolean => finishing[square];
  return (from) => {
    const players = from.squares.length;
    for (let position = from, turns = 0, questions = 0; ; ) {
      budget.spend(2 * STEP_WORK);
      const answer = drawsAnswers && random.fraction() >= right ? 'wrong' : 'right';
      const taken = step(course, position.token, drawRoll(position.rolls), answer);
      const moved = advance(course, position, taken);
      const midTurn = taken.next === 'again';
      position = moved.position;
      turns += Number(!midTurn) + moved.skipped.length;
      if (hadQuestion(taken)) questions++;
      if (taken.next === 'won') {
        return { winner: (position.current - from.current + players) % players, turns, questions };
      }
      if (right === 0 && awaitsQuestion(course, position.token)) {
        return { winner: undefined, turns, questions };
      }
      if (canFinish(position.token.square)) continue;
      if (!position.squares.some(canFinish)) budget.spend(course.board.squares * players);
      if (isDeadlocked(course, position, midTurn)) return { winner: undefined, turns, questions };
    }
  };
}

/** One draw picks among the rolls that the rules can tell apart, however many dice there are. */
function rollDrawer(course: Course, random: Random): (rollsSoFar: number) => Roll {
  const { dice } = course.rules;
  if (dice.kind === 'cycle') return (rollsSoFar) => [cycleFace(dice, rollsSoFar)];
  const outcomes = outcomesOf(course);
  let reached = 0;
  const limits = Float64Array.from(outcomes, ({ chance }) => (reached += chance));
  return () => {
    const point = random.fraction();
    let low = 0;
    for (let high = limits.length - 1; low < high; ) {
      const middle = (low + high) >> 1;
      if (point < limits[middle]) high = middle;
      else low = middle + 1;
    }
    return outcomes[low].roll;
  };
}

function tally(endings: readonly Ending[], players: number): Forecast {
  const games = endings.length;
  const lengths = endings.filter(({ winner }) => winner !== undefined).map(({ turns }) => turns);
  const wins = Array.from(
    { length: players },
    (_, seat) => endings.filter(({ winner }) => winner === seat).length / games,
  );
  const longest = lengths.reduce((most, turns) => Math.max(most, turns), 0);
  const counts = Array<number>(longest + 1).fill(0);
  for (const turns of lengths) counts[turns]++;
  const chances = counts.map((count) => count / games);
  const mean = sum(lengths) / games;
  const variance = sum(lengths.map((turns) => (turns - mean) ** 2)) / (games - 1);
  const allEnd = lengths.length === games;
  return {
    wins,
    meanTurns: allEnd ? mean : null,
    meanQuestions: allEnd ? sum(endings.map(({ questions }) => questions)) / games : null,
    distribution: createDistribution(chances, 0, 1 - lengths.length / games, 1),
    method: 'simulated',
    margin: {
      games,
      winProbability: wins.map((share) => marginOfShare(share, games)),
      meanTurns: allEnd ? Z_95 * Math.sqrt(variance / games) : null,
    },
  };
}

/** Agresti and Coull's interval, which doesn't shrink to nothing for a seat that never won. */
function marginOfShare(share: number, games: number): number {
  const padded = (share * games + 2) / (games + 4);
  return Z_95 * Math.sqrt((padded * (1 - padded)) / (games + 4));
}

/** For a game that is too much work to solve or to simulate. */
function unknownForecast(players: number, method: Forecast['method']): Forecast {
  return {
    wins: Array<Figure>(players).fill(null),
    meanTurns: null,
    meanQuestions: null,
    distribution: UNKNOWN_DISTRIBUTION,
    method,
  };
}
