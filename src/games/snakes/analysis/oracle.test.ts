// The analysis against the textbook method, over random boards and rules.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '#snakes/rules/dice';
import { anyCourse } from '#snakes/testing/courses';
import {
  expectedTotal,
  naiveDistribution,
  naiveMeanTurns,
  statesThatCanWin,
  tokenChain,
} from '#snakes/testing/oracle';
import { analyze } from './analyze.ts';
import { distributionCsv, transitionCsv } from './csv.ts';
import { withoutJump } from './effects.ts';

/** Past this mean it is the oracle that loses digits. */
const SLOW = 1e4;
const ordinaryCourse = anyCourse(20).filter((course) => naiveMeanTurns(course) < SLOW);

/** Within 1e-9 of `scale`, or of 1 if that is more. */
const near = (wanted, scale = wanted) =>
  expect.closeTo(wanted, -Math.log10(2e-9 * Math.max(1, Math.abs(scale))));

test('the chance of finishing, and whether there is a mean', () => {
  fc.assert(
    fc.property(anyCourse(20), (course) => {
      const chain = tokenChain(course);
      const winning = statesThatCanWin(chain);
      const { finishProbability, turns, obstacle } = analyze(course);
      const wins = expectedTotal(
        chain,
        ({ next }) => next === 'won',
        (state) => winning.has(state),
      );
      expect(finishProbability).toBeCloseTo(wins, 7);
      const alwaysEnds = winning.size === chain.tokens.length;
      expect([turns.mean !== null, obstacle === null]).toEqual([alwaysEnds, alwaysEnds]);
    }),
  );
});

test('means, the exact fraction and visits', () => {
  fc.assert(
    fc.property(ordinaryCourse, fc.nat(), (course, pick) => {
      const chain = tokenChain(course);
      const { rolls, turns, visits } = analyze(course, { exact: true });
      const [numerator, denominator] = turns.meanExact.split('/').map(BigInt);
      const square = pick % course.board.squares;
      expect(rolls.mean).toEqual(near(expectedTotal(chain, () => 1)));
      expect(turns.mean).toEqual(near(naiveMeanTurns(course)));
      expect(Number((numerator << 60n) / denominator) / 2 ** 60).toEqual(near(turns.mean));
      expect(visits[square]).toEqual(
        near(expectedTotal(chain, (_, token) => token.square === square)),
      );
    }),
  );
});

test("each jump's uses and effect", () => {
  fc.assert(
    fc.property(ordinaryCourse, (course) => {
      const chain = tokenChain(course);
      const mean = naiveMeanTurns(course);
      for (const { from, uses, effect } of analyze(course).jumps) {
        const takes = ({ events }) =>
          events.some((event) => /ladder|snake/.test(event.kind) && event.from === from);
        expect(uses).toEqual(near(expectedTotal(chain, takes)));
        const without = naiveMeanTurns(withoutJump(course, from));
        expect(effect === null).toBe(without === Infinity);
        if (without > SLOW) continue;
        expect(effect).toEqual(near(mean - without, mean + without));
      }
    }),
  );
});

test('the distribution, and the figures that sum it up', () => {
  fc.assert(
    fc.property(anyCourse(14), (course) => {
      const naive = naiveDistribution(tokenChain(course), 120);
      const { turns } = analyze(course);
      const worst = Math.max(
        ...naive.map((chance, turn) => Math.abs(chance - (turns.distribution[turn] ?? 0))),
      );
      expect(worst).toBeLessThan(1e-11);
      if (sum(naive) < 1 - 1e-13) return;
      const reaching = (share) =>
        naive.findIndex((_, turn) => sum(naive.slice(0, turn + 1)) > share - 1e-12);
      const mode = naive.findIndex((chance) => chance > Math.max(...naive) - 1e-13);
      const variance = sum(naive.map((chance, turn) => chance * (turn - turns.mean) ** 2));
      expect(turns.sd ** 2).toEqual(near(variance, 100 * variance));
      expect([turns.median, turns.p90, turns.mode].join()).toBe(
        [reaching(0.5), reaching(0.9), mode].join(),
      );
    }),
  );
});

test("the table's figures agree with each other", () => {
  const quickCourse = ordinaryCourse.filter((course) => naiveMeanTurns(course) < 100);
  fc.assert(
    fc.property(quickCourse, fc.integer({ min: 1, max: 8 }), ({ board, rules }, count) => {
      const course = { board, rules: { ...rules, bump: false } };
      const { winProbability, meanTurns, turns } = analyze(course, { players: count }).players;
      expect(sum(turns.distribution.map((chance, turn) => chance * turn))).toEqual(near(meanTurns));
      winProbability.forEach((chance, seat) => {
        expect(sum(turns.distribution.filter((_, turn) => (turn - 1) % count === seat))).toEqual(
          near(chance),
        );
      });
      expect(sum(winProbability)).toEqual(near(1));
    }),
  );
});

test('the exported matrix, raised to powers, gives the exported distribution', () => {
  const cells = (csv) =>
    csv
      .trim()
      .split('\r\n')
      .slice(1)
      .map((row) => row.split(',').slice(1).map(Number));
  fc.assert(
    fc.property(ordinaryCourse, (course) => {
      const matrix = cells(transitionCsv(course));
      for (const row of matrix) expect(sum(row)).toEqual(near(1));
      let cloud = matrix.map((_, square) => Number(square === course.rules.start));
      for (const [, cumulative] of cells(distributionCsv(analyze(course).turns)).slice(0, 12)) {
        cloud = cloud.map((_, to) => sum(cloud.map((mass, from) => mass * matrix[from][to])));
        expect(cloud.at(-1)).toEqual(near(cumulative));
      }
    }),
  );
});
