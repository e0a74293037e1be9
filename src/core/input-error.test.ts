import { expect, test } from 'vitest';
import { refuse } from '#locales/online';
import { refuse as refuseSave } from '#locales/terminal';
import { describe, InputError, locate } from './input-error.ts';

test('an error that has been through JSON reads the same in each language', () => {
  const error = locate(locate(refuse('no-such-room'), { line: 3 }), { named: 'rooms.txt' });
  const sent = JSON.parse(JSON.stringify(error));
  expect(error.message).toMatch(/^rooms\.txt: Line 3: No room has this code/);
  expect(describe(sent, 'es')).toMatch(/^rooms\.txt: Línea 3: Ninguna sala tiene este código/);
  const languages = ['en', 'es', 'hi', 'zh', 'zh-Hant'];
  const sentences = languages.map((language) => new InputError(sent).text(language));
  expect(sentences).toEqual(languages.map((language) => describe(error, language)));
  expect(new Set(sentences).size).toBe(5);
  expect(['es-MX', 'zh-TW'].map((locale) => describe(sent, locale))).toEqual([
    sentences[1],
    sentences[4],
  ]);
  expect(describe(sent, 'fr')).toBe(error.message);
});

test('a cause is worded in the language of the note that holds it', () => {
  const cause = refuse('no-such-room').toJSON();
  const error = refuseSave('save-set-aside', { path: 'a.jsonl', cause });
  expect(error.text('zh')).toContain(describe(cause, 'zh'));
});
