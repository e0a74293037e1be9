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
    for (const text of ['', '3', '起点,终点\r\n3,11\r\n一 é 🐍']) {
      expect(decodeText(encode(text))).toBe(text);
    }
  });

  it('falls back to the legacy encoding', () => {
    expect(decodeText(Uint8Array.of(0x83, 0x80, 0xe9, 0xa4))).toBe('ƒ€é¤');
    expect(decodeText(Uint8Array.of(0xcc, 0xdd, 0xd7, 0xd3), 'gb18030')).toBe('梯子');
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
