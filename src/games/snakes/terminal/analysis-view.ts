import { catalogue, type Language } from '#core/language';
import { printable } from '#core/text';
import { formatChance, formatNumber } from '#snakes/analysis/figures';
import { histogram } from '#snakes/analysis/length';
import type { Analysis, Figure, Length } from '#snakes/analysis/result';
import { describeAnalysis } from '#snakes/analysis/sentences';
import { describeContents, describeHouseRules } from '#snakes/formats/rule-words';
import type { Course } from '#snakes/rules/house-rules';
import { colors } from '#terminal/kit/colors';
import { bar, table } from '#terminal/kit/layout';

const BARS = 16;
const BAR_WIDTH = 44;
const MOST_JUMPS = 24;
const MOST_VISITED = 8;

const messages = catalogue({
  en: {
    alone: 'One player',
    figures: ['Mean rolls', 'Mean turns', 'Spread (sd)', 'Median', 'Mode', '90% by', '99% by'],
    exact: 'Mean turns, exactly:',
    lengths: (players: number) =>
      players > 1 ? `Turns of all ${players} players until a win` : 'Turns to win',
    jumps: ['Jump', 'Uses a game', 'Adds turns'],
    ladder: 'ladder',
    snake: 'snake',
    moreJumps: (count: number) => `${count} more with less effect: --json has them all.`,
    visited: 'Most visited squares:',
  },
  zh: {
    alone: '单人',
    figures: ['平均掷骰', '平均回合', '标准差', '中位数', '众数', '90% 分位', '99% 分位'],
    exact: '平均回合数的精确值：',
    lengths: (players) => (players > 1 ? `${players} 位玩家合计多少回合分出胜负` : '多少回合获胜'),
    jumps: ['跳转', '每局次数', '增加回合'],
    ladder: '梯子',
    snake: '蛇',
    moreJumps: (count) => `还有 ${count} 个影响较小的，见 --json。`,
    visited: '最常停留的格子：',
  },
});

/** Plain sentences first, then the figures behind them. */
export function analysisLines(course: Course, analysis: Analysis, language: Language): string[] {
  const sections = [
    heading(course, language),
    describeAnalysis(analysis, language),
    chart(analysis.players.turns, messages[language].lengths(analysis.players.count)),
    figures(analysis, language),
    jumps(analysis, language),
    visits(analysis, language),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index ? ['', ...lines] : lines));
}

function formatFigure(figure: Figure): string {
  return figure === null ? '-' : formatNumber(figure, 3);
}

function heading({ board, rules }: Course, language: Language): string[] {
  const title = [printable(board.title), describeContents(board, language)]
    .filter(Boolean)
    .join(' · ');
  return [colors.bold(title), ...describeHouseRules(rules, language)];
}

function chart(length: Length, title: string): string[] {
  const bars = histogram(length, BARS);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  if (!(tallest > 0)) return [];
  const rows = bars.map(({ from, to, chance }) => [
    [...new Set([from, to])].map((turns) => formatNumber(turns)).join('–'),
    formatChance(chance),
    colors.cyan(bar(chance / tallest, BAR_WIDTH)),
  ]);
  return [colors.bold(title), ...table(rows, ['right', 'right'])];
}

function figures({ rolls, turns }: Analysis, language: Language): string[] {
  const say = messages[language];
  const values = [rolls.mean, turns.mean, turns.sd, turns.median, turns.mode, turns.p90, turns.p99];
  const rows = values.flatMap((value, index) =>
    value === null ? [] : [[say.figures[index], formatFigure(value)]],
  );
  if (rows.length === 0) return [];
  const exact = turns.meanExact ? [`${say.exact} ${turns.meanExact}`] : [];
  return [colors.bold(say.alone), ...table(rows, ['left', 'right']), ...exact];
}

function jumps({ jumps: all }: Analysis, language: Language): string[] {
  if (all.every(({ uses }) => uses === null)) return [];
  const say = messages[language];
  const rows = all
    .toSorted((first, second) => Math.abs(second.effect ?? 0) - Math.abs(first.effect ?? 0))
    .slice(0, MOST_JUMPS)
    .map(({ from, to, uses, effect }) => [
      `${to > from ? say.ladder : say.snake} ${from}→${to}`,
      formatFigure(uses),
      `${effect !== null && effect > 0 ? '+' : ''}${formatFigure(effect)}`,
    ]);
  const more = all.length > rows.length ? [say.moreJumps(all.length - rows.length)] : [];
  const columns = all.some(({ effect }) => effect !== null) ? 3 : 2;
  const cells = [say.jumps.map(colors.bold), ...rows].map((row) => row.slice(0, columns));
  return [...table(cells, ['left', 'right', 'right']), ...more];
}

function visits({ visits: counts }: Analysis, language: Language): string[] {
  if (counts.includes(null)) return [];
  const busiest = counts
    .map((count, square) => ({ square, count: count ?? 0 }))
    .slice(1, -1)
    .filter(({ count }) => count > 0)
    .sort((first, second) => second.count - first.count)
    .slice(0, MOST_VISITED)
    .map(({ square, count }) => `${square} (${formatNumber(count, 2)}×)`);
  return busiest.length > 0 ? [colors.bold(messages[language].visited), busiest.join('  ')] : [];
}
