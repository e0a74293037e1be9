// Games that have too many positions to work out, played by the rules from a fixed seed.
import { type Random, seededRandom } from '#core/chance';
import { squaresOf } from '#snakes/rules/board';
import { cycleFace, type Roll, sum } from '#snakes/rules/dice';
import type { Course } from '#snakes/rules/house-rules';
import { advance, type Position } from '#snakes/rules/position';
import { canFinishFrom, isDeadlocked } from '#snakes/rules/reach';
import { outcomesOf } from '#snakes/rules/roll-graph';
import { answersMatter, step } from '#snakes/rules/step';
import { attempt, Budget, STEP_WORK, WORK } from './budget.ts';
import { type Contest, outOfReach } from './contest.ts';
import { createDistribution } from './distribution.ts';

/** With fewer, the game that the budget cut short would tilt the figures. */
const FEWEST_GAMES = 500;
/** Standard errors on each side of a 95% interval. */
const Z_95 = 1.96;

/** A game that nobody can win has no winner. */
interface Ending {
  readonly winner: number | undefined;
  readonly turns: number;
  readonly questions: number;
}

export function simulate(
  course: Course,
  right: number,
  position: Position,
  games: number,
): Contest {
  const playGame = gamePlayer(course, right, new Budget(WORK.simulation));
  const endings: Ending[] = [];
  attempt(() => {
    while (endings.length < games) endings.push(playGame(position));
  });
  const players = position.squares.length;
  return endings.length < FEWEST_GAMES ? outOfReach(players, 'simulated') : tally(endings, players);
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
      if (taken.events[1]?.kind === 'question') questions++;
      if (taken.next === 'won') {
        return { winner: (position.current - from.current + players) % players, turns, questions };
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

function tally(endings: readonly Ending[], players: number): Contest {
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

/** Agresti and Coull's, which doesn't shrink to nothing for a seat that never won. */
function marginOfShare(share: number, games: number): number {
  const padded = (share * games + 2) / (games + 4);
  return Z_95 * Math.sqrt((padded * (1 - padded)) / (games + 4));
}
