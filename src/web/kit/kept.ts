import * as v from 'valibot';
import { type Kept, type KeptStore, keptSchema } from '#play/backup';
import { connectTo } from './storage.ts';

const STORE = 'kept';

const use = connectTo('items');

function isKept(row: unknown): row is Kept {
  return v.is(keptSchema, row);
}

/** Boards, reviews and the like. All that is in it goes into "Export everything". */
export const keptStore: KeptStore = {
  get: async (kind, key) =>
    [await use((database) => database.get(STORE, [kind, key]))].find(isKept),
  async list(kind) {
    // An array sorts after every text.
    const range = kind === undefined ? undefined : IDBKeyRange.bound([kind], [kind, []]);
    return (await use((database) => database.getAll(STORE, range))).filter(isKept);
  },
  async put(kept) {
    const row = v.parse(keptSchema, kept);
    await use((database) => database.put(STORE, row));
  },
  remove: (kind, key) => use((database) => database.delete(STORE, [kind, key])),
};
