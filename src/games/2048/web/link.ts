import { game2048 } from '#2048/game';
import { formatAddress } from '#web/kit/address';

/** The date is looked up when the link is followed, since a page may be left open past midnight. */
export function dailyAddress(): string {
  return formatAddress(game2048.id, { daily: 'today' });
}

/** Of a saved game. Without one, the page that asks for a file. */
export function reviewAddress(game?: string): string {
  return formatAddress('2048/review', { game });
}
