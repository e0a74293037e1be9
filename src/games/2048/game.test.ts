import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, readOrRefuse } from '#core/testing/fuzz';
import {
  encodeReplay,
  formatBoard,
  formatRecords,
  game2048,
  legalMoves,
  parseBoard,
  readGames,
  toRecord,
} from './index.ts';
import { anyGame, boardOf, valuesOf } from './testing/boards.ts';

const frozen = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const write = (games) => formatRecords(games.map(toRecord));
const ending = ({ state }) => `${formatBoard(state.board)} ${state.score} ${state.moves}`;

test.each([
  ['record-v1.json', ['231014003001 80 18']],
  ['collection-v1.json', ['4x2:03b11201 2064 6', '0000143056013300 512 60']],
])('%s is read, and written, as it always was', (name, endings) => {
  const games = readGames(frozen(name));
  expect(games.map(ending)).toEqual(endings);
  expect(write(games)).toBe(frozen(name).toString());
});

test.each(['replay-current.vrs', 'replay-old.txt'])('%s is read as it always was', (name) => {
  const [game] = readGames(frozen(name));
  expect(ending(game)).toBe('0000143056013300 512 60');
  expect(Buffer.from(encodeReplay(game))).toEqual(frozen('replay-current.vrs'));
});

test('position codes are read, and written, as they always were', () => {
  for (const [code, rows] of Object.entries(JSON.parse(frozen('positions.json')))) {
    expect(valuesOf(parseBoard(code))).toEqual(rows);
    expect(formatBoard(boardOf(rows))).toBe(code);
  }
});

test('a request is a direction without its tile, until no move is left', () => {
  let state = game2048.start({ size: { rows: 2, columns: 2 }, target: 2048 }, '7');
  while (!game2048.isOver(state)) {
    const [direction] = legalMoves(state.board);
    const move = game2048.requests(state).get(direction);
    expect(move).toEqual({ direction });
    state = game2048.play(state, move).state;
  }
  expect(legalMoves(state.board)).toEqual([]);
  expect(game2048.requests(state).size).toBe(0);
});

test('a loaded game goes on as the original would have, and keeps its unaided score', () => {
  fc.assert(
    fc.property(anyGame, fc.nat(9), (game, undos) => {
      const { score } = game.state;
      for (let count = 0; count < undos; count++) game.undo();
      game.play('down');
      const [loaded] = readGames(write([game]));
      expect(loaded.scoreUnmarked ?? 0).toBe(game.marks.size > 0 ? score : 0);
      expect(loaded.play('left')).toEqual(game.play('left'));
    }),
  );
});

test.each(['record-v1.json', 'collection-v1.json', 'replay-old.txt'])(
  '%s, damaged, reads back or is refused',
  (name) => {
    fc.assert(
      fc.property(damaged(frozen(name).toString()), (text) => {
        const games = readOrRefuse(() => readGames(text));
        expect(games && readGames(write(games)).map(ending)).toEqual(games?.map(ending));
      }),
    );
  },
);
