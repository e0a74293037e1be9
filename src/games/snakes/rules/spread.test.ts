import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allQuestions, classic, createBoard, mini, questionsOf } from './board.ts';
import { createCourse, createRules } from './house-rules.ts';
import { spreadQuestions, squareless, withRules } from './spread.ts';
import { answersMatter } from './step.ts';

const numbered = (length) => Array.from({ length }, (_, index) => ({ ask: `Q${index}` }));
const [TURN, JUMPS] = [createRules({ ask: 'turn' }), createRules({ wrong: 'jumps' })];

describe('with a question every turn', () => {
  it('a list takes no squares and none of it is left out, until squares ask again', () => {
    const { board } = spreadQuestions(mini, numbered(5), TURN);
    expect([board.questions, squareless({ board, rules: TURN })]).toEqual([undefined, []]);
    expect(withRules({ board, rules: TURN }, createRules()).board).toEqual(
      spreadQuestions(mini, numbered(5)).board,
    );
  });

  it('questions that someone placed are on the same squares afterwards', () => {
    const course = createCourse(createBoard({ ...mini, questions: { 2: { ask: 'A' } } }));
    expect(withRules(withRules(course, TURN), course.rules)).toEqual(course);
  });
});

describe('when answers come to decide the jumps', () => {
  it('they do, no question is lost, and those that move go to a jump', () => {
    const before = fc.constantFrom(createRules(), TURN);
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 120 }), before, (count, rules) => {
        const { board } = spreadQuestions(classic, numbered(count), rules);
        const course = withRules({ board, rules }, JUMPS);
        expect(answersMatter(course)).toBe(true);
        expect(new Set(allQuestions(course.board))).toEqual(new Set(numbered(count)));
        const strays = [...questionsOf(course.board)].filter(
          ([square, { ask }]) =>
            board.questions && board.questions.get(square)?.ask !== ask && !board.jumps.has(square),
        );
        expect(strays).toEqual([]);
      }),
    );
  });

  it('nothing moves if a question lies on a jump already', () => {
    const board = createBoard({ ...mini, questions: { 2: { ask: 'A' }, 3: { ask: 'B' } } });
    expect(withRules(createCourse(board), JUMPS).board).toBe(board);
  });
});
