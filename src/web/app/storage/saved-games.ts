// The page's saves as its pages use them: listing, opening and adding games.
import * as v from 'valibot';
import type { AnyHistory } from '#core/history';
import { InputError } from '#core/input-error';
import { formatIdentity, type GameRecord, loadRecord, recordVersion, toRecord } from '#core/record';
import { phrase } from '#i18n/text';
import { appText, refuse } from '#locales/page';
import { summarize } from '#play/playable';
import { type GameStore, hintsMarked, isFromRoom } from '#play/saved-games';
import { warn } from '#web/kit/notices';
import type { GamePlugin } from '#web/kit/plugin';
import { storedValue } from '#web/kit/storage';
import { Autosave, storageFailed, tellOtherTabs, unsavedGames } from './autosave.ts';
import {
  checkHead,
  dropUntouched,
  formatPages,
  type Head,
  makeHead,
  parsePages,
  type Row,
  readGame,
  readRows,
  removeGame,
  stubRevision,
  writeGame,
} from './database.ts';

export const deletedDailies = storedValue(
  'deletedDailies',
  v.object({ seeds: v.array(v.string()) }),
);

/** Every save that can be opened, the last played first. If storage fails, only those in this tab. */
export async function listGames(
  onFailure: (error: unknown) => void = storageFailed,
): Promise<Head[]> {
  const heads = new Map<string, Head>();
  try {
    for (const row of await readRows()) {
      const head = await unlessDamaged(row, () => checkHead(row));
      if (head) heads.set(head.id, head);
    }
  } catch (error) {
    onFailure(error);
  }
  for (const { head } of unsavedGames()) heads.set(head.id, head);
  return [...heads.values()].sort((first, second) => second.updated - first.updated);
}

/** Replays a saved game to check it. Undefined if it is gone, or proves damaged. */
export async function openGame(plugin: GamePlugin, id: string): Promise<Autosave | undefined> {
  await hintsMarked();
  return (
    findUnsaved(id) ??
    readSaved(id, (record, head) => new Autosave(plugin, loadRecord(plugin.game, record), head))
  );
}

/** A saved game as a record, without replaying it. */
export async function readRecord(id: string): Promise<GameRecord | undefined> {
  const inMemory = findUnsaved(id);
  return inMemory ? toRecord(inMemory.history) : readSaved(id, (record) => record);
}

/** Stores a new save. False if the name is taken, even by another tab at the same moment. */
function addGame(plugin: GamePlugin, history: AnyHistory, id: string): Promise<boolean> {
  const head = makeHead(plugin, history, id, summarize(plugin, history));
  return writeGame({ head, replaces: [], moves: formatPages(history, 0) });
}

/** Its writes are confirmed by storage, or else reject. */
export const gameStore: GameStore = {
  list: () => listGames(),
  read: readRecord,
  add: addGame,
  async replace(plugin: GamePlugin, history, id) {
    const head = makeHead(plugin, history, id, summarize(plugin, history));
    const replaced = await readSaved(id, (_, { revision }) => revision);
    const replaces = [replaced ?? stubRevision(id)];
    if (!(await writeGame({ head, replaces, moves: formatPages(history, 0) })))
      throw refuse('changed-meanwhile');
    findUnsaved(id)?.discard();
    tellOtherTabs(head);
  },
  deletedDailies: () => deletedDailies.read()?.seeds ?? [],
};

/** For play and review, which go on without storage: a game that it refuses lasts as long as the tab. */
export const lenientGameStore: GameStore = {
  ...gameStore,
  add: async (plugin: GamePlugin, history, id) =>
    !findUnsaved(id) && addGame(plugin, history, id).catch(() => autosave(plugin, history, id)),
  async replace(plugin: GamePlugin, history, id) {
    await gameStore.replace(plugin, history, id).catch(() => autosave(plugin, history, id));
  },
};

async function autosave(plugin: GamePlugin, history: AnyHistory, id: string): Promise<true> {
  const replaced = await readSaved(id, (_, head) => head);
  findUnsaved(id)?.discard();
  await new Autosave(plugin, history, replaced ?? id).saveWhole();
  return true;
}

/**
 * An untouched game is stored, so that a reload finds it, until the next game starts. One that had
 * a hint stays, so that its seed can't be started afresh.
 */
export async function dropUntouchedGames(heads: readonly Head[]): Promise<void> {
  for (const head of heads) {
    const isHinted = head.marks.includes('hint') && !head.summary.unranked;
    if (!head.summary.untouched || isHinted) continue;
    findUnsaved(head.id)?.discard();
    await dropUntouched(head).catch(storageFailed);
  }
}

export function findUnsaved(id: string): Autosave | undefined {
  return unsavedGames().find(({ head }) => head.id === id);
}

async function readSaved<T>(
  id: string,
  use: (record: GameRecord, head: Head) => T,
): Promise<T | undefined> {
  const { row, pages = [] } = (await readGame(id).catch(storageFailed)) ?? {};
  if (!row) return undefined;
  return unlessDamaged(row, () => {
    const head = checkHead(row);
    const { game, options, seed, undone, marks, summary } = head;
    const { length, ...played } = parsePages(pages);
    if (length !== head.cursor + undone) throw refuse('damaged-save');
    const record: GameRecord = {
      version: recordVersion(played.moves),
      game,
      ...formatIdentity({ ...head, id: head.identity ?? head.id }),
      options,
      seed,
      ...played,
      undone,
      marks,
      ...(summary.scoreUnmarked && { scoreUnmarked: summary.scoreUnmarked }),
      ...(isFromRoom(head) && { won: summary.won }),
    };
    return use(record, head);
  });
}

/** A save that `read` refuses is set aside, unless it is only newer: that one is left untouched. */
async function unlessDamaged<T>(row: Row, read: () => T): Promise<T | undefined> {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (error.code === 'newer-version') {
      warn(error.text);
    } else {
      warn(phrase(appText, 'setAside'));
      await removeGame(row, { setAside: true }).catch(storageFailed);
    }
    return undefined;
  }
}
