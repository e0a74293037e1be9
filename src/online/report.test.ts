import { expect, it } from 'vitest';
import { reportOf, updatedBook } from './report.ts';

const questions = {
  0: { ask: 'Which is a name?', answer: 'London', choices: ['London', 'london', 'LONDON'] },
  1: { ask: 'Peru?', answer: 'Lima' },
};
const pupil = (id, ...answers) => ({
  id,
  answers: answers.map(([question, said]) => ({ question, said, mark: 'wrong' })),
});
const book = (pupils, more = {}) => ({ questions, pupils, withdrawn: [], verdicts: [], ...more });

it('counts typed answers together whatever their case, and choices apart', () => {
  const report = reportOf(
    book([pupil(2, [0, 'london'], [1, 'La Paz']), pupil(3, [0, 'LONDON'], [1, 'la  paz'])]),
  );
  expect(
    report.questions.map(({ wrongAnswers }) =>
      wrongAnswers.map(({ said, count }) => [said, count]),
    ),
  ).toEqual([
    [
      ['london', 1],
      ['LONDON', 1],
    ],
    [['La Paz', 2]],
  ]);
});

it("keeps the answers that a restore took away, but not a removed pupil's", () => {
  const verdicts = [{ round: 1, question: 1, said: 'Cusco', mark: 'right' }];
  const kept = book(
    [
      pupil(2, [0, 'london'], [1, 'Cusco']),
      pupil(3),
      pupil(4, [0, 'london']),
      pupil(5, [0, 'london']),
    ],
    { verdicts },
  );
  const fresh = book([pupil(2, [0, 'london']), pupil(3, [0, 'LONDON'])], {
    withdrawn: [5],
    questions: { 0: questions[0] },
  });
  const { pupils } = reportOf(updatedBook(updatedBook(kept, fresh), fresh));
  expect(pupils.map(({ id, answered, right }) => [id, answered, right])).toEqual([
    [2, 2, 1],
    [3, 1, 0],
    [4, 1, 0],
  ]);
});
