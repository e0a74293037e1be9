import { dailySeed } from '#2048/daily';
import { formatBoard, parseBoard, parseSize } from '#2048/formats/position';
import { game2048 } from '#2048/game';
import {
  checkOptions,
  DEFAULT_SIZE,
  DEFAULT_TARGET,
  formatSize,
  type GameOptions,
} from '#2048/rules/options';
import { within } from '#core/place';
import { quote } from '#core/text';
import { refuse } from '#locales/2048';
import { formatAddress, type Query } from '#web/kit/address';

export function parseLink(query: URLSearchParams): GameOptions {
  const read = <T>(named: string, parse: (text: string) => T): T | undefined => {
    const text = query.get(named);
    return text === null ? undefined : within({ named }, () => parse(text));
  };
  const size = read('size', parseSize);
  const board = read('board', (text) => parseBoard(text, size));
  return checkOptions({ size, board, target: read('target', parseTarget) });
}

/** Leaves out the defaults, and the size where the position tells it. */
export function formatLink({ size, target, board }: GameOptions): Query {
  return {
    ...(board && { board: formatBoard(board) }),
    ...(!board && formatSize(size) !== formatSize(DEFAULT_SIZE) && { size: formatSize(size) }),
    ...(target !== DEFAULT_TARGET && { target }),
  };
}

export function dailyAddress(): string {
  return formatAddress(game2048.id, { seed: dailySeed(new Date()) });
}

/** Of a saved game. Without one, the page that asks for a file. */
export function reviewAddress(game?: string): string {
  return formatAddress('2048/review', { game });
}

function parseTarget(text: string): number {
  if (!/^\d{1,15}$/.test(text.trim())) throw refuse('not-a-tile', { text: quote(text) });
  return Number(text);
}
