// A review and a hint in words, for the page, the terminal and the library.
import { parseBoard } from '#2048/formats/notation';
import { largestTile } from '#2048/rules/board';
import { DEFAULT_TARGET } from '#2048/rules/play';
import { badArgument } from '#core/input';
import { formatNumber } from '#i18n/language';
import type { Locale } from '#i18n/text';
import { directionText } from '#locales/2048';
import { coachText, gradeText, habitText, storyText, whyText } from '#locales/coach';
import { costOf, isAtLeast } from './grading.ts';
import type { Hint } from './hint.ts';
import type {
  Coaching,
  GradedMove,
  Habit,
  JudgedMove,
  MeasuredPoint,
  Reason,
  Review,
  TurningPoint,
  Verdict,
} from './result.ts';

type Explained = Pick<Verdict, 'played' | 'best'> &
  Partial<Pick<JudgedMove, 'method'>> & { readonly reasons: readonly Reason[] };

type Compared = Record<'played' | 'best' | 'playedFigure' | 'bestFigure', string>;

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
    .sort((first, second) => costOf(second) - costOf(first));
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
    (points.length === 0 || badLuck.chanceBefore - badLuck.chanceAfter > costOf(points[0]))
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
  const { effects } = storyText(language);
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
      return effects[reason.kind]({ move, tile: reason.tile });
    case 'missedMerge':
    case 'delayedMerge':
    case 'setsUpMerge':
      return effects[reason.kind]({ move, half: reason.tile / 2 });
    case 'brokenChain':
    case 'joinsChain':
      return effects[reason.kind]({ move, tile: reason.tile, next: reason.next });
    case 'risk':
    case 'fillsHomeRow':
    case 'room':
    case 'order':
    case 'pairs':
      return effects[reason.kind]({ move, played });
    default:
      return effects.other({ move, played });
  }
}

/** "Move 212, Left: Blunder. Down was better." */
export function describeMove(graded: GradedMove, language: Locale): string {
  const { move, played, best, grade } = checkPart('move', graded, 'played');
  const text = coachText(language);
  const names = directionText(language);
  const verdict = text.verdict({ move, played: names[played], grade: gradeText(language)[grade] });
  return played === best ? verdict : verdict + text.space + text.better({ best: names[best] });
}

/** A sentence or two for each reason. They name the better move, so they give a puzzle away. */
export function describeReasons(judgement: Explained, language: Locale): string[] {
  return checkPart('move', judgement, 'reasons').reasons.map((reason) =>
    describeReason(reason, judgement, language).join(coachText(language).space),
  );
}

function describeReason(reason: Reason, judgement: Explained, language: Locale): string[] {
  const text = coachText(language);
  const names = directionText(language);
  const [played, best] = [names[judgement.played], names[judgement.best]];
  const share = (chance: number): string => formatShare(chance, language);
  const compared = (
    figures: { played: number; best: number },
    format = formatPoints,
  ): Compared => ({
    played,
    best,
    playedFigure: format(figures.played, language),
    bestFigure: format(figures.best, language),
  });
  switch (reason.kind) {
    case 'risk': {
      const risks = compared({ played: reason.risk, best: reason.saferRisk }, formatShare);
      const risk = text.risk({ ...risks, within: reason.within, best: names[reason.safer] });
      return played === best ? [risk, text.calculatedRisk] : [risk];
    }
    case 'leavesCorner': {
      const leaves = text.leavesCorner({ played, best, tile: reason.tile });
      return reason.blocked > 0
        ? [leaves, text.cornerBlocked({ chance: share(reason.blocked) })]
        : [leaves];
    }
    case 'forcedFromCorner':
      return [text.forcedFromCorner({ tile: reason.tile, ...compared(reason, formatShare) })];
    case 'missedMerge':
    case 'delayedMerge':
    case 'setsUpMerge':
      return [text[reason.kind]({ played, best, tile: reason.tile, half: reason.tile / 2 })];
    case 'regainsCorner':
    case 'breaksHomeRow':
    case 'strayTile':
    case 'mergePath':
    case 'trappedTile':
      return [text[reason.kind]({ played, best, tile: reason.tile })];
    case 'fillsHomeRow':
      return [text.fillsHomeRow({ played, best })];
    case 'blockedTile':
      return [text.blockedTile({ played, best, tile: reason.tile, blocker: reason.blocker })];
    case 'chance':
      return [text.chance({ goal: reason.goal, ...compared(reason, formatChance) })];
    case 'brokenChain':
    case 'joinsChain':
      return [text[reason.kind]({ played, best, tile: reason.tile, next: reason.next })];
    case 'room':
    case 'order':
    case 'pairs':
      return [text[reason.kind](compared(reason))];
    case 'value': {
      const exact = judgement.method === 'exact';
      return [
        text.value({ exact, ...compared(reason), share: share(1 - reason.played / reason.best) }),
      ];
    }
  }
}

/** How much was bad luck and how much bad play. Only exact points are worth quoting. */
export function describeLuck(review: Pick<Review, 'fortune' | 'exact'>, language: Locale): string {
  const text = coachText(language);
  const { lostByPlay, luck, playShare } = checkPart('review', review, 'fortune').fortune;
  const shares = describeShares(playShare, language);
  if (!review.exact) return shares;
  const points = text.exactLuck({
    lost: formatPoints(lostByPlay, language),
    luck: formatPoints(Math.abs(luck), language),
    unlucky: luck < 0,
  });
  return shares + text.space + points;
}

function describeShares(playShare: number | null, language: Locale): string {
  const text = coachText(language);
  if (playShare === null) return text.nothingWrong;
  if (playShare === 1) return text.playAlone;
  if (playShare === 0) return text.luckAlone;
  const percent = Math.round(100 * playShare);
  return text.playAndLuck({ play: `${percent}%`, luck: `${100 - percent}%` });
}

/** Says whether a try solved its puzzle, without giving the answer away if it didn't. */
export function describeAttempt(
  { solved, played, best }: Pick<Verdict, 'played' | 'best'> & { readonly solved: boolean },
  language: Locale,
): string {
  const text = coachText(language);
  const names = directionText(language);
  if (!solved) return text.unsolved({ played: names[played] });
  return played === best
    ? text.solvedBest({ played: names[played] })
    : text.solvedGood({ played: names[played], best: names[best] });
}

/** "Left merges two 64s into 128." Empty where the hint has no reason. */
export function describeHint(hint: Hint, language: Locale): string {
  const { best, reason } = checkPart('hint', hint, 'moves');
  if (!best || !reason) return '';
  const { kind, tile } = reason;
  const values = { best: directionText(language)[best], tile, half: tile / 2 };
  return whyText(language)[kind](values);
}

/** Refuses an argument that lacks `part`, since the library's callers may pass anything. */
function checkPart<Whole>(name: string, whole: Whole, part: keyof Whole & string): Whole {
  if (whole?.[part] === undefined) throw badArgument(name, `{ ${part}, … }`, whole);
  return whole;
}

/** An estimate, in whole percent. Play-outs can't show that anything is certain, or impossible. */
export function formatChance(chance: number, language: Locale): string {
  const percent = (share: number): string => formatNumber(share, language, { style: 'percent' });
  if (chance < 0.005) return `<${percent(0.01)}`;
  return chance >= 0.995 ? `>${percent(0.99)}` : percent(chance);
}

export function formatPoints(points: number, language: Locale): string {
  return formatNumber(points, language, { maximumFractionDigits: points < 100 ? 1 : 0 });
}

/** A percentage. Anything short of certainty is never rounded to 100%. */
export function formatShare(share: number, language: Locale): string {
  if (share >= 0.995 && share < 1 - 1e-9) return '>99%';
  return formatNumber(share, language, { style: 'percent', maximumSignificantDigits: 2 });
}
