import type { Advisor } from '#2048/engine/advisor';
import type { Board } from '#2048/rules/board';
import { meanOverNewTiles } from './features.ts';
import type { Fortune, JudgedMove } from './result.ts';

/**
 * What the tile that came was worth, against all that could have come. So luck averages to nothing
 * for any player, however wrong the advisor may be.
 */
export function luckOf(advisor: Advisor, slid: Board, after: Board): number {
  const worth = (board: Board): number =>
    advisor.advise(board, { depth: 1 }).moves.at(0)?.value ?? 0;
  return worth(after) - meanOverNewTiles(slid, worth);
}

export function fortuneOf(judged: readonly JudgedMove[]): Fortune {
  const lostByPlay = judged.reduce((total, { loss }) => total + loss, 0);
  const luck = judged.reduce((total, move) => total + move.luck, 0);
  const damage = lostByPlay + Math.max(0, -luck);
  return { lostByPlay, luck, playShare: damage > 0 ? lostByPlay / damage : null };
}
