// A review and a hint in words, for the page, the terminal and the library.
import { badArgument } from '#core/arguments';
import { formatNumber } from '#i18n/format';
import type { Locale } from '#i18n/text';
import { directionText } from '#locales/2048';
import { coachText, gradeText, whyText } from '#locales/coach';
import type { Hint } from './hint.ts';
import type { GradedMove, JudgedMove, Reason, Review, Verdict } from './result.ts';

/** "Move 212, Left: Blunder. Down was better." */
export function describeMove(graded: GradedMove, language: Locale): string {
  const { move, played, best, grade } = checkPart('move', graded, 'played');
  const text = coachText(language);
  const names = directionText(language);
  const verdict = text.verdict({ move, played: names[played], grade: gradeText(language)[grade] });
  return played === best ? verdict : verdict + text.space + text.better({ best: names[best] });
}

type Explained = Pick<Verdict, 'played' | 'best'> &
  Partial<Pick<JudgedMove, 'method'>> & { readonly reasons: readonly Reason[] };

/** A sentence or two for each reason. They name the better move, so they give a puzzle away. */
export function describeReasons(judgement: Explained, language: Locale): string[] {
  return checkPart('move', judgement, 'reasons').reasons.map((reason) =>
    describeReason(reason, judgement, language).join(coachText(language).space),
  );
}

type Compared = Record<'played' | 'best' | 'playedFigure' | 'bestFigure', string>;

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
    case 'trappedTile':
      return [text.trappedTile({ played, tile: reason.tile })];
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
