import { expect, test } from 'vitest';
import { parseBoard, parseMove } from './formats/notation.ts';
import { newGame, play } from './rules/play.ts';
import { tellMove, tellOutcome } from './wording.ts';

const after = (code, move) => play(newGame({ board: parseBoard(code) }), parseMove(move));

test('a move tells its merges and its new tile', () => {
  const transition = after('1122', 'L4b2');
  expect(tellMove(transition, 'en')).toBe('Left, made 4, 8. New 4 in row 2, column 2.');
  expect(tellMove(transition, 'zh')).toBe('向左，合成 4、8。新方块 4 在第 2 行第 2 列。');
  expect(tellOutcome(transition.state, 'en')).toBe('');
});

test('one move can both win and end the game', () => {
  const { state } = after('aa23', 'L2b1');
  expect(tellOutcome(state, 'en')).toBe(
    'You won with the 2048 tile! Game over: no moves left. 2,048 points.',
  );
});
