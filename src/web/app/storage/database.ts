// The saved games in IndexedDB, as docs/internals/browser-storage.md describes them. Nothing else touches that database.
import * as v from 'valibot';
import { freshSeed } from '#core/chance';
import { type AnyHistory, MARKS } from '#core/history';
import { checkShape, checkVersion, count, instant } from '#core/input';
import { formatTimes, type GameRecord } from '#core/record';
import { type Summary, summarySchema } from '#play/playable';
import { upgradeSummary } from '#play/saved-games';
import type { GamePlugin } from '#web/kit/plugin';
import { connectTo } from '#web/kit/storage';

const SAVE_VERSION = 2;

/** Moves are stored in pages, so that a move rewrites one short row however long the game is. */
const MOVES_PER_PAGE = 64;

const versionOneSchema = v.object({
  version: v.literal(1),
  id: v.string(),
  /** New with every write. It is the row's key: see `writeGame`. */
  revision: v.string(),
  updated: instant,
  game: v.string(),
  options: v.unknown(),
  seed: v.string(),
  undone: count,
  marks: v.array(v.picklist(MARKS)),
  summary: v.object({
    ...summarySchema.entries,
    details: v.record(v.string(), v.union([v.string(), v.number()])),
  }),
});

const headSchema = v.object({
  ...versionOneSchema.entries,
  version: v.literal(SAVE_VERSION),
  identity: v.optional(v.string()),
  started: v.optional(instant),
  /** The pages hold this many moves, and then those `undone`. */
  cursor: count,
});

/** All of a saved game but its moves. Its size doesn't grow with the game. */
export type Head = v.InferOutput<typeof headSchema>;

/** The head of a new revision of the save `id`. */
export function makeHead(
  plugin: GamePlugin,
  history: AnyHistory,
  id: string,
  summary: Summary,
): Head {
  const { game, identity, cursor } = history;
  return {
    version: SAVE_VERSION,
    id,
    revision: freshSeed(),
    identity: identity?.id,
    started: identity?.started,
    updated: identity?.updated ?? Date.now(),
    game: game.id,
    options: game.formatOptions(history.options),
    seed: history.seed,
    cursor,
    undone: history.moves.length - cursor,
    marks: MARKS.filter((mark) => history.marks.has(mark)),
    summary: { ...summary, details: plugin.details(history) },
  };
}

export function checkHead(row: unknown): Head {
  const { version } = checkShape(v.object({ version: v.number() }), row);
  checkVersion('save', version, SAVE_VERSION);
  if (version === SAVE_VERSION) return checkShape(headSchema, row);
  const { summary, ...head } = checkShape(versionOneSchema, row);
  const { board, ...details } = summary.details;
  return upgradeSummary({
    ...head,
    version: SAVE_VERSION,
    cursor: summary.moves,
    summary: { ...summary, details, ...(board && { position: String(board) }) },
  });
}

/** The pages from the one that holds `firstMove`. A move with a time is written `L2b3@420`. */
export function formatPages({ game, moves, times }: AnyHistory, firstMove: number): Write['moves'] {
  const firstPage = Math.floor(firstMove / MOVES_PER_PAGE);
  const pages = [];
  for (let first = firstPage * MOVES_PER_PAGE; first < moves.length; first += MOVES_PER_PAGE) {
    const words = moves.slice(first, first + MOVES_PER_PAGE).map((move, index) => {
      const time = times[first + index];
      return game.formatMove(move) + (time === undefined ? '' : `@${time}`);
    });
    pages.push(words.join(' '));
  }
  return { firstPage, pages };
}

export function parsePages(
  pages: readonly unknown[],
): Pick<GameRecord, 'moves' | 'times'> & { length: number } {
  const words = (pages.join(' ').match(/\S+/g) ?? []).map((word) => word.split('@'));
  return {
    moves: words.map(([move]) => move).join(' '),
    ...formatTimes(words.map(([, time]) => time)),
    length: words.length,
  };
}

/** A row of `games` before it is checked. IndexedDB vouches only for its key. */
export interface Row {
  readonly revision: IDBValidKey;
  readonly id?: unknown;
  readonly deleted?: unknown;
}

const use = connectTo('games');

function pagesOf(id: string, firstPage = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, firstPage], [id, Infinity]);
}

export async function readRows(): Promise<Row[]> {
  const rows: Row[] = await use((database) => database.getAll('games'));
  return rows.filter((row) => row.deleted !== true);
}

/** One transaction, so that the row and the pages agree even while another tab plays. */
export async function readGame(id: string): Promise<{ row?: Row; pages: unknown[] }> {
  const [row, pages] = await use((database) => {
    const transaction = database.transaction(['games', 'moves']);
    return Promise.all([
      transaction.objectStore('games').index('id').get(id),
      transaction.objectStore('moves').getAll(pagesOf(id)),
    ]);
  });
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
export function writeGame({ head, replaces, moves }: Write): Promise<boolean> {
  return use(async (database) => {
    const transaction = database.transaction(['games', 'moves'], 'readwrite');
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
    } catch (error) {
      // Otherwise the requests made so far would be committed without the rest.
      transaction.abort();
      requests.unshift(Promise.reject(error));
    }
    const errors = (await Promise.allSettled(requests)).flatMap((outcome) =>
      outcome.status === 'rejected' ? [outcome.reason] : [],
    );
    if (errors.some((error) => error?.name === 'ConstraintError')) return false;
    if (errors.length > 0) throw errors[0];
    return true;
  });
}

/** For an untouched game. Should another tab have played it since, this does nothing. */
export function dropUntouched({ id, revision }: Head): Promise<void> {
  return use(async (database) => {
    const transaction = database.transaction(['games', 'moves'], 'readwrite');
    const games = transaction.objectStore('games');
    const drop = async (): Promise<void> => {
      if ((await games.count(revision)) === 0) return;
      await games.delete(revision);
      await transaction.objectStore('moves').delete(pagesOf(id));
    };
    await Promise.all([drop(), transaction.done]);
  });
}

/** The revision of the stub that a deleted save leaves. */
export function stubRevision(id: string): string {
  return `deleted-${id}`;
}

/** Leaves a stub, so that a tab that still has the game open saves a whole copy, not only its last moves. */
export function removeGame(row: Row, { setAside = false } = {}): Promise<void> {
  return use(async (database) => {
    const transaction = database.transaction(['games', 'moves', 'damaged'], 'readwrite');
    const games = transaction.objectStore('games');
    const moves = transaction.objectStore('moves');
    const move = async (): Promise<void> => {
      const id = typeof row.id === 'string' ? row.id : undefined;
      const pages = id === undefined ? [] : await moves.getAll(pagesOf(id));
      if (setAside) await transaction.objectStore('damaged').add({ row, pages });
      if (id === undefined) return games.delete(row.revision);
      await games.delete((await games.index('id').getKey(id)) ?? row.revision);
      await moves.delete(pagesOf(id));
      await games.add({ revision: stubRevision(id), id, deleted: true });
    };
    await Promise.all([move(), transaction.done]);
  });
}

export function readDamaged(): Promise<unknown[]> {
  return use((database) => database.getAll('damaged'));
}

/** Deletes the saves that were set aside, and gives the function that brings them back. */
export async function discardDamaged(): Promise<() => Promise<void>> {
  const saves = await use(async (database) => {
    const { store, done } = database.transaction('damaged', 'readwrite');
    return (await Promise.all([store.getAll(), store.clear(), done]))[0];
  });
  return () =>
    use(async (database) => {
      const { store, done } = database.transaction('damaged', 'readwrite');
      await Promise.all([...saves.map((save) => store.add(save)), done]);
    });
}
