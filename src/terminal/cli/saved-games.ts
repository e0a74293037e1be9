import { loadAnyRecord, loadGames } from '#core/game-file';
import { toRecord } from '#core/record';
import { printable } from '#core/text';
import { refuse, transferText } from '#locales/terminal';
import { importKept, parseKept } from '#play/backup';
import { describeImport, importGames } from '#play/importing';
import { isListed } from '#play/saved-games';
import type { Context } from '#terminal/kit/command';
import { readInput } from '#terminal/kit/files';
import { writeGame, writeRecords } from '#terminal/kit/game-files';
import { canPlayByKey, playByKey, printReport } from '#terminal/kit/play';
import { gameStore } from '#terminal/kit/saves/journal';
import { keptStore } from '#terminal/kit/saves/kept';
import { Store } from '#terminal/kit/saves/store';
import { loadViews } from './games.ts';

export function openStore(context: Context): Store {
  return new Store((warning) => context.note(warning(context.language)));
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
  const paths = writeRecords(out, records, await keptStore().list());
  const say = transferText(context.language);
  context.note(say.exported({ count: records.length }));
  if (paths.length > 1) context.note(say.several({ paths: printable(paths.join(', ')) }));
}

export async function importFile(
  { operand }: { operand: string },
  context: Context,
): Promise<void> {
  const [views, { decodeGames }] = await Promise.all([loadViews(), import('#core/decode')]);
  const { games, things } = await readInput(operand, (bytes) => {
    const text = decodeGames(views, bytes);
    return { games: loadGames(views, text), things: parseKept(text) };
  });
  const result = await importGames(gameStore(openStore(context)), games);
  const kept = await importKept(keptStore(), things);
  const { added, updated, known, empty } = result;
  const data = {
    imported: added,
    skipped: known.length + empty,
    ...(updated.length > 0 && { updated }),
    ...(kept > 0 && { kept }),
  };
  const { language } = context;
  context.result(data, () => [
    transferText(language).imported({ added: added.length, known: known.length }),
    ...describeImport(result, kept, language),
    ...added,
    ...updated,
  ]);
}
