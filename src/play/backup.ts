// The files of "Export everything". They hold games, and items: boards, reviews and all else that is stored.
import * as v from 'valibot';
import { checkShape, instant, LIMITS } from '#core/input';
import { COLLECTION_VERSION, type GameRecord } from '#core/record';
import { formatJson, formatRecords, parseJson } from '#core/record-file';

export const itemSchema = v.object({
  /** What it is, such as `board` or `review`. */
  kind: v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]{0,39}$/)),
  key: v.pipe(v.string(), v.maxLength(LIMITS.idLength)),
  /** In milliseconds since 1970. Of two with one kind and key, the later wins. */
  updated: instant,
  /** JSON with a version of its own. It may come from any file, so its owner checks it on reading. */
  data: v.unknown(),
});

/** An item: something other than a game that belongs in the export. */
export type StoredItem = v.InferOutput<typeof itemSchema>;

/** Each call rejects with an InputError where storage is full or blocked. */
export interface ItemStore {
  get(kind: string, key: string): Promise<StoredItem | undefined>;
  /** Without a kind, everything. */
  list(kind?: string): Promise<StoredItem[]>;
  put(item: StoredItem): Promise<void>;
  remove(kind: string, key: string): Promise<void>;
}

/** Stores an item, unless a newer release wrote the one that it would replace. */
export async function putUnlessNewer(
  store: ItemStore,
  item: StoredItem & { readonly data: { readonly version: number } },
): Promise<void> {
  const newer = v.object({ version: v.pipe(v.number(), v.gtValue(item.data.version)) });
  if (!v.is(newer, (await store.get(item.kind, item.key))?.data)) await store.put(item);
}

/** Everything in order, split into as many files as it takes for each to stay under the size limit. */
export function formatBackup(
  games: readonly GameRecord[],
  items: readonly StoredItem[] = [],
): string[] {
  const files: { games: GameRecord[]; kept: StoredItem[] }[] = [{ games: [], kept: [] }];
  let filled = 0;
  const fileFor = (entry: unknown): (typeof files)[number] => {
    // Measured as a collection of its own, which is a little more than its share of one.
    const { size } = new Blob([
      formatJson({ version: COLLECTION_VERSION, games: [entry], kept: [] }),
    ]);
    if (filled > 0 && filled + size > LIMITS.fileBytes) {
      files.push({ games: [], kept: [] });
      filled = 0;
    }
    filled += size;
    return files[files.length - 1];
  };
  for (const game of games) fileFor(game).games.push(game);
  for (const item of items) fileFor(item).kept.push(item);
  return files.map((file) =>
    file.kept.length > 0
      ? formatJson({ version: COLLECTION_VERSION, ...file })
      : formatRecords(file.games),
  );
}

/** The items in a file of games. Other programs' files have none. */
export function parseItems(text: string): StoredItem[] {
  if (!text.trimStart().startsWith('{')) return [];
  return checkShape(v.object({ kept: v.optional(v.array(itemSchema), []) }), parseJson(text)).kept;
}
