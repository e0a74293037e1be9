import { dailySeed } from '#2048/daily';
import { game2048 } from '#2048/game';
import { formatAddress } from '#web/kit/address';

export function dailyAddress(): string {
  return formatAddress(game2048.id, { seed: dailySeed(new Date()) });
}

/** Of a saved game. Without one, the page that asks for a file. */
export function reviewAddress(game?: string): string {
  return formatAddress('2048/review', { game });
}
