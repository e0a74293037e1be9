import { expect, it } from 'vitest';
import { seededRandom } from '#core/chance';
import { generateBoard } from '#snakes/generator/generate';
import { classic, createBoard, mini } from '#snakes/rules/board';
import { rollDice } from '#snakes/rules/dice';
import { createCourse, createRules } from '#snakes/rules/house-rules';
import { lapCourse, playTurn } from '#snakes/rules/laps';
import { analyze } from './analyze.ts';
import { chanceAhead } from './luck.ts';
import { describeAnalysis } from './sentences.ts';

const jumps = { 4: 13, 9: 17, 20: 28, 27: 35, 33: 41, 15: 7, 24: 16, 31: 22, 39: 30, 46: 37 };
const gentle = createBoard({ squares: 49, jumps });
const questions = [{ ask: '7 × 8?', answer: '56' }];

it.each([
  ['classic', classic, 0.661377545],
  ['mini', mini, 0.821446861],
  ['a gentle board', gentle, 0.871848559],
])('gives the reference figure for %s', (_, board, chance) => {
  expect(chanceAhead(createCourse(board))).toBeCloseTo(chance, 9);
});

it('counts a tie for neither pupil', () => {
  // One roll each of a die on a bare board: 15 of the 36 pairs have the first ahead.
  const bare = createCourse(createBoard({ squares: 25 }));
  expect(chanceAhead(bare, { better: 1, worse: 1, questions: 1 })).toBeCloseTo(15 / 36, 12);
  expect(chanceAhead(bare, { better: 0.5, worse: 0, questions: 2 })).toBeCloseTo(0.75, 12);
  expect(() => chanceAhead(bare, { questions: 0 })).toThrow('from 1 to 1,000');
});

it.each([
  {},
  { again: 'six', third: 'cancel', overshoot: 'bounce', bump: true },
  { dice: '2d4', again: 'doubles', third: 'restart', chain: true, start: 1 },
  { dice: 'cycle', again: 'six' },
  { enter: [1, 6] },
  { dice: '1d6', weights: [0, 1, 0, 0, 0, 99], again: 'six' },
])('agrees with simulated play under %j', (options) => {
  const board = createBoard({
    ...gentle,
    specials: { 2: 'again', 11: 'miss', 18: 'again', 42: -5 },
  });
  const course = createCourse(board, createRules(options));
  const [laps, random] = [lapCourse(course), seededRandom(JSON.stringify(options))];
  const play = (right) => {
    let [distance, rolls] = [0, 0];
    for (let question = 0; question < 12; question++) {
      if (random.fraction() >= right) continue;
      ({ distance } = playTurn(laps, distance, () => rollDice(laps.rules.dice, rolls++, random)));
    }
    return distance;
  };
  const games = 4000;
  const ahead = Array.from({ length: games }).filter(() => play(0.9) > play(0.6)).length;
  const chance = chanceAhead(course, { questions: 12 });
  expect(Math.abs(ahead / games - chance)).toBeLessThan(
    4 * Math.sqrt((chance * (1 - chance)) / games),
  );
});

it.each([
  {},
  { squares: 36 },
  { squares: 64 },
  { squares: 100 },
  { minutes: 15, players: 4 },
  { minutes: 45, players: 4 },
  { minutes: 10, players: 1 },
  { turns: 30 },
])('generates a quiz board on which knowing beats luck, for %j', (wish) => {
  for (let seed = 0; seed < 4; seed++) {
    const course = generateBoard({ questions, rules: createRules({ ask: 'turn' }), seed, ...wish });
    expect(chanceAhead(course)).toBeGreaterThanOrEqual(0.85);
  }
});

it('is told with the analysis of a board that asks a question every turn', () => {
  const board = createBoard({ ...classic, spareQuestions: questions });
  const told = (rules) =>
    describeAnalysis(analyze(createCourse(board, createRules(rules))), 'en').join(' ');
  expect(told({ ask: 'turn' })).toContain('in 66.1% of games, after 40 questions each');
  expect(told({})).not.toContain('class quiz');
});
