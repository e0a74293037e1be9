// Other programs' files of 2048, told apart by their content.
import { game2048, type History2048 } from '#2048/game';
import type { ForeignFormat, Reader } from '#core/game-file';
import { refuse } from '#locales/2048-files';
import { isNextFile, isNextText, parseNextFile, parseNextText } from './next.ts';
import { isTablebaseFile, parseTablebaseFile } from './tablebase.ts';
import { encodeReplay, isVerseText, parseReplay } from './verse.ts';

/** The last four numbers of the Tablebase's `.rpl`, as little-endian words. */
const ANALYSIS_ENDING = [666_666_666, 233_333_333, 314_159_265, 987_654_321];
const POSITION = /^(?:\S*2048verse\.com\/p\/\S+|(?:0x)?[0-9a-h]{16})$/i;

export const FOREIGN_2048: ForeignFormat<History2048> = {
  name: '2048verse',
  extension: '.vrs',
  matches: (text) => isVerseText(text) || isNextText(text) || POSITION.test(text.trim()),
  parse(text) {
    if (POSITION.test(text.trim())) throw refuse('only-a-position');
    if (text.trimStart().startsWith('replay_fib_')) throw refuse('fibonacci');
    return isNextText(text) ? parseNextText(text) : parseReplay(text);
  },
  parseBinary(bytes) {
    const magic = String.fromCharCode(...bytes.subarray(0, 4));
    if (/^HPR\d/.test(magic)) throw refuse('tablebase-archive');
    if (magic === 'SCNT') throw refuse('only-a-network');
    if (endsAsAnalysis(bytes)) throw refuse('tablebase-analysis');
    if (isNextFile(bytes)) return parseNextFile(bytes);
    return isTablebaseFile(bytes) ? parseTablebaseFile(bytes) : undefined;
  },
  encode: encodeReplay,
};

export const READERS_2048: readonly Reader[] = [{ game: game2048, foreign: FOREIGN_2048 }];

function endsAsAnalysis(bytes: Uint8Array): boolean {
  const start = bytes.length - 4 * ANALYSIS_ENDING.length;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return (
    start >= 0 && ANALYSIS_ENDING.every((word, at) => view.getUint32(start + 4 * at, true) === word)
  );
}
