import { expect, test } from 'vitest';
import { BOARD_LAYOUT, guessSeparator, QUESTION_LAYOUT } from './layouts.ts';
import { dataRows, findTable, splitTable } from './table.ts';

test('a table of questions records its separator, its header and what each column holds', () => {
  const table = findTable(
    'Quiz\n\nNo.;Answer;Topic;Question\n1;56;Sums;7 × 8?\nNo.;Answer;Topic;Question\n2;9;Sums;3 × 3?',
    QUESTION_LAYOUT,
  );
  expect(table).toMatchObject({ separator: ';', header: 1, start: 2 });
  expect(table.columns).toEqual([
    { name: 'No.', role: 'numbering' },
    { name: 'Answer', role: 'answer' },
    { name: 'Topic' },
    { name: 'Question', role: 'question' },
  ]);
  expect(dataRows(table).map(({ line }) => line)).toEqual([4, 6]);
});

test('so does the table of a board', () => {
  const table = findTable('Ladders||Snakes|\nfoot|top|head|tail\n3|11|14|4', BOARD_LAYOUT);
  expect(table).toMatchObject({ separator: '|', header: 1, start: 2 });
  expect(table.columns).toEqual([
    { name: 'foot', role: 'foot', kind: 'ladder' },
    { name: 'top', role: 'top', kind: 'ladder' },
    { name: 'head', role: 'head', kind: 'snake' },
    { name: 'tail', role: 'tail', kind: 'snake' },
  ]);
});

test('with no header, columns go by their positions and a guess is marked', () => {
  const text = 'French\nchat,cat\nchien,dog';
  expect(findTable(text, QUESTION_LAYOUT)).toBeUndefined();
  const table = splitTable(text, guessSeparator(text), QUESTION_LAYOUT);
  expect(table).toMatchObject({ separator: ',', header: -1, start: 1 });
  expect(table.columns).toEqual([
    { name: '#1', role: 'question' },
    { name: '#2', role: 'answer', isGuess: true },
  ]);
});
