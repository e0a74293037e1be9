// Sizes, boards and games for properties.
import fc from 'fast-check';
import { game2048 } from '#2048/game';
import { boardFromExponents, LONGEST_SIDE, SHORTEST_SIDE } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { DIRECTIONS } from '#2048/rules/lines';
import { checkOptions } from '#2048/rules/options';
import { History } from '#core/history';

export function sizes(longestSide = LONGEST_SIDE) {
  const side = fc.integer({ min: SHORTEST_SIDE, max: longestSide });
  return fc.record({ rows: side, columns: side });
}

export function boards(size: Size, exponent: fc.Arbitrary<number>) {
  const cells = size.rows * size.columns;
  return fc
    .array(exponent, { minLength: cells, maxLength: cells })
    .map((exponents) => boardFromExponents(size, exponents));
}

/** Gaps, small tiles that merge, and the largest there are. */
export const anyExponent = fc.oneof(
  { arbitrary: fc.integer({ min: 0, max: 4 }), weight: 4 },
  { arbitrary: fc.integer({ min: 5, max: 35 }), weight: 1 },
  { arbitrary: fc.integer({ min: 33, max: 35 }), weight: 1 },
);

export function anyBoard(longestSide = LONGEST_SIDE) {
  return sizes(longestSide).chain((size) => boards(size, anyExponent));
}

export const anyGame = fc
  .tuple(
    sizes(),
    fc.string(),
    fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 60, size: 'max' }),
  )
  .map(([size, seed, directions]) => {
    const history = new History(game2048, checkOptions({ size }), seed);
    for (const direction of directions) history.play({ direction });
    return history;
  });
