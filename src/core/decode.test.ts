import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeDocument, decodeText } from './decode.ts';
import { LIMITS } from './input.ts';
import { readOrRefuse } from './testing/fuzz.ts';

const bytes = (text) => Buffer.from(text, 'latin1');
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
      expect(decodeDocument(encode(text))).toMatchObject({ text, notes: [] });
    }
  });

  it('reads Windows-1252, and never takes a Latin-1 replay for Chinese', () => {
    expect(decodeText(bytes('\x83\x80é¤'))).toBe('ƒ€é¤');
    expect(decodeText(bytes('4x4-1_¾Ê0¾Ñ1'))).toBe('4x4-1_¾Ê0¾Ñ1');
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

describe('decodeDocument', () => {
  it.each([
    ['windows-1252', 'Größe;3;11', 'R3L232U7MzsxMQ=='],
    ['windows-1252', 'What’s half of 5€?,2.50€', 'V2hhdJJzIGhhbGYgb2YgNYA/LDIuNTCA'],
    [
      'windows-1250',
      'Pytanie;Odpowiedź\nIle nóg ma pająk?;Osiem',
      'UHl0YW5pZTtPZHBvd2llZJ8KSWxlIG7zZyBtYSBwYWq5az87T3NpZW0=',
    ],
    ['windows-1251', 'Сколько ног у паука?;Восемь', '0eru6/zq7iDt7uMg8yDv4PPq4D87wu7x5ez8'],
    ['windows-1253', 'Πόσα πόδια έχει η αράχνη;,Οκτώ', '0Pzz4SDw/OTp4SDd9+XpIOcg4fHc9+3nOyzP6vT+'],
    ['gb18030', '{"title":"水果"}', 'eyJ0aXRsZSI6IsuuufsifQ=='],
    ['big5', '題目,答案\n蜘蛛有幾隻腳？,八隻', 'w0Sl2Cy1qq7XCrtqte+ms7RYsKa4faFILKRLsKY='],
    ['shift_jis', '問題,答え\n日本の首都は？,東京', 'luKR6CyTmoKmCpP6lnuCzI7xk3OCzYFILJOMi54='],
    ['euc-kr', '질문,답\n한국의 수도는?,서울', 'wfq5riy05ArH0bG5wMcgvPa1tbTCPyy8rb/v'],
  ])('detects %s in %j, and names it', (encoding, text, base64) => {
    expect(decodeDocument(Buffer.from(base64, 'base64'))).toEqual({
      text,
      encoding,
      notes: [{ topic: 'encodings', code: 'guessedEncoding', values: { encoding } }],
    });
  });

  it.each([
    ['GBK', 'gbk', '7\xa1\xc18', '7×8'],
    ['mac', 'macintosh', '56 \xd6 8', '56 ÷ 8'],
    ['latin1', 'windows-1252', '\x80\xc3\xa9', '€Ã©'],
    ['iso-2022-jp', 'iso-2022-jp', '\x1b$BF|K\\\x1b(B', '日本'],
  ])('takes the label %s, with no note', (label, encoding, written, text) => {
    expect(decodeDocument(bytes(written), label)).toEqual({ text, encoding, notes: [] });
  });

  it.each(['klingon', ''])('refuses the label %j', (label) => {
    expect(() => decodeDocument(bytes('a'), label)).toThrow(
      expect.objectContaining({ name: 'InputError', code: 'unknown-encoding' }),
    );
  });
});

it('a Ctrl-Z that ends a file is dropped, but not the same byte in a character', () => {
  const file = Buffer.from('a,b\r\n3,11\r\n\x1a');
  expect(decodeDocument(file).text).toBe('a,b\r\n3,11\r\n');
  expect(decodeDocument(file, 'utf-8').text).toBe('a,b\r\n3,11\r\n');
  expect(decodeDocument(Buffer.from('\ufeff作业', 'utf16le').swap16()).text).toBe('作业');
});
