import { expect, test } from 'vitest';
import { withAnswer } from './deck.ts';

const HOUR = 3_600_000;

test.each([
  [[true, true], 1, false],
  [[false, false], 1, true],
  [[false, true], 1, true],
  [[true, false, false, true], 2, true],
])('in one round, first tries of %j count %i times', (results, reps, isDueSoon) => {
  let schedules = new Map();
  for (const isFirstTry of results)
    schedules = withAnswer(schedules, { board: 'a', reps: 0, isFirstTry }, 0);
  expect(schedules.get('a').reps).toBe(reps);
  expect(schedules.get('a').due < HOUR).toBe(isDueSoon);
});
