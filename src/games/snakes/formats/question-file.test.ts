import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { checkQuestion, rightAnswers } from '#snakes/rules/question';
import { formatQuestions } from './question-file.ts';
import { isGift, readGift } from './questions/gift.ts';

const QUESTIONS = [
  { ask: 'Which is a mammal?', choices: ['Shark', 'Whale'], answer: 'Whale', explain: 'Lungs.' },
  { ask: 'Capital: "USA",\nplease', answer: 'Washington', accept: ['DC'] },
  { ask: 'Is \\(1<2\\)?', choices: ['True', 'False'], answer: 'True' },
  { ask: 'Name a fruit' },
];

const PIECES = [
  ...'{ } [ ] : :: = ~ # #### -> % %50% * \\ \\n \\neq $ // < <b> </b> &amp; &#39; ` " , ;'.split(
    ' ',
  ),
  ...'[html] [sound:a] ![a](b) $CATEGORY: ``` T True False C# 1:MC: 1..2 e 水 😀 _____'.split(' '),
  ' ',
  '  ',
  '\n',
  '\n\n',
  '\t',
];
const anyText = fc
  .oneof(
    fc.array(fc.constantFrom(...PIECES), { maxLength: 5 }).map((pieces) => pieces.join('')),
    fc.string({ unit: 'grapheme' }),
  )
  .map((text) => text.trim())
  .filter(Boolean);
const anyQuestion = fc
  .record({
    ask: anyText,
    explain: fc.option(anyText, { nil: undefined }),
    texts: fc.uniqueArray(anyText, { maxLength: 4 }),
    hasChoices: fc.boolean(),
  })
  .chain(({ texts, hasChoices, ...rest }) =>
    fc.shuffledSubarray(texts).map(([answer, ...accept]) =>
      checkQuestion({
        ...rest,
        answer,
        accept,
        choices: hasChoices && texts.length > 1 ? texts : [],
      }),
    ),
  );

test('CSV has only the columns that are needed', () => {
  expect(formatQuestions(QUESTIONS, 'csv').split('\r\n')).toEqual([
    '\ufeffQuestion,Answer,Choice A,Choice B,Also accepted 1,Explanation',
    'Which is a mammal?,Whale,Shark,Whale,,Lungs.',
    '"Capital: ""USA"",\nplease",Washington,,,DC,',
    'Is \\(1<2\\)?,True,True,False,,',
    'Name a fruit,,,,,',
    '',
  ]);
  expect(formatQuestions([{ ask: 'Why?' }], 'csv')).toBe('\ufeffQuestion,Answer\r\nWhy?,\r\n');
});

test.each([
  ['=1+1', "'=1+1"],
  ['=A1\nand more', "'=A1\nand more"],
  ['-2+3', "'-2+3"],
  ['+x', "'+x"],
  ['@home', "'@home"],
  ["'=1", "''=1"],
  ["'tis", "'tis"],
  ['-2', '-2'],
  ['-0.5', '-0.5'],
])('in CSV, %j is written as %j', (answer, cell) => {
  expect(Papa.parse(formatQuestions([{ ask: 'What?', answer }], 'csv')).data[1][1]).toBe(cell);
});

test('GIFT is written as Moodle documents it', () => {
  expect(formatQuestions(QUESTIONS, 'gift').split('\n\n')).toEqual([
    '::Which is a mammal?::Which is a mammal? {\n\t~Shark\n\t=Whale\n\t####Lungs.\n}',
    '::Capital\\: "USA", please::Capital\\: "USA",\\nplease {\n\t=Washington\n\t=DC\n}',
    '::Is \\\\(1 2\\\\)?::[html]Is \\\\(1&lt;2\\\\)? {\n\tTRUE\n}',
    '::Name a fruit::Name a fruit {\n}\n',
  ]);
});

test('GIFT reads back the same, though other right choices come in the order of the choices', () => {
  fc.assert(
    fc.property(fc.array(anyQuestion, { minLength: 1, maxLength: 3 }), (questions) => {
      const written = formatQuestions(questions, 'gift');
      const expected = questions.map((question) => {
        const { ask, answer, accept, choices = [], explain } = question;
        const others = choices.filter((choice) => accept?.includes(choice));
        return {
          ask,
          right: others.length > 0 ? [answer, ...others] : rightAnswers(question),
          choices,
          explain,
        };
      });
      expect(isGift(written)).toBe(true);
      expect(readGift(written).entries.map((entry) => ({ ...entry, line: undefined }))).toEqual(
        expected,
      );
    }),
    { numRuns: 2000 },
  );
});
