// The addresses of 2048's pages, and the icons of the buttons that lead to them.
import { formatBoard } from '#2048/formats/notation';
import { game2048 } from '#2048/game';
import type { Board } from '#2048/rules/board';
import { formatAddress } from '#web/kit/address';

/** The date is looked up when the link is followed, since a page may be left open past midnight. */
export function dailyAddress(): string {
  return formatAddress(game2048.id, { daily: 'today' });
}

/** The review of a saved game, or without one the page that asks for a file. */
export function reviewAddress(game?: string): string {
  return formatAddress('2048/review', { game });
}

export const PROGRESS_ADDRESS = formatAddress('2048/progress');

export function analysisAddress(board: Board, goal?: number): string {
  return formatAddress('2048/analysis', { board: formatBoard(board), goal });
}

export const GRID_ICON = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';
export const CALENDAR_ICON = 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5';
export const HINT_ICON = 'M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4';
export const REVIEW_ICON = 'M4 4v16h16M8 14l4-5 3 3 5-6';
export const PENCIL_ICON = 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4';
export const ANALYSIS_ICON = 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L20 20';
export const FLAG_ICON = 'M6 21V4h13l-3 4.5 3 4.5H6';
export const PROGRESS_ICON = 'M5 20v-5M12 20V10M19 20V4';
