// Turns locales/ into modules. The page needs no `eval`, and each message gets a type.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/compile-module.js';
import { findFaults, flatten, gapsOf, type Locales, readLocales, type Tree } from './read.ts';

/** A language with this topic is offered by the command, and bundled whole with the library. */
const TERMINAL_TOPIC = 'terminal';

/** The sections whose messages travel as notes, with the export that makes each and its source. */
const MAKERS: Readonly<Record<string, { as: string; by: string }>> = {
  errors: { as: 'refuse', by: 'errorsOf' },
  notes: { as: 'note', by: 'notesOf' },
};
const DOWNLOADED_NOTES = `import { topics } from '#i18n/download';
export const notesIn = (name, language) =>
  topics.get(name)?.(language) ?? topics.get('notes')?.(language)?.[name];\n`;
const NOTHING_TO_LOAD = 'export async function loadNotes(_topic: string): Promise<void> {}\n';

/** Touches only the files that change, so that a watcher reloads no more than it must. */
export function writeMessages(source = 'locales', output = 'src/i18n/generated'): void {
  const files = compile(readLocales(source));
  for (const [name, text] of files) {
    const path = join(output, name);
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  for (const name of readdirSync(output, { recursive: true, encoding: 'utf8' })) {
    if (name.endsWith('.ts') && !files.has(name.replaceAll('\\', '/'))) rmSync(join(output, name));
  }
}

/**
 * Files by path. `text/` holds each language's messages. A topic's typed module comes in three
 * forms: `bundled/` for Node and bundlers, `downloaded/` for the page, `wordless/` for its workers.
 * Two more modules come in each form: `note-texts` looks up a note's message, and `notes` downloads
 * the messages that the page lacks.
 */
function compile(locales: Locales): Map<string, string> {
  const faults = findFaults(locales);
  if (faults.length > 0) throw new Error(faults.join('\n'));
  const languages = Object.keys(locales).sort();
  const bundled = languages.filter((language) => locales[language][TERMINAL_TOPIC]);
  const topics = Object.keys(locales.en);
  const files = new Map<string, string>();
  for (const topic of topics) {
    for (const language of languages) {
      files.set(`text/${language}/${topic}.ts`, textModule(locales, language, topic));
    }
    const typed = (source: string): string => source + typedExports(locales, topic);
    files.set(`bundled/${topic}.ts`, typed(bundledSource(topic, bundled)));
    files.set(`downloaded/${topic}.ts`, typed(downloadedSource(topic, languages)));
    files.set(`wordless/${topic}.ts`, typed('const topic = () => undefined;\n'));
  }
  files.set('bundled/languages.ts', languageList(bundled));
  files.set('downloaded/languages.ts', languageList(languages));
  const notes = notesAsTopic(locales);
  for (const language of languages) {
    files.set(`text/${language}/notes.ts`, textModule(notes, language, 'notes'));
  }
  files.set('bundled/note-texts.ts', bundledNotes(languages));
  files.set('downloaded/note-texts.ts', DOWNLOADED_NOTES);
  files.set('wordless/note-texts.ts', 'export const notesIn = () => undefined;\n');
  files.set('bundled/notes.ts', NOTHING_TO_LOAD);
  files.set('downloaded/notes.ts', notesLoader(languages));
  files.set('wordless/notes.ts', NOTHING_TO_LOAD);
  return files;
}

function textModule(locales: Locales, language: string, topic: string): string {
  const own = locales[language][topic] ?? {};
  const compiled = compileModule(new MessageFormat(language, { strictPluralKeys: false }), own)
    // A message without values is a plain string.
    .replace(/^( *\S+): \(\) => /gm, '$1: ')
    // A number's format is made when it is first used, since the first one takes Node 15 ms.
    .replace(/var nf = (new Intl.+);\n(.*)nf\.format/g, 'var nf;\n$2(nf ??= $1).format')
    .replace('export default', 'const own =');
  const head = `// @ts-nocheck\nimport { type Messages, overlay } from '#i18n/text';\n${compiled};\n`;
  if (flatten(own).size === flatten(locales.en[topic]).size) {
    return `${head.replace(', overlay', '')}export default own as Messages;\n`;
  }
  // Traditional Chinese falls back to Chinese, and that to English.
  const parent = language.replace(/-?[^-]+$/, '');
  const base = `../${locales[parent] ? parent : 'en'}/${topic}.ts`;
  return `${head}import base from '${base}';\nexport default overlay(base, own) as Messages;\n`;
}

function bundledSource(topic: string, languages: readonly string[]): string {
  const imports = languages.map(
    (it, index) => `import text${index} from '../text/${it}/${topic}.ts';\n`,
  );
  const entries = languages.map((language, index) => `'${language}': text${index}`);
  return `import { bundledTopic } from '#i18n/language';\n${imports.join('')}
const topic = /* @__PURE__ */ bundledTopic({ ${entries.join(', ')} });\n`;
}

function downloads(topic: string, languages: readonly string[]): string {
  return `{ ${languages.map((it) => `'${it}': () => import('../text/${it}/${topic}.ts')`).join(', ')} }`;
}

function downloadedSource(topic: string, languages: readonly string[]): string {
  return `import { downloadedTopic } from '#i18n/download';
const topic = downloadedTopic('${topic}', ${downloads(topic, languages)});\n`;
}

/** The errors and notes of all topics as one, so that the library can word any of them. */
function notesAsTopic(locales: Locales): Locales {
  const gather = (topics: Locales[string]): Tree =>
    Object.fromEntries(
      Object.entries(topics).flatMap(([topic, sections]) => {
        const own = Object.entries(sections).filter(([name]) => name in MAKERS);
        return own.length > 0 ? [[topic, Object.fromEntries(own)]] : [];
      }),
    );
  return Object.fromEntries(
    Object.entries(locales).map(([language, topics]) => [language, { notes: gather(topics) }]),
  );
}

function bundledNotes(languages: readonly string[]): string {
  return `import type { NoteSections } from '#i18n/text';
${bundledSource('notes', languages)}export const notesIn = (name: string, language: string) =>
  topic(language)?.[name] as NoteSections | undefined;\n`;
}

/** The page may lack the topic of a note that a worker or a server sent, and then fetches them all. */
function notesLoader(languages: readonly string[]): string {
  return `import { downloadedTopic, topics, withText } from '#i18n/download';
export async function loadNotes(name) {
  if (!topics.has(name) && !topics.has('notes')) downloadedTopic('notes', ${downloads('notes', languages)});
  // A failed download must not hide the note, which then reads as its code.
  await withText().catch(() => {});
}\n`;
}

/** Each language by the name that it gives itself. */
function languageList(languages: readonly string[]): string {
  const names = languages.map((language) => {
    const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
    return [language, name.replace(/^./u, (first) => first.toLocaleUpperCase(language))];
  });
  return `export const LANGUAGE_NAMES: Readonly<Record<string, string>> = ${JSON.stringify(Object.fromEntries(names))};
export const LOCALES: readonly string[] = Object.keys(LANGUAGE_NAMES);\n`;
}

/** Section `menu` is exported as `menuText`, `errors` as `refuse` and `notes` as `note`. */
function typedExports(locales: Locales, topic: string): string {
  const translations = Object.values(locales).map((topics) => flatten(topics[topic] ?? {}));
  const typeOf = (text: string | Tree, path: string): string => {
    if (typeof text === 'string')
      return messageType(
        translations.flatMap((it) => it.get(path) ?? []),
        path.split('.')[0] in MAKERS ? 'Value | Note' : 'Value',
      );
    const members = Object.entries(text).map(
      ([key, inner]) => `readonly '${key}': ${typeOf(inner, `${path}.${key}`)}`,
    );
    return `{\n${members.join(';\n')}\n}`;
  };
  const sections = Object.entries(locales.en[topic]).map(([name, texts]) =>
    name in MAKERS
      ? `import { ${MAKERS[name].by} } from '#core/input-error';
export const ${MAKERS[name].as} = /* @__PURE__ */ ${MAKERS[name].by}<${typeOf(texts, name)}>('${topic}');\n`
      : `export const ${name}Text = /* @__PURE__ */ section<${typeOf(texts, name)}>(topic, '${name}');\n`,
  );
  return `import type { Note } from '#core/input-error';
import { section, type Value } from '#i18n/text';\n${sections.join('')}`;
}

function messageType(translations: readonly string[], valueType: string): string {
  const gaps = translations.flatMap(gapsOf);
  const values = [...new Set(gaps.map(({ name }) => name))].map((name) => {
    const isNumber = gaps.some((gap) => gap.name === name && gap.isNumber);
    return `readonly ${name}: ${isNumber ? 'number' : valueType}`;
  });
  return values.length === 0 ? 'string' : `(values: { ${values.join('; ')} }) => string`;
}
