import type { Locale } from '#i18n/text';
import { dailyText } from '#locales/2048';
import type { History2048 } from './game.ts';
import { largestTile } from './rules/board.ts';
import { DEFAULT_SIZE, formatSize } from './rules/options.ts';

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
export function dailyResult(history: History2048, language: Locale): string | undefined {
  const { state, marks } = history;
  const day = dayOf(history);
  if (!day) return undefined;
  const { score, board, moves } = state;
  return dailyText(language).result({
    day,
    score,
    tile: largestTile(board),
    moves,
    marked: marks.size > 0,
  });
}
