// "Export everything", and the way back: games, and the other things that a player keeps.
import * as v from 'valibot';
import { LIMITS } from '#core/limits';
import { type GameRecord, RECORD_VERSION } from '#core/record';
import { formatJson, formatRecords, parseJson } from '#core/record-file';
import { checkShape, instant } from '#core/shape';

export const keptSchema = v.object({
  /** What it is, such as `board` or `review`. */
  kind: v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]{0,39}$/)),
  key: v.pipe(v.string(), v.maxLength(LIMITS.idLength)),
  /** In milliseconds since 1970. Of two with one kind and key, the later wins. */
  updated: instant,
  /** JSON with a version of its own. It may come from any file, so its owner checks it on reading. */
  data: v.unknown(),
});

/** Something other than a game that belongs in the export. */
export type Kept = v.InferOutput<typeof keptSchema>;

/** Each call rejects where storage is full or blocked. */
export interface KeptStore {
  get(kind: string, key: string): Promise<Kept | undefined>;
  /** Without a kind, everything. */
  list(kind?: string): Promise<Kept[]>;
  put(kept: Kept): Promise<void>;
  remove(kind: string, key: string): Promise<void>;
}

/** Leaves a thing as it is where a newer release wrote it. */
export async function keepUnlessNewer(
  store: KeptStore,
  kept: Kept & { readonly data: { readonly version: number } },
): Promise<void> {
  const newer = v.object({ version: v.pipe(v.number(), v.gtValue(kept.data.version)) });
  if (!v.is(newer, (await store.get(kept.kind, kept.key))?.data)) await store.put(kept);
}

/** Everything in order, in as few files as can each be read again. */
export function formatBackup(games: readonly GameRecord[], kept: readonly Kept[] = []): string[] {
  const files: { games: GameRecord[]; kept: Kept[] }[] = [{ games: [], kept: [] }];
  let filled = 0;
  const fileFor = (item: unknown): (typeof files)[number] => {
    // Measured as a collection of its own, which is a little more than its share of one.
    const { size } = new Blob([formatJson({ version: RECORD_VERSION, games: [item], kept: [] })]);
    if (filled > 0 && filled + size > LIMITS.fileBytes) {
      files.push({ games: [], kept: [] });
      filled = 0;
    }
    filled += size;
    return files[files.length - 1];
  };
  for (const game of games) fileFor(game).games.push(game);
  for (const thing of kept) fileFor(thing).kept.push(thing);
  return files.map((file) =>
    file.kept.length > 0
      ? formatJson({ version: RECORD_VERSION, ...file })
      : formatRecords(file.games),
  );
}

/** The kept things in a file of games. Other programs' files have none. */
export function parseKept(text: string): Kept[] {
  if (!text.trimStart().startsWith('{')) return [];
  return checkShape(v.object({ kept: v.optional(v.array(keptSchema), []) }), parseJson(text)).kept;
}

/** Gives how many were new here, or newer. */
export async function importKept(store: KeptStore, things: readonly Kept[]): Promise<number> {
  let taken = 0;
  for (const thing of things) {
    const here = await store.get(thing.kind, thing.key);
    if (here && here.updated >= thing.updated) continue;
    await store.put(thing);
    taken++;
  }
  return taken;
}
