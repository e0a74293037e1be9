import { findGames } from '#core/game-file';
import type { Archive, GamePlugin } from '#web/kit/plugin';
import { downloadRecords } from '#web/kit/record-download';
import { admitGame } from '../storage/admission.ts';
import type { Head } from '../storage/head.ts';
import { listGames, readRecord } from '../storage/saved-games.ts';

/** A game with the part of it that the list needs. */
export interface Shelf {
  readonly plugin: GamePlugin;
  readonly archive: Archive;
}

/** Checks every game before it keeps any. Those that are here already are left as they are. */
export async function importGames(
  shelves: readonly Shelf[],
  input: Uint8Array | string,
): Promise<{ added: number; known: number }> {
  const readers = shelves.map(({ plugin, archive: { foreign } }) => ({
    plugin,
    game: plugin.game,
    foreign,
  }));
  const arrivals = [];
  for (const found of findGames(readers, input)) {
    arrivals.push(found.load());
    // The page gets a turn between games.
    await new Promise((resolve) => setTimeout(resolve));
  }
  const saved = await listGames();
  let added = 0;
  for (const { reader, history } of arrivals) {
    if ((await admitGame(reader.plugin, history, saved)).isNew) added++;
  }
  return { added, known: arrivals.length - added };
}

/** Oldest first, so that an import puts them back in order. */
export async function exportGames(heads: readonly Head[]): Promise<void> {
  const records = await Promise.all(heads.toReversed().map(({ id }) => readRecord(id)));
  downloadRecords(records.filter((record) => record !== undefined));
}
