import { game2048, type History2048 } from '#2048/game';
import { findGames } from '#core/game-file';
import { inputErrors } from '#core/input-error';
import { quote } from '#core/text';
import { VERSE_FORMAT } from './verse.ts';

const refuse = inputErrors({
  en: {
    'no-2048-game': (first: string) =>
      `The file holds no game of 2048${first ? `: it begins with one of ${first}` : ''}.`,
  },
  zh: {
    'no-2048-game': (first) => `文件里没有 2048 的对局${first ? `：第一局是 ${first}` : ''}。`,
  },
});

/** The games of 2048 in a file or pasted text, ours or 2048verse's: at least one, all checked. */
export function readGames(file: Uint8Array | string): History2048[] {
  const all = findGames([{ game: game2048, foreign: VERSE_FORMAT }], file);
  const ours = all.filter(({ gameId }) => gameId === game2048.id);
  if (ours.length === 0) throw refuse('no-2048-game', all.length > 0 ? quote(all[0].gameId) : '');
  return ours.map((found) => found.load().history as History2048);
}
