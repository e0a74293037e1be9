import { expect, test } from 'vitest';
import { analyze } from '#snakes/analysis/analyze';
import { cellOf } from '#snakes/rules/board';
import { createRules } from '#snakes/rules/house-rules';
import { refusalOf } from '#snakes/testing/courses';
import { naiveMeanTurns, RIGHT } from '#snakes/testing/oracle';
import { cross, lineOf } from './designer.ts';
import { generateBoard } from './generate.ts';

const SEEDS = ['a', 'b', 'c'];

test.each([
  [100, 30, {}],
  [100, 15, {}],
  [100, 200, {}],
  [30, 12, {}],
  [25, 20, { start: 1 }],
  [400, 120, { overshoot: 'win' }],
  [100, 25, { dice: '2d6' }],
  [64, 25, { again: 'six', third: 'cancel', overshoot: 'bounce', enter: [1, 6] }],
])('%i squares, %i turns, %j: within 1%%, and designed', (squares, turns, rules) => {
  for (const seed of SEEDS) {
    const course = generateBoard({ squares, turns, rules: createRules(rules), seed });
    expect(Math.abs(naiveMeanTurns(course) / turns - 1)).toBeLessThan(0.01);

    const { board } = course;
    const jumps = [...board.jumps];
    const shareOf = (isSo) => jumps.filter(isSo).length / jumps.length;
    const strokes = jumps.map(([from, to]) => lineOf(board, from, to));
    const crossings =
      strokes.flatMap((one) => strokes.filter((other) => cross(one, other))).length / 2;
    expect(new Set(jumps.flat()).size).toBe(2 * jumps.length);
    expect(shareOf(([from, to]) => cellOf(board, from).row === cellOf(board, to).row)).toBe(0);
    expect(Math.abs(shareOf(([from, to]) => to < from) - 0.5)).toBeLessThan(0.37);
    expect(Math.abs(shareOf(([from]) => from <= squares / 2) - 0.5)).toBeLessThan(0.37);
    expect(crossings).toBeLessThanOrEqual(jumps.length / 4);
  }
});

test.each([
  [36, 4, {}],
  [30, 2, { bump: true }],
  [100, 2, { dice: 'cycle' }],
])('%i squares fill ten minutes for %i players with %j', (squares, players, rules) => {
  const table = { players, secondsPerTurn: 12 };
  const course = generateBoard({
    squares,
    minutes: 10,
    ...table,
    rules: createRules(rules),
    seed: 'a',
  });
  expect(Math.abs(analyze(course, table).players.minutes.mean / 10 - 1)).toBeLessThan(0.01);
});

const listOf = (count) =>
  Array.from({ length: count }, (_, index) => ({ ask: `Question ${index}` }));

test.each([
  [24, 15, 4, { wrong: 'back' }, 36],
  [24, 40, 4, {}, 81],
  [8, 10, 2, { wrong: 'jumps', again: 'six' }, 49],
  [60, 12, 1, {}, 100],
])('%i questions fill %i minutes for %i with %j', (count, minutes, players, rules, squares) => {
  const table = { players, right: 0.6, secondsPerQuestion: 25 };
  const questions = listOf(count);
  const course = generateBoard({
    questions,
    minutes,
    ...table,
    rules: createRules(rules),
    seed: 'a',
  });
  expect([...course.board.questions.values()]).toEqual(questions);
  expect(course.board.squares).toBe(squares);
  expect(Math.abs(analyze(course, table).players.minutes.mean / minutes - 1)).toBeLessThan(0.01);
});

test('special squares and labels stay, and count in the length', () => {
  const kept = {
    specials: new Map([
      [5, 'miss'],
      [11, 'again'],
      [21, -4],
    ]),
    labels: new Map([[9, 'Sing']]),
  };
  const request = { squares: 36, turns: 20, questions: listOf(12), right: RIGHT, seed: 'a' };
  const course = generateBoard({ ...request, ...kept, rules: createRules({ wrong: 'back' }) });
  expect(course.board).toMatchObject(kept);
  expect(Math.abs(naiveMeanTurns(course) / 20 - 1)).toBeLessThan(0.01);
});

test.each([
  [10, 4, {}],
  [20, 4, { again: 'six' }],
  [45, 2, { dice: '2d6' }],
  [16, 1, { dice: 'cycle' }],
])('2,500 questions, one every turn, fill %i minutes for %i with %j', (minutes, players, rules) => {
  const questions = listOf(2500);
  const course = generateBoard({
    questions,
    minutes,
    players,
    rules: createRules({ ...rules, ask: 'turn' }),
    seed: 'a',
  });
  expect([course.board.questions, course.board.spareQuestions]).toEqual([undefined, questions]);
  expect(course.board.squares).toBeLessThan(250);
  const { mean } = analyze(course, { players }).players.minutes;
  expect(Math.abs(mean / minutes - 1)).toBeLessThan(0.01);
});

test.each([
  ['back', [4, 9, 15, 22, 30, 41], 0],
  ['jumps', [4, 9, 15, 22, 30, 41], 3],
  ['back', Array.from({ length: 48 }, (_, index) => index + 1), 9],
])('under %s, placed questions stay where they are', (wrong, squares, leastOnJumps) => {
  const placedQuestions = new Map(squares.map((square) => [square, { ask: `${square}?` }]));
  const kept = { placedQuestions, spareQuestions: listOf(3), rules: createRules({ wrong }) };
  const course = generateBoard({ squares: 49, turns: 22, right: RIGHT, seed: 'a', ...kept });
  const { questions, spareQuestions, jumps } = course.board;
  expect([questions, spareQuestions]).toEqual([placedQuestions, kept.spareQuestions]);
  const onJumps = squares.filter((square) => jumps.has(square)).length;
  expect([onJumps >= leastOnJumps, onJumps > 0]).toEqual([true, leastOnJumps > 0]);
  expect(Math.abs(naiveMeanTurns(course) / 22 - 1)).toBeLessThan(0.01);
});

test('questions alone are enough to ask for a board', () => {
  const { board } = generateBoard({ questions: listOf(24), seed: 'a' });
  expect([board.squares, board.questions.size]).toEqual([36, 24]);
});

test('a seed gives its board again, and another seed another', () => {
  const [first, again, other] = ['7', '7', '8'].map((seed) =>
    generateBoard({ squares: 50, turns: 20, seed }),
  );
  expect(again).toEqual(first);
  expect(other.board.jumps).not.toEqual(first.board.jumps);
  expect(first.board.columns).toBe(10);
});

test('an impossible request is refused with a range whose ends can be had', () => {
  const request = { squares: 36, seed: 'a' };
  const { code, message } = refusalOf(() => generateBoard({ ...request, turns: 2 }));
  expect(code).toBe('out-of-range');
  const range = /from ([\d.]+) to ([\d.]+) turns/.exec(message).slice(1).map(Number);
  for (const turns of range) {
    expect(Math.abs(naiveMeanTurns(generateBoard({ ...request, turns })) / turns - 1)).toBeLessThan(
      0.01,
    );
  }
});

test.each([
  [{ squares: 100 }, 'bad-wish'],
  [{ squares: 100, turns: 30, minutes: 5 }, 'bad-wish'],
  [{ squares: 100, turns: Number.NaN }, 'bad-wish'],
  [{ turns: 30 }, 'no-size'],
  [{ squares: 9, questions: listOf(9) }, 'too-many-questions'],
  [{ squares: 25, questions: listOf(2), placedQuestions: {} }, 'listed-and-placed'],
  [{ questions: listOf(2), right: 0, rules: createRules({ ask: 'turn' }) }, 'never-right'],
  [{ squares: 3, turns: 5 }, 'bad-squares'],
  [{ squares: 20, columns: 20, turns: 9 }, 'one-row'],
  [{ squares: 100, minutes: 9, players: 0 }, 'bad-players'],
])('%j is refused as %s', (request, code) => {
  expect(refusalOf(() => generateBoard(request)).code).toBe(code);
});
