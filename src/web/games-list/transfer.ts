import { decodeText } from '../../core/decode.ts';
import { within } from '../../core/input-error.ts';
import { type GameRecord, loadRecord } from '../../core/record.ts';
import { parseRecords } from '../../core/record-file.ts';
import { quote } from '../../core/text.ts';
import type { Archive, GamePlugin } from '../../ui/plugin.ts';
import { downloadRecords } from '../../ui/record-download.ts';
import { refuse } from '../messages.ts';
import { admitGame } from '../storage/admission.ts';
import type { AnyHistory } from '../storage/autosave.ts';
import type { Head } from '../storage/head.ts';
import { listGames, readRecord } from '../storage/saved-games.ts';

/** A game with the part of it that the list needs. */
export interface Shelf {
  readonly plugin: GamePlugin;
  readonly archive: Archive;
}

interface Arrival {
  readonly plugin: GamePlugin;
  readonly history: AnyHistory;
}

/** Checks every game before it keeps any. Those that are here already are left as they are. */
export async function importGames(
  shelves: readonly Shelf[],
  input: Uint8Array | string,
): Promise<{ added: number; known: number }> {
  const text = typeof input === 'string' ? input : decodeText(input);
  const foreign = readForeign(shelves, text);
  const arrivals = foreign ? [foreign] : await replayAll(shelves, parseRecords(text));
  const saved = await listGames();
  let added = 0;
  for (const { plugin, history } of arrivals) {
    if ((await admitGame(plugin, history, saved)).isNew) added++;
  }
  return { added, known: arrivals.length - added };
}

/** Oldest first, so that an import puts them back in order. */
export async function exportGames(heads: readonly Head[]): Promise<void> {
  const records = await Promise.all(heads.toReversed().map(({ id }) => readRecord(id)));
  downloadRecords(records.filter((record) => record !== undefined));
}

function readForeign(shelves: readonly Shelf[], text: string): Arrival | undefined {
  for (const { plugin, archive } of shelves) {
    for (const format of archive.formats ?? []) {
      const history = format.read(text);
      if (history) return { plugin, history };
    }
  }
  return undefined;
}

async function replayAll(shelves: readonly Shelf[], records: GameRecord[]): Promise<Arrival[]> {
  const arrivals = [];
  for (const [index, record] of records.entries()) {
    const replay = (): Arrival => {
      const plugin = shelves.find(({ plugin }) => plugin.game.id === record.game)?.plugin;
      if (!plugin) throw refuse('unknown-game', quote(record.game));
      return { plugin, history: loadRecord(plugin.game, record) };
    };
    arrivals.push(records.length > 1 ? within({ game: index + 1 }, replay) : replay());
    // The page gets a turn between games.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return arrivals;
}
