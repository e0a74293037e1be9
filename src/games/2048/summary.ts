import type { Summary } from '#core/summary';
import type { History2048 } from './game.ts';
import { formatSize } from './rules/options.ts';

export function summarize({ state, marks, scoreUnmarked }: History2048): Summary {
  const { board, moves, score, won, over } = state;
  const unranked = marks.has('practice') || marks.has('imported');
  const marked = marks.size > 0;
  return {
    kind: formatSize(board),
    moves,
    score,
    won,
    over,
    marked,
    ...(unranked && { unranked }),
    ...(scoreUnmarked !== undefined && { scoreUnmarked }),
  };
}
