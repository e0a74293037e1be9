import { expect, test, vi } from 'vitest';
import { formatBoard } from '#2048/formats/notation';
import { Puzzle } from './puzzle-model.ts';

const BOARD = '100000000';
const tileAt = (row, column) => ({ cell: { row, column }, value: 2 });

test.each([
  [['down'], true],
  [['up', 'down'], true],
  [['right', 'down', 'down'], false],
])('a mistake answered by %j is over once, and first try is %s', (tries, isFirstTry) => {
  const onOver = vi.fn();
  const puzzle = new Puzzle(BOARD, [{ best: 'down' }], onOver);
  for (const direction of tries) puzzle.play({ direction });
  expect(onOver.mock.calls).toEqual([[isFirstTry]]);
  expect(formatBoard(puzzle.state.board)).toBe(BOARD);
});

test('another good move solves it, and a shown answer ends it unsolved', () => {
  const onOver = vi.fn();
  const steps = [{ best: 'down', alsoGood: ['right'] }];
  new Puzzle(BOARD, steps, onOver).play({ direction: 'right' });
  new Puzzle(BOARD, steps, onOver).showAnswer();
  expect(onOver.mock.calls).toEqual([[true], [false]]);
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
