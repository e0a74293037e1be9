import fc from 'fast-check';
import { readOrRefuse } from '#core/testing/fuzz';
import { createBoard } from '#snakes/rules/board';
import { createCourse, createRules, type RuleOptions } from '#snakes/rules/house-rules';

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
