// Numbers, rolls and moves as people type them in flags, links and fields.

import { checkText, quote } from '#core/input';
import { within } from '#core/input-error';
import { refuse } from '#locales/snakes';
import type { Roll } from '#snakes/rules/dice';
import type { Move } from '#snakes/rules/play';
import { ANSWERS } from '#snakes/rules/step';

/** Takes the full-width digits of a Chinese keyboard too. The range is the caller's to check. */
export function parseNumber(typed: string): number {
  const text = typed.normalize('NFKC').trim();
  if (text === '') throw refuse('no-number');
  if (!/^-?\d{1,15}(?:\.\d+)?$/.test(text)) throw refuse('not-a-number', { text: quote(typed) });
  return Number(text);
}

export function formatRoll(roll: Roll): string {
  return roll.join('+');
}

export function parseRoll(text: string): Roll {
  checkText('roll', '3+4', text);
  if (!/^\d{1,9}(?:\+\d{1,9}){0,9}$/.test(text)) throw refuse('bad-roll', { text: quote(text) });
  return text.split('+').map(Number);
}

/** A roll, `right`, `wrong` or `unsure`. */
export function parseMove(text: string): Move {
  const answer = ANSWERS.find((word) => word === text.toLowerCase());
  return answer ? { answer } : { roll: parseRoll(text) };
}

/** `3,5,6`, or `3+4,1+1` for two dice, or with answers among the rolls: `3,right,5`. */
export function parseMoves(text: string): Move[] {
  const joined = checkText('rolls', '3,5,6', text)
    .replace(/\s+/g, ' ')
    .replace(/ ?\+ ?/g, '+');
  const words = joined.split(/[ ,，]+/).filter(Boolean);
  return words.map((word, index) => within({ move: index + 1 }, () => parseMove(word)));
}
