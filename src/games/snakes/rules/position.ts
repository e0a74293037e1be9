// What one token's step does to the whole table: who is bumped, and whose turn comes next.
import type { Course } from './house-rules.ts';
import { type Step, type Token, tokenOn } from './step.ts';

export interface Position {
  /** Where each player's token stands. */
  readonly squares: readonly number[];
  /** By seat: whether that player's next turn is skipped. */
  readonly missing: readonly boolean[];
  /** The index of the player to move, or of the winner once there is one. */
  readonly current: number;
  readonly token: Token;
  /** Everyone's rolls so far. */
  readonly rolls: number;
}

export function openingPosition({ rules }: Course, players: number): Position {
  return {
    squares: Array<number>(players).fill(rules.start),
    missing: Array<boolean>(players).fill(false),
    current: 0,
    token: tokenOn(rules.start),
    rolls: 0,
  };
}

/** The position after the current player's step, and the seats whose turns were then skipped. */
export function advance(
  { rules }: Course,
  before: Position,
  { token, next, bumps }: Step,
): { position: Position; skipped: number[] } {
  let { current, missing } = before;
  const squares = before.squares.map((square) => (square === bumps ? rules.start : square));
  squares[current] = token.square;
  const rolls = before.rolls + 1;
  const skipped: number[] = [];
  if (next === 'again' || next === 'won') {
    return { position: { squares, missing, current, token, rolls }, skipped };
  }
  if (next === 'miss') missing = missing.with(current, true);
  current = (current + 1) % squares.length;
  while (missing[current]) {
    skipped.push(current);
    missing = missing.with(current, false);
    current = (current + 1) % squares.length;
  }
  return {
    position: { squares, missing, current, token: tokenOn(squares[current]), rolls },
    skipped,
  };
}
