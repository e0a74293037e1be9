import { describe, expect, it } from 'vitest';
import { parseBoard, parseSize } from '#2048/formats/position';
import { emptyBoard } from '#2048/rules/board';
import { finishNow } from '../long-work.ts';
import { meanOverTiles, perfectChances, perfectScores } from '../testing/oracles.ts';
import { solve } from './solve.ts';
import { KeySpace, standardTileSet } from './space.ts';
import { sweep } from './sweep.ts';

describe('solving a size', () => {
  it.each([
    ['2x2', 32, 110, 66.964149457, 0.082887289072],
    ['4x2', 512, 4_980_767, 2641.873035692, 0.02463933353],
  ])('matches the reference figures for %s', (size, target, states, score, chance) => {
    const solution = finishNow(solve(parseSize(size), target));
    expect(solution.states).toBe(states);
    expect(solution.expectedScore).toBeCloseTo(score, 8);
    expect(solution.winProbability).toBeCloseTo(chance, 11);
  });

  it.each([8, 16, 32, 64, 2048])('matches a naive oracle on 2x2 with the target %i', (target) => {
    const size = parseSize('2x2');
    const solution = finishNow(solve(size, target));
    const empty = emptyBoard(size);
    expect(solution.expectedScore).toBeCloseTo(meanOverTiles(empty, perfectScores()), 10);
    expect(solution.winProbability).toBeCloseTo(meanOverTiles(empty, perfectChances(target)), 12);
  });

  it('gives the same when links are dropped and found again', () => {
    const board = parseBoard('100000');
    const space = new KeySpace(board, standardTileSet(6));
    const plan = { space, starts: [{ sum: 2, key: space.keyOf(board) }], target: 7 };
    const [frugal, lavish] = [3000, Infinity].map((linkedPositions) =>
      finishNow(sweep({ ...plan, keeps: (sum) => sum < 12, linkedPositions })),
    );
    expect(frugal).toEqual(lavish);
    expect(frugal.states).toBeGreaterThan(20_000);
  });

  it('reports progress that rises to 1', () => {
    const shares = [...solve(parseSize('2x3'))];
    expect(shares).toEqual(shares.toSorted((first, second) => first - second));
    expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  });

  it('refuses a larger size or a bad target before any work', () => {
    expect(() => solve(parseSize('2x5'))).toThrow(/2x5 board is too large/);
    expect(() => solve(parseSize('3x3'), 100)).toThrow(/power of two/);
  });
});
