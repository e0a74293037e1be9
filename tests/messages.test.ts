import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { preferredLanguage } from '#i18n/language';
import { findFaults, flatten, readLocales } from '../scripts/messages/read.ts';
import { findUnused } from '../scripts/messages/unused.ts';
import { scratchFolder } from './support/command.ts';

const locales = readLocales('locales');
const sources = readdirSync('src', { recursive: true })
  .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|generated|testing/.test(file))
  .map((file) => readFileSync(join('src', file), 'utf8'));

test('no message is missing, mismatched or unused', () => {
  expect(flatten(locales.en).size).toBeGreaterThan(700);
  expect(findFaults(locales)).toEqual([]);
  const html = readFileSync('index.html', 'utf8');
  const isInHtml = (key) => html.includes(`%${key.replace('unsupported.page.', '')}%`);
  expect(findUnused(locales.en, sources).filter((key) => !isInHtml(key))).toEqual([]);
});

test.each(['es', 'hi', 'zh-Hant'])('%s has every text of the page', (language) => {
  const own = flatten(locales[language]);
  const ofPage = [...flatten(locales.en).keys()].filter((key) => !/^[^.]*terminal\./.test(key));
  expect(ofPage.filter((key) => !own.has(key))).toEqual([]);
});

describe('the check names', () => {
  const en = {
    shop: { till: { total: '{count, plural, one {# pear} other {# pears}} for {name}' } },
  };
  test.each([
    ['a missing key', {}, 'shop.till.total is missing'],
    ['an unknown key', { total: '{count}{name}', sum: '' }, 'shop.till.sum is not a key'],
    ['a misspelt value', { total: '{count}{name}{nome}' }, 'has {nome}'],
    ['a dropped value', { total: '{count}' }, 'leaves out {name}'],
    ['an open brace', { total: '{count' }, "can't be read"],
  ])('%s', (_, till, fault) => {
    expect(findFaults({ en, zh: { shop: { till } } })).toEqual([expect.stringContaining(fault)]);
  });

  test('an unused key', () => {
    const source = "import { tillText } from '#locales/shop'; say(tillText).change";
    expect(findUnused(en, [source, 'const total = 1;'])).toEqual(['shop.till.total']);
    expect(findUnused(en, [source.replace('change', 'total')])).toEqual([]);
  });
});

test('a new language is one folder, and what it lacks reads in English', async () => {
  const folder = scratchFolder();
  const [source, output] = [join(folder, 'locales'), join(folder, 'compiled')];
  cpSync('locales', source, { recursive: true });
  mkdirSync(join(source, 'pl'));
  const lost = '{score, plural, one {# punkt} few {# punkty} many {# punktów} other {# punktu}}';
  writeFileSync(join(source, 'pl/2048.json'), JSON.stringify({ move: { lost } }));
  writeFileSync(join(source, 'pl/terminal.json'), '{}');
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build-messages.ts', source, output]);

  for (const form of ['bundled', 'downloaded']) {
    const { LANGUAGE_NAMES } = await import(join(output, form, 'languages.ts'));
    expect(LANGUAGE_NAMES).toMatchObject({ en: 'English', pl: 'Polski', zh: '中文' });
  }
  const { moveText, refuse } = await import(join(output, 'bundled/2048.ts'));
  expect([1, 4, 20_000].map((score) => moveText('pl').lost({ score }))).toEqual([
    '1 punkt',
    '4 punkty',
    '20\u00a0000 punktów',
  ]);
  expect(moveText('pl').won({ target: 8 })).toBe('You won with the 8 tile!');
  expect(refuse('bad-new-tile', { value: 8 }).text('pl')).toBe('A new tile is a 2 or a 4, not 8.');
});

test.each([
  [['zh_CN.UTF-8'], 'zh'],
  [['fr', 'zh-Hans', 'en'], 'zh'],
  [['en-GB', 'zh'], 'en'],
  [['zh-TW'], 'zh-Hant'],
  [['zh_HK.UTF-8'], 'zh-Hant'],
  [['C', 'fr', 'es-MX', 'zh'], 'es'],
  [['', 'POSIX'], 'en'],
])('a reader of %j gets %s', (wanted, language) => {
  expect(preferredLanguage(wanted, ['en', 'es', 'zh', 'zh-Hant'])).toBe(language);
});
