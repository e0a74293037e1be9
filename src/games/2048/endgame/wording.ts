// An endgame's goal and its cost in words, for the page and the terminal.
import { formatNumber } from '#i18n/language';
import type { Locale } from '#i18n/text';
import { endgameText } from '#locales/endgame';
import type { EndgamePosition } from './position.ts';
import type { EndgameCost } from './solver.ts';

/** A solve that is shorter than this starts without a word. */
export const BRIEF_SECONDS = 1.5;

export function describeGoal(
  { goal, at }: Omit<EndgamePosition, 'board'>,
  language: Locale,
): string {
  const text = endgameText(language);
  return at ? text.goalAt({ goal, row: at.row + 1, column: at.column + 1 }) : text.goal({ goal });
}

export function describeCost(
  { seconds, memoryBytes, keptBytes }: EndgameCost,
  language: Locale,
): string {
  const [amount, unit] = seconds < 90 ? [seconds, 'second'] : [seconds / 60, 'minute'];
  const rough = { style: 'unit', unitDisplay: 'long', maximumSignificantDigits: 1 } as const;
  return endgameText(language).cost({
    time: formatNumber(Math.max(1, amount), language, { ...rough, unit }),
    memory: formatMegabytes(memoryBytes, language),
    kept: formatMegabytes(keptBytes, language),
  });
}

export function formatMegabytes(bytes: number, language: Locale): string {
  const style = { style: 'unit', unit: 'megabyte', maximumSignificantDigits: 2 } as const;
  return formatNumber(Math.max(0.1, bytes / 1e6), language, style);
}
