import { isAtLeast } from '#2048/coach/grading';
import { HABITS, type Habit } from '#2048/coach/result';
import type { ItemStore } from '#play/backup';
import type { SavedGame } from '#play/saved-games';
import { dropReviewsBut, type Findings, readFindings, type StoredPoint } from './kept-review.ts';
import { type CountedGame, RECENT_GAMES, type Results, resultsOf, type Scope } from './results.ts';

/** The games that count, and the reviews that there are of them so far. */
export interface Progress extends Results {
  /** By the name of the game's save. */
  readonly reviews: ReadonlyMap<string, Findings>;
}

/** A mistake or blunder that play-outs confirmed. */
export interface Mistake extends StoredPoint {
  /** The name of its game's save, and when that was played. */
  readonly game: string;
  readonly updated: number;
  /** The tile that its chances are of. */
  readonly goal: number;
}

export interface HabitCost {
  readonly habit: Habit;
  /** The costliest first. */
  readonly mistakes: readonly Mistake[];
  /** How many games they are in. */
  readonly games: number;
  /** The chance of the goal that they gave up, summed. */
  readonly cost: number;
}

export interface Habits {
  /** How many recent games have a review for the player. */
  readonly reviewed: number;
  /** The costliest first. */
  readonly costs: readonly HabitCost[];
  /** The one to work on. */
  readonly focus?: Habit;
}

/** If the store fails, `onTrouble` is told and the games count as not yet reviewed. */
export async function readProgress(
  saved: readonly SavedGame[],
  store: ItemStore,
  scope: Scope,
  onTrouble: (error: unknown) => void,
): Promise<Progress> {
  const results = resultsOf(saved, scope);
  const reviews = new Map<string, Findings>();
  try {
    for (const game of results.games) {
      const findings = await readFindings(store, game);
      if (findings !== undefined) reviews.set(game.id, findings);
    }
    await dropReviewsBut(store, new Set(saved.map(({ identity, id }) => identity ?? id)));
  } catch (error) {
    onTrouble(error);
  }
  return { ...results, reviews };
}

/** The progress of the recent games alone. */
export function recent(progress: Progress): Progress {
  return { ...progress, games: progress.games.slice(-RECENT_GAMES) };
}

/** The games to review, the latest first. */
export function unreviewed({ games, reviews }: Progress): CountedGame[] {
  return games.filter(({ id }) => !reviews.has(id)).reverse();
}

export function withReview(progress: Progress, game: CountedGame, findings: Findings): Progress {
  return { ...progress, reviews: new Map(progress.reviews).set(game.id, findings) };
}

function costOf({ chanceBest, chancePlayed }: StoredPoint): number {
  return chanceBest - chancePlayed;
}

/** The costliest first. */
export function confirmedMistakes({ games, reviews }: Progress): Mistake[] {
  return games
    .flatMap(({ id: game, updated }) => {
      const findings = reviews.get(game);
      if (!findings) return [];
      return findings.turningPoints
        .filter(({ grade }) => isAtLeast(grade, 'mistake'))
        .map((point) => ({ ...point, game, updated, goal: findings.goal }));
    })
    .sort((first, second) => costOf(second) - costOf(first));
}

/** The costliest mistake of each game, since those of one game are often much alike. */
export function examplesOf({ mistakes }: HabitCost, most: number): Mistake[] {
  return mistakes
    .filter((mistake) => mistake === mistakes.find(({ game }) => game === mistake.game))
    .slice(0, most);
}

export function habitsOf(whole: Progress): Habits {
  const progress = recent(whole);
  const all = confirmedMistakes(progress);
  const costs = HABITS.map((habit) => {
    const mistakes = all.filter((mistake) => mistake.habit === habit);
    const games = new Set(mistakes.map(({ game }) => game)).size;
    return { habit, mistakes, games, cost: mistakes.reduce((sum, one) => sum + costOf(one), 0) };
  })
    .filter(({ games }) => games > 0)
    .sort((first, second) => second.cost - first.cost);
  const reviews = progress.games.flatMap(({ id }) => progress.reviews.get(id) ?? []);
  const named = (habit: Habit): number => reviews.filter((one) => one.habit === habit).length;
  const [commonest] = HABITS.toSorted((first, second) => named(second) - named(first));
  // A review also sees what no single move shows, such as that the player keeps no corner at all.
  const isAgreed = named(commonest) > (costs.length > 0 ? reviews.length / 2 : 0);
  const focus = isAgreed ? commonest : costs.at(0)?.habit;
  return { reviewed: reviews.length, costs, ...(focus && { focus }) };
}
