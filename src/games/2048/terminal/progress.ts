// `2048 progress`: how far the saved games got, the trend, and the costliest habits.
import { coachWith } from '#2048/coach/coaching';
import { explain } from '#2048/coach/reasons';
import type { TurningPoint } from '#2048/coach/result';
import { findingsOf, ReviewCache } from '#2048/coach/review-cache';
import { describeHabit, describeShunned } from '#2048/coach/sentences';
import { parseBoard } from '#2048/formats/notation';
import { game2048 } from '#2048/game';
import {
  describeCost,
  describeMistake,
  describeNoHabits,
  describeScope,
  describeTrend,
  examplesOf,
  type HabitCost,
  type Habits,
  habitsOf,
  type Progress,
  RECENT_GAMES,
  readProgress,
  recent,
  tileRates,
  trendOf,
  unreviewed,
  withReview,
} from '#2048/progress/progress';
import type { Size } from '#2048/rules/gameboard';
import { formatSize } from '#2048/rules/play';
import { printable } from '#core/input';
import { InputError } from '#core/input-error';
import { loadRecord } from '#core/record';
import type { Locale } from '#i18n/text';
import { engineText } from '#locales/engine-terminal';
import { habitNameText, progressText, trendText } from '#locales/progress';
import { printedText } from '#locales/progress-terminal';
import { finishInSlices } from '#play/long-work';
import type { Context } from '#terminal/kit/command';
import { bar, sideBySide, table, wrap } from '#terminal/kit/layout';
import { itemStore, Store } from '#terminal/kit/saves/store';
import { plainBoard } from './board-view.ts';
import { readOtherGames } from './other-games.ts';

const LINE_WIDTH = 79;
export const BAR_WIDTH = 30;
const NARROWEST_TEXT = 30;
const MOST_HABITS = 3;
const MOST_EXAMPLES = 3;

export async function showProgress(
  { size, imported }: { size?: Size; imported?: boolean },
  context: Context,
): Promise<void> {
  const { language } = context;
  const saves = new Store((warning) => context.note(warning(language)));
  const onTrouble = noteOnce(context);
  const scope = { size: size && formatSize(size), imported };
  let progress = await readProgress(saves.list(), itemStore(), scope, onTrouble);
  const cache = new ReviewCache(itemStore(), onTrouble);
  const others = readOtherGames(saves);
  const signal = context.interruption();
  // The habits come from the recent games alone, so older ones need no review.
  const games = unreviewed(recent(progress));
  try {
    for (const [done, game] of games.entries()) {
      const history = saves.tryOpen(game.id, ({ record }) => loadRecord(game2048, record));
      if (!history) continue;
      const label = progressText(language).reviewing({ place: done + 1, games: games.length });
      const onProgress = (step: { done: number }): void =>
        context.progress(label, (done + step.done) / games.length);
      const coaching = await cache.coaching(history, async () =>
        finishInSlices(coachWith(history, await others.forReview(history)), { signal, onProgress }),
      );
      progress = withReview(progress, game, findingsOf(coaching));
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  const habits = habitsOf(progress);
  context.result(reportOf(progress, habits), () => describe(progress, habits, language));
}

/** If reviews can't be stored they are only made again, so one note is enough. */
export function noteOnce(context: Context): (error: unknown) => void {
  let isNoted = false;
  return (error) => {
    if (!(error instanceof InputError)) throw error;
    const cause = error.text(context.language);
    if (!isNoted) context.note(printedText(context.language).notKept({ cause }));
    isNoted = true;
  };
}

function reportOf(progress: Progress, { reviewed, focus, shunned, costs }: Habits): object {
  const { size, sizes, games, leftOut } = progress;
  return {
    size,
    sizes,
    games: games.length,
    leftOut,
    tiles: tileRates(games).map((rate) => ({ ...rate, share: rate.games / games.length })),
    trend: trendOf(games),
    reviewed,
    unreviewed: unreviewed(recent(progress)).length,
    focus: focus ?? null,
    shunned,
    habits: costs.map((habit) => ({
      ...habit,
      mistakes: habit.mistakes.length,
      cost: Number(habit.cost.toFixed(3)),
      examples: examplesOf(habit, MOST_EXAMPLES).map((mistake) => {
        const { game, move, board, played, best, goal, chancePlayed, chanceBest } = mistake;
        return { game, move, board, played, best, goal, chancePlayed, chanceBest };
      }),
    })),
  };
}

function describe(progress: Progress, habits: Habits, language: Locale): string[] {
  const text = { ...progressText(language), printed: printedText(language) };
  const { games, leftOut, size, sizes } = progress;
  const others = sizes.filter((other) => other !== size);
  const scope = paragraph(
    describeScope(progress, language),
    ...(leftOut.imported > 0 ? [text.printed.countImported] : []),
    ...(others.length > 0 ? [text.printed.otherSize({ size: printable(others[0]) })] : []),
  );
  if (games.length === 0) return [...scope, ...paragraph(text.empty)];
  const rates = tileRates(games).map(({ tile, games: reached, helped }) => [
    String(tile),
    bar(reached / games.length, BAR_WIDTH),
    text.rate({ reached, games: games.length }),
    helped > 0 ? text.helped({ helped }) : '',
  ]);
  return [
    ...describeFocus(progress, habits, language),
    '',
    text.tiles,
    ...table(rates, ['right', 'left', 'right']),
    '',
    trendText(language).title,
    ...paragraph(describeTrend(trendOf(games), progress, language)),
    ...(habits.costs.length > 0 ? ['', text.habits] : []),
    ...habits.costs
      .slice(0, MOST_HABITS)
      .flatMap((cost, rank) => describeHabitCost(cost, rank, habits, language)),
    '',
    ...scope,
    ...paragraph(text.estimates({ recent: RECENT_GAMES })),
  ];
}

function describeFocus(progress: Progress, habits: Habits, language: Locale): string[] {
  const text = printedText(language);
  const count = unreviewed(recent(progress)).length;
  const stopped = count > 0 ? [text.stopped({ count })] : [];
  if (!habits.focus) return paragraph(stopped.at(0) ?? describeNoHabits(habits, language));
  const name = habitNameText(language)[habits.focus];
  return paragraph(
    text.workOn({ name }),
    describeHabit(habits.focus, language),
    ...(habits.shunned ? [describeShunned(habits.shunned, language)] : []),
    text.lesson({ name }),
    ...stopped,
  );
}

function describeHabitCost(
  cost: HabitCost,
  rank: number,
  habits: Habits,
  language: Locale,
): string[] {
  const [worst] = cost.mistakes;
  const game = printedText(language).game({ id: printable(worst.game) });
  return [
    '',
    `${rank + 1}. ${habitNameText(language)[cost.habit]}`,
    ...paragraph(describeCost(cost, habits, language)),
    ...describePosition(
      { ...worst, ...explain(worst) },
      [game, describeMistake(worst, language)],
      language,
    ),
  ];
}

/** A board with sentences beside it, and the command that plays on from there. */
export function describePosition(
  { board: code, marks }: Pick<TurningPoint, 'board' | 'marks'>,
  sentences: readonly string[],
  language: Locale,
): string[] {
  const board = plainBoard(parseBoard(code), marks);
  const width = Math.max(NARROWEST_TEXT, LINE_WIDTH - board[0].length - 2);
  return [
    ...sideBySide(
      board,
      sentences.flatMap((sentence) => wrap(sentence, width)),
    ),
    engineText(language).retry({ command: `slideclimb 2048 play --board ${code}` }),
  ];
}

export function paragraph(...sentences: string[]): string[] {
  return sentences.flatMap((sentence) => wrap(sentence, LINE_WIDTH));
}
