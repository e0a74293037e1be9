// Published figures, and the ordinary boards that break naive programs.
import { describe, expect, test } from 'vitest';
import { classic, createBoard, mini } from '#snakes/rules/board';
import { newGame, play } from '#snakes/rules/play';
import {
  boardOf,
  courseOf,
  quizBoard,
  refusalOf,
  slowBoard,
  withJump,
} from '#snakes/testing/courses';
import { analyze } from './analyze.ts';
import { histogram } from './distribution.ts';
import { formatAnalysis } from './result.ts';

describe('classic', () => {
  test.each([
    [{}, 39.225122308235, 39.225122308235],
    [{ overshoot: 'win' }, 35.834938413695, 35.834938413695],
    [{ dice: '1d15' }, 25.805895077075, 25.805895077075],
    [{ overshoot: 'bounce' }, 43.324597441726, 43.324597441726],
    [{ again: 'six' }, 39.225122308235, 32.799361786047],
    [{ again: 'six', third: 'cancel' }, 39.819612353469, 33.443997478157],
    [{ enter: [6] }, 45.087287005392, 45.087287005392],
  ])('with %j', (rules, rolls, turns) => {
    const analysis = analyze(courseOf(classic, rules));
    expect(analysis.rolls.mean).toBeCloseTo(rolls, 10);
    expect(analysis.turns.mean).toBeCloseTo(turns, 10);
    expect(analysis.finishProbability).toBe(1);
  });

  test('its spread and its shortest game, which wins when it is played', () => {
    const { turns, rolls } = analyze(courseOf(classic));
    expect(turns).toMatchObject({
      sd: expect.closeTo(25.224957, 6),
      median: 32,
      mode: 22,
      p90: 72,
    });
    const end = rolls.shortestGame.reduce((state, roll) => play(state, { roll }).state, newGame());
    expect([rolls.shortest, end.rolls, end.outcome]).toEqual([7, 7, 'won']);
  });

  test('a ladder can lengthen the game', () => {
    const { turns, jumps } = analyze(courseOf(withJump(classic, 79, 81)));
    expect(turns.mean).toBeCloseTo(41.948742209487, 10);
    const { effect } = jumps.find(({ from }) => from === 79);
    expect(effect).toBeCloseTo(41.948742209487 - 39.225122308235, 10);
  });

  test('a jump onto another is followed only with chain', () => {
    const board = withJump(classic, 3, 16);
    expect(analyze(courseOf(board)).rolls.mean).toBeCloseTo(38.54288, 6);
    expect(analyze(courseOf(board, { chain: true })).rolls.mean).toBeCloseTo(39.203276, 6);
  });

  test('two players', () => {
    const { players } = analyze(courseOf(classic), { players: 2, secondsPerTurn: 30 });
    expect(players.winProbability[0]).toBeCloseTo(0.507911594, 9);
    expect(players.meanTurns).toBeCloseTo(52.154002, 6);
    expect(players.minutes.mean).toBeCloseTo(26.077001, 6);
  });

  test('bumping is exact for two players, and labelled for more', () => {
    const course = courseOf(classic, { bump: true });
    const two = analyze(course, { players: 2 }).players;
    expect([two.method, two.winProbability[0]]).toEqual(['exact', expect.closeTo(0.505571689, 9)]);
    const three = analyze(course, { players: 3 }).players;
    expect(three).toMatchObject({ method: 'simulated', margin: { games: 40_000 } });
  });

  test('with two dice, tokens stick on 99', () => {
    const analysis = analyze(courseOf(classic, { dice: '2d6' }), { players: 2, exact: true });
    expect(analysis).toMatchObject({
      finishProbability: expect.closeTo(0.639067, 6),
      rolls: { mean: null },
      turns: { mean: null, sd: null, p90: null, meanExact: null },
      players: { meanTurns: null },
      obstacle: { kind: 'trap', squares: [99] },
    });
    const [first, second] = analysis.players.winProbability;
    expect(first + second).toBeCloseTo(1 - (1 - analysis.finishProbability) ** 2, 12);
    expect(analysis.visits[99]).toBeNull();
  });

  test('with the cycling die, it never ends', () => {
    expect(analyze(courseOf(classic, { dice: 'cycle' }))).toMatchObject({
      finishProbability: 0,
      turns: { mean: null },
      obstacle: { kind: 'loop', squares: [38, 40, 43, 26, 31, 37] },
    });
  });
});

test('mini', () => {
  const { turns, rolls } = analyze(courseOf(mini), { exact: true });
  expect(turns).toMatchObject({
    meanExact: '6384583497/447937810',
    sd: expect.closeTo(9.652095, 6),
    median: 12,
    mode: 7,
  });
  expect(rolls.shortest).toBe(3);
});

test('the cycling die gives the reference game as its one outcome', () => {
  const analysis = analyze(courseOf(mini, { dice: 'cycle' }), { exact: true });
  expect(analysis.turns).toMatchObject({
    mean: 16,
    sd: 0,
    median: 16,
    mode: 16,
    meanExact: '16/1',
  });
  expect(analysis.visits[23]).toBe(4);
  // Without 24→16 the token stands on 24 after 13 rolls, and the next 1 is the 19th.
  expect(analysis.jumps.at(-1)).toEqual({ from: 24, to: 16, uses: 1, effect: 16 - 19 });
});

test('a wall of snakes is named, and what comes before it is still counted', () => {
  const board = boardOf(100, { 1: 20, 94: 30, 95: 31, 96: 32, 97: 33, 98: 34, 99: 35 });
  const analysis = analyze(courseOf(board, { bump: true }), { players: 4 });
  expect(analysis).toMatchObject({
    finishProbability: 0,
    rolls: { mean: null, shortest: null },
    players: { winProbability: [0, 0, 0, 0], meanTurns: null, method: 'exact' },
    obstacle: { kind: 'unreachable', furthest: 93, snakes: [94, 95, 96, 97, 98, 99] },
  });
  expect(analysis.jumps.slice(0, 2).map(({ uses }) => uses)).toEqual([
    expect.closeTo(1 / 6, 12),
    null,
  ]);
});

describe('slow boards', () => {
  test('keep their digits', () => {
    const { turns, players, jumps } = analyze(courseOf(slowBoard(100)), {
      exact: true,
      players: 8,
    });
    expect(turns.mean / 10_155_995_666_845).toBeCloseTo(1, 12);
    expect(turns.meanExact).toBe('10155995666845/1');
    // So long a wait is all but exponential, alone or in company.
    expect(turns.median / turns.mean).toBeCloseTo(Math.LN2, 9);
    expect(players.meanTurns / turns.mean).toBeCloseTo(1, 9);
    expect(turns.mode).toBeNull();
    expect(histogram(turns, 20).reduce((total, { chance }) => total + chance, 0)).toBeCloseTo(
      0.995,
      3,
    );

    const board = slowBoard(100);
    board.jumps.delete(50);
    const without = analyze(courseOf(board)).turns.mean;
    expect(jumps.find(({ from }) => from === 50).effect / (turns.mean - without)).toBeCloseTo(1, 9);
  });

  test('give null past the largest number, and never a wrong figure', () => {
    const analysis = JSON.parse(formatAnalysis(analyze(courseOf(slowBoard(2500)), { players: 2 })));
    expect(analysis).toMatchObject({
      finishProbability: 1,
      turns: { mean: null, sd: null, median: null, mode: null, p90: null },
      players: { meanTurns: null },
    });
  });

  test('are not simulated to a false end', () => {
    const { players } = analyze(courseOf(slowBoard(100), { bump: true }), { players: 3 });
    expect(players).toMatchObject({
      winProbability: [null, null, null],
      meanTurns: null,
      turns: { median: null },
    });
  });
});

test('a percentile is the first length whose chance reaches it, ties included', () => {
  // Three of the six faces win at once.
  const { turns } = analyze(courseOf(boardOf(9, { 1: 9, 2: 9, 3: 9 })));
  expect([turns.distribution[1], turns.median]).toEqual([expect.closeTo(0.5, 15), 1]);
});

test('a weight is the decimal that it is written as', () => {
  const exactly = (weights) =>
    analyze(courseOf(mini, { dice: '1d3', weights }), { exact: true }).turns.meanExact;
  expect(exactly([0.1, 0.2, 0.7])).toMatch(/^\d+\/\d+$/);
  expect(exactly([0.1, 0.2, 0.7])).toBe(exactly([1, 2, 7]));
});

test('the JSON has the promised keys', () => {
  const number = expect.any(Number);
  expect(JSON.parse(formatAnalysis(analyze(courseOf(boardOf(9, { 2: 7 })))))).toMatchObject({
    finishProbability: 1,
    rolls: { mean: number, shortest: 2 },
    turns: { mean: number, sd: number, median: number, mode: number, p90: number },
    players: { count: 1, winProbability: [1], meanTurns: number, method: 'exact' },
    jumps: [{ from: 2, to: 7, uses: number, effect: number }],
  });
});

test.each([
  [{ players: 9 }, 'bad-players'],
  [{ secondsPerTurn: 0 }, 'bad-seconds'],
])('%j is refused', (options, code) => {
  expect(refusalOf(() => analyze(courseOf(mini), options)).code).toBe(code);
});

test.each([
  [{}, 16.688956846],
  [{ again: 'six' }, 13.931617221],
  [{ wrong: 'back' }, 16.545182519],
  [{ wrong: 'jumps' }, 14.001057449],
  [{ wrong: 'back', again: 'six' }, 13.910581508],
])('the reference quiz with %j takes %f turns', (rules, turns) => {
  expect(analyze(courseOf(quizBoard, rules)).turns.mean).toBeCloseTo(turns, 8);
});

/** Three steps of one square, the first of them onto a question. */
const corridor = (wrong) =>
  courseOf(createBoard({ squares: 4, questions: { 2: { ask: '?' } } }), {
    dice: '1d1',
    start: 1,
    wrong,
  });

test('a question is asked until it is answered, and takes its time', () => {
  const pace = { right: 0.4, secondsPerTurn: 6, secondsPerQuestion: 30, exact: true };
  const { turns, players } = analyze(corridor('back'), pace);
  expect(turns.meanExact).toBe('9/2');
  expect(players.meanQuestions).toBeCloseTo(2.5, 12);
  expect(players.minutes.mean).toBeCloseTo((4.5 * 6 + 2.5 * 30) / 60, 12);
  // Each answers once, and the first is home before the second's third turn.
  expect(analyze(corridor('none'), { players: 2 }).players).toMatchObject({
    meanTurns: 5,
    meanQuestions: 2,
  });
});

test('answers that are never right, or always, leave no other way', () => {
  expect(analyze(corridor('back'), { right: 0 })).toMatchObject({
    finishProbability: 0,
    obstacle: { kind: 'unreachable', furthest: 1, snakes: [] },
  });
  expect(analyze(corridor('back'), { right: 1, exact: true }).turns.meanExact).toBe('3/1');
});

test.each([
  [{ right: 75 }, 'bad-right'],
  [{ right: '0.5' }, 'bad-right'],
  [{ secondsPerQuestion: -1 }, 'bad-question-seconds'],
])('%j is refused', (options, code) => {
  expect(refusalOf(() => analyze(corridor('back'), options)).code).toBe(code);
});
