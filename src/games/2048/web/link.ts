// The addresses of 2048's pages, and the icons of the buttons that lead to them.
import { formatBoard } from '#2048/formats/position';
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
