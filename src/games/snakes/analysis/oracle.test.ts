// The analysis against the textbook method, over random boards and rules.

import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { sum } from '#snakes/rules/dice';
import { anyCourse, anyQuizCourse, anyTurnCourse } from '#snakes/testing/courses';
import {
  expectedTotal,
  naiveDistribution,
  naiveMeanTurns,
  RIGHT as right,
  statesThatCanWin,
  tokenChain,
} from '#snakes/testing/oracle';
import { analyze, distributionCsv, transitionCsv } from './analyze.ts';
import { Budget, withinBudget } from './budget.ts';
import { withoutJump } from './effects.ts';
import { Elimination } from './elimination.ts';

/** Past this mean it is the oracle that loses digits. */
const SLOW = 1e4;
const someCourse = (squares) =>
  fc.oneof(anyCourse(squares), anyQuizCourse(squares), anyTurnCourse(squares));
const ordinaryCourse = someCourse(20).filter((course) => naiveMeanTurns(course) < SLOW);
const randomCourse = ordinaryCourse.filter(({ rules }) => rules.dice.kind === 'random');

const isRolling = ({ missing, asking }) => !missing && !asking;

/** Within 1e-9 of `scale`, or of 1 if that is more. */
const near = (wanted, scale = wanted) =>
  expect.closeTo(wanted, -Math.log10(2e-9 * Math.max(1, Math.abs(scale))));

test('the chance of finishing, and whether there is a mean', () => {
  fc.assert(
    fc.property(someCourse(20), (course) => {
      const chain = tokenChain(course);
      const winning = statesThatCanWin(chain);
      const { finishProbability, turns, obstacle } = analyze(course, { right });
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

test('means, the exact fraction, visits and questions', () => {
  fc.assert(
    fc.property(ordinaryCourse, fc.nat(), (course, pick) => {
      const chain = tokenChain(course);
      const { rolls, turns, visits, players } = analyze(course, { exact: true, right });
      const [numerator, denominator] = turns.meanExact.split('/').map(BigInt);
      const square = pick % course.board.squares;
      expect(rolls.mean).toEqual(near(expectedTotal(chain, (_, token) => isRolling(token))));
      expect(turns.mean).toEqual(near(naiveMeanTurns(course)));
      expect(Number((numerator << 60n) / denominator) / 2 ** 60).toEqual(near(turns.mean));
      expect(visits[square]).toEqual(
        near(expectedTotal(chain, (_, token) => token.square === square && isRolling(token))),
      );
      const asks = ({ events }) => events.some(({ kind }) => kind === 'question');
      expect(players.meanQuestions ?? 0).toEqual(near(expectedTotal(chain, asks)));
    }),
  );
});

test('without squares that miss a turn, a question every turn divides the mean by the chance', () => {
  const sure = ordinaryCourse.filter(({ board }) => !board.specials && !board.questions);
  fc.assert(
    fc.property(sure, fc.constantFrom(0.01, 0.35, 1), ({ board, rules }, chance) => {
      const usual = analyze({ board, rules: { ...rules, ask: 'squares' } });
      const asked = analyze({ board, rules: { ...rules, ask: 'turn' } }, { right: chance });
      const mean = usual.turns.mean / chance;
      expect(asked.turns.mean).toEqual(near(mean));
      expect(asked.rolls).toEqual({ ...usual.rolls, mean: near(usual.rolls.mean) });
      expect(asked.players.minutes.mean).toEqual(near((mean * (10 + 20)) / 60));
    }),
    { numRuns: 30 },
  );
});

test("each jump's uses and effect", () => {
  fc.assert(
    fc.property(ordinaryCourse, (course) => {
      const chain = tokenChain(course);
      const mean = naiveMeanTurns(course);
      for (const { from, uses, effect } of analyze(course, { right }).jumps) {
        const takes = ({ events }) =>
          events.some((event) => /ladder|snake|sign/.test(event.kind) && event.from === from);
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
    fc.property(someCourse(14), (course) => {
      const naive = naiveDistribution(tokenChain(course), 120);
      const { turns } = analyze(course, { right });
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
  const quickCourse = randomCourse.filter((course) => naiveMeanTurns(course) < 100);
  fc.assert(
    fc.property(quickCourse, fc.integer({ min: 1, max: 8 }), ({ board, rules }, count) => {
      const course = { board, rules: { ...rules, bump: false } };
      const { winProbability, meanTurns, turns } = analyze(course, {
        players: count,
        right,
      }).players;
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
    fc.property(randomCourse, (course) => {
      const csv = transitionCsv(course, { right });
      const matrix = cells(csv);
      for (const row of matrix) expect(sum(row)).toEqual(near(1));
      let cloud = csv
        .split('\r\n')[0]
        .split(',')
        .slice(1)
        .map((name) => Number(name === `${course.rules.start}`));
      for (const [, cumulative] of cells(distributionCsv(analyze(course, { right }).turns)).slice(
        0,
        12,
      )) {
        cloud = cloud.map((_, to) => sum(cloud.map((mass, from) => mass * matrix[from][to])));
        expect(cloud.at(-1)).toEqual(near(cumulative));
      }
    }),
  );
});

/** Every node leads to every other. Eliminating it takes a third of the size cubed. */
const size = 300;
const dense = {
  size,
  stride: size,
  targets: Int32Array.from({ length: size ** 2 }, (_, edge) => edge % size),
  weights: new Float64Array(size ** 2).fill(1 / size),
};

test('a chain far past the budget is given up before much of it is spent', () => {
  const budget = new Budget(300_000);
  const spend = vi.spyOn(budget, 'spend');
  expect(withinBudget(() => new Elimination(dense, budget))).toBeNull();
  expect(spend.mock.calls.reduce((total, [work]) => total + work, 0)).toBeLessThan(100_000);
});

test('a chain just within the budget is solved', () => {
  expect(
    withinBudget(() => new Elimination(dense, new Budget(1.05 * (size ** 3 / 3)))),
  ).not.toBeNull();
});
