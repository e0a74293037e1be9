import { quote } from '#core/text';
import { refuse } from '#locales/board-files';

/** What spreadsheets and people put around a number: '3, #3, "square 3", 第3格. */
const DRESSED =
  /^['#*第]*(?:squares? ?)?([-+]?\d[\d,.' ]*?(?:e[-+]?\d+)?)(?: ?squares?|格|\.|\*+)?$/i;
const THOUSANDS = /^[-+]?\d[,' ]\d{3}(?:\.\d+)?$/;
const LONGEST_NUMBER = 40;

/** The number in a cell or a string, with its sign if it has one. Undefined if there is none. */
export function numeral(text: string): string | undefined {
  const trimmed = text.trim();
  if (trimmed.length > LONGEST_NUMBER) return undefined;
  const digits = DRESSED.exec(trimmed.normalize('NFKC').replace('−', '-'))?.[1];
  if (digits === undefined) return undefined;
  const plain = THOUSANDS.test(digits) ? digits.replace(/[,' ]/, '') : digits.replace(',', '.');
  return Number.isNaN(Number(plain)) ? undefined : plain;
}

/** Fractions pass, so that the rules can refuse them in their own words. */
export function parseNumber(text: string): number {
  const plain = numeral(text);
  if (plain === undefined) throw refuse('not-a-number', { text: quote(text) });
  // Only these could be squares if the point were a thousands separator.
  if (/^[12]\.\d{3}$/.test(plain)) throw refuse('unclear-number', { text: quote(text) });
  return Number(plain);
}
