// The lines that have been tried from one position, as a tree.
import { playOffered, withOffers } from '#2048/endgame/position';
import { formatMove, parseMove } from '#2048/formats/notation';
import type { Board } from '#2048/rules/board';
import { type GameEvent, type GameState, type Move, newGame } from '#2048/rules/play';
import { chanceFromSeed, freshSeed } from '#core/chance';
import { checkLength, quote } from '#core/input';
import { refuse } from '#locales/core';

/** In the text of a tree, this stands for a step back to where a line branched. */
const BACK = '-';
/** About 4,000 moves, which every browser takes in an address. */
export const LONGEST_VARIATIONS = 20_000;

export interface Position {
  readonly state: GameState;
  /** How the position came about. The first has none. */
  readonly from?: {
    readonly position: Position;
    readonly move: Required<Move>;
    readonly events: readonly GameEvent[];
  };
  /** The lines that go on from here. The one that was visited last comes first. */
  readonly next: Position[];
}

export function startAt(board: Board): Position {
  return { state: withOffers(newGame({ board })), next: [] };
}

/** A move that names no tile gets a new random one each time. Undefined if it moves nothing. */
export function follow(position: Position, wanted: Move): Position | undefined {
  const transition = playOffered(
    { ...position.state, chance: chanceFromSeed(freshSeed()) },
    wanted,
  );
  if (!transition) return undefined;
  const { state, move, events } = transition;
  const known = position.next.findIndex(
    ({ from }) => from && formatMove(from.move) === formatMove(move),
  );
  const reached: Position = position.next[known] ?? {
    state,
    from: { position, move, events },
    next: [],
  };
  if (known >= 0) position.next.splice(known, 1);
  position.next.unshift(reached);
  return reached;
}

/** From the first position to this one. */
export function lineTo(position: Position): Position[] {
  const line = [position];
  for (let { from } = position; from; { from } = from.position) line.push(from.position);
  return line.reverse();
}

/** The whole tree as a walk, such as `L2b3.U2a1.-.D2c1`, and how many words lead to `current`. */
export function formatVariations(current: Position): { moves: string; at: number } {
  const words: string[] = [];
  let at = 0;
  const waiting: (Position | typeof BACK)[] = [...lineTo(current)[0].next];
  for (let step = waiting.pop(); step; step = waiting.pop()) {
    if (step === BACK) words.push(BACK);
    else if (step.from) {
      words.push(formatMove(step.from.move));
      waiting.push(BACK, ...step.next);
      if (step === current) at = words.length;
    }
  }
  while (words.at(-1) === BACK) words.pop();
  return { moves: words.join('.'), at };
}

/** Gives the position after `at` words of the walk, or else the last. */
export function parseVariations(board: Board, moves: string, at?: number): Position {
  const walk = [startAt(board)];
  for (const word of checkLength(moves, LONGEST_VARIATIONS).split('.').filter(Boolean)) {
    const here = walk[walk.length - 1];
    const reached = word === BACK ? here.from?.position : follow(here, parseMove(word));
    if (!reached) throw refuse('illegal-move', { move: quote(word) });
    walk.push(reached);
  }
  return walk[at ?? -1] ?? walk[walk.length - 1];
}
