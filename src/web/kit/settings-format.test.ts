import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areNewerSettings, formatSettings, parseSettings } from './settings-format.ts';

const frozen = readFileSync(new URL('fixtures/settings-1.json', import.meta.url), 'utf8').trim();
const DEFAULTS = parseSettings(null);

test('frozen settings are read and written as they were, and later ones get their defaults', () => {
  const written = JSON.parse(formatSettings(parseSettings(frozen)));
  expect(written).toEqual({ ...DEFAULTS, ...JSON.parse(frozen) });
});

test('one bad value costs only itself', () => {
  expect(parseSettings('{"version":1,"theme":"plaid","sound":true}')).toEqual({
    ...DEFAULTS,
    sound: true,
  });
});

test('newer settings are known as such, and not guessed at', () => {
  const newer = frozen.replace('"version":1', '"version":2');
  expect([areNewerSettings(frozen), areNewerSettings(newer)]).toEqual([false, true]);
  expect(parseSettings(newer)).toEqual(DEFAULTS);
});

test('any text gives whole settings that read back the same', () => {
  const odd = fc.dictionary(fc.constantFrom(...Object.keys(DEFAULTS)), fc.jsonValue());
  const texts = fc.oneof(
    fc.string(),
    fc.json(),
    odd.map((data) => JSON.stringify(data)),
  );
  fc.assert(
    fc.property(texts, (text) => {
      const settings = parseSettings(text);
      expect(Object.keys(settings)).toEqual(Object.keys(DEFAULTS));
      expect(parseSettings(formatSettings(settings))).toEqual(settings);
    }),
  );
});
