import { expect, test } from 'vitest';
import { refusalOf } from '#snakes/testing/courses';
import { cellOf, createBoard, mini } from './board.ts';

test('squares wind upward from the bottom left', () => {
  const cells = [1, 5, 6, 10, 11, 25].map((square) => Object.values(cellOf(mini, square)).join());
  expect(cells).toEqual(['0,0', '0,4', '1,4', '1,0', '2,0', '4,4']);
});

test.each([
  [{ squares: 3 }, 'bad-squares'],
  [{ squares: 2501 }, 'bad-squares'],
  [{ squares: 10.5 }, 'bad-squares'],
  [{ columns: 0 }, 'bad-columns'],
  [{ columns: 26 }, 'bad-columns'],
  [{ jumps: [[3, 11.5]] }, 'fractional-square'],
  [{ jumps: [[0, 11]] }, 'off-the-board'],
  [{ jumps: [[3, 26]] }, 'off-the-board'],
  [{ jumps: [[7, 7]] }, 'jump-to-itself'],
  [{ jumps: [[25, 2]] }, 'jump-from-finish'],
  [
    {
      jumps: [
        [3, 11],
        [3, 15],
      ],
    },
    'two-jumps',
  ],
  [{ labels: [[26, 'Hop']] }, 'off-the-board'],
  [{ title: 'x'.repeat(201) }, 'text-too-long'],
])('%j is refused as %s', (options, code) => {
  expect(refusalOf(() => createBoard({ squares: 25, ...options })).code).toBe(code);
});
