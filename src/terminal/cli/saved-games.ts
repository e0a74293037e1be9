import { extname } from 'node:path';
import { loadAnyRecord, loadGames } from '#core/game-file';
import { type GameRecord, toRecord } from '#core/record';
import { formatRecordFiles } from '#core/record-file';
import { printable } from '#core/text';
import { refuse, transferText } from '#locales/terminal';
import type { Context } from '#terminal/kit/command';
import { readInput, writeOutput } from '#terminal/kit/files';
import { writeGame } from '#terminal/kit/game-files';
import { canPlayByKey, playByKey, printReport } from '#terminal/kit/play';
import { Journal } from '#terminal/kit/saves/journal';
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
  // Each is replayed, because one bad game would get the whole file refused.
  const records = savedRecords(store, (record) => toRecord(loadAnyRecord(views, record).history));
  const files = formatRecordFiles(records);
  if (files.length > 1 && out === '-') throw refuse('needs-several-files', { count: files.length });
  const paths = files.map((_, index) => (index === 0 ? out : numbered(out, index + 1)));
  paths.forEach((path, index) => writeOutput(path, files[index]));
  const say = transferText(context.language);
  context.note(say.exported({ count: records.length }));
  if (files.length > 1) context.note(say.several({ paths: printable(paths.join(', ')) }));
}

/** `games.json` becomes `games-2.json`. */
function numbered(path: string, number: number): string {
  const extension = extname(path);
  return `${path.slice(0, path.length - extension.length)}-${number}${extension}`;
}

export async function importGames(
  { operand }: { operand: string },
  context: Context,
): Promise<void> {
  const views = await loadViews();
  const games = await readInput(operand, (bytes) => loadGames(views, bytes));
  const store = openStore(context);
  const known = new Set(savedRecords(store, (record) => JSON.stringify(record)));
  const ids = games.flatMap(({ reader, history }) => {
    const record = JSON.stringify(toRecord(history));
    if (known.has(record)) return [];
    known.add(record);
    const journal = new Journal(store, history);
    journal.note(reader.summarize(history));
    journal.write();
    return journal.id ?? [];
  });
  const skipped = games.length - ids.length;
  context.result({ imported: ids, skipped }, () => [
    transferText(context.language).imported({ added: ids.length, known: skipped }),
    ...ids,
  ]);
}

/** The oldest first, so that importing them keeps their order. */
function savedRecords<T>(store: Store, read: (record: GameRecord) => T): T[] {
  return store
    .list()
    .reverse()
    .flatMap(({ id }) => store.tryOpen(id, ({ record }) => [read(record)]) ?? []);
}
