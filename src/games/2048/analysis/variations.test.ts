import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatBoard, parseBoard } from '#2048/formats/notation';
import { DIRECTIONS } from '#2048/rules/lines';
import { damaged, readOrRefuse } from '#core/testing/fuzz';
import { follow, formatVariations, lineTo, parseVariations, startAt } from './variations.ts';

const BOARD = parseBoard('110000002');
const codeOf = ({ state }) => formatBoard(state.board);
const treeOf = (position) => [codeOf(position), ...position.next.map(treeOf)];

it('meets new luck each time that a move is tried, and keeps each line once', () => {
  const start = startAt(parseBoard('1000'));
  const reached = Array.from({ length: 400 }, () => codeOf(follow(start, { direction: 'right' })));
  expect(new Set(reached)).toEqual(new Set(['1100', '0110', '0101', '2100', '0120', '0102']));
  expect(start.next).toHaveLength(6);
  expect(codeOf(start.next[0])).toBe(reached.at(-1));
  expect(follow(start, { direction: 'left' })).toBeUndefined();
});

it('reads a walk with a step back as two lines', () => {
  const last = parseVariations(BOARD, 'L2c1.R4a1.-.D2a1');
  expect(lineTo(last).map(codeOf)).toEqual(['110000002', '201000200', '100000301']);
  expect(last.from.position.next.map(codeOf)).toEqual(['100000301', '221000002']);
});

it('writes any tree and place in it so that they read back', () => {
  const steps = fc.array(fc.constantFrom('back', 'back', ...DIRECTIONS), { size: 'medium' });
  fc.assert(
    fc.property(steps, (taken) => {
      const current = taken.reduce(
        (at, step) => (step === 'back' ? at.from?.position : follow(at, { direction: step })) ?? at,
        startAt(BOARD),
      );
      const { moves, at } = formatVariations(current);
      const read = parseVariations(BOARD, moves, at);
      expect(lineTo(read).map(codeOf)).toEqual(lineTo(current).map(codeOf));
      expect(treeOf(lineTo(read)[0])).toEqual(treeOf(lineTo(current)[0]));
    }),
  );
});

it('gives a damaged walk a position or an InputError', () => {
  expect(() => parseVariations(BOARD, '-')).toThrow("can't be played");
  expect(() => parseVariations(BOARD, '.'.repeat(20_001))).toThrow('longer than');
  fc.assert(
    fc.property(damaged('L2c1.R4a1.-.D2a1'), fc.double(), (moves, at) => {
      const read = readOrRefuse(() => parseVariations(BOARD, moves, at));
      expect(codeOf(lineTo(read ?? startAt(BOARD))[0])).toBe('110000002');
    }),
  );
});
