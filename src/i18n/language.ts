import type { Locale, Messages, Topic } from './text.ts';

/**
 * The best that is offered for a reader's locales, such as `zh-TW` or `en_GB.UTF-8`: the first
 * language that we have, in their script if we have that too. Else English.
 */
export function preferredLanguage(wanted: readonly string[], offered: readonly Locale[]): Locale {
  for (const { language, script } of wanted.flatMap(parseLocale)) {
    const found = [`${language}-${script}`, language].find((name) => offered.includes(name));
    if (found) return found;
  }
  return 'en';
}

function parseLocale(name: string): Intl.Locale[] {
  try {
    return [new Intl.Locale(name.replace(/[.@].*/, '').replaceAll('_', '-')).maximize()];
  } catch {
    // Such as "C", which names no language.
    return [];
  }
}

// Numbers and lists as each language writes them.

/** Making a format costs a hundred times as much as using one. */
const formats = new Map<string, Intl.NumberFormat>();

export function formatNumber(
  number: number,
  language: Locale,
  options: Intl.NumberFormatOptions = {},
): string {
  const key = language + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat(language, options);
  formats.set(key, format);
  return format.format(number);
}

/** What stands between two items, and in a longer list between the others and before the last. */
export interface Separators {
  readonly two: string;
  readonly middle: string;
  readonly end: string;
}

/** `Intl.ListFormat` can't join clauses, and sets Chinese words tight against digits. */
export function formatList(items: readonly (string | number)[], between: Separators): string {
  if (items.length <= 2) return items.join(between.two);
  return items.slice(0, -1).join(between.middle) + between.end + items.at(-1);
}

/** A topic of the library, whose callers may name any locale, such as `es-MX`. */
export function bundledTopic(languages: Readonly<Record<Locale, Messages>>): Topic {
  const offered = Object.keys(languages);
  return (language) =>
    languages[offered.includes(language) ? language : preferredLanguage([language], offered)];
}
