import { describe, expect, test } from 'vitest';
import { refusalOf } from '#snakes/testing/courses';
import { isGift, readGift } from './gift.ts';

const entriesOf = (text) => readGift(text).entries.map((entry) => ({ ...entry, line: undefined }));
const notesOf = (text) => readGift(text).notes.map(({ code, values }) => [code, values.list]);

describe('a question', () => {
  const [animals, truth] = [
    ['Shark', 'Whale', 'Trout'],
    ['True', 'False'],
  ];

  test.each([
    ['Mammal? {~Shark =Whale ~Trout}', 'Mammal?', ['Whale'], animals],
    ['::Q1:: Mammal?\n{\n~ Shark\n\n= Whale\n// or\n~ Trout\n\n}', 'Mammal?', ['Whale'], animals],
    ['Mammal?\r\n\r\n{~Shark~=Whale~Trout} // easy', 'Mammal?', ['Whale'], animals],
    ['::Mammal?::{~Shark=Whale~Trout}', 'Mammal?', ['Whale'], animals],
    ['Fish? {~%50%Shark ~%-100%Whale ~%50%Trout}', 'Fish?', ['Shark', 'Trout'], animals],
    ['Fish? {=Shark ~Whale =Trout}', 'Fish?', ['Shark', 'Trout'], animals],
    ['Ice is cold.{T}', 'Ice is cold.', ['True'], truth],
    ['Ice is hot. {FALSE}', 'Ice is hot.', ['False'], truth],
    ['Legs? {=eight =8}', 'Legs?', ['eight', '8'], []],
    ['Legs? {eight}', 'Legs?', ['eight'], []],
    ['Price? {#2.50}', 'Price?', ['2.50'], []],
    ['Root? {#=2:0 =-2 ~}', 'Root?', ['2', '-2'], []],
    ['A {~Shark =Whale ~Trout} breathes\nair.', 'A _____ breathes\nair.', ['Whale'], animals],
    ['{=Two} and two is four.', '_____ and two is four.', ['Two'], []],
    ['Describe a whale. {}', 'Describe a whale.', [], []],
    ['Note: 1 + 1 = ? {=2}', 'Note: 1 + 1 = ?', ['2'], []],
    ['\\{a\\}\\: \\\\ \\#1\\n\\~? {=a\\=b ~\\~}', '{a}: \\ #1\n~?', ['a=b'], ['a=b', '~']],
    ['Solve {\n~x = 2\n=x = 3\n}', 'Solve', ['x = 3'], ['x = 2', 'x = 3']],
    ['Solve {~x=2 =x=3}', 'Solve', ['x=3'], ['x=2', 'x=3']],
    ['Is $\\frac{1}{2} \\neq 2^{-1}$? {F}', 'Is $\\frac{1}{2} \\neq 2^{-1}$?', ['False'], truth],
    ['[html]<p>5<sup>2</sup>?{=<b>25</b> ~&lt;9}</p>', '5²?', ['25'], ['25', '<9']],
    ['<i>Ox</i>&#39;s kin? {=cow&#39;s ~cat}', "Ox's kin?", ["cow's"], ["cow's", 'cat']],
    ['What is <p> like? {=<br> ~<b>}', 'What is <p> like?', ['<br>'], ['<br>', '<b>']],
    ['[plain]<b>x</b>? {=&lt;}', '<b>x</b>?', ['&lt;'], []],
    ['Language? {=C# ~Go}', 'Language?', ['C#'], ['C#', 'Go']],
  ])('%j', (text, ask, right, choices) => {
    expect(entriesOf(text)).toEqual([{ ask, right, choices }]);
    expect(notesOf(text)).toEqual([]);
  });

  test.each(['Legs? {=8 ####Count them.}', 'Legs? {#8####Count them.}', 'Legs? {=8}\nCount them.'])(
    '%j has an explanation',
    (text) => {
      expect(entriesOf(text)).toEqual([
        { ask: 'Legs?', right: ['8'], choices: [], explain: 'Count them.' },
      ]);
    },
  );

  test('of matching is one for each pair', () => {
    const choices = ['calf', 'foal', 'kitten'];
    expect(entriesOf('Its young? {=cat -> kitten =cow -> calf = -> foal}')).toEqual([
      { ask: 'Its young?\ncat', right: ['kitten'], choices },
      { ask: 'Its young?\ncow', right: ['calf'], choices },
    ]);
  });

  test.each([
    ['Home? {~%50%Galilee =Nazareth ~Rome}', 'partCredit', { right: ['Nazareth'] }],
    ['Born? {#\n=1822:0\n=%50%1822:2\n}', 'partCredit', { right: ['1822'] }],
    ['Pi? {#3.14:0.01}', 'tolerance', { right: ['3.14'], explain: '3.14 ± 0.01' }],
    ['Small? {#1..5}', 'range', { right: [], explain: '1 … 5' }],
    ['City? {=*Paris*}', 'wildcard', { right: ['Paris'] }],
    ['Best? {~tea ~milk}', 'noRightChoice', { right: [], choices: ['tea', 'milk'] }],
    ['Legs? {=8#Yes ~6#No, x = 8}', 'answerFeedback', { right: ['8'], choices: ['8', '6'] }],
    ['Cold? {T#It is.}', 'answerFeedback', { right: ['True'] }],
    ['[html]Tree? <img src\\="a.png">{=oak}', 'lostMedia', { ask: 'Tree?' }],
    ['[markdown]Tree? ![leaf](a.png){=oak}', 'lostMedia', { ask: 'Tree?' }],
  ])('%j has the note %s', (text, code, entry) => {
    expect(entriesOf(text)).toMatchObject([entry]);
    expect(notesOf(text)).toEqual([[code, '1']]);
  });
});

test.each([
  ['Legs? {=8', 'unreadable'],
  ['Legs? =8 ~6}', 'unreadable'],
  ['Legs?\n=8\n~6', 'unreadable'],
  ['Legs? {#eight}', 'unreadable'],
  ['Is {1, 2} a set? {T}', 'unreadable'],
  ['{=8}', 'unreadable'],
  ['H{=2}O and CO{=2} are small.', 'unplayable'],
  ['I {1:MC:~=am~is} here.', 'unplayable'],
  ['[html]Stress? {=<u>re</u>cord ~re<u>cord</u>}', 'unplayable'],
  ['[html]Oak? {=<img src\\="a.png"> ~<img src\\="b.png">}', 'needsMedia'],
  ['::Part 2:: Answer these.', 'noQuestion'],
  [`${'Long '.repeat(201)}{T}`, 'tooLong'],
])('%j is named as %s, and its neighbours are read', (block, code) => {
  const text = `First? {=1}\n\n// A comment\n${block}\n\nLast? {=2}`;
  expect(entriesOf(text).map(({ ask }) => ask)).toEqual(['First?', 'Last?']);
  expect(notesOf(text)).toEqual([[code, '4']]);
});

test('an explanation that is too long does not take its question with it', () => {
  const text = `Legs? {=8 ####${'Count. '.repeat(200)}}`;
  expect(entriesOf(text)).toEqual([{ ask: 'Legs?', right: ['8'], choices: [] }]);
  expect(notesOf(text)).toEqual([['longExplanation', '1']]);
});

test('questions need no blank line between them, and know their lines', () => {
  const { title, entries } = readGift(
    '$CATEGORY: $course$/top/Year 5/Cats//dogs\nOne? {\n=1\n}\n// Next\nTwo? {=2}\n::3::Three? {=3}',
  );
  expect(title).toBe('Cats/dogs');
  expect(entries.map(({ line, ask }) => `${line} ${ask}`)).toEqual([
    '2 One?',
    '6 Two?',
    '7 Three?',
  ]);
  expect(readGift('$CATEGORY: A\n\nOne? {=1}\n\n$CATEGORY: B\n\nTwo? {=2}').title).toBeUndefined();
});

test.each([
  ['too-many-listed', 'Cold? {T}\n\n'.repeat(2501)],
  ['too-many-lines', 'Words\n\n'.repeat(20_001)],
  ['too-many-items', '{'.repeat(2_000_000)],
])('a file past a limit is refused as %s', (code, text) => {
  expect(refusalOf(() => readGift(text)).code).toBe(code);
});

test.each([
  'Ice is cold.{T}',
  '\ufeff// Unit 1\r\nLegs? {\r\n~6\r\n=8\r\n}',
  'A {=whale} breathes air.\n\nPi? {#3.14:0.01}',
  '::Q1:: Legs? {eight}',
  '$CATEGORY: Animals',
  'Describe a whale.{}',
])('%j is GIFT', (text) => {
  expect(isGift(text)).toBe(true);
});

test.each([
  '[{"question": "Legs? {=8 ~6}", "meta": {}}]',
  '{"squares": 25, "jumps": {}}',
  'Question,Answer\nWhat is {=8 ~6}?,GIFT',
  '"What is {=8 ~6}?","GIFT"',
  'The empty set?\t{}\nTruth?\t{T}',
  'The empty set?,{}\nTruth?,{T}',
  'What is $\\frac{1}{2}$ of 8?\nWhat is A^{T}\nName \\mathbb{F}',
  '1. Is {1, 2} a set?\n2. Is {} empty?\n3. What does {=SUM(A1:A3)} do?',
  'What is std::vector::size?\nWhat does main() {} do?',
  'Legs? Answer: 8',
  '',
])('%j is not GIFT', (text) => {
  expect(isGift(text)).toBe(false);
});
