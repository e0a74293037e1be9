// The page's items: boards, reviews and all else besides games that "Export everything" writes.
import * as v from 'valibot';
import { type ItemStore, itemSchema, type StoredItem } from '#play/backup';
import { connectTo, readText, readTexts } from './storage.ts';

const STORE = 'kept';

const use = connectTo('items');

/** A board's latest edit may still be waiting in localStorage, so reading looks there too. */
export const itemStore: ItemStore = {
  async get(kind, key) {
    const edits = kind === 'board' ? asBoardItems([[key, readText('boardEdit', key)]]) : [];
    return latestOf([await use((database) => database.get(STORE, [kind, key])), ...edits]).at(0);
  },
  async list(kind) {
    const edits = (kind ?? 'board') === 'board' ? listBoardEdits() : [];
    // An array sorts after every text.
    const range = kind === undefined ? undefined : IDBKeyRange.bound([kind], [kind, []]);
    return latestOf([...(await use((database) => database.getAll(STORE, range))), ...edits]);
  },
  async put(item) {
    const row = v.parse(itemSchema, item);
    await use((database) => database.put(STORE, row));
  },
  remove: (kind, key) => use((database) => database.delete(STORE, [kind, key])),
};

/** Stores an item unless a later one is there. */
export function putUnlessOutdated(item: StoredItem): Promise<void> {
  return updateItem(item.kind, item.key, (stored) => latestOf([stored, item])[0]);
}

/** Stores what `change` makes of an item, if anything. It is one transaction, so no other write comes between. */
export function updateItem(
  kind: string,
  key: string,
  change: (stored: StoredItem | undefined) => Pick<StoredItem, 'updated' | 'data'> | undefined,
): Promise<void> {
  return use(async (database) => {
    const { store, done } = database.transaction(STORE, 'readwrite');
    const put = async (): Promise<unknown> => {
      const changed = change(latestOf([await store.get([kind, key])]).at(0));
      return changed && store.put({ ...changed, kind, key });
    };
    await Promise.all([put(), done]);
  });
}

/** The edits of boards that IndexedDB has not confirmed. */
export function listBoardEdits(): StoredItem[] {
  return asBoardItems([...readTexts('boardEdit')]);
}

const editSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ changed: v.number() }));

function asBoardItems(
  edits: readonly (readonly [id: string, text: string | undefined])[],
): StoredItem[] {
  return edits.flatMap(([key, text]) => {
    const { success, output: data } = v.safeParse(editSchema, text);
    return success ? { kind: 'board', key, updated: data.changed, data } : [];
  });
}

/** The latest row of each kind and key. Rows that are not items are left out. */
function latestOf(rows: readonly unknown[]): StoredItem[] {
  const latest = new Map<string, StoredItem>();
  for (const row of rows) {
    if (!v.is(itemSchema, row)) continue;
    const name = `${row.kind} ${row.key}`;
    if (row.updated >= (latest.get(name)?.updated ?? 0)) latest.set(name, row);
  }
  return [...latest.values()];
}
