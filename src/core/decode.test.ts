import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeText } from './decode.ts';
import { LIMITS } from './limits.ts';
import { readOrRefuse } from './testing/fuzz.ts';

const utf16le = (text) => Buffer.from(text, 'utf16le');
const encoders = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': utf16le,
  'UTF-16LE with a mark': (text) => utf16le(`\ufeff${text}`),
  'UTF-16BE': (text) => utf16le(text).swap16(),
  'UTF-16BE with a mark': (text) => utf16le(`\ufeff${text}`).swap16(),
};

describe('decodeText', () => {
  it.each(Object.entries(encoders))('reads %s', (_, encode) => {
    for (const text of [
      '',
      '3 -> 11',
      '{"title":"Léa","squares":25,"jumps":{"3":11,"14":4}}',
      '一年级\n3,11',
      '起点,终点\r\n3,11\r\n一 é 🐍',
    ]) {
      expect(decodeText(encode(text))).toBe(text);
    }
  });

  it('reads Windows-1252, and GB 18030 where it may be that', () => {
    const bytes = (text) => Buffer.from(text, 'latin1');
    expect(decodeText(bytes('\x83\x80é¤'))).toBe('ƒ€é¤');
    expect(decodeText(bytes('4x4-1_¾Ê0¾Ñ1'))).toBe('4x4-1_¾Ê0¾Ñ1');
    expect(decodeText(bytes('Größe;3;11'), { chinese: true })).toBe('Größe;3;11');
    expect(decodeText(bytes('{"title":"Ë®¹û"}'), { chinese: true })).toBe('{"title":"水果"}');
  });

  it.each(['utf8', 'latin1'])('finds a lone accent in %s at the end of a long file', (encoding) => {
    const text = `${'L2b3 '.repeat(80_000)}Léa`;
    expect(decodeText(Buffer.from(text, encoding)) === text).toBe(true);
  });

  it('refuses a workbook and a file past the limit', () => {
    expect(() => decodeText(Buffer.from('PK\x03\x04\x14\0\0\0\x08\0'))).toThrow('not a text file');
    expect(() => decodeText(new Uint8Array(LIMITS.fileBytes + 1))).toThrow('16 MB');
  });

  it('gives text or an InputError for any bytes', () => {
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => {
        expect(readOrRefuse(() => decodeText(bytes)) ?? '').not.toContain('\0');
      }),
    );
  });
});
