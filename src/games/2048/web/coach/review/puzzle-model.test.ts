import { expect, test } from 'vitest';
import { formatBoard } from '#2048/formats/notation';
import { Puzzle } from './puzzle-model.ts';

const BOARD = '100000000';
const tileAt = (row, column) => ({ cell: { row, column }, value: 2 });

test.each([
  [['down'], true],
  [['up', 'down'], true],
  [['right', 'down', 'down'], false],
  [['right'], false],
  [['up'], undefined],
])('for a mistake answered by %j, first try is %s', (tries, isFirstTry) => {
  const puzzle = new Puzzle(BOARD, [{ best: 'down' }]);
  for (const direction of tries) puzzle.play({ direction });
  expect(puzzle.isFirstTry).toBe(isFirstTry);
  expect(formatBoard(puzzle.state.board)).toBe(BOARD);
});

test('another good move solves it, and a shown answer ends it unsolved', () => {
  const steps = [{ best: 'down', alsoGood: ['right'] }];
  expect(new Puzzle(BOARD, steps, ['right']).isFirstTry).toBe(true);
  expect(new Puzzle(BOARD, steps, ['show'])).toMatchObject({ isFirstTry: false, step: undefined });
});

test('a key that is held down makes one try', () => {
  const puzzle = new Puzzle(BOARD, [{ best: 'down' }], ['right', 'right', 'up', 'up', 'down']);
  expect(puzzle.tries).toEqual(['right', 'up', 'down']);
});

test('a right answer is accepted, although no tile moves', () => {
  expect(new Puzzle(BOARD, [{ best: 'down' }]).play({ direction: 'down' })).toEqual({ events: [] });
});

test("a lesson's moves are played one by one, even when they were shown", () => {
  const puzzle = new Puzzle(BOARD, [
    { best: 'down', tile: tileAt(2, 2) },
    { best: 'left', tile: tileAt(0, 2) },
  ]);
  expect(puzzle.play({ direction: 'right' })).toBeUndefined();
  expect(puzzle.miss).toMatchObject({ board: BOARD, played: 'right', best: 'down' });
  puzzle.showAnswer();
  expect([puzzle.miss, puzzle.progress.isShown, puzzle.step.best]).toEqual([
    undefined,
    true,
    'down',
  ]);
  puzzle.play({ direction: 'down' });
  expect([formatBoard(puzzle.state.board), puzzle.progress.isShown]).toEqual([
    '000000101',
    undefined,
  ]);
  puzzle.play({ direction: 'left' });
  expect([formatBoard(puzzle.state.board), puzzle.step]).toEqual(['001000200', undefined]);
});
