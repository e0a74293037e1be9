// Recognises a game that can never end: no token can reach the finish, or the cycling die is in a
// loop.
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
import { awaitsQuestion, type Position } from './step.ts';

interface Reach {
  readonly graph: RollGraph;
  readonly finishing: Uint8Array;
  /** Filled in on demand: the squares that a token can come to rest on, by where it stands. */
  readonly ranges: Map<number, readonly number[]>;
}

export interface LoopCheck {
  /** An earlier position: whose turn it was, the squares, and the rest of its state as text. */
  readonly current: number;
  readonly squares: readonly number[];
  readonly turn: string;
  /** How many times the die has gone through all its faces. */
  readonly rounds: number;
  /** Which tokens are known to go round for ever. */
  readonly looping: readonly boolean[];
}

const reaches = new WeakMap<Course, Reach>();

/**
 * Whether the game is stuck. Either this turn can never end, or no token can finish and none can be
 * bumped back to the start to try again.
 */
export function isDeadlocked(
  course: Course,
  { squares, token }: Position,
  midTurn = false,
): boolean {
  const { graph } = reachOf(course);
  // A wrong answer to the turn's question would still let the others play.
  if (graph.stalls.has(nodeOf(graph, token.square)) && !awaitsQuestion(course, token)) return true;
  if (midTurn || squares.some((square) => canFinishFrom(course, square))) return false;
  if (!course.rules.bump || !canFinishFrom(course, course.rules.start)) return true;
  const ranges = squares.flatMap((square) => rangeFrom(course, square));
  return new Set(ranges).size === ranges.length;
}

function reachOf(course: Course): Reach {
  let reach = reaches.get(course);
  if (!reach) {
    // Random dice and random answers can do everything that any dice and answers can.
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
 * The cycling die leaves nothing to chance, so a game that repeats a position never ends. This is
 * called once in each round of the die, at the same face.
 */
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
  // Tokens that can't affect each other are checked one by one, since it could take millions of
  // rolls for all to repeat at once. They do affect each other if they bump, or if a missed turn or
  // an extra roll changes the faces that the others get.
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
