// Reads the games in a file that may be ours or another program's. The content tells which.

import { filetypename } from 'magic-bytes.js';
import { refuse } from '#locales/games';
import type { AnyGame } from './game.ts';
import type { AnyHistory } from './history.ts';
import { checkFileSize, quote } from './input.ts';
import { within } from './input-error.ts';
import { type GameRecord, loadRecord, toRecord } from './record.ts';
import { formatRecords, parseRecords } from './record-file.ts';

/** Another program's files of one game. */
export interface ForeignFormat<Played = AnyHistory> {
  /** Of the program whose files are written. */
  readonly name: string;
  /** With its dot. */
  readonly extension: string;
  matches(text: string): boolean;
  parse(text: string): Played;
  /** Gives undefined for bytes that are none of its binary forms. */
  parseBinary(bytes: Uint8Array): Played | undefined;
  encode(history: Played): Uint8Array<ArrayBuffer>;
}

/** One game that a file may hold. */
export interface Reader {
  readonly game: AnyGame;
  readonly foreign?: ForeignFormat;
}

export interface Loaded<R extends Reader> {
  readonly reader: R;
  readonly history: AnyHistory;
}

export function loadAnyRecord<R extends Reader>(
  readers: readonly R[],
  record: GameRecord,
): Loaded<R> {
  const reader = readers.find(({ game }) => game.id === record.game);
  if (!reader) throw refuse('unknown-game', { game: quote(record.game) });
  return { reader, history: loadRecord(reader.game, record) };
}

/** Checking a game takes time, so the caller chooses which to load, and when. */
export interface Found<R extends Reader> {
  readonly gameId: string;
  load(): Loaded<R>;
}

/**
 * The step before a file of games is decoded as text. A binary replay becomes the text of our own
 * record, a picture or the like is refused as what it is, and all else is given back as it came.
 */
export function unpackBinary(
  readers: readonly Reader[],
  input: Uint8Array | string,
): Uint8Array | string {
  if (!(input instanceof Uint8Array)) return input;
  checkFileSize(input.length);
  for (const { foreign } of readers) {
    const history = foreign?.parseBinary(input);
    if (history) return formatRecords([toRecord(history)]);
  }
  const kind = fileKind(input);
  if (kind) throw refuse('not-a-game-file', { kind });
  return input;
}

export function findGames<R extends Reader>(readers: readonly R[], text: string): Found<R>[] {
  for (const reader of readers) {
    const { game, foreign } = reader;
    if (foreign?.matches(text)) {
      return [{ gameId: game.id, load: () => ({ reader, history: foreign.parse(text) }) }];
    }
  }
  if (text.trim() === '') throw refuse('empty-game-file');
  if (!text.trimStart().startsWith('{')) {
    throw refuse(/^\s*<(?:!doctype html|html)/i.test(text) ? 'web-page' : 'unknown-game-file');
  }
  return parseRecords(text).map((record, index, { length }) => {
    const load = (): Loaded<R> => loadAnyRecord(readers, record);
    return {
      gameId: record.game,
      load: length > 1 ? () => within({ game: index + 1 }, load) : load,
    };
  });
}

/** Every game in a file, each checked to its last move. */
export function loadGames<R extends Reader>(readers: readonly R[], text: string): Loaded<R>[] {
  return findGames(readers, text).map((found) => found.load());
}

/** Files that people open by mistake. Kinds whose mark could also begin a text are left out. */
const KINDS = {
  picture: ['png', 'jpg', 'gif', 'webp', 'heif', 'avif', 'tif'],
  video: ['mp4', 'webm'],
  pdf: ['pdf'],
  office: ['zip', 'xls'],
  archive: ['gz', '7z', 'rar', 'xz'],
};
/** Every mark lies within this many bytes. */
const HEAD_BYTES = 64;

/** What a file is, if it is of a well-known kind that isn't text. `office` is also any ZIP archive. */
export function fileKind(bytes: Uint8Array): string | undefined {
  const types = filetypename(bytes.subarray(0, HEAD_BYTES));
  return Object.entries(KINDS).find(([, known]) => known.some((type) => types.includes(type)))?.[0];
}
