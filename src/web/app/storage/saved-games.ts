import { InputError } from '#core/input-error';
import { type GameRecord, loadRecord, RECORD_VERSION, toRecord } from '#core/record';
import { phrase } from '#i18n/text';
import { appText, refuse } from '#locales/page';
import { warn } from '#web/kit/notices';
import type { GamePlugin } from '#web/kit/plugin';
import { Autosave, unsaved } from './autosave.ts';
import { dropRevision, type Row, readGame, readRows, removeGame } from './database.ts';
import { checkHead, type Head, isUnplayed } from './head.ts';
import { storageFailed } from './storage-warning.ts';

/** Every game that can be opened, the last played first. Trouble gives a warning, not an error. */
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
  for (const { head } of unsaved) heads.set(head.id, head);
  return [...heads.values()].sort((first, second) => second.updated - first.updated);
}

/** Replays a saved game to check it. Undefined if it is gone, or proves damaged. */
export async function openGame(plugin: GamePlugin, id: string): Promise<Autosave | undefined> {
  return (
    findUnsaved(id) ??
    readSaved(id, (record, head) => new Autosave(plugin, loadRecord(plugin.game, record), head))
  );
}

/** A saved game as a record, without replaying it. */
export async function readRecord(id: string): Promise<GameRecord | undefined> {
  const inMemory = findUnsaved(id);
  return inMemory ? toRecord(inMemory.session.history) : readSaved(id, (record) => record);
}

export async function deleteGame(head: Head): Promise<void> {
  forgetUnsaved(head.id);
  await removeGame(head).catch(storageFailed);
}

/** Makes room for a new game: earlier ones that never had a move aren't worth a line in the list. */
export async function dropUnplayed(heads: readonly Head[]): Promise<void> {
  for (const { id, revision } of heads.filter(isUnplayed)) {
    forgetUnsaved(id);
    await dropRevision(revision).catch(storageFailed);
  }
}

function forgetUnsaved(id: string): void {
  const game = findUnsaved(id);
  if (game) unsaved.delete(game);
}

function findUnsaved(id: string): Autosave | undefined {
  return [...unsaved].find(({ head }) => head.id === id);
}

async function readSaved<T>(
  id: string,
  use: (record: GameRecord, head: Head) => T,
): Promise<T | undefined> {
  const { row, pages = [] } = (await readGame(id).catch(storageFailed)) ?? {};
  if (!row) return undefined;
  return unlessDamaged(row, () => {
    const head = checkHead(row);
    const { game, options, seed, undone, marks } = head;
    const moves = pages.join(' ');
    const count = moves === '' ? 0 : moves.split(' ').length;
    if (count !== head.summary.moves + undone) throw refuse('damaged-save');
    const { scoreUnmarked } = head.summary;
    const record = { version: RECORD_VERSION, game, options, seed, moves, undone, marks } as const;
    return use({ ...record, ...(scoreUnmarked && { scoreUnmarked }) }, head);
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
