// The cycling die, where no answer moves a token, leaves nothing to chance: its one game is played.
import type { Course } from '#snakes/rules/house-rules';
import { type GameState, newGame, play, turnsEnded } from '#snakes/rules/play';
import type { Position } from '#snakes/rules/position';
import { attempt, Budget, STEP_WORK, WORK } from './budget.ts';
import { type Contest, outOfReach } from './contest.ts';
import { createDistribution } from './distribution.ts';

/** A roll of real play also builds its events and a new state. */
const ROLL_WORK = 20 * STEP_WORK;

export function cycleContest(
  course: Course,
  { squares, missing, current, token, rolls }: Position,
  budget = new Budget(WORK.cycle),
): Contest {
  const players = squares.length;
  const opening = newGame({ ...course, players, seed: '' });
  const contest = attempt((): Contest => {
    let state: GameState = { ...opening, squares, missing, current, token, rolls };
    let [turns, questions] = [0, 0];
    while (state.outcome === 'unfinished') {
      const played = play(state);
      if (!played) break;
      budget.spend(ROLL_WORK + played.events.length * STEP_WORK);
      turns += turnsEnded(played.events);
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
  return contest ?? outOfReach(players, 'exact');
}
