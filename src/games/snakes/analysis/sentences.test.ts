import { expect, test } from 'vitest';
import { classic, mini } from '#snakes/rules/board';
import { boardOf, courseOf } from '#snakes/testing/courses';
import { analyze } from './analyze.ts';
import {
  describeAnalysis,
  describeChange,
  formatChance,
  formatDuration,
  formatSquares,
} from './sentences.ts';

const onClassic = (rules, players = 1) => analyze(courseOf(classic, rules), { players });

test('the length comes first, in both languages', () => {
  const analysis = onClassic({}, 2);
  expect(describeAnalysis(analysis, 'en').slice(0, 3)).toEqual([
    'A game for 2 players takes about 9 minutes; 1 game in 10 takes over 15 minutes.',
    'That is 52.2 turns in all on average, at 10 seconds a turn.',
    'The first player wins 50.8% of games, and the last 49.2%.',
  ]);
  expect(describeAnalysis(analysis, 'zh')[0]).toBe(
    '2 个人玩一局大约要 9 分钟；每 10 局有 1 局超过 15 分钟。',
  );
});

test('what stands in the way is told with its squares', () => {
  const wall = analyze(courseOf(boardOf(100, { 94: 1, 95: 2, 96: 3, 97: 4, 98: 5, 99: 6 })));
  expect(describeAnalysis(wall, 'en')[0]).toMatch(/can't be reached.* past square 93.*\(94–99\)/);
  expect(describeAnalysis(wall, 'zh')[0]).toMatch(/无法到达终点.*93.*94–99/);
  expect(describeAnalysis(onClassic({ dice: '2d6' }), 'en')[0]).toMatch(
    /square 99 is trapped.*36\.1%/,
  );
  expect(describeAnalysis(onClassic({ dice: 'cycle' }), 'en')[0]).toContain('38 40 43 26 31 37');
});

test('simulated figures say so', () => {
  const analysis = analyze(courseOf(mini, { bump: true }), { players: 3 });
  expect(describeAnalysis(analysis, 'en').join(' ')).toMatch(
    /simulated, from 40,000 games.*±0\.5%/,
  );
});

test.each([
  [{}, { overshoot: 'bounce' }, 'That makes a game about 41 seconds longer (+10.5%).'],
  [{}, { overshoot: 'win' }, 'That makes a game about 34 seconds shorter (−8.6%).'],
  [{}, { chain: true }, 'That makes no difference to the length.'],
  [{}, { dice: '2d6' }, 'With that, a game may never end.'],
  [{ dice: '2d6' }, {}, 'With that, every game ends, in about 7 minutes.'],
])('from %j to %j', (before, after, sentence) => {
  expect(describeChange(onClassic(before), onClassic(after), 'en')).toBe(sentence);
});

test('figures are rounded as people say them, but never to a false certainty', () => {
  expect([0, 1e-9, 0.5, 1 - 1e-9, 1].map(formatChance)).toEqual([
    '0%',
    '<0.1%',
    '50%',
    '>99.9%',
    '100%',
  ]);
  expect([1 / 60, 2.5, 150, 1e4].map((minutes) => formatDuration(minutes, 'en'))).toEqual([
    '1 second',
    '2.5 minutes',
    '2.5 hours',
    '7 days',
  ]);
  expect(formatSquares([3, 5, 6, 7, 9], 'en')).toBe('3, 5–7 and 9');
});
