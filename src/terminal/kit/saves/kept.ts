import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { type ItemStore, itemSchema, type StoredItem } from '#play/backup';
import { homeFolder, usingFile, writeAtomically } from '../files.ts';

const fileSchema = v.pipe(v.string(), v.parseJson(), itemSchema);

/** Boards, reviews and the like, one file each. All that is in it goes into `slideclimb export`. */
export function itemStore(folder = join(homeFolder('data'), 'kept')): ItemStore {
  // A key may hold characters that a file's name can't.
  const pathOf = (kind: string, key: string): string =>
    join(folder, `${kind}.${createHash('sha256').update(key).digest('hex').slice(0, 32)}.json`);
  /** A damaged file counts as absent, and stays until its item is stored again. */
  const read = (path: string): StoredItem | undefined => {
    if (!fs.existsSync(path)) return undefined;
    const result = v.safeParse(
      fileSchema,
      usingFile(path, () => fs.readFileSync(path, 'utf8')),
    );
    return result.success ? result.output : undefined;
  };
  return {
    get: async (kind, key) => read(pathOf(kind, key)),
    list: async (kind) =>
      (fs.existsSync(folder) ? usingFile(folder, () => fs.readdirSync(folder)) : [])
        .filter((name) => name.endsWith('.json') && (!kind || name.startsWith(`${kind}.`)))
        .flatMap((name) => read(join(folder, name)) ?? []),
    put: async (item) =>
      writeAtomically(pathOf(item.kind, item.key), JSON.stringify(v.parse(itemSchema, item))),
    remove: async (kind, key) =>
      usingFile(folder, () => fs.rmSync(pathOf(kind, key), { force: true })),
  };
}
