// Turns locales/ into modules. The page needs no `eval`, and each message gets a type.
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/compile-module.js';
import { findFaults, flatten, gapsOf, type Locales, type Tree } from './read.ts';

/** A language with this topic is offered by the command, and bundled with the library. */
const TERMINAL_TOPIC = 'terminal';

/**
 * Files by path. `text/` holds each language's messages. A topic's typed module comes in three
 * forms: `bundled/` for Node and bundlers, `downloaded/` for the page, `wordless/` for its workers.
 */
export function compile(locales: Locales): Map<string, string> {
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
  // A worker's error may be of a topic that the page has not imported.
  const thrown = topics.filter((it) => locales.en[it].errors && !it.includes(TERMINAL_TOPIC));
  files.set('bundled/error-topics.ts', downloadList(thrown, languages));
  files.set('downloaded/error-topics.ts', downloadList(thrown, languages));
  files.set('wordless/error-topics.ts', downloadList([], []));
  return files;
}

function textModule(locales: Locales, language: string, topic: string): string {
  const own = locales[language][topic] ?? {};
  const compiled = compileModule(new MessageFormat(language, { strictPluralKeys: false }), own)
    // A message without values is a plain string.
    .replace(/^( *\S+): \(\) => /gm, '$1: ')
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
  return `import { bundledTopic } from '#i18n/text';\n${imports.join('')}
const topic = /* @__PURE__ */ bundledTopic({ ${entries.join(', ')} });\n`;
}

function downloads(topic: string, languages: readonly string[]): string {
  return `{ ${languages.map((it) => `'${it}': () => import('../text/${it}/${topic}.ts')`).join(', ')} }`;
}

function downloadedSource(topic: string, languages: readonly string[]): string {
  return `import { downloadedTopic } from '#i18n/download';
const topic = downloadedTopic(${downloads(topic, languages)});\n`;
}

function downloadList(topics: readonly string[], languages: readonly string[]): string {
  const entries = topics.map((topic) => `  '${topic}': ${downloads(topic, languages)},\n`);
  return `import type { Downloads } from '#i18n/download';
export const ERROR_TOPICS: Readonly<Record<string, Downloads>> = {\n${entries.join('')}};\n`;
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

/** Section `menu` is exported as `menuText`, and `errors` as `refuse`. */
function typedExports(locales: Locales, topic: string): string {
  const translations = Object.values(locales).map((topics) => flatten(topics[topic] ?? {}));
  const typeOf = (text: string | Tree, path: string): string => {
    if (typeof text === 'string')
      return messageType(translations.flatMap((it) => it.get(path) ?? []));
    const members = Object.entries(text).map(
      ([key, inner]) => `readonly '${key}': ${typeOf(inner, `${path}.${key}`)}`,
    );
    return `{\n${members.join(';\n')}\n}`;
  };
  const sections = Object.entries(locales.en[topic]).map(([name, texts]) =>
    name === 'errors'
      ? `import { inputErrors } from '#core/input-error';
export const refuse = /* @__PURE__ */ inputErrors<${typeOf(texts, name)}>('${topic}', topic);\n`
      : `export const ${name}Text = /* @__PURE__ */ section<${typeOf(texts, name)}>(topic, '${name}');\n`,
  );
  return `import { section, type Value } from '#i18n/text';\n${sections.join('')}`;
}

function messageType(translations: readonly string[]): string {
  const gaps = translations.flatMap(gapsOf);
  const values = [...new Set(gaps.map(({ name }) => name))].map((name) => {
    const isNumber = gaps.some((gap) => gap.name === name && gap.isNumber);
    return `readonly ${name}: ${isNumber ? 'number' : 'Value'}`;
  });
  return values.length === 0 ? 'string' : `(values: { ${values.join('; ')} }) => string`;
}
