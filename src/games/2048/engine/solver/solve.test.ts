import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseBoard, parseSize } from '#2048/formats/notation';
import { emptyBoard } from '#2048/rules/board';
import { InputError } from '#core/input-error';
import { finishNow } from '#play/long-work';
import { meanOverTiles, perfectChances, perfectScores } from '../testing/oracles.ts';
import { ExactAdvisor } from './exact-advisor.ts';
import { formatSolution, parseSolution, solutionName, solve } from './solve.ts';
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

const frozen = new Uint8Array(readFileSync(new URL('fixtures/solved-2x3.bin', import.meta.url)));
const places = fc.nat(frozen.length - 1);

describe('a stored solution', () => {
  it('is written as version 1 was, and reads back the same', () => {
    expect(formatSolution(finishNow(solve(parseSize('3x2'), 128)))).toEqual(frozen);
    expect(formatSolution(parseSolution(frozen))).toEqual(frozen);
    expect(solutionName(parseSize('3x2'))).toBe('solved-2x3.bin');
  });

  it('advises as solving afresh does, wherever its bytes lie', () => {
    const solution = parseSolution(Buffer.from([0, ...frozen]).subarray(1));
    expect(solution).toMatchObject({ states: 21_752, target: 128, shape: { rows: 2, columns: 3 } });
    const board = parseBoard('432100');
    const [stored, fresh] = [solution, undefined].map(
      (given) => new ExactAdvisor(given).advise(board).moves[0].value,
    );
    expect(stored).toBeCloseTo(fresh, 3);
  });

  it('is refused when torn, changed or something else', () => {
    const torn = places.map((length) => frozen.slice(0, length));
    const changed = fc
      .tuple(places, fc.integer({ min: 1, max: 255 }))
      .map(([at, bits]) => frozen.with(at, frozen[at] ^ bits));
    fc.assert(
      fc.property(fc.oneof(torn, changed, fc.uint8Array()), (bytes) => {
        expect(() => parseSolution(bytes)).toThrow(InputError);
      }),
    );
  });

  it('is refused by name when it is newer', () => {
    expect(() => parseSolution(frozen.with(4, 2))).toThrow(/version 2 of the solution format/);
  });
});
