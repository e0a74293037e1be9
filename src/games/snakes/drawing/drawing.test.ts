import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classic, createBoard } from '#snakes/rules/board';
import {
  anchorOf,
  boardBox,
  contains,
  distance,
  numberBox,
  pointIn,
  squareAt,
} from './geometry.ts';
import { evenlySpaced, routeOf } from './jumps.ts';
import { drawBoard } from './picture.ts';
import { fitText, fitWhole, LINE_HEIGHT, piecesOf } from './text-fit.ts';

const boards = fc.integer({ min: 4, max: 120 }).chain((squares) => {
  const square = fc.integer({ min: 1, max: squares });
  const bySquare = (value) =>
    fc.uniqueArray(fc.tuple(square, value), { selector: ([key]) => key, maxLength: 8 });
  return fc
    .record({
      columns: square,
      jumps: bySquare(square).map((jumps) =>
        jumps.filter(([from, to]) => from !== to && from < squares),
      ),
      labels: bySquare(fc.string({ unit: 'binary', maxLength: 30 })),
    })
    .map((options) => createBoard({ squares, ...options }));
});

const count = (svg, pattern) => svg.match(pattern)?.length ?? 0;

describe('geometry', () => {
  it('winds upward from the bottom left', () => {
    const board = createBoard({ squares: 8, columns: 3 });
    const rows = [50, 150, 250].map((y) => [50, 150, 250].map((x) => squareAt(board, { x, y })));
    expect(rows).toEqual([
      [7, 8, undefined],
      [6, 5, 4],
      [1, 2, 3],
    ]);
  });

  it('finds no square outside the board', () => {
    const outside = [-1, 1001].flatMap((far) => [
      { x: far, y: 50 },
      { x: 50, y: far },
    ]);
    for (const point of outside) expect(squareAt(classic, point)).toBeUndefined();
  });

  it('ends jumps inside their square and off its number', () => {
    fc.assert(
      fc.property(boards, (board) => {
        for (let square = 1; square <= board.squares; square++) {
          const anchor = anchorOf(board, square);
          expect(squareAt(board, anchor)).toBe(square);
          expect(
            contains({ ...pointIn(board, square, 25, 25), width: 50, height: 50 }, anchor),
          ).toBe(true);
          expect(contains(numberBox(board, square), anchor)).toBe(false);
        }
      }),
    );
  });
});

describe('routes', () => {
  it('run from square to square without leaving the board', () => {
    fc.assert(
      fc.property(boards, (board) => {
        for (const [from, to] of board.jumps) {
          const route = routeOf(board, from, to);
          expect([squareAt(board, route[0]), squareAt(board, route.at(-1))]).toEqual([from, to]);
          expect(route.every((point) => contains(boardBox(board), point))).toBe(true);
        }
      }),
    );
  });

  it('can be walked in equal steps', () => {
    const steps = evenlySpaced(routeOf(classic, 87, 24), 10);
    for (let index = 1; index < steps.length; index++) {
      expect(distance(steps[index - 1], steps[index])).toBeCloseTo(10, 0);
    }
  });
});

describe('fitText', () => {
  it('keeps every character within the height', () => {
    const texts = fc.oneof(
      fc.string({ maxLength: 200, size: 'max' }),
      fc.string({
        unit: fc.constantFrom(...'猫狗，。（）“” ab'.split('')),
        maxLength: 200,
        size: 'max',
      }),
    );
    fc.assert(
      fc.property(texts, (text) => {
        const { lines, size } = fitText(text, { width: 80, height: 54 }, 16);
        expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
        expect(lines.length * size * LINE_HEIGHT).toBeLessThanOrEqual(54);
      }),
    );
  });

  it('breaks English between words, and no Chinese line before its comma', () => {
    expect(fitText('Name a fruit', { width: 80, height: 54 }, 16)).toMatchObject({
      lines: ['Name a', 'fruit'],
      size: 16,
    });
    expect(fitText('一二三四，五六', { width: 66, height: 54 }, 16).lines).toEqual([
      '一二三',
      '四，五六',
    ]);
  });
});

describe('words', () => {
  it.each([
    ['Solve 2x + 5 = 17 now', ['Solve ', '2x + 5 = 17 ', 'now']],
    ['What is 7 x ___ = 56?', ['What ', 'is ', '7 x ___ = 56?']],
    ['Add 1 1/2 to it', ['Add ', '1 1/2 ', 'to ', 'it']],
    ['Où est Lyon ?', ['Où ', 'est ', 'Lyon ?']],
    ['Paris - France', ['Paris ', '- ', 'France']],
  ])('%j breaks only outside its sums', (text, pieces) => {
    expect(piecesOf(text)).toEqual(pieces);
  });

  it('are not fitted where a sum would be broken', () => {
    expect(fitWhole('1234 + 5678 = ?', { width: 86, height: 57 }, 20, 12)).toBeUndefined();
  });

  it.each(['🐘', '👩🏽‍🚀', '🇫🇷', '3️⃣'])('that are the lone emoji %s fill their square', (emoji) => {
    const svg = drawBoard(createBoard({ squares: 4, labels: { 2: emoji } }));
    expect(svg).toMatch(new RegExp(`font-size="52"[^>]*><tspan[^>]*>${emoji}<`));
  });
});

describe('drawBoard', () => {
  it('gives each special its sign, and lists below the board a question that is too long', () => {
    const long = `<b>${'Why is the sky blue? '.repeat(8)}`;
    const specials = { 2: 'miss', 3: 'again', 4: 2, 5: -4 };
    const svg = drawBoard(
      createBoard({
        squares: 25,
        specials,
        questions: { 6: { ask: '7 × 8?', answer: '56' }, 7: { ask: long } },
      }),
    );
    expect(svg.match(/(?<=class="sign )\w+/g)).toEqual([
      'miss',
      'again',
      'forward',
      'back',
      'question',
    ]);
    for (const text of ['>+2<', '>−4<', '>7 × 8?<', '>7. &#60;b&#62;Why is'])
      expect(svg).toContain(text);
    expect(svg).not.toContain('>56<');
  });

  it('draws each number, snake and ladder once, with the numbers on top', () => {
    fc.assert(
      fc.property(boards, fc.boolean(), (board, inkSaving) => {
        const svg = drawBoard(board, { inkSaving });
        const snakes = [...board.jumps].filter(([from, to]) => to < from).length;
        const [below, numbers] = svg.split('class="numbers"');
        expect(count(below, /class="snake"/g)).toBe(snakes);
        expect(count(below, /class="ladder"/g)).toBe(board.jumps.size - snakes);
        expect(numbers.match(/(?<=>)[^<\n]+/g)).toEqual(
          Array.from({ length: board.squares }, (_, index) => String(index + 1)),
        );
        expect(svg).not.toMatch(/NaN|Infinity|undefined/);
      }),
    );
  });

  it('keeps markup and controls in titles and labels as text', () => {
    const labels = [[2, '</text><a>&\u0007']];
    const svg = drawBoard(createBoard({ squares: 4, title: '<script>"x"', labels }));
    expect(svg).toContain('<title>&#60;script&#62;&#34;x&#34;</title>');
    expect(svg).not.toMatch(/<script|<a>|&(?!#)/);
    expect(svg).not.toContain('\u0007');
  });

  it('uses only greys when saving ink', () => {
    const colours = drawBoard(classic, { inkSaving: true }).match(/(?<=")#\w+/g);
    expect(colours.filter((colour) => !/^#(..)\1\1$/.test(colour))).toEqual([]);
  });

  it.each([1, 50, 2500])('draws 2,500 squares in %i columns, however long the jumps', (columns) => {
    const jumps = [
      [2499, 1],
      [2, 2500],
    ];
    const svg = drawBoard(createBoard({ squares: 2500, columns, jumps }));
    expect(svg).toContain('>2500</text>');
    expect(svg.length).toBeLessThan(1_500_000);
  });
});
