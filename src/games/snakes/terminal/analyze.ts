// `snakes analyze`: how long a game takes and who wins, as text, JSON or CSV.

import { printable } from '#core/input';
import type { Locale } from '#i18n/text';
import { playText, tableText } from '#locales/snakes-terminal';
import {
  type AnalysisOptions,
  analyze,
  distributionCsv,
  transitionCsv,
} from '#snakes/analysis/analyze';
import { histogram } from '#snakes/analysis/distribution';
import { type Analysis, type Figure, formatAnalysis } from '#snakes/analysis/result';
import { describeAnalysis, formatChance, formatNumber } from '#snakes/analysis/sentences';
import { isWrongIdle } from '#snakes/formats/rule-flags';
import { describeContents, describeHouseRules } from '#snakes/formats/rule-words';
import type { Board } from '#snakes/rules/board';
import type { Course } from '#snakes/rules/house-rules';
import { kindOfJump } from '#snakes/rules/step';
import { colors } from '#terminal/kit/colors';
import type { Context } from '#terminal/kit/command';
import { writeOutput } from '#terminal/kit/files';
import { bar, table } from '#terminal/kit/layout';
import { type CourseInput, loadPlan } from './course.ts';

const BARS = 16;
const BAR_WIDTH = 44;
const MOST_JUMPS = 24;
const MOST_VISITED = 8;

type AnalyzeInput = CourseInput &
  AnalysisOptions & {
    readonly distribution?: string;
    readonly matrix?: string;
  };

export async function analyzeBoard(input: AnalyzeInput, context: Context): Promise<void> {
  const { course, pace } = await loadPlan(input, context);
  if (isWrongIdle(input, course)) context.note(playText(context.language).idleWrong);
  const { exact, distribution, matrix, players = pace?.players, right = pace?.right } = input;
  const { secondsPerTurn = pace?.secondsPerTurn, secondsPerQuestion = pace?.secondsPerQuestion } =
    input;
  const analysis = analyze(course, { players, exact, secondsPerTurn, secondsPerQuestion, right });
  if (matrix) writeOutput(matrix, transitionCsv(course, { right }));
  if (distribution) writeOutput(distribution, distributionCsv(analysis.players.turns));
  if (matrix === '-' || distribution === '-') return;
  context.print(
    context.json ? [formatAnalysis(analysis)] : analysisLines(course, analysis, context.language),
  );
}

/** Plain sentences first, then the figures behind them. */
export function analysisLines(course: Course, analysis: Analysis, language: Locale): string[] {
  const sections = [
    heading(course, language),
    describeAnalysis(analysis, language),
    chart(analysis.players, language),
    figures(analysis, language),
    jumps(course.board, analysis, language),
    visits(analysis, language),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index ? ['', ...lines] : lines));
}

function formatFigure(figure: Figure, language: Locale): string {
  return figure === null ? '-' : formatNumber(figure, language, 3);
}

function heading({ board, rules }: Course, language: Locale): string[] {
  const title = [printable(board.title), describeContents(board, language)]
    .filter(Boolean)
    .join(' · ');
  return [colors.bold(title), ...describeHouseRules({ board, rules }, language)];
}

function chart(players: Analysis['players'], language: Locale): string[] {
  const title = tableText(language).lengths({ players: players.count });
  const bars = histogram(players.turns, BARS);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  if (!(tallest > 0)) return [];
  const rows = bars.map(({ from, to, chance }) => [
    [...new Set([from, to])].map((turns) => formatNumber(turns, language)).join('–'),
    formatChance(chance, language),
    colors.cyan(bar(chance / tallest, BAR_WIDTH)),
  ]);
  return [colors.bold(title), ...table(rows, ['right', 'right'])];
}

function figures({ rolls, turns }: Analysis, language: Locale): string[] {
  const say = tableText(language);
  const { median, mode, p90, p99 } = turns;
  const values = { rolls: rolls.mean, turns: turns.mean, spread: turns.sd, median, mode, p90, p99 };
  const rows = (Object.keys(values) as (keyof typeof values)[])
    .filter((name) => values[name] !== null)
    .map((name) => [say.figures[name], formatFigure(values[name], language)]);
  if (rows.length === 0) return [];
  const exact = turns.meanExact ? [`${say.exact} ${turns.meanExact}`] : [];
  return [colors.bold(say.alone), ...table(rows, ['left', 'right']), ...exact];
}

function jumps(board: Board, { jumps: all }: Analysis, language: Locale): string[] {
  if (all.every(({ uses }) => uses === null)) return [];
  const say = tableText(language);
  const rows = all
    .toSorted((first, second) => Math.abs(second.effect ?? 0) - Math.abs(first.effect ?? 0))
    .slice(0, MOST_JUMPS)
    .map(({ from, to, uses, effect }) => [
      `${say[kindOfJump(board, from, to)]} ${from}→${to}`,
      formatFigure(uses, language),
      `${effect !== null && effect > 0 ? '+' : ''}${formatFigure(effect, language)}`,
    ]);
  const more = all.length > rows.length ? [say.moreJumps({ count: all.length - rows.length })] : [];
  const columns = all.some(({ effect }) => effect !== null) ? 3 : 2;
  const cells = [Object.values(say.jumps).map(colors.bold), ...rows].map((row) =>
    row.slice(0, columns),
  );
  return [...table(cells, ['left', 'right', 'right']), ...more];
}

function visits({ visits: counts }: Analysis, language: Locale): string[] {
  if (counts.includes(null)) return [];
  const busiest = counts
    .map((count, square) => ({ square, count: count ?? 0 }))
    .slice(1, -1)
    .filter(({ count }) => count > 0)
    .sort((first, second) => second.count - first.count)
    .slice(0, MOST_VISITED)
    .map(({ square, count }) => `${square} (${formatNumber(count, language, 2)}×)`);
  return busiest.length > 0 ? [colors.bold(tableText(language).visited), busiest.join('  ')] : [];
}
