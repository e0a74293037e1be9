import { formatNumber } from '#i18n/format';
import type { Locale } from '#i18n/text';
import { directionText } from '#locales/2048';
import { coachText, gradeText } from '#locales/coach';
import type { Attempt, JudgedMove, Judgement, Reason, Review } from './result.ts';

/** "Move 212, Left: Blunder. Down was better." */
export function describeMove({ move, played, best, grade }: JudgedMove, language: Locale): string {
  const text = coachText(language);
  const names = directionText(language);
  const verdict = text.verdict({ move, played: names[played], grade: gradeText(language)[grade] });
  return played === best ? verdict : verdict + text.space + text.better({ best: names[best] });
}

/** A sentence or two for each reason. They name the better move, so they give a puzzle away. */
export function describeReasons(
  judgement: Judgement & { readonly reasons: readonly Reason[] },
  language: Locale,
): string[] {
  return judgement.reasons.map((reason) =>
    describeReason(reason, judgement, language).join(coachText(language).space),
  );
}

type Compared = Record<'played' | 'best' | 'playedFigure' | 'bestFigure', string>;

function describeReason(reason: Reason, judgement: Judgement, language: Locale): string[] {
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
      return [text.missedMerge({ played, best, tile: reason.tile, half: reason.tile / 2 })];
    case 'brokenChain':
      return [text.brokenChain({ played, best, tile: reason.tile, next: reason.next })];
    case 'trappedTile':
      return [text.trappedTile({ played, tile: reason.tile })];
    case 'room':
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
export function describeFortune(
  review: Pick<Review, 'fortune' | 'exact'>,
  language: Locale,
): string {
  const text = coachText(language);
  const { lostByPlay, luck, playShare } = review.fortune;
  const blame = describeBlame(playShare, language);
  if (!review.exact) return blame;
  const points = text.exactFortune({
    lost: formatPoints(lostByPlay, language),
    luck: formatPoints(Math.abs(luck), language),
    unlucky: luck < 0,
  });
  return blame + text.space + points;
}

function describeBlame(playShare: number | null, language: Locale): string {
  const text = coachText(language);
  if (playShare === null) return text.nothingWrong;
  if (playShare === 1) return text.playAlone;
  if (playShare === 0) return text.luckAlone;
  const percent = Math.round(100 * playShare);
  return text.fortune({ play: `${percent}%`, luck: `${100 - percent}%` });
}

/** Says whether a try solved its puzzle, without giving the answer away if it didn't. */
export function describeAttempt({ solved, played, best }: Attempt, language: Locale): string {
  const text = coachText(language);
  const names = directionText(language);
  if (!solved) return text.unsolved({ played: names[played] });
  return played === best
    ? text.solvedBest({ played: names[played] })
    : text.solvedGood({ played: names[played], best: names[best] });
}

export function formatPoints(points: number, language: Locale): string {
  return formatNumber(points, language, { maximumFractionDigits: points < 100 ? 1 : 0 });
}

/** Never rounds a mere chance to a certainty. */
export function formatShare(share: number, language: Locale): string {
  if (share >= 0.995 && share < 1 - 1e-9) return '>99%';
  return formatNumber(share, language, { style: 'percent', maximumSignificantDigits: 2 });
}
