// People's names in a room: typed ones made plain and distinct, and made-up ones.
import { randomInt } from 'node:crypto';
import { checkLength, LIMITS, printable } from '#core/input';
import { describe } from '#core/input-error';
import type { Locale } from '#i18n/text';
import { note } from '#locales/online';

/** These take up room and show nothing, but Unicode doesn't count them as spaces. */
const BLANKS = /[\s\u115f\u1160\u2800\u3164\uffa0]+/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Of the invisible characters, these shape the letters or emoji beside them, as in Hindi and Persian. */
const SHAPING = /[\u200c\u200d\p{Variation_Selector}\u{e0020}-\u{e007f}]/u;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
/** No script stacks more marks than this on a letter, and a tall stack covers other lines. */
const STACKED_MARKS = /(\p{M}{4})\p{M}+/gu;

/** Empty if nothing of it would show. */
export function cleanName(typed: string): string {
  const name = printable(typed)
    .replace(BLANKS, ' ')
    .replace(INVISIBLE, (character) => (SHAPING.test(character) ? character : ''))
    .normalize('NFC')
    .replace(STACKED_MARKS, '$1')
    .replace(/ +/g, ' ')
    .trim();
  return VISIBLE.test(name.replaceAll('\ufffd', '')) ? checkLength(name, LIMITS.nameLength) : '';
}

/** Two names that differ only in case, width, spacing or invisible characters pass for one another. */
function likeness(name: string): string {
  return name.replace(INVISIBLE, '').normalize('NFKC').toLowerCase().replaceAll(' ', '');
}

/** Two Anns are "Ann" and "Ann 2". */
export function distinct(name: string, others: readonly string[]): string {
  const taken = new Set(others.map(likeness));
  const stem = printable(name.slice(0, LIMITS.nameLength - 4));
  let free = name;
  for (let number = 2; taken.has(likeness(free)); number++) free = `${stem} ${number}`;
  return free;
}

/** The first free pair of an adjective and an animal, counting from a random one. */
export function nickname(language: Locale, others: readonly string[]): string {
  const adjectives = describe(note('nickname-adjectives'), language).split(' ');
  const animals = describe(note('nickname-animals'), language).split(' ');
  const pairs = adjectives.length * animals.length;
  const nameOf = (pair: number): string => {
    const adjective = adjectives[pair % adjectives.length];
    const animal = animals[Math.floor(pair / adjectives.length) % animals.length];
    return describe(note('nickname', { adjective, animal }), language);
  };
  const first = randomInt(pairs);
  for (let pair = first; pair < first + pairs; pair++) {
    if (!others.includes(nameOf(pair))) return nameOf(pair);
  }
  return distinct(nameOf(first), others);
}
