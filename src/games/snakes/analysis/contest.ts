import type { Token } from '#snakes/rules/step';
import { type Distribution, UNKNOWN_DISTRIBUTION } from './distribution.ts';
import type { Figure, Margin } from './result.ts';

/** A game between tokens: the one to roll, and the squares of the others in playing order. */
export interface Position {
  readonly token: Token;
  readonly waiting: readonly number[];
}

/** How a game goes from a position. Seats count from the token that is to roll. */
export interface Contest {
  readonly wins: readonly Figure[];
  /** Everyone's turns until the first win. */
  readonly meanTurns: Figure;
  readonly distribution: Distribution;
  readonly method: 'exact' | 'simulated';
  readonly margin?: Margin;
}

export function outOfReach(players: number, method: Contest['method']): Contest {
  return {
    wins: Array<Figure>(players).fill(null),
    meanTurns: null,
    distribution: UNKNOWN_DISTRIBUTION,
    method,
  };
}
