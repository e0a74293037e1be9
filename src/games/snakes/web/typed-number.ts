import { inputErrors } from '#core/input-error';
import { quote } from '#core/text';

const refuse = inputErrors({
  en: { 'not-a-number': (text: string) => `${text} is not a number.` },
  zh: { 'not-a-number': (text) => `${text} 不是数字。` },
});

/** Takes the full-width digits of a Chinese keyboard too. The range is the caller's to check. */
export function parseNumber(typed: string): number {
  const text = typed.normalize('NFKC').trim();
  if (!/^-?\d{1,15}(?:\.\d+)?$/.test(text)) throw refuse('not-a-number', quote(typed));
  return Number(text);
}
