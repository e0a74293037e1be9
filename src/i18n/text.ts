// Text is data in locales/, compiled into one module for each topic. These are the parts that
// those modules are made of, and the types in which text travels until its reader is known.

/** The name of a folder in locales/. The library takes any locale, and uses the nearest that it has. */
export type Locale = string;

/** A text, or a section of texts, in whichever language it is asked for. */
export type Localized<Text = string> = (language: Locale) => Text;

/** What a message may hold in its gaps. */
export type Value = string | number | boolean;
export type Values = Readonly<Record<string, Value>>;

export type Message = string | ((values: Values) => string);
export interface Messages {
  readonly [key: string]: Message | Messages;
}

/** One file's messages. Undefined for a language that the page has not downloaded. */
export type Topic = Localized<Messages | undefined>;

/** The sections of a topic that hold its errors and notes, by code. */
export interface NoteSections {
  readonly errors?: Messages;
  readonly notes?: Messages;
}

/** The values that a message takes, as an argument list. */
export type ValuesOf<Text> = Text extends (values: infer Given) => string ? [values: Given] : [];

export function section<Texts>(topic: Topic, name: string): Localized<Texts> {
  return (language) => topic(language)?.[name] as Texts;
}

/** A partial translation over the language that it falls back to. */
export function overlay(base: Messages, own: Messages): Messages {
  const merged = Object.entries(base).map(([key, text]) => [
    key,
    typeof text === 'object' ? overlay(text, (own[key] ?? {}) as Messages) : (own[key] ?? text),
  ]);
  return Object.fromEntries(merged);
}

export function word(message: Message, values: Values = {}): string {
  return typeof message === 'string' ? message : message(values);
}

/**
 * One message, to be worded later.
 * @example notify(phrase(pageText, 'copied'))
 */
export function phrase<Texts, Key extends keyof Texts>(
  texts: Localized<Texts>,
  key: Key,
  ...[values]: ValuesOf<Texts[Key]>
): Localized {
  return (language) => word(texts(language)[key] as Message, values as Values);
}

/** `phrase` for declarations such as a command's flags, whose types a generic call would hide. */
export function phrasesOf<Key extends string>(
  texts: Localized<Readonly<Record<Key, string>>>,
): (key: Key) => Localized {
  return (key) => (language) => texts(language)[key];
}
