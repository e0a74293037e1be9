import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { decodeText } from '#core/decode';
import { readGames } from './game-file.ts';

const PICTURE = readFileSync('public/icon-192.png');
const latin1 = (text) => Buffer.from(text, 'latin1');
const analysis = Buffer.from(
  Uint32Array.of(0, 666_666_666, 233_333_333, 314_159_265, 987_654_321).buffer,
);

it.each([
  [PICTURE, 'This is a picture, not a game'],
  [latin1('\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01\0\x01\0\0\xff\xdb\0C\0\x02'), 'a picture'],
  [latin1('%PDF-1.7\n1 0 obj'), 'a PDF document'],
  [latin1('PK\x03\x04\x14\0\0\0'), 'an Office file or a ZIP archive, not a game'],
  [gzipSync('4x4-1_00000g'), 'a compressed archive'],
  ['<!DOCTYPE html><title>2048</title>', 'a saved web page'],
  [latin1('HPR2\x02\0\0\0{}'), 'a game archive of the Tablebase'],
  [analysis, 'an analysis from the Tablebase'],
  [
    readFileSync('src/games/2048/engine/network/fixtures/network-1.ntn'),
    'a network for the engine',
  ],
  ['\r\n', 'This is empty'],
  ['replay_fib_ $', 'Fibonacci'],
  ['0012001301245678\n', 'one position, not a game'],
  ['https://2048verse.com/p/1100', 'one position, not a game'],
  [Buffer.of(9, 0, 0, 0, 0, 200, 0, 1, 0, 0, 7), 'nor any other kind that is read here'],
])('a file that is not read is refused as what it is, case %#', (file, words) => {
  expect(() => readGames(file)).toThrow(words);
});

it('where text is wanted, only a spreadsheet is told to be saved as CSV', () => {
  expect(() => decodeText(PICTURE)).toThrow(/^This is a picture, not a text file\.$/);
  expect(() => decodeText(latin1('PK\x03\x04\x14\0\0\0'))).toThrow('save as CSV');
});
