import { expect, test } from 'vitest';
import { createBoard } from '#snakes/rules/board';
import { courseOf, quizBoard } from '#snakes/testing/courses';
import { refusalOf } from '#snakes/testing/refusal';
import { analyze } from './analyze.ts';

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
