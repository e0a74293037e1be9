// The analysis against seeded games of real play.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceFromSeed } from '#core/chance';
import { classic, mini } from '#snakes/rules/built-in';
import { sum } from '#snakes/rules/dice';
import { newGame, play } from '#snakes/rules/play';
import { rollGraph } from '#snakes/rules/roll-graph';
import { anyCourse, courseOf } from '#snakes/testing/courses';
import { naiveMeanTurns } from '#snakes/testing/oracle';
import { analyze } from './analyze.ts';
import { liveChances } from './live.ts';
import { openingPosition } from './model.ts';
import { simulate } from './simulation.ts';

const GAMES = 1200;
/** Standard errors allowed. The seeds are fixed, so a pass is no matter of luck. */
const LEEWAY = 4.5;

function playOut(opening, seed) {
  let [state, turns] = [{ ...opening, chance: chanceFromSeed(seed) }, 0];
  while (state.outcome === 'unfinished') {
    const played = play(state);
    if (!played.events.some(({ kind }) => kind === 'again')) turns++;
    state = played.state;
  }
  return { turns, winner: state.outcome === 'won' ? state.current : undefined };
}

function standardErrors(samples, wanted) {
  const mean = sum(samples) / GAMES;
  const variance = sum(samples.map((sample) => (sample - mean) ** 2)) / GAMES;
  return Math.abs(mean - wanted) / (Math.sqrt(variance / GAMES) + 1 / GAMES);
}

/** How far the worst of the figures lies from what real games give, in standard errors. */
function missOf(state, { winProbability, meanTurns }) {
  const games = Array.from({ length: GAMES }, (_, game) => playOut(state, `${game}`));
  const winsOf = (seat) => games.map(({ winner }) => Number(winner === seat));
  return Math.max(
    ...winProbability.map((chance, seat) => standardErrors(winsOf(seat), chance)),
    meanTurns === null
      ? 0
      : standardErrors(
          games.map(({ turns }) => turns),
          meanTurns,
        ),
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

test('simulation agrees with the exact duel, within the margin that it gives', () => {
  const course = courseOf(mini, {
    bump: true,
    again: 'six',
    third: 'cancel',
    weights: [1, 1, 1, 1, 1, 4],
  });
  const exact = analyze(course, { players: 2 }).players;
  const { wins, meanTurns, margin } = simulate(
    rollGraph(course),
    openingPosition(course, 2),
    40_000,
  );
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
