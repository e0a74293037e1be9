import fc from 'fast-check';
import { expect, it } from 'vitest';
import { meanOverTiles, slidesOf } from '#2048/engine/testing/oracles';
import { parseBoard, parseSize } from '#2048/formats/position';
import type { Board } from '#2048/rules/board';
import { boards } from '#2048/testing/arbitraries';
import { deathRisks } from './survival.ts';

function naiveRisk(slid: Board, within: number): number {
  return meanOverTiles(slid, (board) =>
    Math.min(
      1,
      ...slidesOf(board).map((move) => (within > 1 ? naiveRisk(move.board, within - 1) : 0)),
    ),
  );
}

it.each([
  ['2x2', 4],
  ['3x2', 3],
  ['3x3', 3],
  ['4x4', 2],
])('gives the chances of dying that a naive search does on %s, within %i', (size, within) => {
  const crowded = boards(parseSize(size), fc.integer({ min: 0, max: 7 }));
  let uncertain = 0;
  for (const board of fc.sample(crowded, 40)) {
    const risks = deathRisks(board, within);
    expect([...risks.keys()]).toEqual(slidesOf(board).map(({ direction }) => direction));
    for (const { direction, board: slid } of slidesOf(board)) {
      const risk = naiveRisk(slid, within);
      expect(risks.get(direction)).toBeCloseTo(risk, 12);
      if (risk > 0 && risk < 1) uncertain++;
    }
  }
  expect(uncertain).toBeGreaterThan(0);
});

it('knows a move that only a new 4 survives', () => {
  expect(deathRisks(parseBoard('210532143'), 1).get('right')).toBe(0.9);
});
