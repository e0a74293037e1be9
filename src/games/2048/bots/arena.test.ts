import { describe, expect, it, test } from 'vitest';
import { generalAdvisor } from '#2048/engine/general-advisor';
import { selfPlay } from '#2048/engine/self-play';
import { formatBoard, parseBoard } from '#2048/formats/notation';
import { legalMoves } from '#2048/rules/slide';
import { arena, summarizeResults } from './arena.ts';

const size = { rows: 2, columns: 3 };
const first = ({ legal }) => legal[0];

it('gives a bot the games that the engine gets', async () => {
  const advisor = generalAdvisor();
  const effort = { depth: 2 };
  const heard = [];
  const report = await arena(async ({ board }) => advisor.advise(parseBoard(board), effort).best, {
    games: 3,
    seed: 5,
    size,
    onProgress: (progress) => heard.push(progress),
  });
  expect(report.results).toEqual(
    ['5-1', '5-2', '5-3'].map((seed) => selfPlay(advisor, size, seed, effort)),
  );
  expect(heard.map(({ done }) => done)).toEqual([1, 2, 3]);
  expect(heard[2].meanScore).toBeCloseTo(report.meanScore);
  expect(report.interval[0]).toBeLessThan(report.meanScore);
  expect(report).not.toHaveProperty('histories');
});

it('tells a bot the truth, and keeps its games on request', async () => {
  const told = [];
  const bot = (position) => told.push(position) && first(position);
  const { histories } = await arena(bot, { games: 2, seed: 'a', size, keep: true });
  const states = histories.flatMap((history) =>
    history.moves.map((_, cursor) => history.stateAt(cursor)),
  );
  expect(told).toEqual(
    states.map(({ board, score }) => ({
      board: formatBoard(board),
      score,
      legal: legalMoves(board),
    })),
  );
  expect(histories.map(({ seed, state, marks }) => [seed, state.over, [...marks]])).toEqual([
    ['a-1', true, ['imported']],
    ['a-2', true, ['imported']],
  ]);
});

describe('a bot that fails', () => {
  const crash = new TypeError('no plan');
  it.each([
    ['bad-answer', () => 'sideways', '"sideways"'],
    ['bad-answer', () => undefined, '"undefined"'],
    ['bot-silent', () => new Promise(() => {}), 'within 0.01 seconds'],
    ['bot-threw', () => Promise.reject(crash), 'TypeError: no plan'],
  ])('is named with its game and move: %s', async (code, fail, words) => {
    const [{ moves }] = (await arena(first, { games: 1, seed: 1 })).results;
    let asked = 0;
    const wobbly = (position) => (++asked === moves + 3 ? fail() : first(position));
    const error = await arena(wobbly, { seed: 1, timeoutMs: 10 }).catch((caught) => caught);
    expect(error.code).toBe(code);
    expect(error.message).toMatch(/^wobbly: Game 2: Move 3: .*[0-9]{16}/);
    expect(error.message).toContain(words);
  });

  it('by a move that changes nothing is told the legal ones', async () => {
    await expect(arena(() => 'left')).rejects.toThrow(/"left".*legal moves are (up|down|right)/);
  });
});

it('stops when it is told to', async () => {
  const stop = new AbortController();
  const run = arena(first, { signal: stop.signal, onProgress: () => stop.abort() });
  await expect(run).rejects.toMatchObject({ name: 'AbortError' });
});

it.each([
  ['left', {}],
  [first, { games: 0 }],
  [first, { games: '3' }],
  [first, { timeoutMs: Infinity }],
  [first, { size: '4x4' }],
  [first, { gams: 3 }],
])('refuses a wrong argument, case %#', async (bot, options) => {
  await expect(arena(bot, options)).rejects.toMatchObject({ name: 'InputError' });
});

const games = (scores) => scores.map((score) => ({ score, largestTile: score > 2 ? 4096 : 512 }));

// Student's t at 97.5%, from any table.
test.each([
  [2, 12.706],
  [6, 2.571],
  [10, 2.262],
  [100, 1.984],
])('the interval of %i games is %f standard errors wide on each side', (count, t) => {
  const scores = Array.from({ length: count }, (_, game) => (game % 2 ? 3 : 1));
  const { meanScore, interval } = summarizeResults(games(scores));
  expect(meanScore).toBe(2);
  expect((interval[1] - 2) * Math.sqrt(count - 1)).toBeCloseTo(t, 2);
});

test('a tile counts as reached in every game that passed it', () => {
  const { reached } = summarizeResults(games([1, 1, 1, 3]));
  expect(reached).toMatchObject({ 512: 1, 1024: 0.25, 2048: 0.25, 4096: 0.25 });
});

test('one game has no interval, and 2048 is listed even if it was missed', () => {
  expect(summarizeResults(games([1]))).toMatchObject({ interval: null, reached: { 2048: 0 } });
});
