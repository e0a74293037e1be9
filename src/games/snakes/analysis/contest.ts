import type { Position } from '#snakes/rules/position';
import { nodeOf, type RollGraph } from '#snakes/rules/roll-graph';
import { type Distribution, UNKNOWN_DISTRIBUTION } from './distribution.ts';
import type { Figure, Margin } from './result.ts';

/** How a game goes from a position. Seats count from the token that is to roll. */
export interface Contest {
  readonly wins: readonly Figure[];
  /** Everyone's turns, and everyone's questions, until the first win. */
  readonly meanTurns: Figure;
  readonly meanQuestions: Figure;
  readonly distribution: Distribution;
  readonly method: 'exact' | 'simulated';
  readonly margin?: Margin;
}

export function outOfReach(players: number, method: Contest['method']): Contest {
  return {
    wins: Array<Figure>(players).fill(null),
    meanTurns: null,
    meanQuestions: null,
    distribution: UNKNOWN_DISTRIBUTION,
    method,
  };
}

/** Where a token is in the graph, and the node that it goes back to if its turn is cancelled. */
export interface Place {
  readonly node: number;
  readonly turnStart: number;
}

/** Every token's place, from the one that is to roll on. */
export function placesOf(graph: RollGraph, position: Position): Place[] {
  const { squares, missing, current, token, rolls } = position;
  return squares.map((_, ahead) => {
    const seat = (current + ahead) % squares.length;
    if (ahead > 0) {
      const node = nodeOf(graph, squares[seat], missing[seat] ? 'missed' : 'first');
      return { node, turnStart: node };
    }
    const kind = token.streak > 0 ? 'extra' : 'first';
    return {
      node: nodeOf(graph, token.square, kind, token.streak, rolls),
      turnStart: nodeOf(graph, token.turnStart),
    };
  });
}
