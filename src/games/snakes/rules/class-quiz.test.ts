import { expect, it } from 'vitest';
import { seededRandom } from '#core/chance';
import { createBoard } from './board.ts';
import { chooseQuestion, pauseAfterMiss, prepareQuestions } from './class-quiz.ts';
import { createCourse, createRules } from './house-rules.ts';
import { lapCourse, placeAt, playTurn } from './laps.ts';
import { markAnswer } from './marking.ts';
import { checkQuestion } from './question.ts';

it.each([2, 3, 4, 5, 6, 12, 40])(
  'orders %i questions as the rules say, however many are missed',
  (count) => {
    const random = seededRandom(count);
    for (const wrong of [0, 0.1, 0.3, 0.6, 1, 0.2, 0.4]) {
      const answers = [];
      while (answers.length < 150) {
        const question = chooseQuestion(count, answers, random);
        answers.push({ question, mark: random.fraction() < wrong ? 'wrong' : 'right' });
      }
      answers.slice(0, -5).forEach(({ question, mark }, place) => {
        const before = answers.slice(0, place);
        const following = answers.slice(place + 1, place + 6).map((next) => next.question);
        expect(following[0]).not.toBe(question);
        expect(mark === 'right' || following.includes(question)).toBe(true);
        const isRepeat =
          before.findLast((earlier) => earlier.question === question)?.mark === 'right';
        const met = new Set(before.map((earlier) => earlier.question));
        expect(!isRepeat || met.size === count).toBe(true);
      });
    }
  },
);

it('gives choices where keys are too long to type, and leaves out questions with no key', () => {
  const long = (name) => `${name} is what happens when the water is heated`;
  const list = [
    { ask: 'Name a fruit' },
    { ask: '7 × 8?', answer: '56' },
    { ask: 'USA?', answer: 'The United States of North America', accept: ['USA'] },
    { ask: 'Twice', answer: long('Boiling'), explain: 'Heat.' },
    { ask: 'Twice', answer: long('Steaming') },
    { ask: 'Alike', answer: `${long('BOILING')}.` },
    ...['Melting', 'Drying', 'Mixing'].map((name) => ({ ask: name, answer: long(name) })),
  ];
  for (let seed = 0; seed < 20; seed++) {
    const { questions, ...counts } = prepareQuestions(list, seededRandom(seed));
    expect(counts).toEqual({ leftOut: 1, givenChoices: 6 });
    expect(questions.slice(0, 2)).toEqual(list.slice(1, 3));
    expect(questions[2].explain).toBe('Heat.');
    expect(questions[2].choices).not.toContain(long('Steaming'));
    for (const { ask, answer, choices } of questions.slice(2).map(checkQuestion)) {
      expect(choices.map((choice) => markAnswer({ ask, answer }, choice)).sort()).toEqual([
        'right',
        'wrong',
        'wrong',
        'wrong',
      ]);
      expect(choices).not.toContain('56');
    }
  }
  expect(prepareQuestions([list[3]], seededRandom(1)).questions).toEqual([list[3]]);
});

it.each([2, 3, 4, 6])(
  'makes guessing among %i choices slower than thinking for six seconds',
  (count) => {
    const question = { ask: '?', choices: Array(count).fill('A choice') };
    const secondsForRoll = (right, thought) =>
      (thought + ((1 - right) * pauseAfterMiss(question, 1000 * thought)) / 1000) / right;
    for (const thought of [0, 1, 3])
      expect(secondsForRoll(1 / count, thought)).toBeGreaterThan(1.3 * secondsForRoll(0.8, 6));
  },
);

it('completes a lap by reaching or passing the last square, whatever the house rules say', () => {
  const board = createBoard({ squares: 10, jumps: { 3: 10 }, specials: { 5: 'miss', 6: 'again' } });
  const course = lapCourse(createCourse(board, createRules({ overshoot: 'bounce', start: 1 })));
  const after = (from, ...rolls) =>
    placeAt(course, playTurn(course, from, (count) => [rolls[count]]).distance);
  expect([after(8, 2), after(8, 6), after(20, 3), after(10, 5), after(12, 4, 1)]).toEqual([
    { laps: 1, square: 0 },
    { laps: 1, square: 0 },
    { laps: 3, square: 0 },
    { laps: 1, square: 5 },
    { laps: 1, square: 7 },
  ]);
  expect([...course.board.specials]).toEqual([[6, 'again']]);
});
