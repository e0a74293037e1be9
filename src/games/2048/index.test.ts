// The library as plain JavaScript calls it.
import { expect, test } from 'vitest';
import {
  condense,
  formatBoard,
  formatMove,
  formatRecords,
  formatReplay,
  game2048,
  History,
  legalMoves,
  loadRecord,
  newGame,
  parseBoard,
  parseDirections,
  parseMove,
  parseRecords,
  parseReplay,
  parseSize,
  play,
  readGames,
  slide,
  tile,
  toRecord,
} from './index.ts';

const board = parseBoard('1120');
const state = newGame({ board, seed: '7' });

test('a number is the same seed as its digits', () => {
  expect(newGame({ seed: 7 })).toEqual(newGame({ seed: '7' }));
  expect(newGame({ seed: 0n })).toEqual(newGame({ seed: '0' }));
  expect(toRecord(new History(game2048, {}, 7))).toMatchObject({
    seed: '7',
    options: { size: '4x4', target: 2048 },
  });
});

test('a history without a seed takes a fresh one, and keeps it', () => {
  const history = new History(game2048, {});
  expect(loadRecord(game2048, toRecord(history)).state).toEqual(history.state);
  expect(history.seed).not.toBe(new History(game2048, {}).seed);
});

test.each([
  [() => newGame(7), 'options should be like { seed, size, target, board }, but is 7'],
  [() => newGame('7'), 'but is "7"'],
  [() => newGame(null), 'but is null'],
  [() => newGame({ rows: 3 }), 'There is no option "rows"'],
  [() => newGame({ seed: {} }), 'seed should be'],
  [() => newGame({ seed: Number.NaN }), 'seed should be'],
  [() => newGame({ size: '3x3' }), 'size should be like { rows: 4, columns: 4 }'],
  [() => newGame({ target: '64' }), 'target should be like 2048, but is "64"'],
  [() => newGame({ board: '1120' }), 'board should be like parseBoard('],
  [() => new History(game2048, { seed: '7' }), 'There is no option "seed"'],
  [() => new History('2048', {}), 'game should be'],
  [() => new History(game2048, {}).seek(1), 'no position "1"'],
  [() => slide(board, 'north'), '"north" is not a direction'],
  [() => slide('1120', 'left'), 'board should be'],
  [() => legalMoves(state), 'board should be'],
  [() => play(state), '"undefined" is not a direction'],
  [() => play(board, 'left'), 'state should be'],
  [() => play(state, { direction: 'left', tile: { value: 2 } }), 'cell should be'],
  [
    () => play(state, { direction: 'left', tile: { value: 2, cell: { row: 0.5, column: 0 } } }),
    'not an empty cell',
  ],
  [() => tile(3), 'power of two'],
  [() => condense([2, 2, 0, 0]), 'line should be'],
  [() => formatBoard(state), 'board should be'],
  [() => formatMove('left'), 'move should be'],
  [() => formatReplay(state), 'history should be'],
  [() => formatRecords(toRecord(new History(game2048, {}))), 'records should be'],
  [() => toRecord(state), 'history should be'],
  [() => loadRecord(game2048, { version: 99 }), 'version 99'],
  [() => parseBoard('1120', '2x2'), 'size should be'],
])('%s is refused', (call, words) => {
  expect(call).toThrow(
    expect.objectContaining({ name: 'InputError', message: expect.stringContaining(words) }),
  );
});

test.each([
  parseBoard,
  parseSize,
  parseMove,
  parseDirections,
  parseRecords,
  parseReplay,
  readGames,
])('%o takes nothing but text', (parse) => {
  for (const input of [undefined, null, 1120, {}, ['1120']]) {
    expect(() => parse(input)).toThrow(expect.objectContaining({ code: 'bad-argument' }));
  }
});
