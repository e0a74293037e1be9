import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardOf, boards, naiveSlide, valuesOf } from '#2048/testing/boards';
import { EMPTY, tile } from './board.ts';
import { DIRECTIONS } from './lines.ts';
import { collapse, condense, convert } from './merge.ts';
import { legalMoves, slide } from './slide.ts';

const line = (...values) => values.map((value) => (value ? tile(value) : EMPTY));
const total = (board) =>
  valuesOf(board)
    .flat()
    .reduce((sum, value) => sum + value, 0);

describe('one line', () => {
  test('condense marks the tiles that must move', () => {
    expect(condense(line(2, 0, 4, 8))).toEqual([
      { kind: 'noAction', source: 0, value: 2 },
      { kind: 'move', source: 2, value: 4 },
      { kind: 'move', source: 3, value: 8 },
    ]);
  });

  test.each([
    [[2, 4, 8, 16], 'noAction 0 2, noAction 1 4, noAction 2 8, noAction 3 16', ''],
    [[2, 2, 0, 0], 'singleCombine 1 4', 'single 1 0 4 true'],
    [[0, 2, 0, 2], 'doubleCombine 1 3 4', 'double 1 3 0 4'],
    [[2, 2, 4, 0], 'singleCombine 1 4, move 2 4', 'single 1 0 4 true, single 2 1 4 false'],
    [[2, 2, 2, 2], 'singleCombine 1 4, doubleCombine 2 3 4', 'single 1 0 4 true, double 2 3 1 4'],
    [
      [4, 2, 2, 4],
      'noAction 0 4, singleCombine 2 4, move 3 4',
      'single 2 1 4 true, single 3 2 4 false',
    ],
  ])('%j collapses to %s', (values, tokens, orders) => {
    const brief = (items) => items.map((item) => Object.values(item).join(' ')).join(', ');
    const collapsed = collapse(condense(line(...values)));
    expect(brief(collapsed)).toBe(tokens);
    expect(brief(convert(collapsed))).toBe(orders);
  });

  test('all 65,536 lines of four cells agree with the naive rule', () => {
    const wrong = Array.from({ length: 65_536 }, (_, code) => code).filter((code) => {
      const exponents = [0, 4, 8, 12].map((shift) => (code >> shift) & 15);
      const rows = [exponents.map((exponent) => exponent && 2 ** exponent), [0, 0, 0, 0]];
      const { board, gained } = slide(boardOf(rows), 'left');
      return (
        JSON.stringify({ rows: valuesOf(board), gained }) !==
        JSON.stringify(naiveSlide(rows, 'left'))
      );
    });
    expect(wrong).toEqual([]);
  });

  test('two 32768s merge, and the last tile does not', () => {
    expect(
      slide(
        boardOf([
          [32_768, 32_768],
          [0, 0],
        ]),
        'left',
      ).gained,
    ).toBe(65_536);
    expect(
      legalMoves(
        boardOf([
          [2 ** 35, 2 ** 35],
          [2, 4],
        ]),
      ),
    ).toEqual([]);
  });
});

const sides = [2, 3, 4, 5, 6, 7, 8];

test.each(sides.flatMap((rows) => sides.map((columns) => ({ rows, columns }))))(
  'slides on $rows x $columns agree with the naive rule, with their orders and with the sum',
  (size) => {
    const property = fc.property(
      boards(size, fc.nat(4)),
      fc.constantFrom(...DIRECTIONS),
      (before, direction) => {
        const { board, gained, orders } = slide(before, direction);
        const expected = naiveSlide(valuesOf(before), direction);
        expect({ rows: valuesOf(board), gained }).toEqual(expected);
        expect(total(board)).toBe(total(before));

        // As a view would: lift every tile that moves, then drop each onto what lies there.
        const drawn = valuesOf(before);
        const lifted = orders.map((order) =>
          (order.kind === 'double' ? [order.source, order.second] : [order.source])
            .map(({ row, column }) => drawn[row].splice(column, 1, 0)[0])
            .reduce((sum, value) => sum + value),
        );
        orders.forEach(({ destination: { row, column }, value }, index) => {
          drawn[row][column] += lifted[index];
          expect(drawn[row][column]).toBe(value);
        });
        expect(drawn).toEqual(expected.rows);
      },
    );
    fc.assert(property, { numRuns: 40 });
  },
);
