import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseBoard, parseSize } from '#2048/formats/notation';
import type { Board } from '#2048/rules/board';
import { anyExponent, boards } from '#2048/testing/boards';
import { finishNow } from '#play/long-work';
import { perfectScores, slidesOf } from '../testing/oracles.ts';
import { enginePlayer, playGame } from '../testing/players.ts';
import { ExactAdvisor } from './exact-advisor.ts';
import { solve } from './solve.ts';

const oracle = perfectScores();

const TOLERANCE = 1e-6;

/** The largest relative error among the legal moves; NaN if one is missing. */
function errorOf(advisor: ExactAdvisor, board: Board) {
  const { moves } = advisor.advise(board);
  const errors = slidesOf(board).map(({ direction, gained, board: slid }) => {
    const value = gained + oracle(slid);
    const found = moves.find((move) => move.direction === direction)?.value;
    return Math.abs(Number(found) - value) / Math.max(value, 1e-9);
  });
  return Math.max(Math.abs(moves.length - errors.length), ...errors);
}

describe('the exact advisor', () => {
  it('is right on any 2x2 board, with a solution or without', () => {
    const size = parseSize('2x2');
    const advisors = [new ExactAdvisor(), new ExactAdvisor(finishNow(solve(size)))];
    fc.assert(
      fc.property(boards(size, anyExponent), (board) => {
        for (const advisor of advisors) expect(errorOf(advisor, board)).toBeLessThan(TOLERANCE);
      }),
    );
  });

  it.each([
    ['a pair past the usual largest tile', '77a1b0'],
    ['a tall board', '3x2:z1y2yx'],
    ['the tile that never merges', 'zz1zz0zz'],
    ['more kinds of tile than four bits hold', '4x2:kkmoqs12'],
    ['a late 3x3', 'a98576012'],
    ['walls on 3x3', 'cde0f1gh2'],
  ])('is right with %s', (_, code) => {
    expect(errorOf(new ExactAdvisor(), parseBoard(code))).toBeLessThan(TOLERANCE);
  });

  it('stays right through a game, from checkpoints and from its own memory', () => {
    const size = parseSize('3x2');
    const solved = new ExactAdvisor(finishNow(solve(parseSize('2x3'))));
    const game = playGame(enginePlayer(solved), { size }, 'perfect');
    const unaided = new ExactAdvisor();
    for (const { state } of game.transitions()) {
      const fresh = new ExactAdvisor().advise(state.board).moves[0]?.value ?? 0;
      for (const advisor of [solved, unaided]) {
        expect(advisor.advise(state.board).moves[0]?.value ?? 0).toBeCloseTo(fresh, 3);
      }
    }
    expect(game.cursor).toBeGreaterThan(40);
    expect(errorOf(solved, game.stateAt(game.cursor - 12).board)).toBeLessThan(TOLERANCE);
  });

  it('does little work once it has a solution', () => {
    const board = parseBoard('110000');
    const steps = (advisor: ExactAdvisor) => [...advisor.adviseInSteps(board)].length;
    const solved = new ExactAdvisor(finishNow(solve(board)));
    expect(steps(solved)).toBeLessThan(steps(new ExactAdvisor()) / 5);
    expect(steps(solved)).toBe(0);
  });

  it('is unharmed by work that was given up', () => {
    const advisor = new ExactAdvisor();
    const board = parseBoard('761200');
    const work = advisor.adviseInSteps(board);
    for (let step = 0; step < 5; step++) work.next();
    expect(errorOf(advisor, board)).toBeLessThan(TOLERANCE);
  });

  it('refuses a board of more than nine cells', () => {
    expect(() => new ExactAdvisor().advise(parseBoard('110000000000'))).toThrow(/too large/);
  });
});
