import * as v from 'valibot';
import { refuse } from '#locales/games';
import {
  badArgument,
  checkFileSize,
  checkShape,
  checkText,
  checkVersion,
  LIMITS,
} from './input.ts';
import { within } from './input-error.ts';
import { COLLECTION_VERSION, checkRecord, type GameRecord } from './record.ts';

const collectionSchema = v.object({ version: v.number(), games: v.array(v.unknown()) });

/** One game is written as its record, and any other number as a collection of records. */
export function formatRecords(records: readonly GameRecord[]): string {
  if (!Array.isArray(records)) throw badArgument('records', '[toRecord(history)]', records);
  return formatJson(
    records.length === 1 ? records[0] : { version: COLLECTION_VERSION, games: records },
  );
}

export function formatJson(data: unknown): string {
  return `${JSON.stringify(data, null, 2)}\n`;
}

export function parseRecords(text: string): GameRecord[] {
  const data = parseJson(text);
  if (!v.is(v.object({ games: v.unknown() }), data)) return [checkRecord(data)];
  const { version, games } = checkShape(collectionSchema, data);
  checkVersion('record', version, COLLECTION_VERSION);
  return games.map((game, index) => within({ game: index + 1 }, () => checkRecord(game)));
}

/** JSON.parse has no limits of its own, and a file of nothing but brackets would take a gigabyte. */
function checkBrackets(text: string): void {
  let opened = 0;
  let closed = 0;
  let quoted = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '\\') index++;
    else if (character === '"') quoted = !quoted;
    else if (!quoted && (character === '[' || character === '{')) opened++;
    else if (!quoted && (character === ']' || character === '}')) closed++;
    if (opened - closed > LIMITS.nesting) throw refuse('too-deep', { most: LIMITS.nesting });
    if (opened > LIMITS.recordBrackets)
      throw refuse('too-many-brackets', { most: LIMITS.recordBrackets });
  }
}

export function parseJson(text: string): unknown {
  checkFileSize(checkText('text', '{…}', text).length);
  checkBrackets(text);
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw refuse('not-a-record');
  }
}
