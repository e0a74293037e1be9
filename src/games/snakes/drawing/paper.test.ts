import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { posterSheets, sheetFor } from './paper.ts';

const side = fc.integer({ min: 100, max: 50_000 });
const pictures = fc.record({ x: fc.constant(-24), y: fc.constant(-90), width: side, height: side });

describe('a poster', () => {
  it('covers the picture without a gap, on no more sheets than asked for', () => {
    const paper = fc.constantFrom('a4', 'letter');
    fc.assert(
      fc.property(pictures, paper, fc.integer({ min: 2, max: 4 }), (picture, name, across) => {
        const sheets = posterSheets(picture, sheetFor(picture, name), across);
        const [{ box: first }, { row, column, box: last }] = [sheets[0], sheets.at(-1)];
        expect([sheets.length, Math.max(row, column)]).toEqual([row * column, across]);
        expect(last.x - first.x).toBeCloseTo((column - 1) * first.width);
        expect(last.y - first.y).toBeCloseTo((row - 1) * first.height);
        const spare = [
          picture.x - first.x,
          picture.y - first.y,
          last.x + last.width - picture.x - picture.width,
          last.y + last.height - picture.y - picture.height,
        ];
        expect(Math.min(...spare)).toBeGreaterThan(-0.001);
      }),
    );
  });
});
