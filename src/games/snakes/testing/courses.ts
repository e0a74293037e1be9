import fc from 'fast-check';
import { InputError } from '#core/input-error';
import { readOrRefuse } from '#core/testing/fuzz';
import { createBoard, mini } from '#snakes/rules/board';
import {
  createCourse,
  createRules,
  type RuleOptions,
  ruleOptions,
} from '#snakes/rules/house-rules';

export function boardOf(squares: number, jumps: Record<number, number> = {}) {
  return createBoard({
    squares,
    jumps: Object.entries(jumps).map(([from, to]) => [Number(from), to]),
  });
}

export function courseOf(board, rules: RuleOptions = {}) {
  return createCourse(board, createRules(rules));
}

export function withJump(board, from: number, to: number) {
  return createBoard({ ...board, jumps: [...board.jumps, [from, to]] });
}

/** Snakes to 1 everywhere but on 7, 13, 19…: only a run of sixes gets through. */
export function slowBoard(squares: number) {
  const heads = Array.from({ length: squares - 2 }, (_, index) => index + 2);
  return createBoard({
    squares,
    jumps: heads.filter((head) => head % 6 !== 1).map((head) => [head, 1]),
  });
}

export function anyBoard(mostSquares: number) {
  return fc.integer({ min: 4, max: mostSquares }).chain((squares) => {
    const jump = fc.tuple(
      fc.integer({ min: 1, max: squares - 1 }),
      fc.integer({ min: 1, max: squares }),
    );
    return fc
      .uniqueArray(
        jump.filter(([from, to]) => from !== to),
        { selector: ([from]) => from, maxLength: Math.floor(squares / 2) },
      )
      .map((jumps) => createBoard({ squares, jumps }));
  });
}

const anyDice = fc.constantFrom(
  { dice: '1d6' },
  { dice: '1d6', again: 'six' },
  { dice: '1d6', again: 'six', weights: [1, 0, 0.5, 1, 1, 2.25] },
  { dice: '1d6', again: 'six', weights: [0, 0, 0, 0, 0, 1] },
  { dice: '1d2' },
  { dice: '1d4', weights: [0, 1, 0, 3] },
  { dice: '2d2', again: 'doubles' },
  { dice: '2d3', again: 'doubles', weights: [0.1, 0.2, 0.7] },
  { dice: '2d6', again: 'six', weights: [1, 1, 0, 0, 0, 1] },
  { dice: '3d2' },
);

/** Every house rule, in any combination that makes sense. The dice are random. */
export const anyRules = fc
  .tuple(
    anyDice,
    fc.record({
      start: fc.constantFrom(0, 1),
      overshoot: fc.constantFrom('stay', 'bounce', 'win'),
      third: fc.constantFrom('none', 'cancel', 'restart'),
      enter: fc.constantFrom([], [], [4], [1, 6]),
      bump: fc.boolean(),
      chain: fc.boolean(),
    }),
  )
  .map(([dice, others]) => readOrRefuse(() => createRules({ ...dice, ...others })))
  .filter(Boolean);

export function anyCourse(mostSquares: number) {
  return fc
    .tuple(anyBoard(mostSquares), anyRules)
    .map(([board, rules]) => readOrRefuse(() => createCourse(board, rules)))
    .filter(Boolean);
}

/** `mini` with every kind of special square, and questions on a ladder, a plain square, a snake and a sign. */
export const quizBoard = createBoard({
  ...mini,
  specials: { 5: 'miss', 11: 'again', 13: 2, 21: -4 },
  questions: {
    3: { ask: '7 × 8?', answer: '56' },
    7: { ask: 'Name a fruit' },
    14: { ask: '6 × 7?', answer: '42' },
    21: { ask: '9 × 9?', answer: '81' },
  },
});

/** Any board and rules, with special squares and questions strewn over it. One in six has the cycling die. */
export function anyQuizCourse(mostSquares: number) {
  const square = fc.record({
    special: fc.constantFrom(0, 0, 0, 0, 'miss', 'again', 'again', 2, -3),
    asks: fc.boolean(),
  });
  return fc
    .record({
      board: anyBoard(mostSquares),
      rules: anyRules,
      extras: fc.array(square, { minLength: mostSquares, maxLength: mostSquares }),
      wrong: fc.constantFrom('none', 'back', 'jumps'),
      cycle: fc.constantFrom(false, false, false, false, false, true),
    })
    .map(({ board, rules, extras, wrong, cycle }) => {
      const squares = extras
        .slice(0, board.squares - 1)
        .map((extra, index) => ({ at: index + 1, ...extra }));
      const fits = ({ at, special }) =>
        typeof special === 'string' ||
        (special !== 0 && at + special >= 1 && at + special <= board.squares);
      const specials = squares.filter((each) => fits(each) && !board.jumps.has(each.at));
      const dice = cycle && { dice: 'cycle', weights: undefined };
      return readOrRefuse(() =>
        courseOf(
          createBoard({
            ...board,
            specials: specials.map(({ at, special }) => [at, special]),
            questions: squares.filter(({ asks }) => asks).map(({ at }) => [at, { ask: `${at}?` }]),
          }),
          { ...ruleOptions(rules), ...dice, wrong },
        ),
      );
    })
    .filter(Boolean);
}

/** The same, with a question every turn. */
export function anyTurnCourse(mostSquares: number) {
  return anyQuizCourse(mostSquares).map(({ board, rules }) =>
    courseOf(createBoard({ ...board, spareQuestions: [{ ask: 'Why?' }] }), {
      ...ruleOptions(rules),
      ask: 'turn',
    }),
  );
}

/** The InputError that `action` throws. Anything else fails the test. */
export function refusalOf(action: () => unknown): InputError {
  try {
    action();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error('Nothing was refused');
}
