// Numbers as people say them.
import type { Language } from '#core/language';
import { messages, type TimeUnit } from './messages.ts';

/** Each unit in minutes, and how many of it there are before the next takes over. */
const TIME_UNITS: readonly { unit: TimeUnit; minutes: number; most: number }[] = [
  { unit: 'second', minutes: 1 / 60, most: 90 },
  { unit: 'minute', minutes: 1, most: 120 },
  { unit: 'hour', minutes: 60, most: 48 },
  { unit: 'day', minutes: 1440, most: 730 },
];
const YEAR = { unit: 'year', minutes: 525_960 } as const;
const MOST_LISTED = 12;

export function formatNumber(value: number, decimals = 1): string {
  if (Math.abs(value) >= 1e15) return value.toExponential(2);
  return value.toLocaleString('en', { maximumFractionDigits: decimals });
}

/** Never rounds a chance that is possible to 0%, or one that isn't certain to 100%. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.0005) return '<0.1%';
  if (chance >= 0.9995 && chance < 1 - 1e-12) return '>99.9%';
  return `${formatNumber(chance * 100)}%`;
}

/** "9 minutes", in the unit that suits the size. */
export function formatDuration(minutes: number, language: Language): string {
  const scale = TIME_UNITS.find((unit) => minutes < unit.minutes * unit.most) ?? YEAR;
  const amount = minutes / scale.minutes;
  return messages[language].duration(formatNumber(amount, amount < 3 ? 1 : 0), scale.unit);
}

/** Rising squares, with runs joined: "7, 9 and 94–99". */
export function formatSquares(squares: readonly number[], language: Language): string {
  const firsts = squares.filter((square, index) => squares[index - 1] !== square - 1);
  const lasts = squares.filter((square, index) => squares[index + 1] !== square + 1);
  const runs = firsts.map((first, run) =>
    first === lasts[run] ? `${first}` : `${first}–${lasts[run]}`,
  );
  const { list, more } = messages[language];
  const unlisted = runs.length - MOST_LISTED;
  return list(unlisted > 0 ? [...runs.slice(0, MOST_LISTED), more(unlisted)] : runs);
}

/** The beginning of a list whose order matters. */
export function formatSequence(items: readonly (string | number)[]): string {
  const shown = items.slice(0, 2 * MOST_LISTED);
  return `${shown.join(' ')}${shown.length < items.length ? ' …' : ''}`;
}
