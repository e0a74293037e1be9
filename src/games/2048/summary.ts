import type { Summary } from '../../core/summary.ts';
import type { History2048 } from './game.ts';
import { formatSize } from './rules/options.ts';

export function summarize({ state, marks }: History2048): Summary {
  const { board, moves, score, won, over } = state;
  return { kind: formatSize(board), moves, score, won, over, marked: marks.size > 0 };
}
