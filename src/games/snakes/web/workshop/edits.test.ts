import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generateBoard } from '#snakes/generator/generate';
import { allQuestions, createBoard } from '#snakes/rules/board';
import { createCourse } from '#snakes/rules/house-rules';
import {
  dragged,
  keptByGenerate,
  labelsAndSpecialsFor,
  listOf,
  resized,
  suggestSpecials,
  withLabel,
  withMore,
  withReplaced,
  withSpread,
} from './edits.ts';

const board = createBoard({
  squares: 25,
  jumps: [
    [3, 11],
    [24, 16],
  ],
  labels: [[20, 'Sing']],
});
const planOf = (options) => ({ course: createCourse(createBoard(options)) });
const sized = (options, squares) => resized(planOf(options), squares).course.board;
const numbered = (length) => Array.from({ length }, (_, index) => ({ ask: `Q${index}` }));
const jumpsOf = ({ jumps }) => Object.fromEntries(jumps);

describe('edits', () => {
  it('add a jump from an empty square, and move either end of one', () => {
    expect(jumpsOf(dragged(board, 9, 2))).toEqual({ 3: 11, 9: 2, 24: 16 });
    expect(jumpsOf(dragged(board, 3, 4))).toEqual({ 4: 11, 24: 16 });
    expect(jumpsOf(dragged(board, 16, 1))).toEqual({ 3: 11, 24: 1 });
  });

  it('never replace the jump that a start is dropped on', () => {
    expect(() => dragged(board, 3, 24)).toThrow('Two jumps start on square 24');
  });

  it('drop what a smaller board has no room for', () => {
    expect(jumpsOf(sized(board, 24))).toEqual({ 3: 11 });
    expect(sized(board, 16)).toMatchObject({ columns: 4, labels: new Map() });
  });

  it('keep columns that were chosen', () => {
    expect(sized({ ...board, columns: 7 }, 100).columns).toBe(7);
    expect(sized({ ...board, columns: 7 }, 4).columns).toBe(4);
  });

  it('remove a label that is left blank', () => {
    expect(withLabel(board, 20, '  ').labels.size).toBe(0);
  });
});

describe('questions', () => {
  it('survive any resizing, and the spare ones come back when there is room', () => {
    const asks = (plan) =>
      allQuestions(plan.course.board)
        .map(({ ask }) => ask)
        .sort((first, second) => first.localeCompare(second));
    fc.assert(
      fc.property(fc.nat(40), fc.array(fc.integer({ min: 4, max: 60 })), (count, sizes) => {
        const first = withSpread(planOf(board), numbered(count));
        const last = sizes.reduce(resized, first);
        expect(asks(last)).toEqual(asks(first));
        expect(resized(last, 64).course.board.spareQuestions).toBeUndefined();
      }),
    );
  });

  const quiz = {
    ...planOf({
      ...board,
      specials: { 5: 'miss' },
      questions: { 2: { ask: 'A' }, 23: { ask: 'B' } },
    }),
    instructions: 'Whisper',
  };
  const withoutQuestions = ({ course, ...extras }) => ({
    ...extras,
    board: createBoard({ ...course.board, questions: [], spareQuestions: [] }),
  });

  it('that are added to a board move none of its own, and change nothing else', () => {
    fc.assert(
      fc.property(fc.nat(40), (count) => {
        const more = withMore(quiz, numbered(count));
        expect(listOf(more)).toEqual(expect.arrayContaining(listOf(quiz)));
        expect(listOf(more)).toHaveLength(count + 2);
        expect(withoutQuestions(more)).toEqual(withoutQuestions(quiz));
      }),
    );
  });

  it('that replace a list take its squares, and change nothing else', () => {
    expect(listOf(withReplaced(quiz, numbered(2))).map(({ square }) => square)).toEqual([2, 23]);
    for (const count of [1, 2, 30]) {
      const harder = withReplaced(quiz, numbered(count));
      expect(allQuestions(harder.course.board)).toEqual(numbered(count));
      expect(withoutQuestions(harder)).toEqual(withoutQuestions(quiz));
    }
  });

  it('keep their squares through Generate, and none is dropped however full the board is', () => {
    const regenerated = (plan, squares) => ({
      course: generateBoard({ ...keptByGenerate(plan, squares), squares, turns: 12, seed: '1' }),
    });
    for (const squares of [25, 36])
      expect(listOf(regenerated(quiz, squares))).toEqual(listOf(quiz));
    const full = withMore(quiz, numbered(40));
    expect(listOf(regenerated(full, 25))).toEqual(listOf(full));
    const smaller = listOf(regenerated(full, 20));
    expect(smaller).toHaveLength(42);
    expect(smaller).toEqual(
      expect.arrayContaining(listOf(full).filter(({ square }) => square < 20)),
    );
  });
});

it('words that read like a special are offered as one, where one can be', () => {
  const offers = suggestSpecials(
    planOf({
      ...board,
      labels: { 2: 'Go back 5', 3: 'Roll again', 5: 'Mud! Miss a turn', 6: 'Forward 2' },
      questions: {
        7: { ask: 'Roll again' },
        8: { ask: 'Go back 2', answer: 'Recule' },
        9: { ask: 'Go back 1', choices: ['Recule', 'Avance'] },
      },
    }).course,
  );
  const accepted = offers.map(({ square, accept }) => {
    const { specials, labels, questions } = accept();
    return [square, specials.get(square), labels.get(square), questions.has(square)];
  });
  expect(accepted).toEqual([
    [7, 'again', undefined, false],
    [5, 'miss', 'Mud! Miss a turn', false],
    [6, 2, undefined, false],
  ]);
});

it('labels and specials keep their squares on a new board, or their order on a smaller one', () => {
  const marked = createBoard({
    squares: 100,
    labels: { 1: 'a', 2: 'b', 99: 'c', 100: 'End' },
    specials: { 50: 'miss' },
  });
  expect(labelsAndSpecialsFor(marked, 100)).toEqual({
    labels: marked.labels,
    specials: marked.specials,
  });
  const { labels, specials } = createBoard({ squares: 20, ...labelsAndSpecialsFor(marked, 20) });
  expect([Object.fromEntries(labels), [...specials]]).toEqual([
    { 1: 'a', 2: 'b', 19: 'c', 20: 'End' },
    [[10, 'miss']],
  ]);
});
