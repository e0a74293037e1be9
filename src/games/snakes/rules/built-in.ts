import { type Board, createBoard } from './board.ts';

/** The board in the Control Flow chapter of the Swift book. */
export const mini: Board = createBoard({
  title: 'Mini',
  squares: 25,
  jumps: { 3: 11, 6: 17, 9: 18, 10: 12, 14: 4, 19: 8, 22: 20, 24: 16 },
});

const CLASSIC_LADDERS = { 1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100 };
// biome-ignore format: a table of squares reads best in a row
const CLASSIC_SNAKES = {
  16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78,
};

/** Milton Bradley's layout. */
export const classic: Board = createBoard({
  title: 'Classic',
  squares: 100,
  jumps: { ...CLASSIC_LADDERS, ...CLASSIC_SNAKES },
});

export const BUILT_IN_BOARDS: ReadonlyMap<string, Board> = new Map([
  ['mini', mini],
  ['classic', classic],
]);
