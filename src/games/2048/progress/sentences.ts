import { explainPoint } from '#2048/coach/reasons';
import { describePoint } from '#2048/coach/story';
import type { Locale } from '#i18n/text';
import { coachText } from '#locales/coach';
import { progressText, trendText } from '#locales/progress';
import type { HabitCost, Habits, Mistake } from './habits.ts';
import type { Results, Trend } from './results.ts';

export function describeTrend(trend: Trend, { games }: Results, language: Locale): string {
  const text = trendText(language);
  const sentences =
    trend.verdict === 'tooFew' ? [text.tooFew(trend)] : [text[trend.verdict], text.medians(trend)];
  if (games.some(({ helped }) => helped)) sentences.push(text.unaided);
  return sentences.join(coachText(language).space);
}

/** "7 mistakes in 4 of 5 games. On average, each took 21 points off…" */
export function describeCost(
  { mistakes, games, cost }: HabitCost,
  { reviewed }: Habits,
  language: Locale,
): string {
  const points = Math.round((100 * cost) / mistakes.length);
  return progressText(language).cost({ mistakes: mistakes.length, games, reviewed, points });
}

/** "At move 266 your 512 left its corner. That cut your chance of 1024 to…" */
export function describeMistake(mistake: Mistake, language: Locale): string {
  const { goal } = mistake;
  return describePoint(explainPoint(mistake, goal), goal, language).join(coachText(language).space);
}

/** Which games the figures are of, and which they leave out. */
export function describeScope({ size, games, leftOut }: Results, language: Locale): string {
  const text = progressText(language);
  const { unfinished, imported } = leftOut;
  return [
    text.counted({ games: games.length, size: size.replace('x', '×') }),
    ...(unfinished > 0 ? [text.unfinished({ unfinished })] : []),
    ...(imported > 0 ? [text.imported({ imported })] : []),
  ].join(coachText(language).space);
}

/** What to say where no habit has a confirmed mistake. */
export function describeNoHabits({ reviewed }: Habits, language: Locale): string {
  const text = progressText(language);
  return reviewed > 0 ? text.noMistakes({ reviewed }) : text.outplayed;
}
