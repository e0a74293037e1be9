import { expect, test } from 'vitest';
import { formatMove, parseDirections, parseMove } from './moves.ts';

test('a move names its direction, and its new tile by column and row', () => {
  const move = { direction: 'left', tile: { value: 4, cell: { row: 2, column: 1 } } };
  expect(formatMove(move)).toBe('L4b3');
  expect(parseMove('L4b3')).toEqual(move);
  expect(parseMove('U')).toEqual({ direction: 'up' });
});

test('directions come in either case, and a stray letter is named with its place', () => {
  expect(parseDirections('lU, r d')).toEqual(['left', 'up', 'right', 'down']);
  expect(parseDirections('Left\nup\nrd')).toEqual(['left', 'up', 'right', 'down']);
  expect(() => parseDirections('LUX')).toThrow('Character 3 of the moves is "X"');
});
