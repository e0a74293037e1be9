import { game2048, type History2048 } from '#2048/game';
import { decodeGames } from '#core/decode';
import { findGames } from '#core/game-file';
import { quote } from '#core/input';
import { refuse } from '#locales/2048-files';
import { READERS_2048 } from './foreign.ts';

/** The games of 2048 in a file or pasted text, ours or another program's: at least one, all checked. */
export function readGames(file: Uint8Array | string): History2048[] {
  return parseGames(decodeGames(READERS_2048, file));
}

export function parseGames(text: string): History2048[] {
  const all = findGames(READERS_2048, text);
  const ours = all.filter(({ gameId }) => gameId === game2048.id);
  if (ours.length === 0)
    throw refuse('no-2048-game', { first: all.length > 0 ? quote(all[0].gameId) : 'none' });
  return ours.map((found) => found.load().history as History2048);
}
