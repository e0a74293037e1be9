import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { parseBoard, parseSize } from '#2048/formats/notation';
import { type Board, exponentsOf } from '#2048/rules/board';
import { DIRECTIONS } from '#2048/rules/lines';
import { slide } from '#2048/rules/slide';
import { anyBoard } from '#2048/testing/boards';
import { DeathCheck } from './death-check.ts';
import { generalAdvisor, Heuristic } from './general-advisor.ts';
import { BLOCKED, slidersFor } from './grid.ts';
import { meanOverTiles, slidesOf } from './testing/oracles.ts';
import { cornerPlayer, enginePlayer, playGame } from './testing/players.ts';

const advisor = generalAdvisor();
const cellsOf = (board: Board) => Uint8Array.from(exponentsOf(board));

function naiveValues(board: Board, depth: number, heuristic = new Heuristic(board)) {
  const best = (next: Board): number =>
    Math.max(0, ...naiveValues(next, depth - 1, heuristic).map(({ value }) => value));
  return slidesOf(board).map(({ direction, gained, board: slid }) => ({
    direction,
    value: gained + (depth === 1 ? heuristic.estimate(cellsOf(slid)) : meanOverTiles(slid, best)),
  }));
}

afterEach(() => vi.restoreAllMocks());

describe('the general search', () => {
  it('slides as the rules do on every size', () => {
    fc.assert(
      fc.property(anyBoard(8), (board) => {
        for (const slider of slidersFor(board)) {
          const { board: slid, gained, orders } = slide(board, slider.direction);
          const after = cellsOf(board).fill(9);
          expect(slider.slide(cellsOf(board), after)).toBe(orders.length > 0 ? gained : BLOCKED);
          expect(after).toEqual(cellsOf(slid));
        }
      }),
    );
  });

  it.each([
    [1, 8, 100],
    [2, 6, 40],
    [3, 3, 40],
    [5, 2, 40],
  ])('matches a naive expectimax at depth %i', (depth, longestSide, count) => {
    for (const board of fc.sample(anyBoard(longestSide), count)) {
      const { moves } = advisor.advise(board, { depth });
      const expected = naiveValues(board, depth);
      expect(moves).toHaveLength(expected.length);
      const values = new DeathCheck(board).zeroDoomedMoves(
        cellsOf(board),
        DIRECTIONS.map((way) => expected.find(({ direction }) => direction === way)?.value ?? -1),
      );
      for (const { direction } of expected) {
        const value = values[DIRECTIONS.indexOf(direction)];
        const found = moves.find((move) => move.direction === direction)?.value;
        expect(Math.abs(Number(found) - value)).toBeLessThanOrEqual(value * 1e-12);
        expect(found).toBeGreaterThanOrEqual(0);
      }
    }
  });

  it('values certain death at its merges alone, and says that it estimates', () => {
    const advice = advisor.advise(parseBoard('3356'), { depth: 3 });
    expect(advice).toMatchObject({ exact: false, method: 'general' });
    expect(advice.moves.map(({ value }) => value)).toEqual([16, 16]);
    expect(advisor.advise(parseBoard('3456'))).toMatchObject({ best: null, moves: [] });
  });

  it('answers from a finished level when its time is up', () => {
    const board = parseBoard(`1234${'0'.repeat(60)}`);
    const shallow = advisor.advise(board, { depth: 2 });
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => now++);
    expect(advisor.advise(board, { ms: 5 })).toEqual(shallow);
  });

  it.each(['3x4', '5x5'])('outlasts the corner strategy on %s', (name) => {
    const size = parseSize(name);
    for (const seed of ['a', 'b', 'c']) {
      const { moves } = playGame(cornerPlayer, { size }, seed).state;
      const game = playGame(enginePlayer(advisor, { depth: 2 }), { size }, seed, 1.5 * moves);
      expect(game.state.over).toBe(false);
    }
  });
});
