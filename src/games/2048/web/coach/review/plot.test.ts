import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_COLUMNS, plotPoints, slipsOf } from './plot.ts';

test('however long the game, the plot stays small and loses no dip or blunder', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 40_000 }), fc.nat(), (moves, place) => {
      const dip = place % moves;
      const values = Array.from({ length: moves }, (_, at) => (at === dip ? 100 : 1000));
      const graded = values.map((_, at) => ({
        move: at + 1,
        grade: at === dip ? 'blunder' : 'mistake',
      }));
      const [line, slips] = [plotPoints(values, moves), slipsOf(graded, moves)];
      expect(Math.max(line.length, slips.length)).toBeLessThanOrEqual(MOST_COLUMNS + 1);
      expect(line.at(-1)?.x).toBe((moves - 1) / moves);
      expect(line.filter(({ value }) => value < 1000)).toEqual([{ x: dip / moves, value: 100 }]);
      expect(slips.filter(({ grade }) => grade === 'blunder')).toEqual([graded[dip]]);
    }),
    { numRuns: 30 },
  );
});

test('a review under way fills only its part of the width', () => {
  const line = plotPoints(Array(25).fill(1), 100);
  expect([line[0].x, line.at(-1)?.x]).toEqual([0, 0.24]);
  expect(plotPoints([], 100)).toEqual([]);
});

test('a lost game ends on its last value, however hopeful its last move was', () => {
  expect(plotPoints([1000], 1, 250)).toEqual([
    { x: 0, value: 1000 },
    { x: 1, value: 250 },
  ]);
});
