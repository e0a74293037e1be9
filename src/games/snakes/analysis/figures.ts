// Numbers, chances, times and lists of squares, as people say them.
import { formatNumber as formatIn, formatList } from '#i18n/format';
import type { Locale } from '#i18n/text';
import { analysisText } from '#locales/analysis';

/** Each unit's length in minutes, and the amount from which the next unit is used. */
const TIME_UNITS: readonly { unit: string; minutes: number; most: number }[] = [
  { unit: 'second', minutes: 1 / 60, most: 90 },
  { unit: 'minute', minutes: 1, most: 120 },
  { unit: 'hour', minutes: 60, most: 48 },
  { unit: 'day', minutes: 1440, most: 730 },
];
const YEAR = { unit: 'year', minutes: 525_960 } as const;
const MOST_LISTED = 12;

export function formatNumber(value: number, language: Locale, decimals = 1): string {
  if (Math.abs(value) >= 1e15) return value.toExponential(2);
  return formatIn(value, language, { maximumFractionDigits: decimals });
}

/** Never rounds a chance that is possible to 0%, or one that isn't certain to 100%. */
export function formatChance(chance: number, language: Locale): string {
  if (chance > 0 && chance < 0.0005) return `<${formatNumber(0.1, language)}%`;
  if (chance >= 0.9995 && chance < 1 - 1e-12) return `>${formatNumber(99.9, language)}%`;
  return `${formatNumber(chance * 100, language)}%`;
}

/** "9 minutes", in the unit that suits the size. */
export function formatDuration(minutes: number, language: Locale): string {
  const scale = TIME_UNITS.find((unit) => minutes < unit.minutes * unit.most) ?? YEAR;
  const amount = minutes / scale.minutes;
  return analysisText(language).duration({
    amount: Number(amount.toFixed(amount < 3 ? 1 : 0)),
    unit: scale.unit,
  });
}

/** Rising squares, with runs joined: "7, 9 and 94–99". */
export function formatSquares(squares: readonly number[], language: Locale): string {
  const firsts = squares.filter((square, index) => squares[index - 1] !== square - 1);
  const lasts = squares.filter((square, index) => squares[index + 1] !== square + 1);
  const runs = firsts.map((first, run) =>
    first === lasts[run] ? `${first}` : `${first}–${lasts[run]}`,
  );
  const { list, more } = analysisText(language);
  const unlisted = runs.length - MOST_LISTED;
  return formatList(
    unlisted > 0 ? [...runs.slice(0, MOST_LISTED), more({ count: unlisted })] : runs,
    list,
  );
}

/** The beginning of a list whose order matters. */
export function formatSequence(items: readonly (string | number)[]): string {
  const shown = items.slice(0, 2 * MOST_LISTED);
  return `${shown.join(' ')}${shown.length < items.length ? ' …' : ''}`;
}
