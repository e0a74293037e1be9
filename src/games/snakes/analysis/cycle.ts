// The cycling die leaves nothing to chance, so its one game is simply played.
import type { Roll } from '#snakes/rules/dice';
import type { Course } from '#snakes/rules/house-rules';
import { type GameEvent, type GameState, newGame, play } from '#snakes/rules/play';
import { attempt, Budget, STEP_WORK, WORK } from './budget.ts';
import { type Contest, outOfReach } from './contest.ts';
import { createDistribution } from './distribution.ts';
import { withoutJump } from './effects.ts';
import { lengthOf } from './length.ts';
import { figure, type SoloAnalysis } from './result.ts';

/** A roll of real play also builds its events and a new state. */
const ROLL_WORK = 20 * STEP_WORK;

interface Played {
  readonly from: number;
  readonly roll: Roll;
  readonly events: readonly GameEvent[];
}

/** Seats count from the player to roll. */
export function cycleContest(opening: GameState, budget = new Budget(WORK.cycle)): Contest {
  const players = opening.players.length;
  const contest = attempt((): Contest => {
    let [state, turns] = [opening, 0];
    while (state.outcome === 'unfinished') {
      const played = play(state);
      if (!played) break;
      budget.spend(ROLL_WORK + played.events.length * STEP_WORK);
      if (played.events.at(-1)?.kind !== 'again') turns++;
      state = played.state;
    }
    const won = state.outcome === 'won';
    const winner = won ? (state.current - opening.current + players) % players : undefined;
    const chances = won ? [...Array<number>(turns).fill(0), 1] : [0];
    return {
      wins: opening.players.map((_, seat) => Number(seat === winner)),
      meanTurns: won ? turns : null,
      distribution: createDistribution(chances, 0, Number(!won), 1),
      method: 'exact',
    };
  });
  return contest ?? outOfReach(players, 'exact');
}

export function analyzeCycle(course: Course, exact: boolean): SoloAnalysis {
  const { board } = course;
  const { opening, loop } = playAlone(course);
  const ends = loop.length === 0;
  const visits = Array<number>(board.squares + 1).fill(0);
  const uses = [...visits];
  const count = (rolls: readonly Played[], times: number): void => {
    for (const { from, events } of rolls) {
      visits[from] += times;
      for (const event of events) {
        if (event.kind === 'ladder' || event.kind === 'snake') uses[event.from] += times;
      }
    }
  };
  count(opening, 1);
  count(loop, Infinity);
  visits[board.squares] = Number(ends);

  const { distribution, meanTurns } = cycleContest(newGame({ ...course, seed: '' }));
  const budget = new Budget(WORK.cycle);
  const effectOf = (from: number): number | null => {
    if (meanTurns === null) return null;
    if (uses[from] === 0) return 0;
    const without = attempt(() => {
      budget.spend(board.squares * ROLL_WORK);
      return cycleContest(newGame({ ...withoutJump(course, from), seed: '' }), budget).meanTurns;
    });
    return without === null ? null : meanTurns - without;
  };
  const rolls = ends ? opening.length : null;
  return {
    finishProbability: Number(ends),
    rolls: {
      mean: rolls,
      shortest: rolls,
      shortestGame: ends ? opening.map(({ roll }) => roll) : null,
    },
    turns: {
      ...lengthOf(distribution, meanTurns),
      sd: ends ? 0 : null,
      ...(exact && { meanExact: meanTurns === null ? null : `${meanTurns}/1` }),
    },
    jumps: Array.from(board.jumps, ([from, to]) => ({
      from,
      to,
      uses: figure(uses[from]),
      effect: effectOf(from),
    })),
    visits: visits.map(figure),
    obstacle: ends ? null : { kind: 'loop', squares: loop.map(({ from }) => from) },
  };
}

/** One player's rolls: those that are made once, and those that then repeat for ever. */
function playAlone(course: Course): { opening: Played[]; loop: Played[] } {
  const faces = course.rules.dice.weights.length;
  const rolls: Played[] = [];
  const seen = new Map<number, number>();
  let state = newGame({ ...course, seed: '' });
  for (let played = play(state); played; played = play(state)) {
    const [from] = state.squares;
    // The die never shows two sixes running, so the square and the face decide all that follows.
    const position = from * faces + (state.rolls % faces);
    const earlier = seen.get(position);
    if (earlier !== undefined)
      return { opening: rolls.slice(0, earlier), loop: rolls.slice(earlier) };
    seen.set(position, rolls.length);
    rolls.push({ from, roll: played.move.roll, events: played.events });
    state = played.state;
  }
  return { opening: rolls, loop: [] };
}
