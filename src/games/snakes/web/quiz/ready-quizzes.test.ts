import { expect, it } from 'vitest';
import { checkQuestion } from '#snakes/rules/question';
import { readyQuizzes } from './ready-quizzes.ts';

const numbersIn = (text) => text.match(/\d+/g).map(Number);

it.each(['en', 'es', 'hi', 'zh', 'zh-Hant'])(
  'has ready quizzes with the right keys in %s',
  (language) => {
    const [tables, percentages, science] = readyQuizzes(language).map(({ questions }) =>
      questions.map(checkQuestion),
    );
    for (const { ask, answer, explain } of tables) {
      const [first, second] = numbersIn(ask);
      const [sofar, more] = numbersIn(explain).slice(-2);
      expect([Number(answer), sofar + more]).toEqual([first * second, first * second]);
    }
    for (const { ask, answer, choices } of percentages) {
      const [part, whole] = numbersIn(ask);
      expect([numbersIn(answer)[0] * whole, new Set(choices).size]).toEqual([100 * part, 4]);
    }
    expect(science.map(({ choices, answer }) => choices.indexOf(answer))).toEqual([
      1, 2, 0, 1, 3, 2, 0, 1, 3, 1,
    ]);
  },
);
