// Jumps as people type them: "3 -> 11, 6 -> 17", "a snake from 14 down to 4", "梯子：3到11".
import { within } from '#core/input-error';
import type { BoardBuilder, Context } from './builder.ts';
import { jumpBetween } from './fields.ts';
import { isArrow, isMark, isNumeric, type Token } from './syntax.ts';
import { type Kind, meaningOf, type Role } from './vocabulary.ts';

const BACKWARD = /^(?:<[-=]+|[←⇐⟵⬅])$/;
/** What may stand between the two squares of a jump, beside arrows and words. */
const PLAIN_JOIN = /^(?:-+|\.\.+|[,;:=~|*#()[\]"'/…🪜🐍])$/u;
const FILLER =
  /^(?:a|an|the|and|on|of|up|down|go|goes|going|leads?|climbs?|takes?|you|back|is|there|第|和|号|號)$/i;
const SHORT_KINDS: Partial<Record<string, Kind>> = {
  l: 'ladder',
  s: 'snake',
  '🪜': 'ladder',
  '🐍': 'snake',
};
const END_ROLE = /^(?:from|to|head|tail|foot|top|bottom)$/;

/** The tokens before a number, or after the last one. */
type Gap = readonly Token[];

/** If every number is clearly an end of a jump, adds those jumps and returns true. */
export function readPhrases(
  builder: BoardBuilder,
  tokens: readonly Token[],
  context: Context,
): boolean {
  const numbers = tokens.filter(isNumeric);
  const gaps: Token[][] = [[]];
  for (const token of tokens) {
    if (isNumeric(token)) gaps.push([]);
    else gaps[gaps.length - 1].push(token);
  }
  if (isNumbered(gaps)) {
    numbers.shift();
    gaps.splice(0, 2, [...gaps[0], ...gaps[1]]);
  }
  if (numbers.length === 0 || numbers.length % 2 === 1 || !pairsPlainly(gaps)) return false;

  // The kind comes before its jumps, or else after each: "3 -> 11 (ladder)".
  const kindFollows = !kindIn(gaps[0]) && kindIn(gaps[numbers.length]) !== undefined;
  let leading = context.kind;
  for (let index = 0; index < numbers.length; index += 2) {
    const [before, inside, after] = gaps.slice(index, index + 3);
    if (!kindFollows) leading = kindIn(before) ?? leading;
    const kind = kindIn(inside) ?? (kindFollows ? kindIn(after) : undefined) ?? leading;
    const ends = rolesOf(before, inside).map((role, end) => ({
      role,
      text: numbers[index + end].text,
    }));
    const { line } = numbers[index];
    builder.addJump({ ...context, line, ...within({ line }, () => jumpBetween(ends, kind)) });
    if (after.some(isUnknownWord)) builder.remarks.add(line);
  }
  return true;
}

/** "1. 3 -> 11" and "Ladder 1: 3 -> 11" begin with a number that is not a square. */
function isNumbered(gaps: readonly Gap[]): boolean {
  if (gaps.length !== 4) return false;
  const [lead, [mark], inside] = gaps;
  if (isMark(mark, '.', ')')) return true;
  return (
    isMark(mark, ':') && Boolean(kindIn(lead)) && !inside.some((token) => isMark(token, ',', ':'))
  );
}

function pairsPlainly(gaps: readonly Gap[]): boolean {
  const last = gaps.length - 1;
  const insides = gaps.filter((_, index) => index % 2 === 1);
  const betweens = gaps.filter((_, index) => index % 2 === 0 && index > 0 && index < last);
  const spelling = (gap: Gap): string => gap.map(({ text }) => text).join(' ');
  // "3,11,6,17" could be a row of unknown columns, and "1,200-1,050" is not four squares.
  const joins = new Set([...insides.map(spelling), '-']);
  if (betweens.some((gap) => joins.has(spelling(gap)) || gap.some(isAnyArrow))) return false;
  // "from,3,14" and "heads: 14, 19" begin a table whose columns are written as rows.
  const isList = insides[0].every((token) => isMark(token, ',', ';', '|'));
  if (isList && new Set(gaps[0].map(endRole).filter(Boolean)).size === 1) return false;
  if (!insides.every(joinsEnds)) return false;
  if (gaps.some((gap) => kindIn(gap)) || insides.length > 1 || insides[0].some(isAnyArrow))
    return true;
  // "Ages 5 to 8" and "2-4 players" are not jumps, though "3,11,the long one" is.
  const remark = gaps[last].findIndex((token) => token.type === 'mark');
  return ![...gaps[0], ...gaps[1], ...gaps[last].slice(0, remark < 0 ? undefined : remark)].some(
    isUnknownWord,
  );
}

function isAnyArrow(token: Token): boolean {
  return isArrow(token) || (token.type === 'mark' && BACKWARD.test(token.text));
}

function joinsEnds(gap: Gap): boolean {
  // In "6 -> L7", the letter is a typo for a digit.
  if (/^[LSs]$/.test(gap.at(-1)?.text ?? '')) return false;
  if (gap.some((token) => isAnyArrow(token) || endRole(token))) return true;
  const isCell = isMark(gap[0], ',', ';', '|');
  return gap.every((token) =>
    token.type === 'mark' ? PLAIN_JOIN.test(token.text) : isCell && kindOf(token),
  );
}

function isUnknownWord(token: Token): boolean {
  const { type, text } = token;
  return (
    type !== 'mark' && text !== '' && !FILLER.test(text) && !meaningOf(text).role && !kindOf(token)
  );
}

function kindOf({ text }: Token): Kind | undefined {
  return text.length > 2 || /\p{sc=Han}/u.test(text)
    ? meaningOf(text).kind
    : SHORT_KINDS[text.toLowerCase()];
}

/** The kind of jump that is named. Undefined if both are, as in "snakes and ladders". */
export function kindIn(gap: Gap): Kind | undefined {
  // The s of "Sam's" is not short for snake.
  const named = gap.filter((_, index) => !isMark(gap[index - 1], "'", '’'));
  const kinds = new Set(named.map(kindOf).filter(Boolean));
  return kinds.size === 1 ? [...kinds][0] : undefined;
}

export function endRole(token: Token): Role | undefined {
  const role = token.type === 'mark' ? undefined : meaningOf(token.text).role;
  return END_ROLE.test(role ?? '') ? role : undefined;
}

/** The start comes first, unless an arrow or the words say otherwise: "to 11 from 3". */
function rolesOf(before: Gap, inside: Gap): Role[] {
  if (inside.some(({ text }) => BACKWARD.test(text))) return ['to', 'from'];
  const [first, second] = [before, inside].map((gap) => gap.map(endRole).findLast(Boolean));
  if (first && second && first !== second) return [first, second];
  return second === 'from' ? ['to', 'from'] : ['from', 'to'];
}
