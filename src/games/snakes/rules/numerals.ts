// Numbers as people write them in answers, and whether two of them are the same.

/** `form` is the number as written, less what never matters: thousands marks, a plus, a 0 before the point. */
interface Numeral {
  readonly form: string;
  readonly numerator: bigint;
  readonly denominator: bigint;
}

/** The sign between a number's whole part and its decimals. The other one may group thousands. */
type DecimalSign = '.' | ',';

/** A longer number is compared only as text, since its power could take seconds to work out. */
const LONGEST_NUMBER = 100;

const DIGITS = String.raw`\d{1,3}(?:[ ']\d{3})+(?![\d/])(?:[.,]\d+)?|\d+(?:[.,]\d+)*|(?<![\p{L}\d])[.,]\d+`;
/** A sign after a letter, a digit or a bracket is an operator or a hyphen. */
const SIGN = String.raw`(?<![\p{L}\d)])[-+]`;
const POWER = String.raw`(?:\^|e|\*10\^)[-+]?\d{1,3}(?!\d)`;

/** Finds numbers in text whose digits are 0 to 9 and whose only spaces lie between digits. */
export const NUMBER = new RegExp(
  String.raw`((?:${SIGN})?(?:(?:\d+ )?\d+/\d+(?![.,]?\d)|(?:${DIGITS})(?:${POWER})?)%?)`,
  'u',
);

/** Unicode keeps each script's digits in a run from 0 to 9, and some runs adjoin. */
export function westernDigits(text: string): string {
  return text.replace(/(?![0-9])\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let first = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
    return String((code - first) % 10);
  });
}

/**
 * Compares two matches of `NUMBER`. `equal` is the same value in another form. 1,500 is taken for
 * thousands and 1.500 for decimals, but much of the world means the reverse, so numbers that agree
 * only in that reading are `equal` too.
 */
export function compareNumbers(key: string, said: string): 'same' | 'equal' | 'different' {
  if (key === said || key === said.replace(',', '.')) return 'same';
  const [one, other] = [key, said].map((text) => read(text, '.') ?? read(text, ','));
  if (one && one.form === other?.form) return 'same';
  if (haveOneValue(one, other) || key.replace(',', '.') === said) return 'equal';
  // Without this, 2 would pass for 2,000.
  const isAlike = key.includes(',') === said.includes(',');
  return isAlike && haveOneValue(read(key, ','), read(said, ',')) ? 'equal' : 'different';
}

function haveOneValue(one?: Numeral, other?: Numeral): boolean {
  if (!one?.denominator || !other?.denominator) return false;
  return one.numerator * other.denominator === other.numerator * one.denominator;
}

function read(text: string, point: DecimalSign): Numeral | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  const [, sign, digits, operator = '', exponent = '', percent] =
    /^([-+]?)([^^e*%]+)(?:(\^|e|\*10\^)([^%]+))?(%?)$/.exec(text) ?? [];
  const plain = digits.includes('/') ? readFraction(digits) : readDecimal(digits, point);
  if (!plain) return undefined;
  let { numerator, denominator } = plain;
  const power = BigInt(Math.abs(Number(exponent)));
  const isInverse = exponent.startsWith('-');
  if (operator === '^') {
    [numerator, denominator] = [numerator ** power, denominator ** power];
    if (isInverse) [numerator, denominator] = [denominator, numerator];
  } else if (isInverse) denominator *= 10n ** power;
  else numerator *= 10n ** power;
  return {
    form: sign.replace('+', '') + plain.form + operator + exponent + percent,
    numerator: sign === '-' ? -numerator : numerator,
    denominator: percent ? 100n * denominator : denominator,
  };
}

/** `3/4`, or `1 1/2`. */
function readFraction(form: string): Numeral {
  const [denominator, numerator, whole = 0n] = form.split(/[ /]/).map(BigInt).reverse();
  return { form, numerator: whole * denominator + numerator, denominator };
}

/** Thousands come in threes, or in twos before the last three, as in India. */
function readDecimal(text: string, point: DecimalSign): Numeral | undefined {
  const [grouped, decimals = '', ...more] = text.split(point);
  const isWhole = /^(?:\d*|[1-9]\d{0,2}(?:\D\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})$/.test(grouped);
  if (!isWhole || /\D/.test(decimals) || more.length > 0) return undefined;
  const whole = grouped.replace(/\D/g, '') || '0';
  return {
    form: `${whole}.${decimals}`,
    numerator: BigInt(whole + decimals),
    denominator: 10n ** BigInt(decimals.length),
  };
}
