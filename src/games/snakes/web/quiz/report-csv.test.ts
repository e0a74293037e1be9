import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { answersCsv } from './report-csv.ts';

it.each([
  ['56', '56'],
  ['-2', '-2'],
  ['0.5', '0.5'],
  ['a, "b"; c', 'a, "b"; c'],
  ['7 × 8', '7 × 8'],
  ['=SUM(A1)', "'=SUM(A1)"],
  ['@cmd', "'@cmd"],
  ['-2+3', "'-2+3"],
  ['＝1+1', "'＝1+1"],
  ['1/2', "'1/2"],
  ['007', "'007"],
  ['2.50', "'2.50"],
  ['+5', "'+5"],
  ['1e5', "'1e5"],
  ['50%', "'50%"],
  ['12345678901234567890', "'12345678901234567890"],
])('writes the answer %s so that a spreadsheet shows it as it was typed', (said, cell) => {
  const book = {
    questions: { 0: { ask: 'Why?', answer: 'So' } },
    pupils: [{ name: said, answers: [{ question: 0, said, mark: 'wrong' }] }],
    verdicts: [],
  };
  const [, row] = Papa.parse(answersCsv(book, { language: 'en' }), { delimiter: ',' }).data;
  expect(row).toEqual([cell, '1', 'Why?', cell, 'wrong', 'So']);
});
