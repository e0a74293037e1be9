import * as v from 'valibot';
import { inputErrors, within } from './input-error.ts';
import { checkRecord, type GameRecord, RECORD_VERSION } from './record.ts';
import { checkShape, checkVersion } from './shape.ts';
import { checkFileSize, printable } from './text.ts';

const refuse = inputErrors({
  en: { 'not-a-record': (detail: string) => `This is not a complete game record (${detail}).` },
  zh: { 'not-a-record': (detail) => `这不是完整的对局记录（${detail}）。` },
});

const collectionSchema = v.object({ version: v.number(), games: v.array(v.unknown()) });

/** One game is written as its record, and any other number as a collection of records. */
export function formatRecords(records: readonly GameRecord[]): string {
  const data = records.length === 1 ? records[0] : { version: RECORD_VERSION, games: records };
  return `${JSON.stringify(data, null, 2)}\n`;
}

export function parseRecords(text: string): GameRecord[] {
  checkFileSize(text.length);
  const data = parseJson(text);
  if (!v.is(v.object({ games: v.unknown() }), data)) return [checkRecord(data)];
  const { version, games } = checkShape(collectionSchema, data);
  checkVersion('record', version, RECORD_VERSION);
  return games.map((game, index) => within({ game: index + 1 }, () => checkRecord(game)));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw refuse('not-a-record', printable(error.message));
  }
}
