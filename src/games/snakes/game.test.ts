import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, readOrRefuse } from '#core/testing/fuzz';
import {
  checkOptions,
  formatRecords,
  History,
  loadRecord,
  parseRecords,
  snakesGame,
  toRecord,
} from './index.ts';
import { anyCourse, refusalOf } from './testing/courses.ts';

const frozen = readFileSync(new URL('fixtures/record-v1.json', import.meta.url), 'utf8');
const load = (text) => loadRecord(snakesGame, parseRecords(text)[0]);

test('a seed gives the game that it always gave', () => {
  const history = new History(snakesGame, checkOptions({ players: 2 }), '7');
  while (history.play({}));
  expect(history.moves.map(({ roll }) => roll).join('')).toBe(
    '6223253662123111512446645544416542645323611',
  );
  expect(history.state).toMatchObject({ squares: [100, 54], current: 0, outcome: 'won' });
});

test('a request is a word without its luck, from the player whose turn it is', () => {
  const history = new History(snakesGame, checkOptions({ players: [{}, { computer: true }] }), '7');
  while (!snakesGame.isOver(history.state)) {
    const { state } = history;
    const turn = snakesGame.turn(state);
    expect([...snakesGame.requests(state).keys()]).toEqual(['roll']);
    expect(snakesGame.computerMove(state) !== undefined).toBe(turn === 1);
    expect(history.play(snakesGame.requests(state).get('roll')).events[0].player).toBe(turn);
  }
  expect(history.state.squares).toEqual([100, 54]);
  expect(snakesGame.requests(history.state).size).toBe(0);
});

test('a record with answers is read, and written, as it always was', () => {
  const quiz = readFileSync(new URL('fixtures/record-quiz-v1.json', import.meta.url), 'utf8');
  const history = load(quiz);
  expect(history.state).toMatchObject({ squares: [23, 20], rolls: 8, right: 0.5 });
  expect(toRecord(history)).toEqual(JSON.parse(quiz));
});

test('a record of version 2 keeps its unsure answer, and its seed the order of its questions', () => {
  const text = readFileSync(new URL('fixtures/record-v2.json', import.meta.url), 'utf8');
  const history = load(text);
  expect(toRecord(history)).toEqual(JSON.parse(text));
  const answered = [...history.transitions()].filter(({ move }) => move.answer);
  expect(answered.map(({ events }) => events[0].index).join('')).toBe('201310323');
});

test('a record of version 1 is read, and written, as it always was', () => {
  const history = load(frozen);
  expect(history.state.squares).toEqual([20, 11]);
  expect(history.options.players).toEqual([
    { name: '安安', computer: false },
    { name: '', computer: true },
  ]);
  expect(formatRecords([toRecord(history)])).toBe(frozen);
  while (history.redo());
  expect(history.state).toMatchObject({ squares: [25, 4], outcome: 'won' });
});

test('a loaded game goes on as the original would have', () => {
  fc.assert(
    fc.property(anyCourse(60), fc.string(), (course, seed) => {
      const history = new History(snakesGame, checkOptions({ ...course, players: 3 }), seed);
      for (let roll = 0; roll < 10; roll++) history.play({});
      expect(load(formatRecords([toRecord(history)])).play({})).toEqual(history.play({}));
    }),
  );
});

test('a roll that the dice cannot show is refused with its number', () => {
  const { message } = refusalOf(() => load(frozen.replace('"3 5 5', '"3 5 7')));
  expect(message).toMatch(/^Move 3: These dice can't show 7/);
});

test('a damaged record reads back or is refused', () => {
  fc.assert(
    fc.property(damaged(frozen), (text) => {
      const history = readOrRefuse(() => load(text));
      expect(history && load(formatRecords([toRecord(history)])).state).toEqual(history?.state);
    }),
  );
});
