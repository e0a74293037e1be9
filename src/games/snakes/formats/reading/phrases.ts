// Jumps as people type them: "3 -> 11, 6 -> 17", "a snake from 14 down to 4", "梯子：3到11".
import { within } from '#core/place';
import type { DraftJump } from './draft.ts';
import { jumpBetween } from './ends.ts';
import type { Token } from './tokens.ts';
import { isMark, isNumeric } from './tree.ts';
import { type Kind, type Meaning, meaningOf, type Role } from './vocabulary.ts';

const FORWARD = /^(?:[-=~]*>+|[→⇒⟶⟹➔➜➝➞➡⮕⇨↦↗↘↑↓⬆⬇▶►»])$/;
const BACKWARD = /^(?:<[-=]+|[←⇐⟵⬅])$/;
/** What may stand between the two squares of a jump, beside arrows and words. */
const PLAIN_JOIN = /^(?:-+|\.\.+|[,;:=~|*#()[\]"'/…])$/;
const FILLER =
  /^(?:a|an|the|and|on|of|up|down|go|goes|going|leads?|climbs?|takes?|you|back|is|第|和|号|號)$/i;
const INITIALS: Readonly<Record<string, Kind | undefined>> = { l: 'ladder', s: 'snake' };
const EMOJI: Readonly<Record<string, Kind | undefined>> = { '🪜': 'ladder', '🐍': 'snake' };
const END_ROLES: readonly (Role | undefined)[] = [
  'from',
  'to',
  'head',
  'tail',
  'foot',
  'top',
  'bottom',
];

/** The tokens before a number, or after the last one. */
type Gap = readonly Token[];

export function isArrow(token: Pick<Token, 'text'>): boolean {
  return FORWARD.test(token.text);
}

/** Undefined unless every number is plainly one end of a jump. */
export function readPhrases(tokens: readonly Token[], section?: Kind): DraftJump[] | undefined {
  const { numbers, gaps } = splitAtNumbers(tokens);
  if (isNumbered(gaps)) {
    numbers.shift();
    gaps.splice(0, 2, [...gaps[0], ...gaps[1]]);
  }
  if (numbers.length === 0 || numbers.length % 2 === 1 || !pairsPlainly(gaps)) return undefined;

  // The kind comes before its jumps, or else after each: "3 -> 11 (ladder)".
  const kindFollows = !kindIn(gaps[0]) && kindIn(gaps[numbers.length]) !== undefined;
  const jumps: DraftJump[] = [];
  let leading = section;
  for (let index = 0; index < numbers.length; index += 2) {
    const [before, inside, after] = gaps.slice(index, index + 3);
    const [first, second] = numbers.slice(index, index + 2);
    if (!kindFollows) leading = kindIn(before) ?? leading;
    const kind = kindIn(inside) ?? (kindFollows ? kindIn(after) : undefined) ?? leading;
    const { line } = first;
    const ends = endsOf(before, inside);
    jumps.push({
      line,
      ...within({ line }, () => jumpBetween(ends, [first.text, second.text], kind)),
    });
  }
  return jumps;
}

function splitAtNumbers(tokens: readonly Token[]): { numbers: Token[]; gaps: Gap[] } {
  const numbers: Token[] = [];
  const gaps: Token[][] = [[]];
  for (const token of tokens) {
    if (!isNumeric(token)) gaps[numbers.length].push(token);
    else gaps[numbers.push(token)] = [];
  }
  return { numbers, gaps };
}

/** "1. 3 -> 11" and "Ladder 1: 3 -> 11" begin with a number that is no square. */
function isNumbered(gaps: readonly Gap[]): boolean {
  if (gaps.length !== 4) return false;
  const [lead, [mark], inside] = gaps;
  if (isMark(mark, '.', ')')) return true;
  return (
    isMark(mark, ':') &&
    kindIn(lead) !== undefined &&
    !inside.some((token) => isMark(token, ',', ':'))
  );
}

function pairsPlainly(gaps: readonly Gap[]): boolean {
  const last = gaps.length - 1;
  const insides = gaps.filter((_, index) => index % 2 === 1);
  const betweens = gaps.filter((_, index) => index % 2 === 0 && index > 0 && index < last);
  const spelling = (gap: Gap): string => gap.map(({ text }) => text).join(' ');
  const joins = new Set(insides.map(spelling));
  // "3,11,6,17" could as well be a row of a table whose columns we don't know.
  if (betweens.some((gap) => joins.has(spelling(gap)) || gap.some(isStrongJoin))) return false;
  // "1,200-1,050" and "3,5;11,5" are not four squares.
  if (betweens.some((gap) => spelling(gap) === '-') || !insides.every(joinsEnds)) return false;
  if (listsOneEnd(gaps[0], insides[0])) return false;
  if (gaps.some((gap) => kindIn(gap))) return true;
  // "Ages 5 to 8" and "2-4 players" are not jumps, though "3,11,the long one" is.
  const remark = gaps[last].findIndex((token) => token.type === 'mark');
  const close = [
    ...gaps.slice(0, last).flat(),
    ...(remark < 0 ? gaps[last] : gaps[last].slice(0, remark)),
  ];
  return insides.length > 1 || insides[0].some(isStrongJoin) || !close.some(isForeign);
}

/** "from,3,14" and "heads: 14, 19" begin a table that lies on its side. */
function listsOneEnd(lead: Gap, inside: Gap): boolean {
  const isList = inside.every((token) => isMark(token, ',', ';', '|'));
  return isList && new Set(lead.map(endRole).filter(Boolean)).size === 1;
}

function isStrongJoin(token: Token): boolean {
  return token.type === 'mark' && (isArrow(token) || BACKWARD.test(token.text));
}

function joinsEnds(gap: Gap): boolean {
  if (gap.some((token) => isStrongJoin(token) || endRole(token))) return true;
  const isCell = isMark(gap[0], ',', ';', '|');
  return gap.every((token) =>
    token.type === 'mark'
      ? PLAIN_JOIN.test(token.text) || EMOJI[token.text]
      : isCell && kindOf(token),
  );
}

function isForeign(token: Token): boolean {
  return (
    token.type !== 'mark' &&
    token.text !== '' &&
    !FILLER.test(token.text) &&
    !meaningOf(token.text).role
  );
}

function kindOf({ text }: Token): Kind | undefined {
  return text.length > 2 || /\p{sc=Han}/u.test(text)
    ? meaningOf(text).kind
    : (INITIALS[text.toLowerCase()] ?? EMOJI[text]);
}

/** Undefined where the gap names both kinds, as "snakes and ladders" does. */
export function kindIn(gap: Gap): Kind | undefined {
  // The s of "Sam's" names nothing.
  const named = gap.filter((_, index) => !isMark(gap[index - 1], "'", '’'));
  const kinds = new Set(named.map(kindOf).filter(Boolean));
  return kinds.size === 1 ? [...kinds][0] : undefined;
}

export function endRole(token: Token): Role | undefined {
  const role = token.type === 'mark' ? undefined : meaningOf(token.text).role;
  return END_ROLES.includes(role) ? role : undefined;
}

/** The start comes first, unless an arrow or the words say otherwise: "to 11 from 3". */
function endsOf(before: Gap, inside: Gap): [Meaning, Meaning] {
  if (inside.some(({ text }) => BACKWARD.test(text))) return [{ role: 'to' }, { role: 'from' }];
  const [first, second] = [before, inside].map((gap) => gap.map(endRole).findLast(Boolean));
  if (first && second && first !== second) return [{ role: first }, { role: second }];
  return second === 'from'
    ? [{ role: 'to' }, { role: 'from' }]
    : [{ role: 'from' }, { role: 'to' }];
}
