import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';

const frozen = readFileSync(new URL('fixtures/settings-1.json', import.meta.url), 'utf8').trim();

/** A fresh tab on a storage that holds this text. */
async function openTab(text) {
  const storage = { text };
  const tab = new EventTarget();
  vi.resetModules();
  vi.stubGlobal('localStorage', {
    getItem: () => storage.text,
    setItem: (_, written) => Object.assign(storage, { text: written }),
  });
  vi.stubGlobal('addEventListener', tab.addEventListener.bind(tab));
  vi.stubGlobal('matchMedia', () => new EventTarget());
  vi.stubGlobal('navigator', { languages: ['en'] });
  const writeElsewhere = (written) => {
    storage.text = written;
    tab.dispatchEvent(Object.assign(new Event('storage'), { key: 'slideclimb.settings' }));
  };
  return { storage, writeElsewhere, ...(await import('./settings.ts')) };
}

afterEach(() => vi.unstubAllGlobals());

const DEFAULTS = (await openTab(null)).settings.value;

test('frozen settings are read and written as they were, and later ones get their defaults', async () => {
  const { storage, changeSettings } = await openTab(frozen);
  expect(changeSettings({})).toBe(true);
  expect(JSON.parse(storage.text)).toEqual({ ...DEFAULTS, ...JSON.parse(frozen) });
});

test('one bad value costs only itself', async () => {
  const { settings } = await openTab('{"version":1,"theme":"plaid","sound":true}');
  expect(settings.value).toEqual({ ...DEFAULTS, sound: true });
});

test('newer settings are neither guessed at nor overwritten', async () => {
  const newer = frozen.replace('"version":1', '"version":2');
  const { storage, settings, changeSettings } = await openTab(newer);
  expect(settings.value).toEqual(DEFAULTS);
  expect([changeSettings({ sound: true }), settings.value.sound]).toEqual([false, true]);
  expect(storage.text).toBe(newer);
});

test('any text gives whole settings that read back the same', async () => {
  const { storage, settings, changeSettings, writeElsewhere } = await openTab(null);
  const odd = fc.dictionary(fc.constantFrom(...Object.keys(DEFAULTS)), fc.jsonValue());
  const texts = fc.oneof(
    fc.string(),
    fc.json(),
    odd.map((data) => JSON.stringify(data)),
  );
  fc.assert(
    fc.property(texts, (text) => {
      writeElsewhere(text);
      const read = settings.value;
      expect(Object.keys(read)).toEqual(Object.keys(DEFAULTS));
      changeSettings({});
      writeElsewhere(storage.text);
      expect(settings.value).toEqual(read);
    }),
  );
});
