// The page's topics. Each is downloaded with the code that imports it, in the language in use.
import type { Locale, Messages, Topic } from './text.ts';

export type Downloads = Readonly<Record<Locale, () => Promise<{ default: Messages }>>>;

/** The topics that the page's code has imported so far, by name. */
export const topics = new Map<string, Topic>();
const downloaders: ((language: Locale) => Promise<void>)[] = [];
/** More than one after a switch, since the old language shows until the new one has come. */
const languages = new Set<Locale>();
const pending = new Set<Promise<void>>();

export function downloadedTopic(name: string, downloads: Downloads): Topic {
  const arrived = new Map<Locale, Messages>();
  const download = async (language: Locale): Promise<void> => {
    arrived.set(language, (await downloads[language]()).default);
  };
  downloaders.push(download);
  for (const language of languages) {
    const arrival = download(language).finally(() => pending.delete(arrival));
    pending.add(arrival);
  }
  const topic: Topic = (language) => arrived.get(language);
  topics.set(name, topic);
  return topic;
}

/** Fetches every topic so far in this language, and those that come later. */
export async function downloadLanguage(language: Locale): Promise<void> {
  languages.add(language);
  await Promise.all(downloaders.map((download) => download(language)));
}

/** The build passes each `import()` of the page through this, so no code runs before its text. */
export async function withText<Module>(module: Module): Promise<Module> {
  await Promise.all(pending);
  return module;
}
