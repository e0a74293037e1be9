import fc from 'fast-check';
import { expect, it } from 'vitest';
import { painter } from './colors.ts';
import { bar, sideBySide, table, widthOf, wrap } from './layout.ts';

it('aligns Chinese and coloured text by what the terminal shows', () => {
  const rows = [
    ['小明', '1'],
    ['\x1b[1mAnn\x1b[0m', '100'],
  ];
  expect(table(rows, ['left', 'right'])).toEqual(['小明    1', '\x1b[1mAnn\x1b[0m   100']);
});

it('wraps at spaces and between Chinese characters, never before their punctuation', () => {
  expect(wrap('one two three', 7)).toEqual(['one two', 'three']);
  expect(wrap('你好世界。再见', 8)).toEqual(['你好世', '界。再见']);
});

it('wraps any text within the width and loses none of it', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'word', ' ', '蛇', '。', '\n', '🐍') });
  fc.assert(
    fc.property(text, fc.integer({ min: 2, max: 12 }), (given, width) => {
      const lines = wrap(given, width);
      expect(widthOf(lines)).toBeLessThanOrEqual(width);
      expect(lines.join('').replace(/\s/g, '')).toBe(given.replace(/\s/g, ''));
    }),
  );
});

it('draws bars to an eighth of a column', () => {
  expect([bar(0, 4), bar(0.375, 4), bar(2, 4)]).toEqual(['', '█▌', '████']);
});

it('paints in as many colours as the terminal has', () => {
  expect(painter(1)).toBeUndefined();
  expect(painter(8)('x', { color: 0xff0000 })).toBe('\x1b[38;5;196mx\x1b[0m');
  expect(painter(24)('x', { background: 0x010203 })).toBe('\x1b[48;2;1;2;3mx\x1b[0m');
});

it('sets blocks side by side, with no spaces at the ends of lines', () => {
  expect(sideBySide(['a', '小明', 'c  '], ['1 ', '', ' ', '4'])).toEqual([
    'a     1',
    '小明',
    'c',
    '      4',
  ]);
});
