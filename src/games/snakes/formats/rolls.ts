import { checkText } from '#core/arguments';
import { inputErrors, within } from '#core/input-error';
import { quote } from '#core/text';
import type { Roll } from '#snakes/rules/dice';

const refuse = inputErrors({
  en: { 'bad-roll': (text: string) => `${text} is not a roll such as 5, or 3+4 for two dice.` },
  zh: { 'bad-roll': (text) => `${text} 不是有效的点数（如 5；两个骰子写成 3+4）。` },
});

export function formatRoll(roll: Roll): string {
  return roll.join('+');
}

export function parseRoll(text: string): Roll {
  checkText('roll', '3+4', text);
  if (!/^\d{1,9}(?:\+\d{1,9}){0,9}$/.test(text)) throw refuse('bad-roll', quote(text));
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
