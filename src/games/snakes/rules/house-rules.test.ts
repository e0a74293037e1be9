import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyRules, boardOf, courseOf, refusalOf } from '#snakes/testing/courses';
import { createRules, ruleOptions } from './house-rules.ts';
import { checkOptions } from './play.ts';

test.each([
  [{ dice: '5d6' }, 'bad-dice'],
  [{ dice: '1d101' }, 'bad-dice'],
  [{ dice: '0d6' }, 'bad-dice'],
  [{ dice: 'six' }, 'bad-dice'],
  [{ overshoot: 'wrap' }, 'bad-choice'],
  [{ start: 2 }, 'bad-choice'],
  [{ dice: 'cycle', weights: [1, 1, 1, 1, 1, 1] }, 'weights-with-cycle'],
  [{ weights: [1, 2] }, 'weights-count'],
  [{ dice: '1d2', weights: [0, 0] }, 'bad-weights'],
  [{ dice: '1d2', weights: [2, -1] }, 'bad-weights'],
  [{ dice: '1d2', weights: [1, Number.NaN] }, 'bad-weights'],
  [{ dice: '1d4', again: 'six' }, 'six-without-six'],
  [{ weights: [1, 1, 1, 1, 1, 0], again: 'six' }, 'six-without-six'],
  [{ again: 'doubles' }, 'doubles-with-one-die'],
  [{ dice: '2d1', again: 'doubles' }, 'always-again'],
  [{ third: 'cancel' }, 'third-without-again'],
  [{ start: 1, enter: [6] }, 'enter-with-start'],
  [{ dice: '2d6', enter: [1, 6] }, 'enter-impossible'],
])('%j is refused as %s, by name', (options, code) => {
  const refusal = refusalOf(() => createRules(options));
  expect(refusal.code).toBe(code);
  expect(Object.keys(options).some((name) => refusal.message.includes(name))).toBe(true);
});

test('a loop of jumps is fine, except with chain', () => {
  const board = boardOf(25, { 2: 5, 5: 20, 20: 5 });
  expect(courseOf(board).board).toBe(board);
  expect(refusalOf(() => courseOf(board, { chain: true })).message).toContain(' 5→20→5 ');
});

test('rules read back from their options, which leave out the defaults', () => {
  expect(ruleOptions(createRules())).toEqual({});
  fc.assert(
    fc.property(anyRules, (rules) => {
      expect(createRules(ruleOptions(rules))).toEqual(rules);
    }),
  );
});

test.each([
  [0, 'bad-players'],
  [9, 'bad-players'],
  [1.5, 'bad-players'],
  [[{ name: 'x'.repeat(41) }], 'text-too-long'],
])('players %j are refused', (players, code) => {
  expect(refusalOf(() => checkOptions({ players })).code).toBe(code);
});
