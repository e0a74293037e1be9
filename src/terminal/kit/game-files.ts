import { existsSync } from 'node:fs';
import type { AnyHistory } from '#core/history';
import { toRecord } from '#core/record';
import { formatRecords } from '#core/record-file';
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
