// The IndexedDB layout, which docs/storage.md describes. Nothing else touches the database.
import { type IDBPDatabase, openDB } from 'idb';
import { checkVersion } from '#core/shape';
import type { Head } from './head.ts';

const NAME = 'slideclimb';
const LAYOUT_VERSION = 1;

/** Moves are stored in pages, so that a move rewrites one short row however long the game is. */
export const MOVES_PER_PAGE = 64;

/** A row of `games` before it is checked. IndexedDB vouches only for its key. */
export interface Row {
  readonly revision: IDBValidKey;
  readonly id?: unknown;
  readonly deleted?: unknown;
}

let connection: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  connection ??= connect().catch((error) => {
    forget();
    throw error;
  });
  return connection;
}

/** The next use connects afresh. */
function forget(): void {
  connection = undefined;
}

async function connect(): Promise<IDBPDatabase> {
  // With no version asked for, a newer layout opens too, and can be refused by name.
  const opened = await openDB(NAME, undefined, {
    upgrade(fresh) {
      fresh.createObjectStore('games', { keyPath: 'revision' }).createIndex('id', 'id', {
        unique: true,
      });
      fresh.createObjectStore('moves');
      fresh.createObjectStore('damaged', { autoIncrement: true });
    },
    blocking() {
      opened.close();
      forget();
    },
    terminated: forget,
  });
  if (opened.version > LAYOUT_VERSION) opened.close();
  checkVersion('storage', opened.version, LAYOUT_VERSION);
  return opened;
}

function pagesOf(id: string, firstPage = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, firstPage], [id, Infinity]);
}

export async function readRows(): Promise<Row[]> {
  const rows: Row[] = await (await database()).getAll('games');
  return rows.filter((row) => row.deleted !== true);
}

/** One transaction, so that the row and the pages agree even while another tab plays. */
export async function readGame(id: string): Promise<{ row?: Row; pages: unknown[] }> {
  const transaction = (await database()).transaction(['games', 'moves']);
  const [row, pages] = await Promise.all([
    transaction.objectStore('games').index('id').get(id),
    transaction.objectStore('moves').getAll(pagesOf(id)),
  ]);
  return { row: row?.deleted === true ? undefined : row, pages };
}

export interface Write {
  readonly head: Head;
  /** The revisions that this one may follow. None, for a game that has not been stored. */
  readonly replaces: readonly string[];
  /** The pages from `firstPage` to the last, where any have changed. */
  readonly moves?: { readonly firstPage: number; readonly pages: readonly string[] };
}

/**
 * False, with nothing changed, if another tab has written the game in the meantime: the deletes
 * then miss, and the unique index refuses a second row.
 */
export async function writeGame({ head, replaces, moves }: Write): Promise<boolean> {
  const transaction = (await database()).transaction(['games', 'moves'], 'readwrite');
  const games = transaction.objectStore('games');
  const pages = transaction.objectStore('moves');
  const requests: Promise<unknown>[] = [transaction.done];
  try {
    for (const revision of replaces) requests.push(games.delete(revision));
    requests.push(games.add(head));
    if (moves) {
      requests.push(pages.delete(pagesOf(head.id, moves.firstPage)));
      moves.pages.forEach((page, index) => {
        requests.push(pages.put(page, [head.id, moves.firstPage + index]));
      });
    }
    // No commit() here: after one, Firefox keeps the pages even though the row is refused.
  } catch {
    // Left alone, the half that was asked for would be committed.
    transaction.abort();
  }
  const errors = (await Promise.allSettled(requests)).flatMap((outcome) =>
    outcome.status === 'rejected' ? [outcome.reason] : [],
  );
  if (errors.some((error) => error?.name === 'ConstraintError')) return false;
  if (errors.length > 0) throw errors[0];
  return true;
}

/** For a game without moves. Should another tab have played it since, this misses. */
export async function dropRevision(revision: string): Promise<void> {
  await (await database()).delete('games', revision);
}

/** Leaves a stub, so that a tab that still has the game open saves a whole copy and not a tail. */
export async function removeGame(row: Row, { keepAside = false } = {}): Promise<void> {
  const transaction = (await database()).transaction(['games', 'moves', 'damaged'], 'readwrite');
  const games = transaction.objectStore('games');
  const moves = transaction.objectStore('moves');
  const move = async (): Promise<void> => {
    const id = typeof row.id === 'string' ? row.id : undefined;
    const pages = id === undefined ? [] : await moves.getAll(pagesOf(id));
    if (keepAside) await transaction.objectStore('damaged').add({ row, pages });
    if (id === undefined) return games.delete(row.revision);
    await games.delete((await games.index('id').getKey(id)) ?? row.revision);
    await moves.delete(pagesOf(id));
    await games.add({ revision: `deleted-${id}`, id, deleted: true });
  };
  await Promise.all([move(), transaction.done]);
}

export async function readDamaged(): Promise<unknown[]> {
  return (await database()).getAll('damaged');
}

export async function clearDamaged(): Promise<void> {
  await (await database()).clear('damaged');
}
