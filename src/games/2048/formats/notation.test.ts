import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boards, sizes } from '#2048/testing/boards';
import { InputError } from '#core/input-error';
import { readOrRefuse } from '#core/testing/fuzz';
import { formatAddress, parseAddress } from '#web/kit/address';
import {
  formatBoard,
  formatLink,
  formatMove,
  parseBoard,
  parseDirections,
  parseLink,
  parseMove,
  parseSize,
} from './notation.ts';

test.each([
  ['121763A85', '121763a85'],
  [' 4x2:00110000\r\n', '4x2:00110000'],
  ['2x4:00110000', '00110000'],
  ['2x8:1000000000000000', '2x8:1000000000000000'],
  ['https://2048verse.com/p/g00000000000000z', 'g00000000000000z'],
  ['2048verse.com/p/1100/?from=share', '1100'],
  ['2 4 0\n0 2048 8', '1200b3'],
  ['2;4\r\n0;8\r\n', '1203'],
  ['2\t4\n.\t8', '1203'],
  ['2,4/0,8/16,0', '3x2:120340'],
  ['[[2, 4], [0, 8]]', '1203'],
  ['2 4 0 8', '1203'],
  ['4x2: 00110000', '4x2:00110000'],
  ['2,,4\r\n,8,2\r\n', '102031'],
  ['\t2\t4\r\n\t\t\r\n8\t2\t\r\n', '012000310'],
  ['\ufeff"2","4"\r\n"","8"\r\n', '1203'],
  ['２，４\n０，８', '1203'],
  ['[\n  [2, 4,],\n  [0, 8],\n]', '1203'],
  ['[[2.0 4.0]\n [0.0 8.0]]', '1203'],
  ['((2, 4), (0, 8))', '1203'],
  ['| 2 | 4 |\n|---|---|\n|   | 8 |', '1203'],
  ['┌──┬──┐\n│ 2│ 4│\n├──┼──┤\n│  │ 8│\n└──┴──┘', '1203'],
  ['2 4 | - 8', '1203'],
  ['---------\n| 4 | 2 |\n---------\n| 2 |   |\n---------\n', '2110'],
  ['__ __\n4  2\n', '0021'],
  ['.. --\n4  2\n', '0021'],
  ['[[2. 0.]\n [4. 2.]]\n', '1021'],
  ['[[2.048e+03 0.000e+00]\n [4.000e+00 2.000e+00]]', 'b021'],
  ['array([[2, 0],\n       [4, 2]], dtype=int32)', '1021'],
  ['0x0000000000100121', '0000000000100121'],
  ['0x00', '0x00'],
])('%j reads as %s', (text, code) => {
  expect(formatBoard(parseBoard(text))).toBe(code);
});

test('a given size shapes a bare code, and must agree with a written one', () => {
  expect(formatBoard(parseBoard('00110000', parseSize('4x2')))).toBe('4x2:00110000');
  expect(() => parseBoard('2x4:00110000', parseSize('4x2'))).toThrow('2x4');
});

test.each([
  ['', 'bad-code-length'],
  ['11200', 'bad-code-length'],
  ['11!0', 'bad-code-character'],
  ['3x3:1100', 'wrong-cell-count'],
  ['1x4:1100', 'size-out-of-range'],
  ['0'.repeat(81), 'size-out-of-range'],
  ['2 3\n0 0', 'bad-tile'],
  ['2.048 2\n0 0', 'bad-tile'],
  ['0x10121', 'short-hex'],
  ['2 2\n0 0 0', 'ragged-rows'],
  ['2,,4\n8,2', 'ragged-rows'],
  ['[2, 4, 0, 8] 16 2', 'bad-tile'],
  ['0'.repeat(4001), 'text-too-long'],
])('%j is refused as %s', (text, code) => {
  expect(() => parseBoard(text)).toThrow(expect.objectContaining({ code }));
});

test('every board reads back as itself', () => {
  fc.assert(
    fc.property(
      sizes().chain((size) => boards(size, fc.nat(35))),
      (board) => {
        expect(parseBoard(formatBoard(board))).toEqual(board);
      },
    ),
  );
});

test('any text gives a board or an InputError', () => {
  const likely = fc.string({
    unit: fc.constantFrom(...'00002248bZx: ,/\n\t[]|"'.split('')),
    maxLength: 20,
  });
  fc.assert(
    fc.property(fc.oneof(likely, fc.string({ unit: 'binary' })), (text) => {
      const board = readOrRefuse(() => parseBoard(text));
      expect(board && parseBoard(formatBoard(board))).toEqual(board);
    }),
  );
});

test('a move names its direction, and its new tile by column and row', () => {
  const move = { direction: 'left', tile: { value: 4, cell: { row: 2, column: 1 } } };
  expect(formatMove(move)).toBe('L4b3');
  expect(parseMove('L4b3')).toEqual(move);
  expect(parseMove('U')).toEqual({ direction: 'up' });
});

test('directions come in either case, and a stray letter is named with its place', () => {
  expect(parseDirections('lU, r d')).toEqual(['left', 'up', 'right', 'down']);
  expect(parseDirections('Left\nup\nrd')).toEqual(['left', 'up', 'right', 'down']);
  expect(() => parseDirections('LUX')).toThrow('Character 3 of the moves is "X"');
});

function rewritten(query) {
  return formatAddress('2048', formatLink(parseLink(new URLSearchParams(query))));
}

test('a link says no more than it must', () => {
  expect(rewritten('size=4&target=2048')).toBe('#/2048');
  expect(rewritten('target=64&size=3x5')).toBe('#/2048?size=3x5&target=64');
  expect(rewritten('size=3x2&board=0011AB')).toBe('#/2048?board=3x2%3A0011ab');
});

test('any query gives options that read back the same, or an InputError', () => {
  const like = (pattern) => fc.oneof(fc.stringMatching(pattern), fc.string());
  const queries = fc.record(
    {
      size: like(/^[1-9](x[1-9])?$/),
      target: like(/^(8|64|2048|100|1e3|-8)$/),
      board: like(/^([2-4]x[2-4]:)?([0-3z]{4}|[0-3b]{6}|[0-9a-f]{16})$/),
    },
    { requiredKeys: [] },
  );
  const attempt = (query) => {
    try {
      return parseLink(new URLSearchParams(query));
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  };
  fc.assert(
    fc.property(queries, (query) => {
      const options = attempt(query);
      const address = options && formatAddress('2048', formatLink(options));
      expect(address && parseLink(parseAddress(address).query)).toEqual(options);
    }),
  );
});
