// The step function as a table: what each roll does to a token on each square.

import { type Outcome, rollOutcomes } from './dice.ts';
import { FINISHED, type Graph } from './graph.ts';
import type { Course, Rules } from './house-rules.ts';
import { type Step, step, takeJumps } from './step.ts';

/** The target of a roll that sends the token back to where its turn began, which no node holds. */
export const CANCELLED = -2;

/**
 * A node is square × `phases` + phase, and has an edge for each outcome. Phase 0 begins a turn.
 * Phase 1 is an extra roll, and under the `third` rule phase 2 is a second one.
 */
export interface RollGraph extends Graph {
  readonly course: Course;
  readonly phases: number;
  readonly outcomes: readonly Outcome[];
  /** Where a new game's token is. */
  readonly start: number;
  /** By edge: where the move lands before any jump, or 0 where there is no move. */
  readonly landings: Int16Array;
  /** By edge: 1 where other tokens on the target's square go back to the start. */
  readonly bumps: Uint8Array;
}

export function phasesOf({ again, third }: Rules): number {
  return 1 + Number(again !== 'none') + Number(third !== 'none');
}

export function rollGraph(
  course: Course,
  outcomes: readonly Outcome[] = rollOutcomes(course.rules.dice, course.rules.again),
): RollGraph {
  const { board, rules } = course;
  const counted = rules.third !== 'none';
  const phases = phasesOf(rules);
  const size = board.squares * phases;
  const stride = outcomes.length;
  const targets = new Int32Array(size * stride);
  const landings = new Int16Array(size * stride);
  const bumps = new Uint8Array(size * stride);
  const direct = withoutChains(course);

  const targetOf = ({ token, next, events }: Step): number => {
    if (next === 'won') return FINISHED;
    if (events[0].kind === 'third' && rules.third === 'cancel') return CANCELLED;
    return token.square * phases + (next === 'again' ? Math.max(1, token.streak) : 0);
  };
  for (let node = 0, edge = 0; node < size; node++) {
    const square = Math.floor(node / phases);
    const token = { square, turnStart: square, streak: counted ? node % phases : 0 };
    for (const { roll } of outcomes) {
      const taken = step(direct, token, roll);
      const [first] = taken.events;
      targets[edge] = targetOf(taken);
      landings[edge] = first.kind === 'moved' ? first.to : 0;
      bumps[edge++] = Number(taken.bumps !== undefined);
    }
  }
  const start = rules.start * phases;
  return { course, size, stride, targets, phases, outcomes, start, landings, bumps };
}

/** Follows each chain once here, and not for each of the millions of rolls that may meet it. */
function withoutChains(course: Course): Course {
  const { board, rules } = course;
  if (!rules.chain) return course;
  const ends = Array.from(
    board.jumps.keys(),
    (from) => [from, takeJumps(course, from, [])] as const,
  );
  return { board: { ...board, jumps: new Map(ends) }, rules: { ...rules, chain: false } };
}

export function squareOf({ phases }: RollGraph, node: number): number {
  return Math.floor(node / phases);
}
