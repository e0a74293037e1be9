import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { JudgedMove } from '#2048/coach/result';
import { MOST_COLUMNS, plot } from './plot.ts';

/** A level game with one blunder, after which the outlook dips for a single move. */
function gameWithBlunder(moves: number, blunder: number) {
  return Array.from({ length: moves }, (_, index) => ({
    move: index + 1,
    grade: index + 1 === blunder ? 'blunder' : 'mistake',
    outlook: index === blunder ? 100 : 1000,
  })) as JudgedMove[];
}

test('however long the game, the plot stays small and loses no dip or blunder', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 40_000 }), fc.nat(), (moves, place) => {
      const blunder = 1 + (place % (moves - 1));
      const { line, slips } = plot(gameWithBlunder(moves, blunder), moves);
      expect(Math.max(line.length, slips.length)).toBeLessThanOrEqual(MOST_COLUMNS + 1);
      expect(line.at(-1)?.x).toBe((moves - 1) / moves);
      expect(line.filter(({ y }) => y < 1)).toEqual([{ x: blunder / moves, y: 0.1 }]);
      expect(slips.filter(({ grade }) => grade === 'blunder')).toEqual([
        { x: (blunder - 1) / moves, grade: 'blunder' },
      ]);
    }),
  );
});

test('a review under way fills only its part of the width', () => {
  const { line } = plot(gameWithBlunder(25, 3), 100);
  expect([line[0].x, line.at(-1)?.x]).toEqual([0, 0.24]);
  expect(plot([], 100).line).toEqual([]);
});

test('a lost game ends on its final score, however hopeful its last move was', () => {
  const { line } = plot([{ move: 1, outlook: 1000, grade: 'blunder' }], 1, 250);
  expect(line).toEqual([
    { x: 0, y: 1 },
    { x: 1, y: 0.25 },
  ]);
});
