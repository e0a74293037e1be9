import { parseBoard } from '#2048/formats/position';
import { largestTile } from '#2048/rules/board';
import { DEFAULT_TARGET } from '#2048/rules/options';
import { badArgument } from '#core/arguments';
import type { Locale } from '#i18n/text';
import { directionText } from '#locales/2048';
import { habitText, storyText } from '#locales/coach';
import { isAtLeast } from './grading.ts';
import type { Coaching, Habit, MeasuredPoint, Review, TurningPoint } from './result.ts';
import { formatChance } from './sentences.ts';

type Story = Omit<Coaching, 'graded'> & Partial<Pick<Review, 'view'>>;

/** The opening moves hardly differ, so their mean is a steadier figure than the first alone. */
const OPENING = 20;
/** Below this chance all along, the goal was never a real prospect. */
const REMOTE = 0.1;

/**
 * Why the game went as it did: the sentences that a review opens with.
 * The engine's view has only the last mistake.
 *
 * @example
 * describeStory(result, 'en').join(' ');
 * // "At move 266 your 512 left its corner. That cut your chance of 2048 to 8%, …"
 */
export function describeStory(review: Story, language: Locale): string[] {
  if (!Array.isArray(review?.chances)) throw badArgument('review', 'finishNow(review(…))', review);
  if (review.view === 'engine') return describeLastMistake(review, language);
  if (review.chances.length === 0) return [];
  const { goal } = review;
  const tile = largestTile(parseBoard(review.board));
  const win =
    tile >= DEFAULT_TARGET && tile < goal ? [storyText(language).beyond({ tile, goal })] : [];
  return [...win, ...describeGame(review, language)];
}

function describeGame(review: Story, language: Locale): string[] {
  const text = storyText(language);
  const { goal, reachedAt, over, chances, badLuck } = review;
  const percent = (chance: number): string => formatChance(chance, language);
  const points = review.turningPoints
    .filter(({ grade }) => grade !== 'inaccuracy')
    .sort((first, second) => cost(second) - cost(first));
  const worst = points.slice(0, 1).flatMap((point) => describePoint(point, goal, language));
  const others = points.length > 1 ? [text.others({ count: points.length - 1 })] : [];
  if (reachedAt === 0) return [text.hadGoal({ goal })];
  if (reachedAt !== undefined) return [text.made({ goal, move: reachedAt }), ...worst, ...others];
  if (!over) {
    const standing = text.unfinished({ goal, chance: percent(chances[chances.length - 1]) });
    return [standing, ...worst, ...others];
  }
  const opening = chances.slice(0, OPENING);
  const usual = text.usual({
    goal,
    chance: percent(opening.reduce((sum, chance) => sum + chance) / opening.length),
  });
  if (
    badLuck &&
    (points.length === 0 || badLuck.chanceBefore - badLuck.chanceAfter > cost(points[0]))
  ) {
    const luck = text.badLuck({
      move: badLuck.move,
      goal,
      before: percent(badLuck.chanceBefore),
      after: percent(badLuck.chanceAfter),
    });
    return [luck, ...(points.length > 0 ? worst : [text.noMistake, usual])];
  }
  if (points.length > 0) return [...worst, ...others];
  return [
    chances.every((chance) => chance < REMOTE) ? text.remote({ goal }) : text.noMistake,
    usual,
  ];
}

/** The last turning point that was a mistake, in a game that is lost. */
export function describeLastMistake(
  { over, turningPoints }: { over: boolean; turningPoints: readonly TurningPoint[] },
  language: Locale,
): string[] {
  const last = over
    ? turningPoints.findLast(({ grade }) => isAtLeast(grade, 'mistake'))
    : undefined;
  if (!last) return [];
  return [
    describeEffect(last, language),
    storyText(language).lastMistake({ best: directionText(language)[last.best] }),
  ];
}

/** The one thing to do next time. */
export function describeHabit(habit: Habit, language: Locale): string {
  return habitText(language)[habit];
}

function cost({ chanceBest, chancePlayed }: MeasuredPoint): number {
  return chanceBest - chancePlayed;
}

/** What the move did, and what that cost. */
export function describePoint(point: MeasuredPoint, goal: number, language: Locale): string[] {
  const text = storyText(language);
  const [kept, left] = [point.chanceBest, point.chancePlayed].map((chance) =>
    formatChance(chance, language),
  );
  return [
    describeEffect(point, language),
    text.cost({ goal, kept, left, best: directionText(language)[point.best] }),
  ];
}

/** What a move did to the board, by its first reason. */
function describeEffect(
  { move, played: direction, reasons: [reason] }: TurningPoint,
  language: Locale,
): string {
  const { deeds } = storyText(language);
  const played = directionText(language)[direction];
  switch (reason.kind) {
    case 'leavesCorner':
    case 'regainsCorner':
    case 'forcedFromCorner':
    case 'breaksHomeRow':
    case 'trappedTile':
    case 'blockedTile':
    case 'strayTile':
    case 'mergePath':
      return deeds[reason.kind]({ move, tile: reason.tile });
    case 'missedMerge':
    case 'delayedMerge':
    case 'setsUpMerge':
      return deeds[reason.kind]({ move, half: reason.tile / 2 });
    case 'brokenChain':
    case 'joinsChain':
      return deeds[reason.kind]({ move, tile: reason.tile, next: reason.next });
    case 'risk':
    case 'fillsHomeRow':
    case 'room':
    case 'order':
    case 'pairs':
      return deeds[reason.kind]({ move, played });
    default:
      return deeds.other({ move, played });
  }
}
