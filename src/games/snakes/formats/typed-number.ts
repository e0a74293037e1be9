// Numbers, rolls and moves as people type them in flags, links and fields.
import { quote } from '#core/text';
import { refuse } from '#locales/snakes-link';

/** Takes the full-width digits of a Chinese keyboard too. The range is the caller's to check. */
export function parseNumber(typed: string): number {
  const text = typed.normalize('NFKC').trim();
  if (text === '') throw refuse('no-number');
  if (!/^-?\d{1,15}(?:\.\d+)?$/.test(text)) throw refuse('not-a-number', { text: quote(typed) });
  return Number(text);
}
