import { catalogue, counted, type Language } from '#core/language';
import type { History2048 } from './game.ts';
import { largestTile } from './rules/board.ts';
import { DEFAULT_SIZE, formatSize } from './rules/options.ts';

const messages = catalogue({
  en: {
    result: (day: string, score: number, tile: number, moves: number, marked: boolean) =>
      `Daily 2048, ${day}: ${counted(score, 'point')} and the ${tile} tile in ` +
      `${counted(moves, 'move')}${marked ? ', with help' : ''}.`,
  },
  zh: {
    result: (day, score, tile, moves, marked) =>
      `每日 2048（${day}）：${moves} 步，${score} 分，最大方块 ${tile}${marked ? '（有辅助）' : ''}。`,
  },
});

/** By the day in UTC, so that everyone has the same game at the same moment. */
export function dailySeed(now: Date): string {
  return `daily-${now.toISOString().slice(0, 10)}`;
}

/** The date of a daily game. Undefined for any other. */
export function dayOf({ seed, options }: History2048): string | undefined {
  if (options.board || formatSize(options.size) !== formatSize(DEFAULT_SIZE)) return undefined;
  return /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
}

/** A line to copy and share. Undefined for any game but a daily one. */
export function dailyResult(history: History2048, language: Language): string | undefined {
  const { state, marks } = history;
  const day = dayOf(history);
  if (!day) return undefined;
  const { score, board, moves } = state;
  return messages[language].result(day, score, largestTile(board), moves, marks.size > 0);
}
