import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allQuestions, classic, createBoard } from '#snakes/rules/board';
import { createCourse, createRules } from '#snakes/rules/house-rules';
import { listOf, withSpread } from './edits.ts';
import {
  formAt,
  hasUnsavedWords,
  unfinishedIn,
  withoutQuestion,
  withTyped,
} from './question-edits.ts';
import { fromTyped, toTyped, withChoices, withoutChoices } from './typed-question.ts';

const MAMMAL = {
  ask: 'Which is\na mammal?',
  answer: 'Whale',
  choices: ['Bat', 'Shark', 'Whale'],
  accept: ['Bat'],
  explain: 'It breathes air.',
};
const CAPITAL = { ask: 'The capital?', answer: 'Washington', accept: ['DC'] };

const numbered = (length) =>
  Array.from({ length }, (_, index) => ({ ask: `Q${index}`, answer: `A${index}` }));
const workOf = (questions, board = classic, rules = {}) => ({
  plan: withSpread({ course: createCourse(board, createRules(rules)) }, questions),
  forms: new Map(),
});
const questionsIn = ({ plan }) => allQuestions(plan.course.board);
const type = (work, slot, changes) => {
  const { question, typed } = formAt(work, slot);
  return withTyped(work, slot, { ...typed, ...changes }, question);
};
const choices = (...texts) =>
  texts.map((text) => ({ text: text.replace('*', ''), isRight: text.includes('*') }));

describe('a form', () => {
  it.each([MAMMAL, CAPITAL, { ask: 'Why?' }, { ask: 'Tea?', choices: ['Yes', 'No'] }])(
    'changes only the part that is typed in: $ask',
    (question) => {
      expect(fromTyped({ ...toTyped(question), ask: 'New' }, question)).toEqual({
        ...question,
        ask: 'New',
      });
    },
  );

  it('keeps the key with its choice when that is reworded', () => {
    const typed = { ...toTyped(MAMMAL), choices: choices('Bat', 'Shark', '*Blue whale') };
    expect(fromTyped(typed, MAMMAL)).toMatchObject({ answer: 'Blue whale' });
    expect(fromTyped(typed, MAMMAL).accept).toBeUndefined();
  });

  it('turns answers into right choices, and back', () => {
    const typed = withChoices(toTyped(CAPITAL));
    expect(typed.choices).toEqual(choices('*Washington', '*DC', ''));
    expect(fromTyped(withoutChoices(typed))).toEqual(CAPITAL);
  });

  it.each([
    ['a cleared question', { ask: ' ' }],
    ['a cleared right choice', { choices: choices('*Bat', 'Shark', '*') }],
    ['one choice so far', { choices: choices('*Dog', '') }],
  ])('with %s changes nothing on the board, and is there to go on with', (_, changes) => {
    const work = workOf([CAPITAL, MAMMAL, CAPITAL]);
    const half = type(work, { index: 1 }, changes);
    expect(half.plan).toEqual(work.plan);
    expect([hasUnsavedWords(work), hasUnsavedWords(half)]).toEqual([false, true]);

    const later = withoutQuestion(type(half, { index: 2 }, { ask: 'Other' }), { index: 0 });
    expect(unfinishedIn(later)).toEqual([0]);
    expect(formAt(later, { index: 0 }).typed).toEqual({ ...toTyped(MAMMAL), ...changes });
    expect(questionsIn(type(later, { index: 0 }, { explain: 'Milk.' }))).toEqual([
      { ...MAMMAL, explain: 'Milk.' },
      { ...CAPITAL, ask: 'Other' },
    ]);
  });

  it('that is unfinished belongs to one of two equal questions', () => {
    const half = type(workOf([CAPITAL, CAPITAL]), { index: 1 }, { ask: '' });
    expect(unfinishedIn(half)).toEqual([1]);
  });

  it('holds the answer of a new question until that has words', () => {
    const half = type(workOf([]), {}, { answers: ['56'] });
    expect([questionsIn(half), hasUnsavedWords(half)]).toEqual([[], true]);
    const whole = type(half, {}, { ask: '7 × 8?' });
    expect(questionsIn(whole)).toEqual([{ ask: '7 × 8?', answer: '56' }]);
    expect([formAt(whole, {}).typed, hasUnsavedWords(whole)]).toEqual([toTyped(), false]);
  });
});

describe('the list', () => {
  const works = fc
    .tuple(
      fc.integer({ min: 1, max: 40 }),
      fc.constantFrom(classic, createBoard({ squares: 25, jumps: { 3: 11, 14: 4 } })),
      fc.constantFrom({}, { wrong: 'jumps' }, { ask: 'turn' }),
    )
    .map(([count, board, rules]) => workOf(numbered(count), board, rules));

  it('has every other question unchanged on its square, after an edit, an addition or a deletion', () => {
    fc.assert(
      fc.property(works, fc.nat(), (work, number) => {
        const list = listOf(work.plan);
        const index = number % list.length;
        expect(listOf(type(work, { index }, { ask: 'New' }).plan)).toEqual(
          list.with(index, { ...list[index], question: { ask: 'New', answer: `A${index}` } }),
        );
        const fewer = withoutQuestion(work, { index });
        const rest = list.toSpliced(index, 1);
        expect(listOf(fewer.plan)).toEqual(rest);
        const more = type(fewer, {}, { ask: 'New' });
        expect(questionsIn(more)[more.index]).toEqual({ ask: 'New' });
        expect(listOf(more.plan).toSpliced(more.index, 1)).toEqual(rest);
      }),
    );
  });

  it('stays in the order in which it is typed, and fills the board before any is spare', () => {
    const typed = (count) =>
      numbered(count).reduce(
        (work, { ask, answer }) => type(work, {}, { ask, answers: [answer] }),
        workOf([]),
      );
    expect(questionsIn(typed(20))).toEqual(numbered(20));
    expect(typed(100).plan.course.board.spareQuestions).toEqual([{ ask: 'Q99', answer: 'A99' }]);
  });
});
