import { catalogue, type Language } from '#core/language';
import { type Statistics, type Summary, statisticsOf } from '#core/summary';
import { printable } from '#core/text';
import { colors } from '#terminal/kit/colors';
import type { Context } from '#terminal/kit/command';
import { type Alignment, table } from '#terminal/kit/layout';
import type { Listed } from '#terminal/kit/saves/store';
import { GAMES } from './games.ts';
import { openStore } from './saved-games.ts';

const LATEST = 15;

const messages = catalogue({
  en: {
    none: 'No saved games yet. Every game that you play by key is saved.',
    gameColumns: ['Id', 'Game', 'Last played', 'Moves', 'Score', 'State'],
    statisticsColumns: ['Game', 'Played', 'Won', 'Mean moves', 'Best', 'Best with help'],
    states: { unfinished: 'unfinished', won: 'won', wonGoingOn: 'won, going on', over: 'over' },
    marked: ' (with help)',
    unranked: ' (not ranked)',
    older: (count: number) => `${count} older: see them with --all.`,
    next: 'With an id: slideclimb resume ID, slideclimb replay ID, slideclimb export ID',
  },
  zh: {
    none: '还没有存档。用按键玩的每一局都会自动保存。',
    gameColumns: ['编号', '游戏', '最后一步', '步数', '得分', '状态'],
    statisticsColumns: ['游戏', '局数', '获胜', '平均步数', '最高分', '最高分（有辅助）'],
    states: { unfinished: '未完成', won: '获胜', wonGoingOn: '获胜，可继续', over: '已结束' },
    marked: '（有辅助）',
    unranked: '（不计入统计）',
    older: (count) => `还有 ${count} 局更早的，可用 --all 查看。`,
    next: '按编号操作：slideclimb resume ID、slideclimb replay ID、slideclimb export ID',
  },
});

type GameStatistics = Statistics & { readonly game: string };

export function listGames({ all }: { all?: boolean }, context: Context): void {
  const { language } = context;
  const say = messages[language];
  const listed = openStore(context).list();
  const statistics = GAMES.flatMap(({ id: game }) => {
    const summaries = listed.filter((save) => save.game === game).map(({ summary }) => summary);
    return statisticsOf(summaries).map((figures) => ({ game, ...figures }));
  });
  const games = listed.map(({ id, game, time, summary }) => ({
    id,
    game,
    played: new Date(time),
    ...summary,
  }));
  const shown = all ? listed : listed.slice(0, LATEST);
  context.result({ games, statistics }, () => {
    if (listed.length === 0) return [say.none];
    return [
      ...gamesTable(shown, language),
      ...(shown.length < listed.length ? [say.older(listed.length - shown.length)] : []),
      ...(statistics.length > 0 ? ['', ...statisticsTable(statistics, language)] : []),
      '',
      colors.dim(say.next),
    ];
  });
}

function gamesTable(listed: readonly Listed[], language: Language): string[] {
  const when = new Intl.DateTimeFormat(language, {
    dateStyle: 'medium',
    timeStyle: 'short',
    hourCycle: 'h23',
  });
  const rows = listed.map(({ id, game, time, summary }) => [
    colors.cyan(printable(id)),
    printable(`${game} ${summary.kind}`),
    when.format(time),
    formatCount(summary.moves),
    formatCount(summary.score),
    describeState(summary, language),
  ]);
  const alignments: Alignment[] = ['left', 'left', 'left', 'right', 'right'];
  return table([messages[language].gameColumns.map(colors.bold), ...rows], alignments);
}

function statisticsTable(statistics: readonly GameStatistics[], language: Language): string[] {
  const rows = statistics.map(({ game, kind, games, won, meanMoves, best, bestMarked }) => [
    printable(`${game} ${kind}`),
    ...[games, won, meanMoves, best, bestMarked].map(formatCount),
  ]);
  const alignments: Alignment[] = ['left', 'right', 'right', 'right', 'right', 'right'];
  return table([messages[language].statisticsColumns.map(colors.bold), ...rows], alignments);
}

function formatCount(count: number | undefined): string {
  return count === undefined ? '-' : Math.round(count).toLocaleString('en');
}

function describeState({ won, over, marked, unranked }: Summary, language: Language): string {
  const say = messages[language];
  const [ended, open] = won
    ? [say.states.won, say.states.wonGoingOn]
    : [say.states.over, say.states.unfinished];
  const state = over ? ended : open;
  if (unranked) return state + say.unranked;
  return marked ? state + say.marked : state;
}
