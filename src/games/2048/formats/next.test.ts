import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { exponentsOf } from '#2048/rules/board';
import { anyGame } from '#2048/testing/boards';
import { loadRecord, toRecord } from '#core/record';
import { damaged, readOrRefuse } from '#core/testing/fuzz';
import { readGames } from './game-file.ts';
import { formatBoard } from './notation.ts';

const SAMPLE = readFileSync(new URL('../fixtures/replay-next.txt', import.meta.url), 'latin1');
const ending = ({ state, times }) => [formatBoard(state.board), state.score, times];
const number = (value) =>
  value < 128 ? [value] : [128 + (value % 128), ...number(Math.floor(value / 128))];
const extra = (type, text) => [0x83, type, text.length, ...Buffer.from(text)];

/** With the magic word, and the checksum that gzip gives. */
function file(...parts) {
  const body = Buffer.concat([Buffer.from('RPL1'), Buffer.from(parts.flat())]);
  return Buffer.concat([body, gzipSync(body).subarray(-8, -4)]);
}
const pasted = (bytes) => `REPLAY_v1RPL_B64_${bytes.toString('base64')}`;
/** 4x4 with 2s at a1 and b1; then left, and a 2 at d4. */
const HEAD = [0x44, 0, 2, 0, 1];
const LEFT = 0x3f;

it.each([
  ['as it is', SAMPLE],
  ['wrapped, with line ends', `\r\n ${SAMPLE.replace(/.{30}/, '$&\r\n')}\r\n`],
  ['as UTF-16', Buffer.from(`\ufeff${SAMPLE}`, 'utf16le')],
  ['as its bytes', Buffer.from(SAMPLE.slice(17), 'base64')],
])('reads the sample %s', (_, input) => {
  expect(readGames(input).map(ending)).toEqual([['2000000000000001', 4, [10]]]);
});

it("reads the format's own example of a move, and three columns as 0x43", () => {
  const [game] = readGames(file(0x43, 1, 2, number(1.8e12), 0, 17, 0x59, 0xc2, 0x06));
  expect(ending(game)).toEqual(['4x3:012000200000', 0, [834]]);
});

it('reads any game on any size, with its times', () => {
  const times = fc.array(fc.option(fc.nat(), { nil: undefined }), { minLength: 60 });
  fc.assert(
    fc.property(anyGame, times, (game, spent) => {
      const { board } = game.stateAt(0);
      const tiles = exponentsOf(board).flatMap((power, at) => (power ? 2 * at + power - 1 : []));
      const moves = game.moves.flatMap(({ direction, tile: { cell, value } }, move) => [
        0x85,
        ['up', 'right', 'down', 'left'].indexOf(direction),
        cell.row * board.columns + cell.column,
        Number(value === 4),
        ...number(spent[move] ?? 2 ** 32 - 1),
      ]);
      const [read] = readGames(pasted(file(board.rows * 16 + board.columns, 8, 2, tiles, moves)));
      expect(read.moves).toEqual(game.moves);
      expect(read.times).toEqual(spent.slice(0, game.cursor));
    }),
    { numRuns: 40 },
  );
});

it('gives the time of what was undone to the next move, as the format says', () => {
  const [up, right] = [0x3c, 0x01];
  const steps = [LEFT, number(500), up, number(800), 0x80, number(300), right, number(700)];
  const [game] = readGames(file(HEAD, ...steps, extra(1, 'classic_4x4_pow2_undo'), 0x84));
  expect(ending(game)).toEqual(['1002000000000001', 4, [500, 1800]]);
  expect(game.marks).toEqual(new Set(['imported', 'undo']));
  expect(readGames(file(HEAD, LEFT, 1, up, 1, 0x81, 2, 1, LEFT, 1))[0].times).toEqual([4]);
});

it('starts from a checkpoint where there are no opening tiles', () => {
  // 2x2 with exponents 16, 16, 0 and 1: 0x8210 in bits of five.
  const [game] = readGames(file(0x22, 4, 0, 0x82, 0x10, 0x82, 0, 0x07, 5));
  expect(ending(game)).toEqual(['h110', 131_072, [5]]);
});

it.each([
  [SAMPLE.slice(0, -8), 'damaged or cut short'],
  [SAMPLE.replace('AAgAB', 'AAgAC'), 'damaged or cut short'],
  ['REPLAY_v1RPL_B64_', 'damaged or cut short'],
  ['REPLAY_v1RPL_B64_!', 'damaged or cut short'],
  ['REPLAY_v4C_S!!!', 'in the form REPLAY_v4C_'],
  [file(HEAD, LEFT), 'damaged or cut short'],
  [file(HEAD, 0x80, 1), 'damaged or cut short'],
  [file(HEAD, LEFT, Array(9).fill(255), 1), 'damaged or cut short'],
  [file(HEAD, extra(2, 'fibonacci')), 'the mode "fibonacci"'],
  [file(HEAD, LEFT, 1, extra(1, 'capped_4x4_pow2_no_undo')), 'the mode "capped_4x4'],
  [file(HEAD, 0x85, 4, 0, 0, 1), 'diagonal moves'],
  [file(HEAD, 0x90), 'type 144'],
  [file(HEAD, LEFT, 1, 0x82, Array(10).fill(0)), 'After 1 move,'],
  [file(HEAD, LEFT, 1, 0x03, 1), 'Move 2: The new tile is in row 1'],
  [file(0x49, 0, 0), "can't be 4x9"],
  [file(0x44, 0, 0), "doesn't begin with two tiles"],
  [file(HEAD, Array(2_000_002).fill(LEFT)), 'more than 1000000 moves'],
  [`REPLAY_v1RPL_B64_${'A'.repeat(4_000_000)}`, 'longer than 4000000'],
])('is refused with its cause, case %#', (input, cause) => {
  expect(() => readGames(input)).toThrow(cause);
});

it('gives any bytes under a sound checksum a game that reads back, or an InputError', () => {
  const byte = fc.oneof(fc.nat(255), fc.nat(3), fc.integer({ min: 0x80, max: 0x85 }));
  const noise = fc.array(byte, { maxLength: 14 });
  const inputs = fc.oneof(
    noise.map((bytes) => file(HEAD, bytes)),
    noise.map((bytes) => file(0x22, bytes)),
    noise.map((bytes) => Buffer.from([...Buffer.from('RPL1'), ...bytes])),
    damaged(SAMPLE),
  );
  fc.assert(
    fc.property(inputs, (input) => {
      const game = readOrRefuse(() => readGames(input)[0]);
      expect(game && ending(loadRecord(game.game, toRecord(game)))).toEqual(game && ending(game));
    }),
  );
});
