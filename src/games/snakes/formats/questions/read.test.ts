import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { describe as describeNote } from '#core/input-error';
import { damaged, readOrRefuse } from '#core/testing/fuzz';
import { refusalOf } from '#snakes/testing/courses';
import { parseBoard, parseQuestions } from '../board-file.ts';
import { specialIn } from '../reading/vocabulary.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const pairsOf = (input, options) => parseQuestions(input, options).questions.map(Object.values);
const notesOf = (input) => parseQuestions(input).notes.map((note) => describeNote(note, 'en'));

describe('the samples', () => {
  test.each([
    [
      'numbered.txt',
      [
        ['Name three things in a kitchen.'],
        ['Past tense of "bring"?'],
        ['🐘'],
        ['Solve 2x + 5 = 17'],
      ],
    ],
    ['sums.txt', [['12 - 5'], ['9 - 3'], ['20 - 11'], ['15 - 8']]],
    [
      'spreadsheet.csv',
      [
        ['7 × 8?', '56'],
        ['Half of 3,5?', '1,75'],
        ['Où est Lyon ?', 'En France'],
      ],
    ],
    [
      'square-label.csv',
      [
        ['What did you do last weekend?'],
        ['Which is right: fewer people, or less?'],
        ['Miss a turn'],
      ],
    ],
    ['label-column.csv', [['Name a fruit'], ['Oops']]],
    ['record-label.json', [['Helped']]],
  ])('%s', (name, pairs) => {
    expect(pairsOf(fixture(`questions/${name}`))).toEqual(pairs);
  });

  test('a sheet that gives squares and jumps gives a board', () => {
    const { board } = parseQuestions(fixture('questions/question-rows.csv'), {
      squares: 25,
    }).course;
    expect([board.squares, Object.fromEntries(board.jumps)]).toEqual([25, { 3: 11, 14: 4 }]);
    expect([...board.questions]).toEqual([[5, { ask: 'Name a fruit' }]]);
  });
});

test.each([
  'Question,Answer\n7 × 8?,56\nCapital of France?,Paris',
  'Answer\tQuestion\r\n56\t7 × 8?\r\nParis\tCapital of France?\r\n',
  '7 × 8?\t56\nCapital of France?\tParis',
  '7 × 8?,56\nCapital of France?,Paris',
  '7 × 8?, 56\nCapital of France?, Paris',
  '7 × 8? | 56\nCapital of France? | Paris',
  '1\t7 × 8?\t56\n2\tCapital of France?\tParis',
  '25;7 × 8?;56\n26;Capital of France?;Paris',
  'sep=;\nQ;A\n7 × 8?;56\n;\nQ;A\nCapital of France?;Paris\n;',
  'Quiz,,\n,,\nNo.,Question (in English),Correct answer\n1,7 × 8?,56\n2,Capital of France?,Paris',
  'Question,,Answer\nQ1,7 × 8?,56\nQ2,Capital of France?,Paris',
  '7 × 8? Answer: 56\nCapital of France? Answer: Paris',
  '1. 7 × 8? (Answer: 56)\n2. Capital of France? **Ans:** Paris',
  '7 × 8? - 56\nCapital of France? - Paris',
  '1. 7 × 8? – 56\n2. Capital of France? – Paris',
  '7 × 8? 56\nCapital of France? Paris',
  '7 × 8? (56)\nCapital of France? (Paris)',
  '7 × 8?\n56\nCapital of France?\nParis',
  'Quiz\n\n7 × 8?\n56\n\nCapital of France?\nParis',
  '1. 7 × 8?\n56\n2. Capital of France?\nParis',
  '1.\t7 × 8?\nAnswer:\t56\n2.\tCapital of France?\nAnswer:\tParis',
  '1. 7 × 8?\nAnswer:\n56\n2. Capital of France?\nAnswer:\nParis',
  'Q1. 7 × 8?\nA1. 56\nQ2. Capital of France?\nA2. Paris',
  '7 × 8?\nCapital of France?\n\nAnswers\n56\nParis',
  '# Week 3\n# for year 5\n7 × 8?\t56\nCapital of France?\tParis',
  'Maths,7 × 8?,56\nPlaces,Capital of France?,Paris',
  'Word,Meaning\n7 × 8?,56\nCapital of France?,Paris',
  '단어,뜻\n7 × 8?,56\nCapital of France?,Paris',
  'English;French\n7 × 8?;56\nCapital of France?;Paris',
  'प्रश्न,उत्तर\n7 × 8?,56\nCapital of France?,Paris',
  'Question,Topic,Correct\n7 × 8?,Maths,56\nCapital of France?,Places,Paris',
  'Prompt,Marks,Response\n7 × 8?,1,56\nCapital of France?,2,Paris',
  'Question 1,Answer 1,Question 2,Answer 2\n7 × 8?,56,Capital of France?,Paris',
  '{"7 × 8?": 56, "Capital of France?": "Paris"}',
  '[["7 × 8?", 56], ["Capital of France?", "Paris"]]',
  '{"maths": [{"q": "7 × 8?", "a": "56"}], "places": [{"q": "Capital of France?", "a": "Paris"}]}',
  '{"question": "7 × 8?", "answer": 56}\n{"question": "Capital of France?", "answer": ["Paris"]}',
  'Question,Answer,,Question,Answer\n7 × 8?,56,,Capital of France?,Paris',
  '序号，题目，答案\n1，7 × 8?，56\n2，Capital of France?，Paris',
  '| Question | Answer |\n|---|---|\n| 7 × 8? | 56 |\n| Capital of France? | Paris |',
  '[{"question": "7 × 8?", "answer": 56}, {"question": "Capital of France?", "answer": "Paris"}]',
  '[{"square": 2, "question": "7 × 8?", "answer": 56}, {"square": 5, "question": "Capital of France?", "answer": "Paris"}]',
  '```csv\nQuestion,Answer\n7\u00a0× 8?,56\nCapital of  France?,Paris\n```',
  'Q: 7 × 8?\nA: 56\n\nQ: Capital of France?\nA: Paris',
  'My quiz\n1) 7 × 8?\nAnswer: 56\n2) Capital of France?\nAnswer: Paris',
  '1. 7 × 8?\n2. Capital of France?\n\nAnswers\n2. Paris\n1. 56',
])('%j holds two questions with their answers', (text) => {
  expect(pairsOf(text)).toEqual([
    ['7 × 8?', '56'],
    ['Capital of France?', 'Paris'],
  ]);
});

test.each([
  [['Which is right: fewer, or less?', 'Red, blue or green?']],
  [['Half of 3,5?', 'Double 1,25?']],
  [['1,000 + 250', '2,500 - 100']],
  [['3.5 + 1', '2.5 + 2', '- 3 + 5']],
  [['"Bring" in the past tense?', '"Go" in the past?']],
  [['# of sides in a hexagon', 'Count from 1 to 10', '(3 + 4) × 2']],
  [['苹果，用英语怎么说', '香蕉，用英语怎么说']],
  [['Explain C# classes', 'Explain C# events']],
  [['Open https://a.example', 'Open https://b.example']],
  [['2 ** 3', '3 ** 2']],
  [['7 // 2', '9 // 4']],
  [['1 times 7', '2 times 7']],
  [['a) Name a fruit', 'b) Name a tree']],
  [['Solve 2x + 5 = 17', 'Solve x - 1 = 3', '3 + __ = 7']],
  [['2x = 8', '3x = 9', 'x + 1 = 2']],
  [['Translate: dog', 'Translate: cat', 'Translate: bird']],
  [['Why does ice float? Explain.', 'Who was Ada? (2 marks)']],
  [['Compare (a) and (b)', 'Give the answer: 3 + 4']],
  [['Name a fruit, then spell it backwards', 'Stand up, turn round and count to ten']],
])('each line of %j is one whole question', (lines) => {
  expect(parseQuestions(lines.join('\n'))).toEqual({
    title: '',
    questions: lines.map((ask) => ({ ask })),
    notes: [],
  });
});

test.each([
  ['7 x 8, 56\n6 x 9, 54', ['7 x 8', '56']],
  ['1 x 2 = 2\n2 x 2 = 4', ['1 x 2', '2']],
  ['7 x 8\n56\n6 x 9\n54', ['7 x 8', '56']],
  ['dog/////Hund\ncat/////Katze', ['dog', 'Hund']],
  ['dog@Hund\ncat@Katze', ['dog', 'Hund']],
  ['dog - Hund\ncat - Katze', ['dog', 'Hund']],
  ['dog: Hund\ncat: Katze\nbird: Vogel', ['dog', 'Hund']],
  ['dog\nHund\n\ncat\nKatze', ['dog', 'Hund']],
  ['1\tone\n2\ttwo', ['1', 'one']],
  ['Sum,Result\n1+1,2\n2+2,4', ['1+1', '2']],
  ['Question,Answer\nFewer, or less?,fewer', ['Fewer, or less?', 'fewer']],
  ['Question,Answer\n"Go" in the past?,went', ['"Go" in the past?', 'went']],
])('no answer of %j ends up in its question', (text, first) => {
  expect(pairsOf(text)[0]).toEqual(first);
});

test('a word in a list is not taken for a header', () => {
  expect(pairsOf('chat\tcat\ndemander\task\nchien\tdog')).toHaveLength(3);
  expect(pairsOf('Question,Answer\n1,one\n2,two')).toEqual([
    ['1', 'one'],
    ['2', 'two'],
  ]);
  expect(pairsOf('Question,Answer\nOpposite of start,end\n2 + 2,4')).toHaveLength(2);
});

test('whatever is guessed or passed over is said', () => {
  expect(notesOf('chat,cat\nchien,dog')).toEqual([
    expect.stringContaining('"chat" has the answer "cat"'),
  ]);
  expect(notesOf('Question,Answer,Marks\nA?,#DIV/0!,2\n,lost,9')).toEqual([
    'The column "Marks" is not used.',
    'Line 3 holds no question and is skipped.',
    'Line 2 has a formula or its error in place of a value.',
  ]);
  expect(
    parseQuestions('Fruit\n1. Which is red?\na) lime\nb) cherry\n\nPart B\n2. Name one'),
  ).toMatchObject({
    title: 'Fruit',
    questions: [{ ask: 'Which is red?', choices: ['lime', 'cherry'] }, { ask: 'Name one' }],
    notes: [{ code: 'noQuestion', values: { list: '6' } }, { code: 'noRightChoice' }],
  });
});

test.each([
  ['no-questions', ''],
  ['no-questions', 'Question,Answer\n'],
  ['no-questions', 'from,to\n3,11'],
  ['extra-cells', 'Question,Answer\nFewer,or less?,fewer'],
  ['extra-cells', 'A?,a\nB?,b\nHalf of 3,5?,1,75'],
  ['bad-json', '[{"question": "A?",}]'],
  ['extra-cells', 'square,question\n5,Fewer, or less?'],
  ['unclosed-quote', 'Question,Answer\n"Fewer?,yes\nLess?,no'],
  ['answer-alone', '1. A?\n2. B?\nAnswers:\n3. c'],
  ['duplicate-key', 'square,question\n5,A?\n5,B?'],
  ['xml', '<html><p>A?</p></html>'],
  ['text-too-long', 'a'.repeat(1001)],
  ['text-too-long', `Why${' '.repeat(5000)}so?`],
  ['too-many-listed', 'A?\n'.repeat(2501)],
  ['too-many-lines', 'A?\n'.repeat(30_000)],
])('a list is refused as %s', (code, text) => {
  expect(refusalOf(() => parseQuestions(text)).code).toBe(code);
});

describe('a workbook', () => {
  const workbook = fixture('workbooks/libreoffice.xlsx');
  const altered = (parts) => zipSync({ ...unzipSync(workbook), ...parts }, { level: 1 });
  const withCells = (xml) =>
    altered({
      'xl/worksheets/sheet2.xml': strToU8(`<worksheet><sheetData>${xml}</sheetData></worksheet>`),
    });

  test.each(['exceljs', 'libreoffice'])('that %s saved is read as it looks', (writer) => {
    const read = parseQuestions(fixture(`workbooks/${writer}.xlsx`));
    expect(read).toMatchObject({
      title: 'Year 5 revision',
      sheets: ['Read me', 'Maths', 'French'],
      sheet: 'Maths',
    });
    expect(read.questions.map(Object.values)).toEqual([
      ['7 × 8?', '56'],
      ['Half of 1½?', '3/4'],
      ['A half, in hundredths?', '50%'],
      ['When did people first land on the Moon?', '20 July 1969'],
      ['0.1 + 0.2?', '0.3'],
      ['Is 7 prime?', 'TRUE'],
      ['What is 5²?', '25'],
      ['Half past two?', '2:30'],
      ['Three at 50p each?', '£1.50'],
      ['Name an even prime.', '2'],
      ['Half of 4?', '2'],
      ['Name a fruit\nthat is red'],
      ['苹果用英语怎么说？', 'apple & <pear>'],
      ['Three quarters?', '4-Mar'],
    ]);
    expect(read.notes.map(({ code }) => code)).toEqual(['otherSheets', 'unusedColumns', 'dates']);
  });

  test('gives the sheet that is asked for, with dates that read the same in any country', () => {
    expect(pairsOf(fixture('workbooks/exceljs.xlsx'), { sheet: 'French' })[1][1]).toBe(
      '1989-07-14',
    );
    expect(refusalOf(() => parseQuestions(workbook, { sheet: 'Marks' })).code).toBe(
      'no-such-sheet',
    );
  });

  test('may hold a whole board, and count its days from 1904', () => {
    const { course, notes } = parseBoard(fixture('workbooks/board-1904.xlsx'));
    expect([course.board.squares, notes]).toEqual([25, []]);
    expect(Object.fromEntries(course.board.specials)).toEqual({ 5: 'miss', 13: 2 });
    expect(course.board.questions.get(7).answer).toBe('2000-01-01');
  });

  test('may have no addresses and no shared strings', () => {
    const row = (text) =>
      `<row><c t="inlineStr"><is><t>${text}</t></is></c><c><f>A9*2</f><v>18</v></c></row>`;
    expect(pairsOf(withCells(row('A?') + row('B?')), { sheet: 'Maths' })).toEqual([
      ['A?', '18'],
      ['B?', '18'],
    ]);
  });

  const far = (row) => `<c r="XFD${row + 1}"><v>1</v></c>`;
  test.each([
    ['damaged-workbook', () => workbook.subarray(0, 6000)],
    ['damaged-workbook', () => withCells('<row><c>')],
    ['not-a-workbook', () => zipSync({ 'word/document.xml': strToU8('<a/>') })],
    ['old-workbook', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0, 0)],
    [
      'workbook-too-large',
      () => altered({ 'xl/styles.xml': new Uint8Array(2 ** 25 + 1).fill(32) }),
    ],
    ['too-many-items', () => withCells(Array.from({ length: 40 }, (_, row) => far(row)).join(''))],
  ])('is refused as %s', (code, make) => {
    expect(refusalOf(() => parseQuestions(make())).code).toBe(code);
  });

  test('with a byte changed is read the same, or refused', () => {
    const whole = parseQuestions(workbook).questions;
    fc.assert(
      fc.property(
        fc.noBias(fc.nat(workbook.length - 1)),
        fc.integer({ min: 1, max: 255 }),
        (at, flip) => {
          const bytes = Uint8Array.from(workbook);
          bytes[at] ^= flip;
          expect(readOrRefuse(() => parseQuestions(bytes).questions) ?? whole).toEqual(whole);
        },
      ),
    );
  });

  test('with damaged cells is read or refused', () => {
    const xml =
      '<row r="1"><c r="A1" t="s"><v>3</v></c><c r="B1" s="2"><v>0.5</v></c></row><mergeCell ref="A1:A2"/>';
    fc.assert(
      fc.property(damaged(xml), (cells) => {
        expect(readOrRefuse(() => parseQuestions(withCells(cells)))?.questions).not.toEqual([]);
      }),
    );
  });
});

test('any questions that a spreadsheet saves under a header read back', () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'ab 1,;"?#-|.×明'.split(''), '🐘'), minLength: 1 })
    .map((words) => `x${words.trim().replace(/ +/g, ' ')}`);
  fc.assert(
    fc.property(
      fc.array(fc.tuple(text, text), { minLength: 1 }),
      fc.constantFrom(',', ';', '\t'),
      (data, delimiter) => {
        expect(
          pairsOf(Papa.unparse({ fields: ['Question', 'Answer'], data }, { delimiter })),
        ).toEqual(data);
      },
    ),
  );
});

test('any text gives questions or a refusal', () => {
  const samples = readdirSync(new URL('../fixtures/questions', import.meta.url)).map((name) =>
    fixture(`questions/${name}`).toString(),
  );
  const pieces = fc.constantFrom(
    ...'Question Answer Answers: Q: A: a) 1. 2 ? , ; | " square to'.split(' '),
    '\n',
    '\t',
    '\n\n',
  );
  const jumble = fc.array(pieces, { maxLength: 16 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(
      fc.oneof(fc.constantFrom(...samples).chain(damaged), jumble, fc.uint8Array()),
      (input) => {
        expect(readOrRefuse(() => parseQuestions(input))?.questions).not.toEqual([]);
      },
    ),
  );
});

test.each([
  ['Miss a turn', 'miss', true],
  ['Flat tyre! Skip your next go.', 'miss', false],
  ['停一轮', 'miss', true],
  ['Roll again!', 'again', true],
  ['再掷一次', 'again', true],
  ['Go forward 2 spaces', 2, true],
  ['Move three squares back', -3, true],
  ['后退两格', -2, true],
  ['Go back to square 4', -6, true],
  ['+3', 3, true],
])('%j on square 10 reads like the special %s', (words, special, isAll) => {
  expect(specialIn(words, 10)).toEqual({ special, isAll });
});

test.each(['Name a fruit', 'Did you miss a turn?', '12', '5 + 3', 'Count back 3 from 20'])(
  '%j reads like no special',
  (words) => {
    expect(specialIn(words, 10)).toBeUndefined();
  },
);

test('a table of questions in Traditional Chinese keeps its answers', () => {
  expect(parseQuestions('題號,題目,正確答案\n1,七乘八？,56\n2,六乘九？,54').questions).toEqual([
    { ask: '七乘八？', answer: '56' },
    { ask: '六乘九？', answer: '54' },
  ]);
});

test('an encoding that was guessed is named, and another can be chosen', () => {
  const file = Buffer.from('Question,Answer\nWhat is 9\xa1\xc14?,36', 'latin1');
  expect(notesOf(file)).toEqual([expect.stringContaining('is read as windows-1252')]);
  expect(pairsOf(file, { encoding: 'gbk' })).toEqual([['What is 9×4?', '36']]);
});

test('a full-width semicolon is punctuation in a list, even between the names of columns', () => {
  expect(pairsOf('问题；答案\n先算乘法；再算加法；得几？')).toEqual([
    ['问题；答案'],
    ['先算乘法；再算加法；得几？'],
  ]);
});

test('a numbered list with Russian headers has its questions and answers', () => {
  expect(parseQuestions('№;Вопрос;Ответ\n1;Столица Перу?;Лима\n2;7 × 8?;56')).toMatchObject({
    questions: [
      { ask: 'Столица Перу?', answer: 'Лима' },
      { ask: '7 × 8?', answer: '56' },
    ],
    notes: [],
  });
});
