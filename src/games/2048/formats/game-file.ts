import { decodeText } from '../../../core/decode.ts';
import { inputErrors, within } from '../../../core/input-error.ts';
import { loadRecord } from '../../../core/record.ts';
import { parseRecords } from '../../../core/record-file.ts';
import { game2048, type History2048 } from '../game.ts';
import { isReplay, parseReplay } from './verse.ts';

const refuse = inputErrors({
  en: {
    'unknown-game-file': () => 'This is neither a Slide & Climb record nor a 2048verse replay.',
    'no-2048-game': () => 'The file holds no game of 2048.',
  },
  zh: {
    'unknown-game-file': () => '这既不是 Slide & Climb 的对局记录，也不是 2048verse 回放。',
    'no-2048-game': () => '文件里没有 2048 的对局。',
  },
});

/** The games of 2048 in a file or pasted text, ours or 2048verse's: at least one, all checked. */
export function readGames(file: Uint8Array | string): History2048[] {
  const text = typeof file === 'string' ? file : decodeText(file);
  if (isReplay(text)) return [parseReplay(text)];
  if (!text.trimStart().startsWith('{')) throw refuse('unknown-game-file');
  const records = parseRecords(text);
  if (records.length === 1) return [loadRecord(game2048, records[0])];
  const games = records.flatMap((record, index) =>
    record.game === game2048.id
      ? [within({ game: index + 1 }, () => loadRecord(game2048, record))]
      : [],
  );
  if (games.length === 0) throw refuse('no-2048-game');
  return games;
}
