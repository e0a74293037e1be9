// The cycling die leaves nothing to chance, so a game that meets an earlier position never ends.
import { specialsOf } from './board.ts';
import type { Course } from './house-rules.ts';
import type { Position } from './position.ts';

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
