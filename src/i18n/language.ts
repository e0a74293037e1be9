import type { Locale } from './text.ts';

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
