// Games that enter or leave the page: by link, by file or by deletion.
import { findGames, type Loaded, unpackBinary } from '#core/game-file';
import type { AnyHistory } from '#core/history';
import { unpackText } from '#core/packed-text';
import { loadRecord } from '#core/record';
import { parseRecords } from '#core/record-file';
import { phrase } from '#i18n/text';
import { listText } from '#locales/games';
import { refuse } from '#locales/page';
import { formatBackup, parseItems, type StoredItem } from '#play/backup';
import { type ImportResult, importForViewing, importGames, importItems } from '#play/importing';
import { isDailyTry, isListed } from '#play/saved-games';
import { downloadRecords, textOf } from '#web/kit/files';
import { itemStore, listBoardEdits } from '#web/kit/items';
import { notify, warn, warnOf } from '#web/kit/notices';
import type { Archive, GamePlugin } from '#web/kit/plugin';
import { mayBeCleared, writeText } from '#web/kit/storage';
import {
  checkHead,
  type Head,
  readGame,
  removeGame,
  stubRevision,
  writeGame,
} from './storage/database.ts';
import {
  deletedDailies,
  findUnsaved,
  gameStore,
  lenientGameStore,
  listGames,
  readRecord,
} from './storage/saved-games.ts';

/** How long an import may work before the page gets a turn. */
const SLICE_MS = 25;
/** About three years of them. */
const MOST_DELETED_DAILIES = 1000;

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

export function storeForViewing(plugin: GamePlugin, history: AnyHistory): Promise<string> {
  return importForViewing(lenientGameStore, { reader: plugin, history });
}

/** Checks the whole file before it stores any of it, and adds to `result`. Progress runs from 0 to 1. */
export async function importFile(
  games: readonly ListedGame[],
  input: Uint8Array | string,
  result: ImportResult,
  onProgress: (share: number) => void,
): Promise<void> {
  const readers = games.map(({ plugin, archive }) => ({ ...plugin, foreign: archive.foreign }));
  const text = await textOf(unpackBinary(readers, input));
  const found = findGames(readers, text);
  await yieldToPage();
  const items = parseItems(text);
  // Each game takes two steps, one to check it and one to store it.
  let steps = 0;
  const advance = (count: number): void =>
    onProgress((steps += count) / (2 * found.length + items.length || 1));
  const loaded: Loaded<GamePlugin>[] = [];
  let sliceEnd = 0;
  for (const game of found) {
    if (performance.now() > sliceEnd) {
      await yieldToPage();
      sliceEnd = performance.now() + SLICE_MS;
    }
    loaded.push(game.load());
    advance(1);
  }
  // These wait for storage at every step, which gives the page its turn.
  await importGames(gameStore, loaded, result, advance);
  await importItems(itemStore, items, result, advance);
}

function yieldToPage(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Oldest first, so that an import puts them back in order. */
export async function exportGames(
  heads: readonly Head[],
  items: readonly StoredItem[] = [],
): Promise<void> {
  const read = await Promise.all(heads.toReversed().map(({ id }) => readRecord(id)));
  const records = read.filter((record) => record !== undefined);
  if (records.length < heads.length) warnIncomplete();
  if (records.length + items.length === 0) return;
  const subject = records.length === 1 && items.length === 0 ? records[0].game : 'games';
  downloadRecords(subject, formatBackup(records, items));
}

/** All that is stored at this moment. Where storage is blocked, what this tab holds is still exported. */
export async function exportEverything(): Promise<void> {
  const heads = (await listGames(warnIncomplete)).filter(isListed);
  await exportGames(heads, await listItems(warnIncomplete));
}

export function listItems(onFailure?: () => void): Promise<StoredItem[]> {
  return itemStore.list().catch(() => {
    onFailure?.();
    return listBoardEdits();
  });
}

function warnIncomplete(): void {
  warn(phrase(listText, 'exportIncomplete'));
}

/** Rejects if storage refuses. Gives the function that brings the save back as it was. */
export async function deleteGame(plugin: GamePlugin, head: Head): Promise<() => Promise<void>> {
  const { id, seed } = head;
  const inTab = findUnsaved(id);
  const { row, pages = [] } = await readGame(id).catch((error) => {
    // Where storage is blocked, a game that this tab holds is nowhere else.
    if (!inTab) throw error;
    return { row: undefined, pages: undefined };
  });
  const stored = row && checkHead(row);
  if (isDailyTry(plugin, head)) {
    const seeds = new Set(deletedDailies.read()?.seeds).add(seed);
    deletedDailies.write({ seeds: [...seeds].slice(-MOST_DELETED_DAILIES) });
  }
  if (stored) await removeGame(stored);
  inTab?.discard();
  return async () => {
    const moves = { firstPage: 0, pages: pages.map(String) };
    if (stored) await writeGame({ head: stored, replaces: [stubRevision(id)], moves });
    await inTab?.saveWhole();
  };
}

/** Says once that the browser may clear its storage. After a first game there is something to lose. */
export async function tellOfClearing(): Promise<void> {
  // Where storage is blocked, the player has been warned already.
  if (!(await mayBeCleared()) || !writeText('toldOfClearing', 'yes')) return;
  notify(phrase(listText, 'mayBeCleared'), {
    label: phrase(listText, 'export'),
    run: () => exportEverything().catch(warnOf),
  });
}
