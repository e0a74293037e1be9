// A game's options as the query of a link.
import {
  checkOptions,
  DEFAULT_SIZE,
  DEFAULT_TARGET,
  formatSize,
  type GameOptions,
} from '#2048/rules/options';
import { within } from '#core/input-error';
import type { Query } from '#core/packed-text';
import { quote } from '#core/text';
import { refuse } from '#locales/2048';
import { formatBoard, parseBoard, parseSize } from './position.ts';

export function parseLink(query: URLSearchParams): GameOptions {
  const read = <T>(named: string, parse: (text: string) => T): T | undefined => {
    const text = query.get(named);
    return text === null ? undefined : within({ named }, () => parse(text));
  };
  const size = read('size', parseSize);
  const board = read('board', (text) => parseBoard(text, size));
  return checkOptions({ size, board, target: read('target', parseTile) });
}

/** Leaves out the defaults, and the size where the position tells it. */
export function formatLink({ size, target, board }: GameOptions): Query {
  return {
    ...(board && { board: formatBoard(board) }),
    ...(!board && formatSize(size) !== formatSize(DEFAULT_SIZE) && { size: formatSize(size) }),
    ...(target !== DEFAULT_TARGET && { target }),
  };
}

export function parseTile(text: string): number {
  if (!/^\d{1,15}$/.test(text.trim())) throw refuse('not-a-tile', { text: quote(text) });
  return Number(text);
}
