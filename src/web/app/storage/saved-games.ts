import { InputError } from '#core/input-error';
import {
  formatIdentity,
  type GameRecord,
  loadRecord,
  RECORD_VERSION,
  toRecord,
} from '#core/record';
import { phrase } from '#i18n/text';
import { appText, refuse } from '#locales/page';
import { type GameStore, hintsMarked } from '#play/saved-games';
import { warn } from '#web/kit/notices';
import type { GamePlugin } from '#web/kit/plugin';
import { Autosave, storageFailed, unsavedGames } from './autosave.ts';
import {
  checkHead,
  dropUntouched,
  type Head,
  parsePages,
  type Row,
  readGame,
  readRows,
  removeGame,
} from './database.ts';

/** Every save that can be opened, the last played first. Trouble gives a warning, not an error. */
export async function listGames(): Promise<Head[]> {
  const heads = new Map<string, Head>();
  try {
    for (const row of await readRows()) {
      const head = await unlessDamaged(row, () => checkHead(row));
      if (head) heads.set(head.id, head);
    }
  } catch (error) {
    storageFailed(error);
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

/** The saves as the rules of play use them. */
export const gameStore: GameStore = {
  list: listGames,
  read: readRecord,
  async write(plugin: GamePlugin, history, id) {
    const replaced = id === undefined ? undefined : await readSaved(id, (_, head) => head);
    if (id !== undefined) findUnsaved(id)?.discard();
    const game = new Autosave(plugin, history, replaced);
    await game.saveWhole();
    return game.head.id;
  },
};

export async function deleteGame(head: Head): Promise<void> {
  findUnsaved(head.id)?.discard();
  await removeGame(head).catch(storageFailed);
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

function findUnsaved(id: string): Autosave | undefined {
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
      version: RECORD_VERSION,
      game,
      ...formatIdentity({ ...head, id: head.identity ?? head.id }),
      options,
      seed,
      ...played,
      undone,
      marks,
      ...(summary.scoreUnmarked && { scoreUnmarked: summary.scoreUnmarked }),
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
      await removeGame(row, { keepAside: true }).catch(storageFailed);
    }
    return undefined;
  }
}
