import { expect, test } from 'vitest';
import { Gameboard } from './gameboard.ts';

const size = { rows: 2, columns: 3 };

test('a gameboard is a value: neither its source nor a change alters it', () => {
  const letters = 'abcdef'.split('');
  const grid = new Gameboard(size, letters);
  letters[3] = '!';
  expect(grid.with({ row: 1, column: 0 }, 'X').items.join('')).toBe('abcXef');
  expect(grid.get({ row: 1, column: 0 })).toBe('d');
});

test('a column past the edge does not wrap to the next row', () => {
  expect(() => Gameboard.filled(size, 0).get({ row: 0, column: 3 })).toThrow(RangeError);
});
