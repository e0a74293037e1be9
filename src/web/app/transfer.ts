// Games that enter or leave the page: by link or by file.

import { findGames, type Loaded, unpackBinary } from '#core/game-file';
import type { AnyHistory } from '#core/history';
import { unpackText } from '#core/packed-text';
import { loadRecord } from '#core/record';
import { parseRecords } from '#core/record-file';
import { refuse } from '#locales/page';
import { formatBackup, importKept, type Kept, parseKept } from '#play/backup';
import { type ImportResult, importForViewing, importGames } from '#play/importing';
import { isListed } from '#play/saved-games';
import { downloadRecords, textOf } from '#web/kit/files';
import { keptStore } from '#web/kit/kept';
import type { Archive, GamePlugin } from '#web/kit/plugin';
import { storageFailed } from './storage/autosave.ts';
import type { Head } from './storage/database.ts';
import { gameStore, listGames, readRecord } from './storage/saved-games.ts';

/** A game with the part of it that the list needs. */
export interface ListedGame {
  readonly plugin: GamePlugin;
  readonly archive: Archive;
}

/** A copy of the save that `game` names, or of anyone's game that the link carries in `record`. */
export async function loadNamedGame(
  plugin: GamePlugin,
  query: URLSearchParams,
): Promise<AnyHistory> {
  const packed = query.get('record');
  const record =
    packed === null
      ? await readRecord(query.get('game') ?? '')
      : parseRecords(await unpackText(packed)).at(0);
  if (!record) throw refuse('no-such-game');
  const history = loadRecord(plugin.game, record);
  if (packed !== null) history.mark('imported');
  return history;
}

export function keepForViewing(plugin: GamePlugin, history: AnyHistory): Promise<string> {
  return importForViewing(gameStore, { reader: plugin, history });
}

/** Checks the whole file before it keeps any of it. */
export async function importFile(
  games: readonly ListedGame[],
  input: Uint8Array | string,
): Promise<{ result: ImportResult; kept: number }> {
  const readers = games.map(({ plugin, archive }) => ({ ...plugin, foreign: archive.foreign }));
  const text = await textOf(unpackBinary(readers, input));
  const arrivals: Loaded<GamePlugin>[] = [];
  for (const found of findGames(readers, text)) {
    arrivals.push(found.load());
    // The page gets a turn between games.
    await new Promise((resolve) => setTimeout(resolve));
  }
  const things = parseKept(text);
  return {
    result: await importGames(gameStore, arrivals),
    kept: await importKept(keptStore, things),
  };
}

/** Oldest first, so that an import puts them back in order. */
export async function exportGames(
  heads: readonly Head[],
  kept: readonly Kept[] = [],
): Promise<void> {
  const read = await Promise.all(heads.toReversed().map(({ id }) => readRecord(id)));
  const records = read.filter((record) => record !== undefined);
  const subject = records.length === 1 && kept.length === 0 ? records[0].game : 'games';
  downloadRecords(subject, formatBackup(records, kept));
}

/** Where storage is blocked, the games in this tab can still be exported. */
export function listKept(): Promise<Kept[]> {
  return keptStore.list().catch((error) => {
    storageFailed(error);
    return [];
  });
}

export async function exportEverything(): Promise<void> {
  await exportGames((await listGames()).filter(isListed), await listKept());
}
