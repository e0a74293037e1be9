import type { Summary } from '#core/summary';
import type { SnakesHistory } from './game.ts';

export function summarize({ state, marks }: SnakesHistory): Summary {
  const { title, squares } = state.course.board;
  return {
    kind: title || `1–${squares}`,
    moves: state.rolls,
    won: state.outcome === 'won' && !state.players[state.current].computer,
    over: state.outcome !== 'unfinished',
    marked: marks.size > 0,
  };
}
