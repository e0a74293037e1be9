import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { paginate, planPoster, usableArea } from './paper.ts';

const side = fc.integer({ min: 100, max: 50_000 });
const pictures = fc.record({ x: fc.constant(-24), y: fc.constant(-90), width: side, height: side });

describe('a poster', () => {
  it('covers the picture without a gap or an empty sheet', () => {
    const paper = fc.constantFrom('a4', 'letter');
    fc.assert(
      fc.property(pictures, paper, fc.integer({ min: 2, max: 4 }), (picture, name, across) => {
        const { rows, columns, parts } = planPoster(picture, usableArea(name), across);
        const [first, last] = [parts[0], parts.at(-1)];
        expect([parts.length, Math.max(rows, columns)]).toEqual([rows * columns, across]);
        expect(last.x - first.x).toBeCloseTo((columns - 1) * first.width);
        expect(last.y - first.y).toBeCloseTo((rows - 1) * first.height);
        const spare = [
          (picture.x - first.x) / first.width,
          (picture.y - first.y) / first.height,
          (last.x - picture.x - picture.width) / first.width + 1,
          (last.y - picture.y - picture.height) / first.height + 1,
        ];
        expect(Math.min(...spare)).toBeGreaterThan(-0.001);
        expect(Math.max(...spare)).toBeLessThan(0.5);
      }),
    );
  });

  it.each([2, 3, 4])('of a square board fills three quarters of its paper at ×%i', (across) => {
    const picture = { x: 0, y: 0, width: 1024, height: 1124 };
    const { parts } = planPoster(picture, usableArea('a4'), across);
    expect((1024 * 1124) / (parts.length * parts[0].width * parts[0].height)).toBeGreaterThan(0.75);
  });
});

it('a list fills each page before it begins the next', () => {
  const pages = paginate(
    [4, 6, 1, 12, 3].map((height) => ({ height })),
    10,
  );
  expect(pages.map((page) => page.map(({ height }) => height))).toEqual([[4, 6], [1], [12], [3]]);
});
