// Which way a text runs.
import { splitFormulas } from '#snakes/rules/formulas';
import type { Question } from '#snakes/rules/question';

export type Direction = 'rtl' | 'ltr';

/** By its first letter outside any formula. `dir="auto"` would take the x of "$x^2$" for English. */
export function directionOf(text: string): Direction {
  const words = splitFormulas(text).flatMap((part) => (part.isFormula ? [] : part.text));
  const first = /\p{L}/u.exec(words.join(''))?.[0] ?? '';
  return /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}]/u.test(first) ? 'rtl' : 'ltr';
}

/** All choices run one way, so that their letters line up. Numbers follow their question. */
export function directionOfChoices({ ask, choices = [] }: Question): Direction {
  return directionOf([...choices, ask].join('\n'));
}
