import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { game2048 } from '#2048/game';
import { DIRECTIONS } from '#2048/rules/lines';
import { checkOptions } from '#2048/rules/play';
import { History } from '#core/history';
import { readOrRefuse } from '#core/testing/fuzz';
import { readGames } from './game-file.ts';
import { formatBoard } from './notation.ts';

const SAMPLE = readFileSync(new URL('../fixtures/replay-tablebase.vrs', import.meta.url));
const ending = ({ state }) => [formatBoard(state.board), state.score, state.moves];

/** A 4x4 position code is also its 64-bit board in hexadecimal. */
function record(code, move = 'none', score = 0) {
  const bytes = Buffer.alloc(13);
  bytes.writeBigUInt64LE(BigInt(`0x${code}`));
  bytes.writeUInt32LE(score, 8);
  bytes[12] = ['none', 'left', 'right', 'up', 'down'].indexOf(move);
  return bytes;
}

const games = fc
  .tuple(fc.string(), fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 40, size: 'max' }))
  .map(([seed, directions]) => {
    const game = new History(game2048, checkOptions(), seed);
    const records = [record(formatBoard(game.state.board))];
    for (const direction of directions) {
      const state = game.play({ direction })?.state;
      if (state) records.push(record(formatBoard(state.board), direction, state.score));
    }
    return { game, bytes: Buffer.concat(records) };
  });

it('reads the sample, with no times', () => {
  const [game] = readGames(SAMPLE);
  expect([...ending(game), game.times]).toEqual(['2000000000000001', 4, 1, [undefined]]);
});

it('finds every move and new tile of any game', () => {
  fc.assert(
    fc.property(games, ({ game, bytes }) => {
      expect(readGames(bytes)[0].moves).toEqual(game.moves);
    }),
    { numRuns: 40 },
  );
});

it('makes 65536 of two 32768s, which the file goes on writing as 32768', () => {
  const records = [
    record('f0f0ee0000000000'),
    record('f000f00000000001', 'left'),
    record('f001f00000000001', 'up'),
  ];
  expect(ending(readGames(Buffer.concat(records))[0])).toEqual(['g001f00000000001', 98_304, 2]);
});

it.each([
  [[SAMPLE, Buffer.of(1, 2)], 'Move 2: The replay breaks off'],
  [
    [SAMPLE, record('1102000000000001', 'right')],
    "Move 2: In this Tablebase replay, the board doesn't",
  ],
  [
    [SAMPLE, record('0002000000000001', 'right')],
    "Move 2: In this Tablebase replay, the board doesn't",
  ],
  [[SAMPLE, record('3002000000000001', 'right')], 'Move 2: A new tile is a 2 or a 4, not 8'],
  [[record('1'), record('11', 'right')], 'Move 1: Sliding right moves no tile'],
  [[record('0')], "doesn't begin with two tiles"],
  [[SAMPLE, Buffer.alloc(13_000_000, 1)], 'more than 1000000 moves'],
])('is refused with its cause, case %#', (parts, cause) => {
  expect(() => readGames(Buffer.concat(parts))).toThrow(cause);
});

it('gives damaged bytes the boards that they hold, or an InputError', () => {
  fc.assert(
    fc.property(
      games,
      fc.nat(),
      fc.nat(2),
      fc.uint8Array({ maxLength: 2 }),
      ({ bytes }, at, lost, noise) => {
        const input = Buffer.from([...bytes].toSpliced(at % bytes.length, lost, ...noise));
        const game = readOrRefuse(() => readGames(input)[0]);
        const last = game && record(formatBoard(game.state.board)).subarray(0, 8);
        expect(last).toEqual(game && input.subarray(-13, -5));
      },
    ),
  );
});
