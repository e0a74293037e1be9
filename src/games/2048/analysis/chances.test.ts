import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generalAdvisor } from '#2048/engine/general-advisor';
import { meanOverTiles, perfectChances } from '#2048/engine/testing/oracles';
import { formatBoard, parseBoard } from '#2048/formats/notation';
import { largestTile } from '#2048/rules/board';
import { legalMoves, slide } from '#2048/rules/slide';
import { boards } from '#2048/testing/boards';
import { finishNow } from '#play/long-work';
import {
  ExactChances,
  estimate,
  estimateChances,
  exactChances,
  goalFor,
  goalsFor,
  nextLargeTile,
  TRIAL_EFFORT,
} from './chances.ts';

/** From a slid board, by recursion over every new tile. The best of the moves on offer is played. */
function chancesOf(offer, isMade) {
  const known = new Map();
  const before = (board) => Math.max(0, ...offer(board).map((to) => after(slide(board, to).board)));
  const after = (slid) => {
    const code = formatBoard(slid);
    if (!known.has(code)) known.set(code, isMade(slid) ? 1 : meanOverTiles(slid, before));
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
        const goal = Math.max(8, 2 * largestTile(board));
        const { moves } = finishNow(exactChances(board, goal, solver));
        expect(moves.map(({ direction }) => direction).sort()).toEqual(legalMoves(board).sort());
        for (const { direction, chance } of moves) {
          expect(chance).toBeCloseTo(naive.get(goal)(slide(board, direction).board), 6);
          expect(chance).toBeLessThanOrEqual(moves[0].chance);
        }
      }),
      { numRuns: 30 },
    );
  });

  it('count one more of a tile that the board has', () => {
    const oneMore = finishNow(exactChances(parseBoard('z32101'), 16, new ExactChances())).moves;
    const worth = chancesOf(legalMoves, (slid) => formatBoard(slid).includes('4'));
    for (const { direction, chance } of oneMore) {
      expect(chance).toBeCloseTo(worth(slide(parseBoard('z32101'), direction).board), 6);
    }
    expect(oneMore[0].chance).toBeGreaterThan(0.5);
  });

  it('know at once that 3x3 has no room for 2048, and aim at 512 there', () => {
    const board = parseBoard('3114200a8');
    const { done, value } = exactChances(board, 2048, new ExactChances()).next();
    expect([done, value.moves[0].chance, nextLargeTile(board)]).toEqual([true, 0, 512]);
    expect(
      ['1100', '110000008', 'b'.padEnd(16, '0')].map((code) => nextLargeTile(parseBoard(code))),
    ).toEqual([8, 512, 4096]);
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
    const truth = chancesOf(
      (now) => [advisor.advise(now, TRIAL_EFFORT).best].filter(Boolean),
      (slid) => largestTile(slid) >= 64,
    );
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

describe('goals', () => {
  it("are a hard endgame's own until a move can make it, and then the tile that it sets off", () => {
    expect(goalFor(parseBoard('1021234539ab1cde'))).toBe(512);
    expect(goalFor(parseBoard('1288345619ab2cde'))).toBe(32_768);
  });

  it('include every tile that play can make, and no other', () => {
    expect(goalsFor(parseBoard('1021234539ab1cde')).slice(0, 4)).toEqual([
      131_072, 65_536, 32_768, 16_384,
    ]);
  });
});
