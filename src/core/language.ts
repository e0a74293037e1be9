export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One thing in every language. */
export type Translated<T = string> = Readonly<Record<Language, T>>;

/** Declares texts. English sets the shape, so a missing translation fails to compile. */
export function catalogue<Texts>(texts: { en: Texts; zh: NoInfer<Texts> }): Translated<Texts> {
  return texts;
}

export function translate<T>(say: (language: Language) => T): Translated<T> {
  return { en: say('en'), zh: say('zh') };
}

/** The first language we speak among locales such as `zh-CN` or `en_GB.UTF-8`, else English. */
export function preferredLanguage(locales: readonly string[]): Language {
  const spoken = locales.flatMap((locale) =>
    LANGUAGES.filter((language) => locale.toLowerCase().split(/[-_.]/)[0] === language),
  );
  return spoken.at(0) ?? 'en';
}

const englishPlurals = new Intl.PluralRules('en');

/** "1 roll", "1,200 rolls". Chinese needs no counterpart. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${englishPlurals.select(count) === 'one' ? one : many}`;
}
