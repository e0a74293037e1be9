// Which squares a token can still get to, and so whether a game with random dice can still end.
import type { Course } from './house-rules.ts';
import { rollOutcomes } from './outcomes.ts';
import { step } from './step.ts';

/** A node is a square and a streak. Where a turn began adds no reach: the token has been there. */
const STREAKS = 3;

interface Reach {
  readonly successors: readonly (readonly number[])[];
  readonly finishing: ReadonlySet<number>;
}

const known = new WeakMap<Course, Reach>();

function reachOf(course: Course): Reach {
  const reach = known.get(course) ?? chart(course);
  known.set(course, reach);
  return reach;
}

function chart(course: Course): Reach {
  const { board, rules } = course;
  const outcomes = rollOutcomes(rules.dice, rules.again);
  const finish = board.squares * STREAKS;
  const successors = Array.from({ length: finish + 1 }, (): number[] => []);
  const predecessors = successors.map((): number[] => []);
  for (let node = 0; node < finish; node += rules.third === 'none' ? STREAKS : 1) {
    const square = Math.floor(node / STREAKS);
    for (const { roll } of outcomes) {
      const token = { square, turnStart: square, streak: node % STREAKS };
      const { token: after, events } = step(course, token, roll);
      if (events[0].kind === 'third' && rules.third === 'cancel') continue;
      const next = after.square * STREAKS + after.streak;
      successors[node].push(next);
      predecessors[next].push(node);
    }
  }
  return { successors, finishing: closure(predecessors, finish) };
}

function closure(edges: Reach['successors'], start: number): Set<number> {
  const found = new Set([start]);
  for (const node of found) for (const next of edges[node]) found.add(next);
  return found;
}

/** Whether some run of rolls takes a token that begins its turn here to the finish. */
export function canFinishFrom(course: Course, square: number): boolean {
  return reachOf(course).finishing.has(square * STREAKS);
}

/** The squares that a token which begins its turn here can come to rest on, this one included. */
export function squaresReachableFrom(course: Course, square: number): Set<number> {
  const nodes = closure(reachOf(course).successors, square * STREAKS);
  return new Set(Array.from(nodes, (node) => Math.floor(node / STREAKS)));
}

/** Between turns: nobody can finish, and nobody can be bumped back to a start that could. */
export function isDeadlocked(course: Course, squares: readonly number[]): boolean {
  if (squares.some((square) => canFinishFrom(course, square))) return false;
  if (!course.rules.bump || !canFinishFrom(course, course.rules.start)) return true;
  const ranges = squares.flatMap((square) => [...squaresReachableFrom(course, square)]);
  return new Set(ranges).size === ranges.length;
}
