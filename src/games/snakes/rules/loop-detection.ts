/** An earlier position of a game with the cycling die. Meeting it again proves a loop. */
export interface LoopCheck {
  readonly current: number;
  readonly squares: readonly number[];
  /** Rounds of the die so far. */
  readonly rounds: number;
  /** Which tokens are known to go round for ever. */
  readonly looping: readonly boolean[];
}

/** Called once in each round of the die, at the same face and between turns. */
export function checkForLoop(
  earlier: LoopCheck | undefined,
  bump: boolean,
  current: number,
  squares: readonly number[],
): LoopCheck {
  if (!earlier) return { current, squares, rounds: 1, looping: squares.map(() => false) };
  const back = squares.map(
    (square, seat) => current === earlier.current && square === earlier.squares[seat],
  );
  // Tokens that can't bump loop each on their own; all at once could take millions of rolls.
  const looping = earlier.looping.map(
    (known, seat) => known || (bump ? back.every(Boolean) : back[seat]),
  );
  // Brent's method: move the kept position after 1, 2, 4… rounds, and any loop will meet it.
  const rounds = earlier.rounds + 1;
  const moves = (rounds & (rounds - 1)) === 0;
  return { ...earlier, ...(moves && { current, squares }), rounds, looping };
}
