import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generalAdvisor } from '#2048/engine/general/general-advisor';
import { finishNow } from '#2048/engine/long-work';
import { meanOverTiles, perfectChances } from '#2048/engine/testing/oracles';
import { formatBoard, parseBoard } from '#2048/formats/position';
import { largestTile } from '#2048/rules/board';
import { legalMoves, slide } from '#2048/rules/slide';
import { boards } from '#2048/testing/arbitraries';
import { estimate, estimateChances, exactChances, TRIAL_EFFORT } from './chances.ts';
import { ExactChances } from './exact.ts';
import { nextLargeTile } from './goal.ts';

/** From a slid board, the chance that this advisor makes the goal: by recursion over every new tile. */
function chancesOf(advisor, goal) {
  const known = new Map();
  const before = (board) => {
    const { best } = advisor.advise(board, TRIAL_EFFORT);
    return best ? after(slide(board, best).board) : 0;
  };
  const after = (slid) => {
    const code = formatBoard(slid);
    if (!known.has(code))
      known.set(code, largestTile(slid) >= goal ? 1 : meanOverTiles(slid, before));
    return known.get(code);
  };
  return after;
}

describe('exact chances', () => {
  it('agree with plain recursion, whatever was asked before', () => {
    const solver = new ExactChances();
    const naive = new Map([8, 16, 32, 64].map((goal) => [goal, perfectChances(goal)]));
    const small = fc
      .constantFrom({ rows: 2, columns: 2 }, { rows: 2, columns: 3 }, { rows: 3, columns: 2 })
      .chain((size) => boards(size, fc.nat(size.rows === size.columns ? 5 : 4)));
    fc.assert(
      fc.property(small, (board) => {
        const goal = nextLargeTile(board);
        const { moves } = finishNow(exactChances(board, goal, solver));
        expect(moves.map(({ direction }) => direction).sort()).toEqual(legalMoves(board).sort());
        for (const { direction, chance } of moves) {
          expect(chance).toBeCloseTo(naive.get(goal)(slide(board, direction).board), 6);
          expect(chance).toBeLessThanOrEqual(moves[0].chance);
        }
      }),
      { numRuns: 60 },
    );
  });

  it('answer the next position without solving again', () => {
    const solver = new ExactChances();
    expect([...exactChances(parseBoard('511000'), 64, solver)]).not.toEqual([]);
    expect([...exactChances(parseBoard('520001'), 64, solver)]).toEqual([]);
  });
});

describe('estimated chances', () => {
  const advisor = generalAdvisor();

  it("are those of the engine's own play, within their margins", () => {
    const board = parseBoard('432101');
    const truth = chancesOf(advisor, 64);
    const { method, games, moves } = finishNow(estimateChances(board, 64, advisor, 400));
    expect([method, games]).toEqual(['estimated', 400]);
    expect(moves[0].direction).toBe(advisor.advise(board, TRIAL_EFFORT).best);
    expect(moves).toHaveLength(legalMoves(board).length);
    for (const { direction, chance, margin } of moves) {
      expect(margin).toBeLessThan(0.06);
      expect(Math.abs(chance - truth(slide(board, direction).board))).toBeLessThan(margin);
    }
  });

  it('count one more of a tile that the board has, and are certain of a move that makes it', () => {
    const { moves } = finishNow(estimateChances(parseBoard('9540'), 64, advisor, 20));
    expect(moves.map(({ chance }) => chance)).toEqual([0, 0]);
    const made = finishNow(estimateChances(parseBoard('9044'), 32, advisor, 20)).moves;
    expect(made).toContainEqual({ direction: 'left', chance: 1, margin: 0 });
  });

  it("have Wilson's margins", () => {
    // Newcombe (1998): 81 of 263 gives 0.2553 to 0.3662, and 0 of 20 gives 0 to 0.1611.
    expect(estimate(81, 263).margin).toBeCloseTo(0.3662 - 81 / 263, 4);
    expect(estimate(0, 20).margin).toBeCloseTo(0.1611, 4);
  });
});
