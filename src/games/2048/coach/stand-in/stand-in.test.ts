import fc from 'fast-check';
import { expect, test } from 'vitest';
import { meanOverTiles } from '#2048/engine/testing/oracles';
import { parseBoard } from '#2048/formats/notation';
import { boardFromExponents, exponentsOf } from '#2048/rules/board';
import { legalMoves, slide } from '#2048/rules/slide';
import { fitStyle } from './fit.ts';
import { Home, homeOf } from './home.ts';
import { Scorer } from './scorer.ts';
import { OWN_MOVE, StandIn } from './stand-in.ts';
import { TEACHER_WEIGHTS } from './teacher.ts';
import { dot, TRAITS, weightsOf } from './traits.ts';

const STANDARD = { rows: 4, columns: 4 };

test.each([
  [4, 4],
  [2, 3],
  [5, 3],
  [8, 8],
])('on %ix%i the tables slide as the rules do, in every home', (rows, columns) => {
  const size = { rows, columns };
  const weights = Float64Array.from(TRAITS, (_, at) => Math.sin(at + 1) / 50);
  const scorers = [size, { rows: columns, columns: rows }].map(
    (turned) => new Scorer(turned, weights),
  );
  const tile = fc.oneof(fc.nat(3), fc.nat(14));
  fc.assert(
    fc.property(
      fc.array(tile, { minLength: rows * columns, maxLength: rows * columns }),
      fc.nat(7),
      (cells, way) => {
        const home = new Home(size, way);
        const board = boardFromExponents(size, cells);
        const scorer = scorers[way >> 2];
        // On 4x4 the first look fills the tables, and the second takes the fast way.
        for (const _look of [1, 2]) {
          scorer.load(home.turn(cells));
          scorer.score();
          for (const [move, direction] of home.directions.entries()) {
            expect(scorer.isLegal(move)).toBe(legalMoves(board).includes(direction));
            if (!scorer.isLegal(move)) continue;
            const after = exponentsOf(slide(board, direction).board);
            expect(scorer.rowsAfter(move)).toEqual(home.turn(after));
            expect(scorer.largest[move]).toBe(Math.max(...after));
            expect(scorer.scores[move]).toBeCloseTo(dot(scorer.traitsOf(move), weights), 1);
          }
        }
      },
    ),
    { numRuns: 60 },
  );
});

test('a stand-in that only slips makes 16 on 2x2 as often as random play exactly does', () => {
  const known = new Map();
  const chance = (board) => {
    const key = exponentsOf(board).join();
    if (!known.has(key)) {
      const slid = legalMoves(board).map((direction) => slide(board, direction).board);
      const chances = slid.map((after) =>
        exponentsOf(after).includes(4) ? 1 : meanOverTiles(after, chance),
      );
      known.set(
        key,
        chances.reduce((sum, one) => sum + one / chances.length, 0),
      );
    }
    return known.get(key);
  };
  const standIn = new StandIn({ rows: 2, columns: 2 }, { weights: TEACHER_WEIGHTS, slips: 1 }, 4);
  const made = Array.from({ length: 20_000 }, (_, seed) =>
    standIn.makesGoal(Int32Array.of(0x11, 0), OWN_MOVE, seed),
  );
  expect(
    Math.abs(made.filter(Boolean).length / made.length - chance(parseBoard('1100'))),
  ).toBeLessThan(0.012);
});

test("the fit finds a player's odd tastes and their slips, against what it expected", () => {
  const truth = {
    weights: weightsOf({ empty: 5, toCorner: -6, fromWall: -1.5, rowPairs: 3 }),
    slips: 0.1,
  };
  const player = new StandIn(STANDARD, truth, 15);
  const choices = [];
  for (let seed = 0; choices.length < 1500; seed++) {
    player.begin(Int32Array.of(0x11, 0, 0, 0), OWN_MOVE, seed);
    while (player.step() === 'playing')
      choices.push({ size: STANDARD, rows: player.scorer.position.slice(0, 4), move: player.move });
  }
  const usual = { weights: TEACHER_WEIGHTS, slips: 0.01 };
  const style = fitStyle(choices.slice(0, 1000), usual);
  const distance = (other) => {
    const copy = new StandIn(STANDARD, other, 15);
    const gaps = choices.slice(1000).map(({ rows }) => {
      const odds = copy.oddsAt(rows);
      return player
        .oddsAt(rows)
        .reduce((sum, one, move) => sum + Math.abs(one - odds[move]) / 2, 0);
    });
    return gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  };
  expect(distance(usual)).toBeGreaterThan(0.3);
  expect(distance(style)).toBeLessThan(0.12);
  expect(style.slips).toBeCloseTo(0.1, 1);
});

test("a board's home is the corner and the wall of its largest tiles", () => {
  const ways = ['0000000012009876', '0001000700080129'].map((code) => {
    const [wall, , corner] = homeOf(STANDARD, exponentsOf(parseBoard(code))).directions;
    return [wall, corner];
  });
  expect(ways).toEqual([
    ['down', 'left'],
    ['right', 'down'],
  ]);
});
