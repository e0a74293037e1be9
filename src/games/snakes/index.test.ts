// The library as plain JavaScript calls it.
import { expect, test } from 'vitest';
import {
  analyze,
  createBoard,
  createCourse,
  createRules,
  describe,
  describeRules,
  drawBoard,
  formatBoard,
  generateBoard,
  liveChances,
  mini,
  newGame,
  parseRoll,
  play,
  transitionCsv,
} from './index.ts';

const course = createCourse(mini);

test('a number is the same seed as its digits', () => {
  const wish = { squares: 30, turns: 12 };
  expect(newGame({ seed: 7 })).toEqual(newGame({ seed: '7' }));
  expect(generateBoard({ ...wish, seed: 7 })).toEqual(generateBoard({ ...wish, seed: '7' }));
});

test.each([{ 3: 11 }, new Map([[3, 11]]), new Set([[3, 11]])])('jumps may be %o', (jumps) => {
  expect([...createBoard({ squares: 25, jumps }).jumps]).toEqual([[3, 11]]);
});

test.each([
  [() => analyze(mini), 'course should be like createCourse('],
  [() => analyze('classic'), 'but is "classic"'],
  [() => analyze(course, { player: 2 }), 'There is no option "player"'],
  [() => transitionCsv(mini), 'course should be'],
  [() => formatBoard(mini), 'course should be'],
  [() => describeRules(mini, 'en'), 'course should be'],
  [() => drawBoard(course), 'board should be'],
  [() => createBoard(), 'options should be'],
  [() => createBoard({ squares: 25, snakes: {} }), 'There is no option "snakes"'],
  [() => createBoard({ squares: 25, jumps: [3, 11] }), 'jumps should be'],
  [() => createBoard({ squares: 25, jumps: '3,11' }), 'jumps should be'],
  [() => createBoard({ squares: 25, labels: { 3: 11 } }), 'label should be'],
  [() => createBoard({ squares: 25, title: 7 }), 'title should be'],
  [() => createRules({ overshot: 'win' }), 'There is no option "overshot"'],
  [() => createRules({ enter: 6 }), 'enter should be'],
  [() => createRules({ weights: '112233' }), 'weights should be'],
  [() => createRules({ bump: 'no' }), 'bump can\'t be "no"'],
  [() => newGame({ board: 'mini' }), 'board should be'],
  [() => newGame({ rules: { again: 'six' } }), 'rules should be like createRules('],
  [() => newGame({ players: ['Ann', 'Bo'] }), 'players should be'],
  [() => newGame({ dice: '2d6' }), 'There is no option "dice"'],
  [() => play(course), 'state should be'],
  [() => play(newGame(), [3]), 'options should be like { roll }'],
  [() => play(newGame(), { roll: 3 }), 'roll should be like [3]'],
  [() => play(newGame(), { roll: ['3'] }), 'roll should be like [3]'],
  [() => liveChances(course), 'state should be'],
  [() => parseRoll(3), 'roll should be'],
  [() => describe('skipped'), 'note should be'],
  [() => generateBoard({ squares: 30, turns: 12, again: 'six' }), 'There is no option "again"'],
])('%s is refused', (call, words) => {
  expect(call).toThrow(
    expect.objectContaining({ name: 'InputError', message: expect.stringContaining(words) }),
  );
});
