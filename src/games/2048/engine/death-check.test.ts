import { expect, test } from 'vitest';
import { formatBoard, parseBoard } from '#2048/formats/notation';
import { boardFromExponents, exponentsOf } from '#2048/rules/board';
import { DIRECTIONS } from '#2048/rules/lines';
import { seededRandom } from '#core/chance';
import { DeathCheck } from './death-check.ts';
import { generalAdvisor } from './general-advisor.ts';
import { NetworkAdvisor } from './network/advisor.ts';
import { ExactAdvisor } from './solver/exact-advisor.ts';
import { randomLayers, randomNetwork } from './testing/networks.ts';
import { meanOverTiles, slidesOf } from './testing/oracles.ts';

const naiveChance = (slid, replies) =>
  replies === 0
    ? 1
    : meanOverTiles(slid, (board) =>
        Math.max(0, ...slidesOf(board).map((move) => naiveChance(move.board, replies - 1))),
      );

/** Boards with at most one empty cell, on which some move dies for certain and another may live. */
function dilemmas(rows, columns, largest, count) {
  const random = seededRandom(`dilemmas ${largest}`);
  const found = [];
  while (found.length < count) {
    const cells = Array.from({ length: rows * columns }, () => 1 + random.below(largest));
    if (random.below(2) === 0) cells[random.below(cells.length)] = 0;
    const board = boardFromExponents({ rows, columns }, cells);
    const moves = slidesOf(board);
    const fatal = moves
      .filter((move) => naiveChance(move.board, 1) === 0)
      .map((move) => move.direction);
    if (fatal.length > 0 && fatal.length < moves.length) found.push({ board, fatal });
  }
  return found;
}

const tuples = new NetworkAdvisor(await randomNetwork('fate'));
const layers = new NetworkAdvisor(await randomLayers('fate'));

test.each([
  ['tuples', tuples, dilemmas(4, 4, 12, 60)],
  ['tuples, past 65536', tuples, dilemmas(4, 4, 18, 60)],
  ['layers', layers, dilemmas(4, 4, 12, 60)],
  ['layers, past 65536', layers, dilemmas(4, 4, 18, 60)],
  ['the general search', generalAdvisor(), dilemmas(3, 4, 11, 60)],
  ['the solver', new ExactAdvisor(), dilemmas(2, 3, 6, 60)],
])('no advice from %s takes certain death where another move lives', (_, advisor, cases) => {
  for (const effort of [{ depth: 1 }, { depth: 3 }, { ms: 0.001 }]) {
    const deadly = cases.filter(({ board, fatal }) =>
      fatal.includes(advisor.advise(board, effort).best),
    );
    expect(deadly.map(({ board }) => formatBoard(board))).toEqual([]);
  }
});

test('the chance to live is that of the readable rules', () => {
  const check = new DeathCheck({ rows: 3, columns: 3 });
  for (const { board } of dilemmas(3, 3, 6, 20)) {
    for (const { direction, board: slid } of slidesOf(board)) {
      const chance = check.chanceToLive(
        Uint8Array.from(exponentsOf(board)),
        DIRECTIONS.indexOf(direction),
      );
      expect(chance).toBeCloseTo(naiveChance(slid, 3), 10);
    }
  }
});

test('no move past 65536 is valued above its chance to live', () => {
  const board = parseBoard('hgfeabcd77154635');
  const chances = new Map(
    slidesOf(board).map((move) => [move.direction, naiveChance(move.board, 3)]),
  );
  for (const { direction, value } of layers.advise(board).moves) {
    expect(value).toBeLessThanOrEqual(chances.get(direction) + 1e-9);
  }
});
