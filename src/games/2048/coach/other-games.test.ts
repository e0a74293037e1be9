import { expect, it } from 'vitest';
import { cornerPlayer, playGame } from '#2048/engine/testing/players';
import { game2048 } from '#2048/game';
import { loadRecord, toRecord } from '#core/record';
import { refuse } from '#locales/review';
import { OtherGames } from './other-games.ts';

/** Each game has as many moves as its name says, so that its play can be told from the others. */
function save(id, { marks = [], tile = '7', ...summary } = {}) {
  const position = tile.padEnd(16, '0');
  return {
    id: `${id}`,
    game: '2048',
    updated: id,
    marks,
    summary: { kind: '4x4', moves: 100, position, ...summary },
  };
}

async function load(id) {
  if (id === '13') throw refuse('no-moves');
  return playGame(cornerPlayer, {}, id, Number(id));
}

async function known(saved, purpose, id) {
  const record = toRecord(playGame(cornerPlayer, {}, 'own', 80));
  const game = loadRecord(game2048, { ...record, id });
  const plays = await new OtherGames(saved, load)[purpose](game);
  return plays.map(({ directions }) => directions.length);
}

const SAVED = [
  save(1),
  save(2),
  save(3, { marks: ['hint'], tile: 'e' }),
  save(4, { marks: ['practice'] }),
  save(5, { kind: '3x3' }),
  save(6, { moves: 9 }),
  save(7, { marks: ['imported'] }),
  save(8, { marks: ['imported'] }),
  save(9, { marks: ['imported'], tile: 'f' }),
  save(13),
];

it("takes the player's own games of that size, and passes over a damaged one", async () => {
  expect(await known(SAVED, 'forHint', 'new')).toEqual([1, 2]);
  expect(await known(SAVED, 'forReview', '2')).toEqual([1]);
});

it("doesn't mix up the player, an expert whose game they imported, and a stranger", async () => {
  expect(await known(SAVED, 'forReview', '7')).toEqual([8]);
  expect(await known(SAVED, 'forReview', 'from a link')).toEqual([]);
});

it('takes games with hints only to make up for too few others, and at most the nearest eight', async () => {
  expect(await known(SAVED.slice(2, 9), 'forHint', 'new')).toEqual([3]);
  const hinted = save(10, { marks: ['hint'] });
  expect(await known([save(1), hinted], 'forHint', 'new')).toEqual([1, 10]);
  expect(await known([save(1), save(2), save(3), hinted], 'forHint', 'new')).toEqual([1, 2, 3]);
  const many = Array.from({ length: 20 }, (_, at) => save(20 + at));
  expect(await known(many, 'forReview', '21')).toEqual([20, 22, 23, 24, 25, 26, 27, 28]);
});
