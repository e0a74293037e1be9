import type { Direction } from '#2048/rules/lines';
import { directionNames } from '#2048/wording';
import type { Language } from '#core/language';
import { gradeNames, messages, type Side } from './messages.ts';
import type { Attempt, JudgedMove, Judgement, Reason, Review } from './result.ts';

/** "Move 212, Left: Blunder. Down was better." */
export function describeMove(
  { move, played, best, grade }: JudgedMove,
  language: Language,
): string {
  const text = messages[language];
  const names = directionNames[language];
  const verdict = text.verdict(move, names[played], gradeNames[language][grade]);
  return played === best ? verdict : verdict + text.space + text.better(names[best]);
}

/** A sentence or two for each reason. They name the better move, so they give a puzzle away. */
export function describeReasons(
  judgement: Judgement & { readonly reasons: readonly Reason[] },
  language: Language,
): string[] {
  return judgement.reasons.map((reason) =>
    describeReason(reason, judgement, language).join(messages[language].space),
  );
}

function describeReason(reason: Reason, judgement: Judgement, language: Language): string[] {
  const text = messages[language];
  const names = directionNames[language];
  const [played, best] = [names[judgement.played], names[judgement.best]];
  const side = (direction: Direction, figure: string): Side => ({ move: names[direction], figure });
  const sides = (
    figures: { played: number; best: number },
    format = formatPoints,
  ): [Side, Side] => [
    side(judgement.played, format(figures.played)),
    side(judgement.best, format(figures.best)),
  ];
  switch (reason.kind) {
    case 'risk': {
      const taken = side(judgement.played, formatShare(reason.risk));
      const risk = text.risk(
        reason.within,
        taken,
        side(reason.safer, formatShare(reason.saferRisk)),
      );
      return played === best ? [risk, text.calculatedRisk] : [risk];
    }
    case 'leavesCorner': {
      const leaves = text.leavesCorner(played, best, reason.tile);
      return reason.blocked > 0
        ? [leaves, text.cornerBlocked(formatShare(reason.blocked))]
        : [leaves];
    }
    case 'forcedFromCorner':
      return [text.forcedFromCorner(reason.tile, ...sides(reason, formatShare))];
    case 'missedMerge':
      return [text.missedMerge(played, best, reason.tile)];
    case 'brokenChain':
      return [text.brokenChain(played, best, reason.tile, reason.next)];
    case 'trappedTile':
      return [text.trappedTile(played, reason.tile)];
    case 'room':
    case 'pairs':
      return [text[reason.kind](...sides(reason))];
    case 'value': {
      const share = formatShare(1 - reason.played / reason.best);
      return [text.value(judgement.method === 'exact', ...sides(reason), share)];
    }
  }
}

/** How much was bad luck and how much bad play. Only exact points are worth quoting. */
export function describeFortune(
  review: Pick<Review, 'fortune' | 'exact'>,
  language: Language,
): string {
  const text = messages[language];
  const { lostByPlay, luck, playShare } = review.fortune;
  const blame = describeBlame(playShare, language);
  if (!review.exact) return blame;
  const points = text.exactFortune(
    formatPoints(lostByPlay),
    formatPoints(Math.abs(luck)),
    luck < 0,
  );
  return blame + text.space + points;
}

function describeBlame(playShare: number | null, language: Language): string {
  const text = messages[language];
  if (playShare === null) return text.nothingWrong;
  if (playShare === 1) return text.playAlone;
  if (playShare === 0) return text.luckAlone;
  const percent = Math.round(100 * playShare);
  return text.fortune(`${percent}%`, `${100 - percent}%`);
}

/** Says whether a try solved its puzzle, without giving the answer away if it didn't. */
export function describeAttempt({ solved, played, best }: Attempt, language: Language): string {
  const text = messages[language];
  const names = directionNames[language];
  if (!solved) return text.unsolved(names[played]);
  return played === best
    ? text.solvedBest(names[played])
    : text.solvedGood(names[played], names[best]);
}

/** Both languages write numbers alike. */
export function formatPoints(points: number): string {
  return points.toLocaleString('en', { maximumFractionDigits: points < 100 ? 1 : 0 });
}

/** Never rounds a mere chance to a certainty. */
export function formatShare(share: number): string {
  if (share >= 0.995 && share < 1 - 1e-9) return '>99%';
  return share.toLocaleString('en', { style: 'percent', maximumSignificantDigits: 2 });
}
