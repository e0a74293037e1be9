// The analysis against seeded games of real play.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceFromSeed } from '#core/chance';
import { classic, createBoard, mini } from '#snakes/rules/board';
import { sum } from '#snakes/rules/dice';
import { newGame, play } from '#snakes/rules/play';
import { openingPosition } from '#snakes/rules/step';
import {
  anyCourse,
  anyQuizCourse,
  anyTurnCourse,
  courseOf,
  quizBoard,
} from '#snakes/testing/courses';
import { naiveMeanTurns, RIGHT as right } from '#snakes/testing/oracle';
import { analyze } from './analyze.ts';
import { simulate } from './forecast.ts';
import { liveChances } from './model.ts';

const GAMES = 1200;
/** Standard errors allowed. The seeds are fixed, so a pass is no matter of luck. */
const LEEWAY = 4.5;

function playOut(opening, seed) {
  let [state, turns, questions] = [{ ...opening, chance: chanceFromSeed(seed) }, 0, 0];
  while (state.outcome === 'unfinished') {
    if (state.rolls > 10_000) throw new Error('A game neither ends nor is found to be endless');
    const played = play(state);
    const count = (kinds) => played.events.filter(({ kind }) => kinds.test(kind)).length;
    const opensTurn = state.question && !state.question.square;
    const mayRoll = opensTurn && played.move.answer === 'right';
    turns += 1 - Number(Boolean(mayRoll)) - count(/again|question/) + count(/skipped/);
    questions += count(/answered/);
    state = played.state;
  }
  return { turns, questions, winner: state.outcome === 'won' ? state.current : undefined };
}

function standardErrors(samples, wanted) {
  const mean = sum(samples) / GAMES;
  const variance = sum(samples.map((sample) => (sample - mean) ** 2)) / GAMES;
  return Math.abs(mean - wanted) / (Math.sqrt(variance / GAMES) + 1 / GAMES);
}

/** How far the worst of the figures lies from what real games give, in standard errors. */
function missOf(state, { winProbability, meanTurns, meanQuestions = null }) {
  const games = Array.from({ length: GAMES }, (_, game) => playOut(state, `${game}`));
  const miss = (wanted, valueOf) =>
    wanted === null ? 0 : standardErrors(games.map(valueOf), wanted);
  return Math.max(
    ...winProbability.map((chance, seat) =>
      standardErrors(
        games.map(({ winner }) => Number(winner === seat)),
        chance,
      ),
    ),
    miss(meanTurns, ({ turns }) => turns),
    miss(meanQuestions, ({ questions }) => questions),
  );
}

const briefCourses = fc.sample(
  anyCourse(24).filter((course) => naiveMeanTurns(course) < 20),
  { numRuns: 36, seed: 1, unbiased: true },
);
const tables = briefCourses.map((course, index) => [index, 1 + (index % 4), course]);

test.each(tables.slice(0, 18))('course %i, %i players: a new game', (_, players, course) => {
  expect(
    missOf(newGame({ ...course, players }), analyze(course, { players }).players),
  ).toBeLessThan(LEEWAY);
});

test.each(tables.slice(18))('course %i, %i players: a game in progress', (_, players, course) => {
  const states = [newGame({ ...course, players, seed: 'progress' })];
  while (states.length < 9 && states.at(-1).outcome !== 'won')
    states.push(play(states.at(-1)).state);
  const state = states.findLast(({ token }) => token.streak > 0) ?? states.at(-2);
  expect(missOf(state, liveChances(state))).toBeLessThan(LEEWAY);
});

const quizTables = fc
  .sample(
    // With dice that leave nothing to chance, tokens can bump each other for ever.
    anyQuizCourse(20).filter(
      (course) =>
        course.rules.dice.weights[0] + course.rules.dice.weights[1] > 0 &&
        naiveMeanTurns(course) < 15,
    ),
    { numRuns: 32, seed: 2, unbiased: true },
  )
  .map((course, index) => [index, 1 + (index % 3), course]);

test.each(quizTables.slice(0, 16))('quiz %i, %i players: a new game', (_, players, course) => {
  const figures = analyze(course, { players, right }).players;
  expect(missOf(newGame({ ...course, players, right }), figures)).toBeLessThan(LEEWAY);
});

test.each(quizTables.slice(16))(
  'quiz %i, %i players: a game in progress',
  (index, players, course) => {
    const states = [newGame({ ...course, players, right, seed: 'progress' })];
    while (states.length < 14 && states.at(-1).outcome !== 'won')
      states.push(play(states.at(-1)).state);
    const isOdd = ({ question, missing, token }) =>
      index % 2 ? question : missing.includes(true) || token.square !== token.turnStart;
    const state = states.findLast(isOdd) ?? states.at(-2);
    expect(missOf(state, liveChances(state))).toBeLessThan(LEEWAY);
  },
);

const turnTables = fc
  .sample(
    anyTurnCourse(16).filter(
      (course) =>
        course.rules.dice.weights[0] + course.rules.dice.weights[1] > 0 &&
        naiveMeanTurns(course) < 15,
    ),
    { numRuns: 9, seed: 3, unbiased: true },
  )
  .map((course, index) => [index, 1 + (index % 3), course]);

test.each(turnTables)('a question every turn %i, %i players', (_, players, course) => {
  const opening = newGame({ ...course, players, right, seed: 'turn' });
  const figures = analyze(course, { players, right }).players;
  expect(missOf(opening, figures)).toBeLessThan(LEEWAY);
  const { state: answered } = play(opening, { answer: 'right' });
  expect(missOf(answered, liveChances(answered))).toBeLessThan(LEEWAY);
});

test('two who bump, with a question every turn, are exact', () => {
  const course = courseOf(quizBoard, { ask: 'turn', bump: true, again: 'six', third: 'cancel' });
  const { players } = analyze(course, { players: 2, right });
  expect([players.method, sum(players.winProbability)]).toEqual(['exact', expect.closeTo(1, 12)]);
  expect(missOf(newGame({ ...course, players: 2, right }), players)).toBeLessThan(LEEWAY);
});

test.each([1, 2, 3])('if no answer is right, none of %i players ever rolls', (players) => {
  const course = courseOf(quizBoard, { ask: 'turn', bump: true });
  expect(analyze(course, { players, right: 0, exact: true })).toMatchObject({
    finishProbability: 0,
    obstacle: { kind: 'never-right' },
    rolls: { shortest: null },
    players: { winProbability: Array(players).fill(0), meanTurns: null },
  });
  const { state } = play(newGame({ ...course, players, right: 0 }), { answer: 'right' });
  const lastRoll = {
    ...state,
    squares: state.squares.with(0, 24),
    token: { ...state.token, square: 24 },
  };
  expect(liveChances(lastRoll).winProbability[0]).toBeCloseTo(1 / 6, 1);
});

test('two players who bump, miss turns and may have a turn cancelled are exact', () => {
  const rules = {
    bump: true,
    again: 'six',
    third: 'cancel',
    weights: [1, 1, 1, 1, 1, 4],
    wrong: 'back',
  };
  const course = courseOf(quizBoard, rules);
  const { players } = analyze(course, { players: 2 });
  expect([players.method, sum(players.winProbability)]).toEqual(['exact', expect.closeTo(1, 12)]);
  expect(missOf(newGame({ ...course, players: 2 }), players)).toBeLessThan(LEEWAY);
});

test('a turn that never ends holds up every player', () => {
  const board = createBoard({ squares: 9, jumps: { 1: 6, 3: 2, 4: 2 }, specials: { 2: 'again' } });
  const course = courseOf(board, { dice: '1d2' });
  expect(analyze(course)).toMatchObject({ finishProbability: 0.5, obstacle: { squares: [2] } });
  const { winProbability } = analyze(course, { players: 2 }).players;
  expect(sum(winProbability)).toBeCloseTo(0.25, 1);
  expect(play(newGame({ ...course, players: 2 }), { roll: [2] }).state.outcome).toBe('endless');
  const asking = courseOf(board, { dice: '1d2', ask: 'turn' });
  const opening = newGame({
    ...asking,
    board: { ...board, spareQuestions: [{ ask: '?' }] },
    players: 2,
  });
  expect(missOf(opening, analyze(asking, { players: 2 }).players)).toBeLessThan(LEEWAY);
});

test.each([false, true])('a roll that may cancel the turn, with bump %s', (bump) => {
  const rules = { again: 'six', third: 'cancel', weights: [1, 1, 1, 1, 1, 9], bump };
  const opening = newGame({ ...courseOf(mini, rules), players: 2 });
  const state = [1, 6, 6].reduce((now, face) => play(now, { roll: [face] }).state, opening);
  expect(state.token).toEqual({ square: 23, turnStart: 0, streak: 2 });
  expect(missOf(state, liveChances(state))).toBeLessThan(LEEWAY);
});

test.each([false, true])('tokens that can get stuck, with bump %s', (bump) => {
  const course = courseOf(mini, { dice: '3d3', bump });
  expect(
    missOf(newGame({ ...course, players: 2 }), analyze(course, { players: 2 }).players),
  ).toBeLessThan(LEEWAY);
});

test('simulation agrees with the exact figures for two who bump, within the margin that it gives', () => {
  const course = courseOf(mini, {
    bump: true,
    again: 'six',
    third: 'cancel',
    weights: [1, 1, 1, 1, 1, 4],
  });
  const exact = analyze(course, { players: 2 }).players;
  const { wins, meanTurns, margin } = simulate(course, 0.75, openingPosition(course, 2), 40_000);
  expect(Math.abs(wins[0] - exact.winProbability[0])).toBeLessThan(1.5 * margin.winProbability[0]);
  expect(Math.abs(meanTurns - exact.meanTurns)).toBeLessThan(1.5 * margin.meanTurns);
  expect(margin.winProbability[0]).toBeCloseTo(0.0049, 4);
});

test('two players who bump are exact on classic with two dice and cancelled turns', () => {
  const rules = { bump: true, dice: '2d6', again: 'doubles', third: 'cancel', overshoot: 'bounce' };
  const course = courseOf(classic, rules);
  const { players } = analyze(course, { players: 2 });
  expect([players.method, sum(players.winProbability)]).toEqual(['exact', expect.closeTo(1, 12)]);
  expect(missOf(newGame({ ...course, players: 2 }), players)).toBeLessThan(LEEWAY);
});

test('with the cycling die, the winner is certain at every roll', () => {
  const course = courseOf(mini, { dice: 'cycle', again: 'six', bump: true });
  let state = newGame({ ...course, players: 3 });
  const { winner, turns } = playOut(state, '');
  const certain = [0, 1, 2].map((seat) => Number(seat === winner));
  expect(analyze(course, { players: 3 }).players).toMatchObject({
    winProbability: certain,
    meanTurns: turns,
  });
  for (; state; state = play(state)?.state)
    expect(liveChances(state).winProbability).toEqual(certain);
});
