// A player's progress: which saved games count, how far they got, whether the player is improving,
// and what their reviews have in common. Then all that in words, for the page and the terminal.
import { costOf } from '#2048/coach/grading';
import { byHabit, findShunned } from '#2048/coach/habits';
import { tileOf } from '#2048/coach/other-games';
import { explainPoint } from '#2048/coach/reasons';
import type { Habit, Shunned } from '#2048/coach/result';
import {
  dropReviewsBut,
  type Ending,
  type Findings,
  readFindings,
  type StoredPoint,
} from '#2048/coach/review-cache';
import { describePoint } from '#2048/coach/sentences';
import { parseBoard } from '#2048/formats/notation';
import { game2048 } from '#2048/game';
import { legalMoves } from '#2048/rules/slide';
import type { Locale } from '#i18n/text';
import { coachText } from '#locales/coach';
import { progressText, trendText } from '#locales/progress';
import type { ItemStore } from '#play/backup';
import { gameIdOf, isFromRoom, isListed, type SavedGame } from '#play/saved-games';

export interface Scope {
  /** As `4x4`. By default, the size with most games. */
  readonly size?: string;
  /** Counts imported games too, for a player whose own games come from elsewhere. */
  readonly imported?: boolean;
}

export interface CountedGame extends Ending {
  /** The name of its save. */
  readonly id: string;
  /** When it was last played, in milliseconds since 1970. */
  readonly updated: number;
  readonly tile: number;
  /** It had a hint or an undo. */
  readonly helped: boolean;
}

export interface Results {
  readonly size: string;
  /** Every size that has a game which counts, the most played first. */
  readonly sizes: readonly string[];
  /** The earliest first. */
  readonly games: readonly CountedGame[];
  /** How many games of this size don't count, and why. Practice never does. */
  readonly leftOut: { readonly unfinished: number; readonly imported: number };
}

export interface TileRate {
  readonly tile: number;
  /** How many games reached it, and how many of those had help. */
  readonly games: number;
  readonly helped: number;
}

export type Trend =
  | { readonly verdict: 'tooFew'; readonly needed: number }
  | {
      readonly verdict: 'better' | 'worse' | 'unclear';
      /** How many games each of the two median scores is of. */
      readonly games: number;
      readonly earlier: number;
      readonly later: number;
    };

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
  /** The one to work on, which is the costliest. */
  readonly focus?: Habit;
  readonly shunned?: Shunned;
}

const USUAL_SIZE = '4x4';
const MOST_TILES = 5;
/** The trend and the habits are of this many games, so that old habits stop counting. */
export const RECENT_GAMES = 30;
/** In halves of fewer games than this, hardly any difference could be told from luck. */
const FEWEST_IN_HALF = 6;
/**
 * Luck alone gives this many standard deviations, one way or the other, once in 200 times. A player
 * looks again after every game, so a laxer test would sooner or later tell everyone of a trend.
 */
const CERTAINTY = 2.8;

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
    await dropReviewsBut(store, new Set(saved.map(gameIdOf)));
  } catch (error) {
    onTrouble(error);
  }
  return { ...results, reviews };
}

/** A game counts once it is lost or won. Two copies of one game count once, by the higher score. */
export function resultsOf(saved: readonly SavedGame[], scope: Scope = {}): Results {
  const saves = saved
    .filter((save) => save.game === game2048.id && isListed(save))
    .filter(({ marks }) => !marks.includes('practice'))
    .sort(
      (first, second) =>
        Number(hasResult(first)) - Number(hasResult(second)) ||
        (first.summary.score ?? 0) - (second.summary.score ?? 0),
    );
  const all = [...new Map(saves.map((save) => [gameIdOf(save), save])).values()];
  const own = all.filter(({ summary }) => scope.imported || !summary.unranked);
  const counted = own.filter(hasResult).sort((first, second) => first.updated - second.updated);
  const sized = (some: SavedGame[], size: string): SavedGame[] =>
    some.filter(({ summary }) => summary.kind === size);
  const sizes = [...new Set(counted.map(({ summary }) => summary.kind).reverse())].sort(
    (first, second) => sized(counted, second).length - sized(counted, first).length,
  );
  const size = scope.size ?? sizes.at(0) ?? USUAL_SIZE;
  return {
    size,
    sizes,
    games: sized(counted, size).flatMap((save) => countedGame(save) ?? []),
    leftOut: {
      unfinished: sized(own, size).length - sized(counted, size).length,
      imported: sized(all, size).length - sized(own, size).length,
    },
  };
}

/** A race that the clock or a rival cut short says nothing of how far its player can get. */
function hasResult(save: SavedGame): boolean {
  if (!isFromRoom(save)) return save.summary.over || save.summary.won;
  const game = countedGame(save);
  if (!game) return false;
  return (
    game.tile >= (save.summary.target ?? Infinity) ||
    legalMoves(parseBoard(game.board)).length === 0
  );
}

/** Undefined where the save's summary is damaged. */
function countedGame(save: SavedGame): CountedGame | undefined {
  const { id, updated, marks, summary } = save;
  const { moves, score = 0, position: board = '' } = summary;
  const helped = marks.includes('hint') || marks.includes('undo');
  const tile = tileOf(save);
  if (tile === 0) return undefined;
  return { id, identity: gameIdOf(save), updated, moves, score, board, tile, helped };
}

/** From a tile that all or most games reach, up to the first that none has. */
export function tileRates(games: readonly CountedGame[]): TileRate[] {
  const next = 2 * games.reduce((best, { tile }) => Math.max(best, tile), 0);
  const rates: TileRate[] = [];
  for (let tile = next; games.length > 0 && rates.length < MOST_TILES; tile /= 2) {
    const reached = games.filter((game) => game.tile >= tile);
    const helped = reached.filter((game) => game.helped).length;
    rates.unshift({ tile, games: reached.length, helped });
    if (reached.length === games.length) break;
  }
  return rates;
}

/**
 * Compares the later half of the recent games with the earlier half, by the Mann-Whitney test on
 * their scores. Games with help are left out, since more hints are no improvement.
 */
export function trendOf(games: readonly Pick<CountedGame, 'score' | 'helped'>[]): Trend {
  const scores = games
    .filter(({ helped }) => !helped)
    .slice(-RECENT_GAMES)
    .map(({ score }) => score);
  const half = Math.floor(scores.length / 2);
  if (half < FEWEST_IN_HALF)
    return { verdict: 'tooFew', needed: 2 * FEWEST_IN_HALF - scores.length };
  const [before, after] = [scores.slice(-2 * half, -half), scores.slice(-half)];
  const lead = after
    .flatMap((score) => before.map((other) => Math.sign(score - other) / 2))
    .reduce((sum, part) => sum + part);
  const deviation = half * Math.sqrt((2 * half + 1) / 12);
  const figures = { games: half, earlier: median(before), later: median(after) };
  // The medians are what the player is shown, so they must not contradict the verdict.
  const isClear =
    Math.abs(lead) - 0.5 >= CERTAINTY * deviation && lead * (figures.later - figures.earlier) > 0;
  if (!isClear) return { verdict: 'unclear', ...figures };
  return { verdict: lead > 0 ? 'better' : 'worse', ...figures };
}

function median(scores: readonly number[]): number {
  const sorted = scores.toSorted((first, second) => first - second);
  return Math.round((sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2);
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

/** The costliest first. */
export function confirmedMistakes({ games, reviews }: Progress): Mistake[] {
  return games
    .flatMap(({ id: game, updated }) => {
      const findings = reviews.get(game);
      if (!findings) return [];
      return findings.turningPoints.map((point) => ({
        ...point,
        game,
        updated,
        goal: findings.goal,
      }));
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
  const costs = byHabit(all).map((cost) => ({
    ...cost,
    games: new Set(cost.mistakes.map(({ game }) => game)).size,
  }));
  const reviews = progress.games.flatMap(({ id }) => progress.reviews.get(id) ?? []);
  const focus = costs.at(0)?.habit;
  const shunned = findShunned(
    reviews.flatMap(({ played }) => played),
    all,
  );
  return { reviewed: reviews.length, costs, ...(focus && { focus }), ...(shunned && { shunned }) };
}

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

/** "Move 266 cut your chance of 1024 to 8%, from 41% with Left. Up takes…" */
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
