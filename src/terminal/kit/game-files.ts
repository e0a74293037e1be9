// Reading and writing the files of games that a command names.
import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import type { AnyHistory } from '#core/history';
import { type GameRecord, toRecord } from '#core/record';
import { formatRecords } from '#core/record-file';
import { refuse } from '#locales/terminal';
import { formatBackup, type StoredItem } from '#play/backup';
import { readInput, writeOutput } from './files.ts';
import { Store } from './saves/store.ts';
import type { GameView } from './view.ts';

/** As `readInput`, but where no file has the name, it may be the id of a saved game. */
export async function readGameInput<T>(name: string, parse: (bytes: Uint8Array) => T): Promise<T> {
  const store = new Store(() => {});
  if (existsSync(name) || !store.has(name)) return readInput(name, parse);
  return parse(Buffer.from(store.open(name, ({ record }) => formatRecords([record]))));
}

/** Writes the game's record, or another program's format where the path has its extension. */
export function writeGame(path: string, { foreign }: GameView, history: AnyHistory): void {
  const isForeign = foreign && path.toLowerCase().endsWith(foreign.extension);
  writeOutput(path, isForeign ? foreign.encode(history) : formatRecords([toRecord(history)]));
}

/** Writes as many files as it takes for each to stay under the size limit, and gives their paths. */
export function writeRecords(
  path: string,
  records: readonly GameRecord[],
  items?: readonly StoredItem[],
): string[] {
  const files = formatBackup(records, items);
  if (files.length > 1 && path === '-')
    throw refuse('needs-several-files', { count: files.length });
  return files.map((file, index) => {
    const own = index === 0 ? path : numbered(path, index + 1);
    writeOutput(own, file);
    return own;
  });
}

/** `games.json` becomes `games-2.json`. */
function numbered(path: string, number: number): string {
  const extension = extname(path);
  return `${path.slice(0, path.length - extension.length)}-${number}${extension}`;
}
