// The commands `games`, `resume`, `export` and `import`.
import { loadAnyRecord, loadGames } from '#core/game-file';
import { printable } from '#core/input';
import { toRecord } from '#core/record';
import { formatNumber } from '#i18n/language';
import type { Locale } from '#i18n/text';
import { listingText, refuse, transferText } from '#locales/terminal';
import { parseItems } from '#play/backup';
import type { Summary } from '#play/playable';
import { isListed, type SavedGame } from '#play/saved-games';
import { type Statistics, statisticsOf } from '#play/statistics';
import { colors } from '#terminal/kit/colors';
import type { Context } from '#terminal/kit/command';
import { readInput } from '#terminal/kit/files';
import { writeGame, writeRecords } from '#terminal/kit/game-files';
import { table } from '#terminal/kit/layout';
import { canPlayByKey, playByKey, printReport } from '#terminal/kit/play';
import { lacksSummary } from '#terminal/kit/saves/format';
import { gameStore } from '#terminal/kit/saves/journal';
import { itemStore, Store } from '#terminal/kit/saves/store';
import { loadViews } from './games.ts';

/** How many games are listed without --all. */
const LATEST = 15;

function openStore(context: Context): Store {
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

export async function listGames({ all }: { all?: boolean }, context: Context): Promise<void> {
  const { language } = context;
  const say = listingText(language);
  const listed = (await listSaves(context)).filter(isListed);
  const statistics = statisticsOf(listed);
  const games = listed.map(({ id, game, updated, summary }) => ({
    id,
    game,
    played: new Date(updated),
    ...summary,
  }));
  const shown = all ? listed : listed.slice(0, LATEST);
  context.result({ games, statistics }, () => {
    if (listed.length === 0) return [say.none];
    return [
      ...gamesTable(shown, language),
      ...(shown.length < listed.length ? [say.older({ count: listed.length - shown.length })] : []),
      ...(statistics.length > 0 ? ['', ...statisticsTable(statistics, language)] : []),
      '',
      colors.dim(say.next),
    ];
  });
}

/** Every save, the latest first. The games' rules are loaded only if a save must be replayed. */
async function listSaves(context: Context): Promise<SavedGame[]> {
  const store = openStore(context);
  const saved = store.list();
  return saved.some(lacksSummary) ? store.withSummaries(saved, await loadViews()) : saved;
}

function gamesTable(listed: readonly SavedGame[], language: Locale): string[] {
  const when = new Intl.DateTimeFormat(language, {
    dateStyle: 'medium',
    timeStyle: 'short',
    hourCycle: 'h23',
  });
  const rows = listed.map(({ id, game, updated, summary }) => [
    colors.cyan(printable(id)),
    printable(`${game} ${summary.kind}`),
    when.format(updated),
    formatCount(summary.moves, language),
    formatCount(summary.score, language),
    describeState(summary, language),
  ]);
  const headings = Object.values(listingText(language).gameColumns).map(colors.bold);
  return table([headings, ...rows], ['left', 'left', 'left', 'right', 'right']);
}

function statisticsTable(statistics: readonly Statistics[], language: Locale): string[] {
  const rows = statistics.map(({ games, won, meanMoves, best, bestMarked, ...row }) => [
    nameKind(row, language),
    ...[games, won, meanMoves, best, bestMarked].map((count) => formatCount(count, language)),
  ]);
  const headings = Object.values(listingText(language).statisticsColumns).map(colors.bold);
  return table([headings, ...rows], ['left', 'right', 'right', 'right', 'right', 'right']);
}

function nameKind(
  { game, kind, target }: Pick<Statistics, 'game' | 'kind' | 'target'>,
  language: Locale,
): string {
  const name = printable(`${game} ${kind}`);
  return target === undefined ? name : listingText(language).toTarget({ name, target });
}

function formatCount(count: number | undefined, language: Locale): string {
  return count === undefined ? '-' : formatNumber(Math.round(count), language);
}

function describeState({ won, over, marked, unranked }: Summary, language: Locale): string {
  const say = listingText(language);
  const [ended, open] = won
    ? [say.states.won, say.states.wonGoingOn]
    : [say.states.over, say.states.unfinished];
  const state = over ? ended : open;
  if (unranked) return state + say.unranked;
  return marked ? state + say.marked : state;
}
