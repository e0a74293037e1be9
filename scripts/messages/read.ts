// Reads locales/, and finds where a translation doesn't fit the English.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse, type Token } from '@messageformat/parser';

/** The command speaks these, so they must have every message. */
const COMPLETE_LANGUAGES = ['en', 'zh'];

export interface Tree {
  readonly [key: string]: string | Tree;
}

/** By language, then by topic. */
export type Locales = Readonly<Record<string, Readonly<Record<string, Tree>>>>;

export function readLocales(folder: string): Locales {
  const languages = readdirSync(folder, { withFileTypes: true }).filter((it) => it.isDirectory());
  return Object.fromEntries(languages.map(({ name }) => [name, readTopics(join(folder, name))]));
}

function readTopics(folder: string): Record<string, Tree> {
  const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
  return Object.fromEntries(
    files.map((file) => {
      try {
        const text = new TextDecoder().decode(readFileSync(join(folder, file)));
        return [basename(file, '.json'), JSON.parse(text)];
      } catch (cause) {
        throw new Error(`${join(folder, file)}: ${String(cause)}`);
      }
    }),
  );
}

/** Every message under its dotted path. */
export function flatten(tree: Tree, prefix = ''): Map<string, string> {
  return new Map(
    Object.entries(tree).flatMap(([key, text]) =>
      typeof text === 'string' ? [[prefix + key, text]] : [...flatten(text, `${prefix}${key}.`)],
    ),
  );
}

/** One use of a value. One that isn't shown only chooses between wordings. */
export interface Gap {
  readonly name: string;
  readonly isNumber: boolean;
  readonly isShown: boolean;
}

export function gapsOf(message: string): Gap[] {
  const gaps = (tokens: readonly Token[], counted = ''): Gap[] =>
    tokens.flatMap((token): Gap[] => {
      if (token.type === 'content') return [];
      if (token.type === 'octothorpe') return [{ name: counted, isNumber: true, isShown: true }];
      const isNumber = token.type !== 'argument' && token.type !== 'select';
      if (!('cases' in token)) return [{ name: token.arg, isNumber, isShown: true }];
      const inner = token.cases.flatMap((it) => gaps(it.tokens, isNumber ? token.arg : counted));
      return [{ name: token.arg, isNumber, isShown: false }, ...inner];
    });
  return gaps(parse(message));
}

export function findFaults(locales: Locales): string[] {
  const english = flatten(locales.en);
  return Object.entries(locales).flatMap(([language, topics]) => {
    const own = flatten(topics);
    const mustBeWhole = COMPLETE_LANGUAGES.includes(language);
    const missing = [...english.keys()].filter((key) => mustBeWhole && !own.has(key));
    return [
      ...missing.map((key) => `${key} is missing`),
      ...[...own].flatMap(([key, text]) =>
        compare(text, english.get(key)).map((it) => `${key} ${it}`),
      ),
    ].map((fault) => `locales/${language}: ${fault}.`);
  });
}

function compare(text: string, english: string | undefined): string[] {
  if (english === undefined) return ['is not a key of the English'];
  try {
    const [own, wanted] = [gapsOf(text), gapsOf(english)];
    // English may pass a whole sentence through, where a language builds its own from the parts.
    if (/^\{\w+\}$/.test(english) && own.length > 0) return [];
    const unknown = own.filter(({ name }) => !wanted.some((gap) => gap.name === name));
    const dropped = wanted.filter(
      ({ name, isShown }) => isShown && !own.some((gap) => gap.name === name),
    );
    const blank = wanted.length > 0 && own.length === 0 && dropped.length === 0;
    return [
      ...unknown.map(({ name }) => `has {${name}}, which the English has not`),
      ...dropped.map(({ name }) => `leaves out {${name}}`),
      ...(blank ? [`must use a value, as in {${wanted[0].name}, select, other {…}}`] : []),
    ];
  } catch (cause) {
    return [`can't be read: ${String(cause)}`];
  }
}
