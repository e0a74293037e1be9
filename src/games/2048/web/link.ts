// The addresses and the icon that the first load needs. The rest are in link-buttons.tsx.
import { game2048 } from '#2048/game';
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

export const ENDGAMES_ADDRESS = formatAddress('2048/endgames');

export const GRID_ICON = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';
