import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createBoard, squaresOf } from '#snakes/rules/board';
import { distance } from './geometry.ts';
import { evenlySpaced, routeOf } from './jumps.ts';
import { drawBoard } from './picture.ts';

const WIDE = { ask: 'Name the river that runs by Rome' };

/** Whether a point lies under a plate or a sign, read from the SVG file's own text. */
function coverOf(svg) {
  const numbers = (pattern) => Array.from(svg.matchAll(pattern), ([, ...all]) => all.map(Number));
  const plates = numbers(/<rect x="(\S+)" y="(\S+)" width="(\S+)" height="(\S+)" rx=/g);
  const signs = numbers(/class="sign \w+" transform="translate\((\S+) (\S+)\) scale\((\S+)\)"/g);
  return (point) =>
    plates.some(
      ([x, y, width, height]) =>
        point.x > x && point.x < x + width && point.y > y && point.y < y + height,
    ) || signs.some(([x, y, scale]) => distance({ x, y }, point) < 26 * scale);
}

/** Of each jump: how long it is, how much of it shows, and whether both its ends do. */
function sightsOf(board) {
  const isCovered = coverOf(drawBoard(board));
  return Array.from(board.jumps, ([from, to]) => {
    const points = evenlySpaced(routeOf(board, from, to), 2);
    const step = distance(points[0], points[1]);
    return {
      length: points.length * step,
      shown: points.filter((point) => !isCovered(point)).length * step,
      showsEnds: !isCovered(points[0]) && !isCovered(points.at(-1)),
    };
  });
}

describe('a square and a half of each jump stays in view, or all of a shorter one', () => {
  const full = (value) => Array.from({ length: 24 }, (_, index) => [index + 1, value]);
  it.each([
    ['questions in words', { questions: full(WIDE) }],
    ['question signs', { questions: full({ ask: 'Which?', choices: ['This', 'That'] }) }],
    ['labels', { labels: full(WIDE.ask) }],
    ['labels with question signs', { labels: full(WIDE.ask), questions: full(WIDE) }],
  ])('for every jump from the middle of a board that is full of %s', (_, marks) => {
    for (const other of squaresOf({ squares: 24 }).filter((square) => square !== 13)) {
      for (const jump of [
        [13, other],
        [other, 13],
      ]) {
        const [sight] = sightsOf(createBoard({ squares: 25, jumps: [jump], ...marks }));
        // A label leaves a sign only the top of its square, which a level jump crosses.
        const excused = marks.labels && marks.questions ? 52 : 4;
        expect(sight.shown, String(jump)).toBeGreaterThan(Math.min(150, sight.length) - excused);
        expect(sight.showsEnds, String(jump)).toBe(true);
      }
    }
  });

  it('on boards with several jumps and any questions', () => {
    const square = fc.integer({ min: 1, max: 35 });
    const bySquare = (value, maxLength) =>
      fc.uniqueArray(fc.tuple(square, value), { selector: ([key]) => key, maxLength, size: 'max' });
    const question = fc.constantFrom(WIDE, { ask: '7 × 8?' }, { ask: 'Why? '.repeat(40) });
    fc.assert(
      fc.property(bySquare(square, 10), bySquare(question, 35), (pairs, questions) => {
        const jumps = pairs.filter(([from, to]) => from !== to);
        for (const sight of sightsOf(createBoard({ squares: 36, jumps, questions }))) {
          expect(sight.shown).toBeGreaterThan(Math.min(150, sight.length) - 4);
          expect(sight.showsEnds).toBe(true);
        }
      }),
      { seed: 21, numRuns: 60 },
    );
  });

  it('and only the question that is in the way leaves its square, for the list below', () => {
    const questions = { 3: { ask: 'Below?' }, 8: { ask: 'Above?' }, 9: { ask: 'Beside?' } };
    const svg = drawBoard(createBoard({ squares: 25, jumps: { 8: 3 }, questions }));
    expect(svg.match(/[^>]+\?(?=<)/g)).toEqual(['8. Above?', 'Below?', 'Beside?']);
  });
});

describe('the SVG file', () => {
  const drawn = (question) => drawBoard(createBoard({ squares: 9, questions: { 2: question } }));
  const listed = (question) => /class="questions".*?<\/g>/.exec(drawn(question))[0];
  const lines = (question) => listed(question).match(/(?<=>)[^<]+/g);

  it('lists each choice on its own line, and neither the answer nor the explanation', () => {
    const question = { ask: 'A mammal?', choices: ['Shark', 'Whale'], answer: 'Whale' };
    expect(lines({ ...question, explain: 'It breathes air.' })).toEqual([
      '2. A mammal?',
      'A. Shark',
      'B. Whale',
    ]);
  });

  it('keeps line breaks, and writes formulas as plain text', () => {
    expect(lines({ ask: 'Expand:\n$(x+1)^2$' })).toEqual(['2. Expand:', '(x+1)²']);
  });

  it('runs Hebrew from the right, on a square and in the list', () => {
    expect(drawn({ ask: 'מי זה?' })).toMatch(/<text [^>]*direction="rtl"[^>]*><tspan[^>]*>מי/);
    expect(drawn({ ask: 'Who?' })).not.toContain('rtl');
    expect(listed({ ask: 'מי זה?', choices: ['1', '2'] }).match(/x="[^>]*"rtl"/g)).toEqual([
      expect.stringContaining('x="300"'),
      expect.stringMatching(/x="29\d/),
      expect.stringMatching(/x="29\d/),
    ]);
  });
});
