import { printable } from '#core/text';
import { formatNumber } from '#i18n/format';
import type { Locale } from '#i18n/text';
import { listingText } from '#locales/terminal';
import type { Summary } from '#play/playable';
import { isListed, type SavedGame } from '#play/saved-games';
import { type Statistics, statisticsOf } from '#play/statistics';
import { colors } from '#terminal/kit/colors';
import type { Context } from '#terminal/kit/command';
import { type Alignment, table } from '#terminal/kit/layout';
import { listSaves } from './saved-games.ts';

const LATEST = 15;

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
  const alignments: Alignment[] = ['left', 'left', 'left', 'right', 'right'];
  return table(
    [Object.values(listingText(language).gameColumns).map(colors.bold), ...rows],
    alignments,
  );
}

function statisticsTable(statistics: readonly Statistics[], language: Locale): string[] {
  const rows = statistics.map(({ games, won, meanMoves, best, bestMarked, ...row }) => [
    nameKind(row, language),
    ...[games, won, meanMoves, best, bestMarked].map((count) => formatCount(count, language)),
  ]);
  const alignments: Alignment[] = ['left', 'right', 'right', 'right', 'right', 'right'];
  return table(
    [Object.values(listingText(language).statisticsColumns).map(colors.bold), ...rows],
    alignments,
  );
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
