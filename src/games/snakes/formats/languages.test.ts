// Files written in the words of the page's other languages.
import { expect, test } from 'vitest';
import { parseBoard, parseQuestions } from './board-file.ts';

test.each([
  'destino,origen\n11,3\n4,14',
  'Escaleras\n3,11\nSerpientes\n14,4',
  '格數: 30\n3,11\n14,4',
])('%j gives a ladder and a snake', (text) => {
  const { jumps, squares } = parseBoard(text).course.board;
  expect(Object.fromEntries(jumps)).toEqual({ 3: 11, 14: 4 });
  expect(squares).toBe(text.includes('30') ? 30 : 100);
});

test('a snake that goes up is refused in Spanish too', () => {
  expect(() => parseBoard('Serpientes\n4,17')).toThrow(/snake/i);
});

test('a table of questions in Traditional Chinese keeps its answers', () => {
  expect(parseQuestions('題號,題目,正確答案\n1,七乘八？,56\n2,六乘九？,54').questions).toEqual([
    { ask: '七乘八？', answer: '56' },
    { ask: '六乘九？', answer: '54' },
  ]);
});
