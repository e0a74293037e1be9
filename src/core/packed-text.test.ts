import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '#core/input-error';
import { LIMITS } from './input.ts';
import { packText, unpackText } from './packed-text.ts';

const frozen = JSON.parse(readFileSync(new URL('fixtures/packed-1.json', import.meta.url), 'utf8'));

test('a frozen link still opens', async () => {
  expect(await unpackText(frozen.packed)).toBe(frozen.text);
});

test('what is packed is zlib in base64url, and reads back the same', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary', size: 'large' }), async (text) => {
      const packed = await packText(text);
      expect(packed).toMatch(/^1\.[\w-]+$/);
      expect(inflateSync(Buffer.from(packed.slice(2), 'base64url')).toString()).toBe(text);
      expect(await unpackText(packed)).toBe(text);
    }),
  );
});

test('a damaged link gives its text or an InputError, never other text', async () => {
  const damaged = fc
    .tuple(fc.nat(frozen.packed.length), fc.nat(frozen.packed.length), fc.string({ maxLength: 3 }))
    .map(([at, cut, patch]) => frozen.packed.slice(0, at) + patch + frozen.packed.slice(at + cut));
  await fc.assert(
    fc.asyncProperty(fc.oneof(damaged, fc.string()), async (link) => {
      const result = await unpackText(link).catch((error) => error);
      expect(result === frozen.text || result instanceof InputError, String(result)).toBe(true);
    }),
  );
});

test('a link that swells past the limit is refused', async () => {
  const swollen = deflateSync(Buffer.alloc(2 * LIMITS.fileBytes, 'a')).toString('base64url');
  await expect(unpackText(`1.${swollen}`)).rejects.toMatchObject({ code: 'file-too-large' });
});

test('a newer link is refused as newer', async () => {
  await expect(unpackText('2.anything')).rejects.toMatchObject({ code: 'newer-version' });
});
