// Which squares a token can still get to, and so whether a game with random dice can still end.

import { specialsOf } from './board.ts';
import type { Course } from './house-rules.ts';
import {
  nodeOf,
  nodesReachedFrom,
  nodesThatFinish,
  type RollGraph,
  rollGraph,
  squareOf,
} from './roll-graph.ts';
import type { Position } from './step.ts';

interface Reach {
  readonly graph: RollGraph;
  readonly finishing: Uint8Array;
  /** Filled in on demand: the squares that a token can come to rest on, by where it stands. */
  readonly ranges: Map<number, readonly number[]>;
}

const reaches = new WeakMap<Course, Reach>();

function reachOf(course: Course): Reach {
  let reach = reaches.get(course);
  if (!reach) {
    // What random dice and any answers can't do, nothing can.
    const dice = { ...course.rules.dice, kind: 'random' } as const;
    const graph = rollGraph({ ...course, rules: { ...course.rules, dice } }, 0.5);
    reach = { graph, finishing: nodesThatFinish(graph), ranges: new Map() };
    reaches.set(course, reach);
  }
  return reach;
}

/** Whether some run of rolls takes a token that begins its turn here to the finish. */
export function canFinishFrom(course: Course, square: number): boolean {
  const { graph, finishing } = reachOf(course);
  return square === course.board.squares || finishing[nodeOf(graph, square)] === 1;
}

function rangeFrom(course: Course, square: number): readonly number[] {
  const { graph, ranges } = reachOf(course);
  let range = ranges.get(square);
  if (!range) {
    const nodes = nodesReachedFrom(graph, nodeOf(graph, square));
    range = [...new Set(Array.from(nodes, (node) => squareOf(graph, node)))];
    ranges.set(square, range);
  }
  return range;
}

/**
 * This turn can never end; or, between turns, nobody can finish, and nobody can be bumped back to a
 * start that could.
 */
export function isDeadlocked(
  course: Course,
  { squares, token }: Position,
  midTurn = false,
): boolean {
  const { graph } = reachOf(course);
  if (graph.stalls.has(nodeOf(graph, token.square))) return true;
  if (midTurn || squares.some((square) => canFinishFrom(course, square))) return false;
  if (!course.rules.bump || !canFinishFrom(course, course.rules.start)) return true;
  const ranges = squares.flatMap((square) => rangeFrom(course, square));
  return new Set(ranges).size === ranges.length;
}

// The cycling die leaves nothing to chance, so a game that meets an earlier position never ends.

export interface LoopCheck {
  /** An earlier position: its player, its squares, and as text all else about its turn. */
  readonly current: number;
  readonly squares: readonly number[];
  readonly turn: string;
  /** Rounds of the die so far. */
  readonly rounds: number;
  /** Which tokens are known to go round for ever. */
  readonly looping: readonly boolean[];
}

/** Called once in each round of the die, at the same face. */
export function checkForLoop(
  earlier: LoopCheck | undefined,
  { board, rules }: Course,
  { squares, missing, current, token }: Position,
): LoopCheck {
  const isMidTurn = token.streak > 0 || token.turnStart !== token.square;
  const turn = [...missing, token.streak, isMidTurn && token.turnStart].join();
  if (!earlier) return { current, squares, turn, rounds: 1, looping: squares.map(() => false) };
  const back = squares.map(
    (square, seat) =>
      current === earlier.current && turn === earlier.turn && square === earlier.squares[seat],
  );
  // Tokens that can't affect each other loop each on its own; all at once could take millions of
  // rolls. A missed turn or an extra roll changes the faces that the others get.
  const together =
    rules.bump || [...specialsOf(board).values()].some((special) => typeof special === 'string');
  const looping = earlier.looping.map(
    (known, seat) => known || (together ? back.every(Boolean) : back[seat]),
  );
  // Brent's method: keep a new position after 1, 2, 4… rounds, and any loop will meet it.
  const rounds = earlier.rounds + 1;
  const moves = (rounds & (rounds - 1)) === 0;
  return { ...earlier, ...(moves && { current, squares, turn }), rounds, looping };
}
