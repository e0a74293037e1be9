// A review and a hint in words, for the page, the terminal and the library.
import { badArgument } from '#core/input';
import { formatNumber } from '#i18n/language';
import type { Locale } from '#i18n/text';
import { directionText } from '#locales/2048';
import { coachText, gradeText, habitText, placeText, storyText, whyText } from '#locales/coach';
import { costOf, isAtLeast } from './grading.ts';
import type { Hint } from './hint.ts';
import { explain, type HintReason } from './reasons.ts';
import type {
  Coaching,
  EngineReview,
  GradedMove,
  Habit,
  JudgedMove,
  MeasuredPoint,
  Overview,
  Reason,
  Review,
  Shunned,
  TurningPoint,
  Verdict,
} from './result.ts';
import type { Corner, Line } from './tiles.ts';

type Explained = Pick<Verdict, 'played' | 'best'> &
  Partial<Pick<JudgedMove, 'method'>> & { readonly reasons: readonly Reason[] };

type Parts = Record<'tile' | 'next' | 'blocker' | 'goal' | 'within', number> &
  Record<'played' | 'best' | 'risk' | 'saferRisk', number> & { corner: Corner; line: Line };

type Words = Record<'tile' | 'half' | 'quarter' | 'next' | 'blocker' | 'goal' | 'within', number> &
  Record<'playedCount' | 'bestCount', number> &
  Record<'place' | 'playedFigure' | 'bestFigure', string>;

type Story = Omit<Coaching, 'graded'> & Partial<Pick<Review, 'view'>>;

type Ended = Pick<Overview, 'moves' | 'ending'>;

/** A sentence, and then any that give its reason. */
type Passage = readonly string[];

/** The opening moves hardly differ, so their mean is a steadier figure than the first alone. */
const OPENING = 20;

/**
 * Why the game went as it did. The engine's view has only how it was lost.
 *
 * @example
 * describeStory(result, 'en').join(' ');
 * // "Move 266 cut your chance of 2048 to 8%, from 41% with Left. Up takes the 512 out of …"
 */
export function describeStory(review: Story, language: Locale): string[] {
  if (!Array.isArray(review?.chances)) throw badArgument('review', 'finishNow(review(…))', review);
  const passages =
    review.view === 'engine' ? tellLoss(review, language) : tellGame(review, language);
  return passages.flat();
}

/** The story without its sentences about tiles, for where their boards can't be seen. */
export function describeBriefly(review: Coaching | EngineReview, language: Locale): string[] {
  const passages = 'judged' in review ? tellLoss(review, language) : tellGame(review, language);
  return passages.map(([sentence]) => sentence);
}

function tellGame(review: Story, language: Locale): Passage[] {
  const text = storyText(language);
  const { goal, reachedAt, over, chances, badLuck, ending } = review;
  if (chances.length === 0) return [];
  const percent = (chance: number): string => formatChance(chance, language);
  const [point] = review.turningPoints.toSorted((first, second) => costOf(second) - costOf(first));
  // The ending is told with its reason anyway.
  const worst = point
    ? [describePoint(point, goal, language).slice(0, point.move === ending?.move ? 1 : 2)]
    : [];
  const rest = [...worst, ...tellEnding(review, language)];
  if (reachedAt === 0) return [[text.hadGoal({ goal })], ...rest];
  if (reachedAt !== undefined) {
    const clean = point ? [] : [[text.clean({ goal })]];
    return [[text.made({ goal, move: reachedAt })], ...clean, ...rest];
  }
  const chance = percent(chances[chances.length - 1]);
  if (!over) return [[text.unfinished({ goal, chance })], ...rest];
  const isLuck =
    badLuck &&
    badLuck.move < (ending?.move ?? Number.POSITIVE_INFINITY) &&
    badLuck.chanceBefore - badLuck.chanceAfter > (point ? costOf(point) : 0);
  if (isLuck) {
    const [before, after] = [badLuck.chanceBefore, badLuck.chanceAfter].map(percent);
    return [[text.badLuck({ move: badLuck.move, goal, before, after })], ...rest];
  }
  if (rest.length > 0) return rest;
  const opening = chances.slice(0, OPENING);
  const usual = percent(opening.reduce((sum, one) => sum + one) / opening.length);
  return [[text.noMistake({ goal })], [text.usual({ goal, chance: usual })]];
}

/** In the engine's view of a lost game: the last mistake that turned it, and the move that ended it. */
function tellLoss(
  review: Ended & { readonly over: boolean; readonly turningPoints: readonly TurningPoint[] },
  language: Locale,
): Passage[] {
  const last = review.turningPoints.findLast(
    ({ grade, fatal }) => review.over && isAtLeast(grade, 'mistake') && !fatal,
  );
  const mistake = last
    ? [[storyText(language).lastMistake({ move: last.move }), ...describeFact(last, language)]]
    : [];
  return [...mistake, ...tellEnding(review, language)];
}

/** The avoidable move that ended the game, and the risk that it ran. */
function tellEnding({ moves, ending }: Ended, language: Locale): Passage[] {
  if (!ending) return [];
  const risk = describeFact({ ...ending, ...explain(ending) }, language);
  return [[nameEnding(ending, moves, language), ...risk]];
}

/** "Move 451 ended the game." */
export function nameEnding({ move }: GradedMove, moves: number, language: Locale): string {
  return storyText(language)[move === moves ? 'ended' : 'ledToEnd']({ move });
}

/** The one thing to do next time. */
export function describeHabit(habit: Habit, language: Locale): string {
  return habitText(language)[habit];
}

/** "You moved Down 21 times in 10,906 moves, yet…" */
export function describeShunned(shunned: Shunned, language: Locale): string {
  const direction = directionText(language)[shunned.direction];
  return storyText(language).shunned({ ...shunned, direction });
}

/** What a move cost, and why. */
export function describePoint(point: MeasuredPoint, goal: number, language: Locale): string[] {
  const [kept, left] = [point.chanceBest, point.chancePlayed].map((chance) =>
    formatChance(chance, language),
  );
  const best = directionText(language)[point.best];
  return [
    storyText(language).cost({ move: point.move, goal, kept, left, best }),
    ...describeFact(point, language),
  ];
}

/** The sentence about the board, if there is one, without the figures. */
export function describeFact(judgement: Explained, language: Locale): string[] {
  const reasons = judgement.reasons.filter((reason) => 'tiles' in reason);
  return describeReasons({ ...judgement, reasons }, language);
}

/** "Move 212, Left: Big mistake. Down was better." */
export function describeMove(graded: GradedMove, language: Locale): string {
  const { move, played, best, grade } = checkPart('move', graded, 'played');
  const text = coachText(language);
  const names = directionText(language);
  const verdict = text.verdict({ move, played: names[played], grade: gradeText(language)[grade] });
  if (!isAtLeast(grade, 'inaccuracy')) return verdict;
  return verdict + text.space + text.better({ best: names[best] });
}

/** A sentence for each reason. They name the better move, so they give a puzzle away. */
export function describeReasons(judgement: Explained, language: Locale): string[] {
  const text = coachText(language);
  const names = directionText(language);
  const moves = { played: names[judgement?.played], best: names[judgement?.best] };
  return checkPart('move', judgement, 'reasons').reasons.map((reason) => {
    const words = { ...wordsOf(reason, language), ...moves };
    if (reason.kind !== 'value') return text[reason.kind](words);
    const share = formatShare(1 - reason.played / reason.best, language);
    return text.value({ ...words, exact: judgement.method === 'exact', share });
  });
}

/** Whatever a sentence may name. A reason has only the parts that its own sentence uses. */
function wordsOf(reason: Reason | HintReason, language: Locale): Words {
  const parts: Partial<Parts> & { readonly kind: string } = reason;
  const { tile = 0, next = 0, blocker = 0, goal = 0, within = 0, corner, line } = parts;
  const { risk = parts.played ?? 0, saferRisk = parts.best ?? 0 } = parts;
  const format = { value: formatPoints, chance: formatChance }[parts.kind] ?? formatShare;
  const places = placeText(language);
  return {
    tile,
    half: tile / 2,
    quarter: tile / 4,
    next,
    blocker,
    goal,
    within,
    place: places[corner ?? line ?? 'top'],
    playedCount: risk,
    bestCount: saferRisk,
    playedFigure: format(risk, language),
    bestFigure: format(saferRisk, language),
  };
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

/** "Left merges the two 64s." Empty where no move is left. */
export function describeHint(hint: Hint, language: Locale): string {
  const { best, reason } = checkPart('hint', hint, 'moves');
  if (!best) return '';
  const text = whyText(language);
  const move = { best: directionText(language)[best] };
  if (!reason) return text.none(move);
  // These differ only in what the other move does, which a hint leaves out.
  const alike = { delayedMerge: text.missedMerge, mergePlace: text.mergePath };
  return { ...text, ...alike }[reason.kind]({ ...wordsOf(reason, language), ...move });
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
