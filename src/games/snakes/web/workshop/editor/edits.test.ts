import { describe, expect, it } from 'vitest';
import { createBoard } from '#snakes/rules/board';
import { dragged, resized, withLabel } from './edits.ts';

const board = createBoard({
  squares: 25,
  jumps: [
    [3, 11],
    [24, 16],
  ],
  labels: [[20, 'Sing']],
});
const jumpsOf = ({ jumps }) => Object.fromEntries(jumps);

describe('edits', () => {
  it('add a jump from an empty square, and move either end of one', () => {
    expect(jumpsOf(dragged(board, 9, 2))).toEqual({ 3: 11, 9: 2, 24: 16 });
    expect(jumpsOf(dragged(board, 3, 4))).toEqual({ 4: 11, 24: 16 });
    expect(jumpsOf(dragged(board, 16, 1))).toEqual({ 3: 11, 24: 1 });
  });

  it('never replace the jump that a start is dropped on', () => {
    expect(() => dragged(board, 3, 24)).toThrow('Two jumps start on square 24');
  });

  it('drop what a smaller board has no room for', () => {
    expect(jumpsOf(resized(board, 24))).toEqual({ 3: 11 });
    expect(resized(board, 16)).toMatchObject({ columns: 4, labels: new Map() });
  });

  it('keep columns that were chosen', () => {
    expect(resized({ ...board, columns: 7 }, 100).columns).toBe(7);
    expect(resized({ ...board, columns: 7 }, 4).columns).toBe(4);
  });

  it('remove a label that is left blank', () => {
    expect(withLabel(board, 20, '  ').labels.size).toBe(0);
  });
});
