// The commands `resume`, `export` and `import`.
import { loadAnyRecord, loadGames } from '#core/game-file';
import { toRecord } from '#core/record';
import { printable } from '#core/text';
import { refuse, transferText } from '#locales/terminal';
import { parseItems } from '#play/backup';
import { isListed, type SavedGame } from '#play/saved-games';
import type { Context } from '#terminal/kit/command';
import { readInput } from '#terminal/kit/files';
import { writeGame, writeRecords } from '#terminal/kit/game-files';
import { canPlayByKey, playByKey, printReport } from '#terminal/kit/play';
import { lacksSummary } from '#terminal/kit/saves/format';
import { gameStore } from '#terminal/kit/saves/journal';
import { itemStore } from '#terminal/kit/saves/kept';
import { Store } from '#terminal/kit/saves/store';
import { loadViews } from './games.ts';

function openStore(context: Context): Store {
  return new Store((warning) => context.note(warning(context.language)));
}

/** Every save, the latest first. The games' rules are loaded only if a save must be replayed. */
export async function listSaves(context: Context): Promise<SavedGame[]> {
  const store = openStore(context);
  const saved = store.list();
  return saved.some(lacksSummary) ? store.withSummaries(saved, await loadViews()) : saved;
}

export async function resume(
  { operand: id }: { operand: string },
  context: Context,
): Promise<void> {
  const views = await loadViews();
  const { reader: view, ...opening } = openStore(context).open(id, ({ record, bookmark }) => ({
    ...loadAnyRecord(views, record),
    bookmark,
  }));
  if (canPlayByKey(context)) await playByKey(view, context, () => opening);
  else printReport(view, opening.history, context);
}

export async function exportGames(
  { operand: id, out = '-' }: { operand: string; out?: string },
  context: Context,
): Promise<void> {
  const views = await loadViews();
  const store = openStore(context);
  if (id) {
    const { reader, history } = store.open(id, ({ record }) => loadAnyRecord(views, record));
    return writeGame(out, reader, history);
  }
  for (const { foreign } of views) {
    if (foreign && out.toLowerCase().endsWith(foreign.extension))
      throw refuse('one-game-only', { format: foreign.name });
  }
  // Each is replayed, because one bad game would get the whole file refused. The oldest comes first.
  const records = store
    .list()
    .filter(isListed)
    .reverse()
    .flatMap(
      ({ id }) =>
        store.tryOpen(id, ({ record }) => toRecord(loadAnyRecord(views, record).history)) ?? [],
    );
  const paths = writeRecords(out, records, await itemStore().list());
  const say = transferText(context.language);
  context.note(say.exported({ count: records.length }));
  if (paths.length > 1) context.note(say.several({ paths: printable(paths.join(', ')) }));
}

export async function importFile(
  { operand }: { operand: string },
  context: Context,
): Promise<void> {
  const [views, { decodeGames }, { importGames, importItems }] = await Promise.all([
    loadViews(),
    import('#core/decode'),
    import('#play/importing'),
  ]);
  const { games, items } = await readInput(operand, (bytes) => {
    const text = decodeGames(views, bytes);
    return { games: loadGames(views, text), items: parseItems(text) };
  });
  const result = await importGames(gameStore(openStore(context)), games);
  await importItems(itemStore(), items, result);
  const { added, updated, known, empty, cause } = result;
  const data = {
    imported: added,
    skipped: known.length + empty,
    ...(updated.length > 0 && { updated }),
    ...(result.items.stored > 0 && { kept: result.items.stored }),
    ...(cause && { failed: result.failed + result.items.failed }),
  };
  const { language } = context;
  context.result(data, () => [
    transferText(language).imported({ added: added.length, known: known.length }),
    ...result.describeRest(language),
    ...added,
    ...updated,
  ]);
  if (cause) throw cause;
}
