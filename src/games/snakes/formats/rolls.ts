import { checkText } from '#core/arguments';
import { within } from '#core/place';
import { quote } from '#core/text';
import { refuse } from '#locales/snakes';
import type { Roll } from '#snakes/rules/dice';

export function formatRoll(roll: Roll): string {
  return roll.join('+');
}

export function parseRoll(text: string): Roll {
  checkText('roll', '3+4', text);
  if (!/^\d{1,9}(?:\+\d{1,9}){0,9}$/.test(text)) throw refuse('bad-roll', { text: quote(text) });
  return text.split('+').map(Number);
}

/** `3,5,6`, or `3+4,1+1` for two dice. */
export function parseRolls(text: string): Roll[] {
  const joined = checkText('rolls', '3,5,6', text)
    .replace(/\s+/g, ' ')
    .replace(/ ?\+ ?/g, '+');
  const words = joined.split(/[ ,，]+/).filter(Boolean);
  return words.map((word, index) => within({ move: index + 1 }, () => parseRoll(word)));
}
