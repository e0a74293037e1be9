import { expect, test } from 'vitest';
import { summarizeResults } from './results.ts';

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
