import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { readOrRefuse } from '#core/testing/fuzz';
import { refusalOf } from '#snakes/testing/courses';
import { parseQuestions } from '../board-file.ts';
import { formatQuestions } from '../question-file.ts';
import { inspectQuestions } from './read.ts';

const sample = (name) => readFileSync(new URL(`../fixtures/questions/${name}`, import.meta.url));
const keysOf = (input, options) =>
  parseQuestions(input, options).questions.map(({ answer, accept = [] }) =>
    [answer, ...accept].join('|'),
  );

// biome-ignore format: a table reads best in rows
test.each([
  ['kahoot.xlsx', ['Eight', 'Plum', 'Tin|Zinc'], [4, 4, 4], ['severalRight']],
  ['blooket.csv', ['42', 'Plum', '4'], [4, 4, 4]],
  ['quizizz.csv', ['42', 'Plum', 'water'], [4, 4, 0], ['noQuestion']],
  ['choices-in-one-cell.csv', ['八', '李子', '锡|锌'], [4, 4, 4]],
  ['space-before-quote.csv', ['ice', 'the moon', 'nests'], [2, 2, 2]],
  ['spanish.csv', ['Ocho', 'Ciruela', 'Zinc'], [3, 3, 3]],
  ['moodle.gift', ['eight', 'plum', 'True'], [3, 2, 2]],
  ['anki.txt', ['eight', 'a tadpole', 'ice'], [0, 0, 0]],
  ['anki-html.txt', ['eight legs', 'a tadpole\n(it swims)'], [0, 0], ['needsMedia']],
  ['quizlet.txt', ['a young frog', 'a slow river of ice', 'the sweet liquid in flowers'], [0, 0, 0]],
  ['vocabulary.csv', ['the rain', 'the wind', 'the snow'], [0, 0, 0]],
  ['chinese-list.txt', ['八', '李子', '水'], [2, 2, 2]],
  ['hindi-list.txt', ['आठ', 'आम', 'पानी'], [2, 2, 2]],
  ['marked-choice.txt', ['eight', 'plum', 'tin'], [2, 2, 2]],
  ['open-trivia.json', ['A young frog', '8', 'A hive'], [4, 4, 4]],
  ['pasted.tsv', ['Whale', 'Austen', '56'], [3, 0, 0]],
  ['wrapped-questions.json', ['Whale', 'Owl'], [3, 2]],
  ['caret-answers.txt', ['Whale', 'Owl'], [3, 2]],
  ['name-before-text.csv', ['42', 'Lima', '8'], [0, 0, 0]],
  ['first-row-no-answer.tsv', ['', '42', 'Lima', '', '8'], [0, 0, 0, 0, 0]],
  ['absolute-values.txt', ['', '', ''], [0, 0, 0]],
])('%s has the keys %j', (name, keys, counts, codes = []) => {
  const { questions, notes } = parseQuestions(sample(name));
  expect(keysOf(sample(name))).toEqual(keys);
  expect(questions.map(({ choices = [] }) => choices.length)).toEqual(counts);
  expect(notes.map(({ code }) => code)).toEqual(expect.arrayContaining(codes));
});

const QUIZ = [
  { ask: 'Which is a mammal?', answer: 'Whale', choices: ['Shark', 'Whale', 'Trout'] },
  { ask: 'Which can fly?', answer: 'Owl', choices: ['Emu', 'Kiwi', 'Owl'] },
  { ask: 'Which is a metal?', answer: 'Tin', choices: ['Tin', 'Oak', 'Wool'] },
];
const typed = (write, between = '\n') =>
  QUIZ.map(({ ask, answer, choices }, index) => {
    const at = choices.indexOf(answer);
    const list = (line, joint = '\n') =>
      choices.map((text, each) => line(text, 'ABC'[each], each === at, each + 1)).join(joint);
    return write({ ask, answer, choices, n: index + 1, at, key: 'ABC'[at], list });
  }).join(between);
const lettered = (text, letter) => `${letter}. ${text}`;
const worksheet = typed(({ n, ask, list }) => `${n}. ${ask}\n${list(lettered)}`);
const json = (record) => `[${typed((each) => JSON.stringify(record(each)), ',')}]`;

// biome-ignore format: a table reads best in rows
test.each([
  typed(({ ask, list, key }) => `${ask}\n${list(lettered)}\nANSWER: ${key}`),
  typed(({ ask, list, key }) => `${ask}\n${list((text, letter) => `${letter}: ${text}`)}\nCorrect: ${key}`, '\n\n'),
  typed(({ n, ask, list, key }) => `${n}.\t${ask}\n${list((text, letter) => `${letter.toLowerCase()})\t${text}`)}\nAns. ${key}`),
  typed(({ n, ask, list, key, answer }) => `**Question ${n}:** ${ask}\n\n${list((text, letter) => `- ${letter}) ${text}`)}\n\n**Answer:** ${key}) ${answer}`, '\n\n---\n\n'),
  typed(({ n, ask, list, key }) => `### Q${n}. ${ask}\n${list(lettered, '  ')}\nThe correct answer is ${key}.`),
  typed(({ n, ask, list, key }) => `${n}) ${ask} ${list((text, letter) => `(${letter.toLowerCase()}) ${text}`, ' ')} Answer: ${key}`),
  typed(({ n, ask, list, answer }) => `${n}. ${ask}\n${list(lettered, '\t')}\nAnswer - ${answer}`),
  typed(({ n, ask, list, key }) => `${n}、${ask}（${key}）\n${list((text, letter) => `${letter}、${text}`, '　')}`),
  typed(({ n, ask, list, key }) => `${n}．${ask}\n${list((text, letter) => `${letter}．${text}`)}\n【答案】${key}`),
  typed(({ n, ask, list, at }) => `Вопрос ${n}. ${ask}\n${list((text, _, __, place) => `${'абв'[place - 1]}) ${text}`)}\nПравильный ответ: ${'абв'[at]}`),
  typed(({ n, ask, list, at }) => `${n}. ${ask}\n${list((text, _, __, place) => `${place}) ${text}`)}\nAnswer: ${at + 1}`),
  typed(({ n, ask, list }) => `${n}. ${ask}\n${list((text, _, isKey, place) => `${place}. ${text}${isKey ? ' (correct)' : ''}`)}`),
  typed(({ n, ask, list }) => `${n}. ${ask}\n${list((text, letter, isKey) => `${isKey ? '*' : ''}${letter}. ${text}`)}`),
  typed(({ ask, list }) => `${ask}\n${list((text, letter, isKey) => `${letter}. ${text}${isKey ? '*' : ''}`)}`),
  typed(({ ask, list }) => `${ask}\n${list((text, letter, isKey) => `${letter}) ${isKey ? `**${text}**` : text}`)}`),
  typed(({ ask, list }) => `${ask}\n${list((text, letter, isKey) => `${letter}) ${text}${isKey ? ' ✅' : ''}`)}`),
  typed(({ ask, list }) => `## ${ask}\n${list((text, _, isKey) => `- [${isKey ? 'x' : ' '}] ${text}`)}`, '\n\n'),
  typed(({ ask, list }) => `${ask}\n${list((text, _, isKey) => `${isKey ? '+' : '-'} ${text}`)}`),
  typed(({ ask, list }) => `${ask}\n${list((text, _, isKey) => (isKey ? `*${text}` : text))}`, '\n\n'),
  typed(({ n, ask, list, answer }) => `${n}. ${ask}\n${list((text) => text)}\nAnswer: ${answer}`),
  typed(({ n, ask, list, key }) => `${n}:- ${ask}\n${list(lettered)}\nAns:- ${key}`),
  typed(({ ask, list, answer }) => `Question: ${ask}\n${list((text) => `Option: ${text}`)}\nAnswer: ${answer}`, '\n\n'),
  typed(({ ask, list, key }) => `Pergunta: ${ask}\n${list((text, letter) => `Opção ${letter}: ${text}`)}\nResposta: ${key}`),
  typed(({ ask, list, at }) => `Q: ${ask}\n${list((text, _, __, place) => `Choice ${place}: ${text}`)}\nAnswer: ${at + 1}`),
  typed(({ ask, choices, answer }) => `Question: ${ask}\nOptions: ${choices.join(', ')}\nAnswer: ${answer}`, '\n\n'),
  typed(({ ask, list, key }) => `Question: ${ask}\nOptions:\n${list(lettered)}\nAnswer: ${key}`, '\n\n'),
  typed(({ ask, list, key }) => `Question: ${ask}\nOptions: ${list(lettered, ' ')}\nAnswer: ${key}`, '\n\n'),
  typed(({ ask, list }) => `<question>${ask}\n${list((text, _, isKey) => `<variant${isKey ? 'right' : ''}>${text}`)}`),
  typed(({ ask, list, key }) => `${ask}\n${list(lettered)}\n${key}`),
  typed(({ n, ask, list, key }) => `${n}. ${ask}\n${list(lettered)}\n${key}`, '\n\n'),
  typed(({ n, ask, list, key }) => `${n}. ${ask}\n${list(lettered)}\nVastaus: ${key}`),
  typed(({ n, ask, list, key }) => `${n}. ${ask}\n${list(lettered)}\n我的答案：A 正确答案：${key}`),
  typed(({ ask, list, key }) => `${ask}\n${list((text, letter) => `${letter}. ${letter}. ${text}`)}\nANSWER: ${key}`),
  `---\nlayout: quiz\nanswer: yes\n---\n\n${typed(({ ask, list, key }) => `## ${ask}\n\n![](a.png)\n\n${list(lettered)}\n\nAnswer: ${key}`, '\n\n')}`,
  typed(({ ask, list, key }) => `${ask}\n${list((text) => text)}\nBENAR=${key}\n---`, '\n\n'),
  typed(({ ask, list, answer }) => `${ask}\n${list((text) => text)}\nAnswer: ${answer}`),
  typed(({ ask, list }) => `${ask}\n${list((text, letter, isKey) => `${letter}) ${text}${isKey ? ' <<<' : ''}`)}`),
  typed(({ ask, list }) => `${ask} {\n${list((text, letter, isKey) => `${isKey ? '=' : '~'}${letter}. ${text}`)}\n}`, '\n\n'),
  `Question Text,Option 1,Option 2,Option 3,Correct Answer\nText of the question (required),Text,Text,Text,Correct Answer\n${typed(({ ask, choices, at }) => [ask, ...choices, at + 1].join())}`,
  `${worksheet}\n\nAnswers: B, C, A`,
  `${worksheet}\n答案：BCA`,
  `Round 1: Nature\n${worksheet.replace('3.', 'Section B\n1.')}\n\nAnswers\nRound 1\n1. b\n2. c\nSection B\n1. a`,
  typed(({ ask, list, key }) => `${ask}\n${list((text) => text)}\n${key}`),
  `Question;Answer;Options\n${typed(({ ask, list, answer }) => `${ask};${answer};${list((text, letter) => `${letter} ${text}`, '|')}`)}`,
  `${worksheet}\n\nAnswer key\n${typed(({ n, key }) => `${n}. ${key}`)}`,
  `${worksheet}\nAnswers: ${typed(({ n, key }) => `${n}-${key.toLowerCase()}`, ', ')}`,
  `${worksheet}\n\n${typed(({ n, key }) => `${n}) ${key}`)}`,
  `${worksheet}\n参考答案\n1-3 BCA`,
  `${worksheet}\n\n## Answers\n| No. | Key |\n|---|---|\n${typed(({ n, key }) => `| ${n} | ${key} |`)}`,
  typed(({ ask, choices, key }) => [ask, ...choices, key].join()),
  typed(({ n, ask, choices, answer }) => [n, 'Nature', ask, ...choices, answer].join('\t')),
  typed(({ ask, choices, at }) => [ask, ...choices, at].join(';')),
  typed(({ ask, choices, key }) => [ask, key, ...choices].join('|')),
  typed(({ n, ask, choices, key }) => `AA0${n},${[ask, ...choices, key].join()};;;`),
  `Question,A,B,C,Answer\n${typed(({ ask, choices, key }) => [ask, ...choices, key.toLowerCase()].join())}`,
  `Answer 3,Correct,Answer 1,Question,Answer 2\n${typed(({ ask, choices: [a, b, c], at }) => [c, `${at + 1}.0`, a, ask, b].join())}`,
  `// Week 3\nconst quiz = ${json(({ ask, choices, answer }) => ({ ask, choices, answer }))};`,
  `pitanje,a,b,c,točno\n${typed(({ ask, choices, answer }) => [ask, ...choices, answer].join())}`,
  `Kysymys,Vaihtoehto 1,Vaihtoehto 2,Vaihtoehto 3,Oikea\n${typed(({ ask, choices, key }) => [ask, ...choices, key].join())}`,
  `question,optionA,optionB,optionC,correctOption\n${typed(({ ask, choices, key }) => [ask, ...choices, `Option ${key}`].join())}`,
  `题干,A选项,B选项,C选项,正确答案\n${typed(({ ask, list, key }) => [ask, list(lettered, ','), key].join())}`,
  `Question,Answer 1,Answer 2,Answer 3\n${typed(({ ask, list }) => `${ask},${list((text, _, isKey) => (isKey ? `*${text}` : text), ',')}`)}`,
  `Question,Options,Answer\n${typed(({ ask, choices, answer }) => `${ask},"${choices.join(', ')}",${answer}`)}`,
  `question,choices,answer\n${typed(({ ask, choices, at }) => `${ask},"['${choices.join("', '")}']",${at}`)}`,
  `Question,A,B,C,D,E,Answer\n${typed(({ ask, choices, key }) => [ask, ...choices, 'N/A', '-', key].join())}`,
  `Question,A,B,C,Answer\n${typed(({ ask, choices, key }) => [`<p>${ask}</p>`, ...choices.map((text) => `<p>${text}</p>`), key].join())}`,
  `Câu hỏi,A,B,C,Đáp án\n${typed(({ n, ask, choices, key }) => [`Câu ${n}: ${ask}`, ...choices, key].join())}`,
  `Frage;Antwortmöglichkeiten;Lösung\n${typed(({ ask, list, key }) => `${ask};${list(lettered, ' ')};${key}`)}`,
  json(({ ask, choices, answer }) => ({ frage: ask, antworten: choices.map((text) => ({ text, stimmt: text === answer })) })),
  json(({ ask, choices: [a, b, c], key }) => [ask, { a, b, c }, key]),
  json(({ ask, choices, answer }) => ({ question: ask, answers: choices.map((text) => ({ text, isCorrect: text === answer })) })),
  json(({ ask, choices: [a, b, c], key }) => ({ question: ask, answers: { a, b, c }, correctAnswer: key.toLowerCase() })),
  json(({ ask, choices, at }) => ({ text: ask, options: choices, correct: [at] })),
  json(({ ask, choices, key }) => ({ kysymys: ask, vaihtoehdot: choices, oikea: key })),
])('this is read with its choices and keys: %j', (text) => {
  expect(parseQuestions(text).questions).toEqual(QUIZ);
});

test('code in a question keeps its lines and their indentation', () => {
  const code = 'for n in [1, 2]:\n    # a) twice\n    print(n)';
  const text = `### What does this print?\n\n\`\`\`python\n${code}\n\`\`\`\n\n- [x] 1 2\n- [ ] 3\n\n### Which?\n- [ ] up\n- [x] down`;
  expect(parseQuestions(text).questions).toEqual([
    { ask: `What does this print?\n${code}`, choices: ['1 2', '3'], answer: '1 2' },
    { ask: 'Which?', choices: ['up', 'down'], answer: 'down' },
  ]);
});

// biome-ignore format: a table reads best in rows
test.each([
  ['1. Which is this?\n![a whale](whale.png)\nAnswer: Whale\n2. And this?\nAnswer: Owl', 'lostMedia', ['Whale', 'Owl']],
  ['Question,Answer,Image\nWhich is this?,Whale,pictures/whale.png', 'lostMedia', ['Whale']],
  ['Which swims?\nWhale\nWhich flies?\nOwl', 'guessedAnswers', ['Whale', 'Owl']],
  ['Question,A,B,Answer\nWho?,Ann,Bo,B\n"A 12" disc?",yes,no,A', undefined, ['Bo', 'yes']],
  ['Question,A,B,C,Answer\nWhich takes away?,+,-,*,B\nWhich adds?,+,/,-,A\nWhich divides?,-,/,+,B', undefined, ['-', '+', '/']],
  ['Begriff;Lektion;Übersetzung\namicus;1;Freund\nrosa;1;Rose\nvia;1;Weg', 'unusedColumns', ['Freund', 'Rose', 'Weg']],
  ['Q: Which calls Response::json in PHP?\nA: a helper\nQ: Answer: what is it short for?\nA: nothing', undefined, ['a helper', 'nothing']],
])('%j is read with the note %s', (text, code, keys) => {
  expect(parseQuestions(text).notes.at(-1)?.code).toBe(code);
  expect(keysOf(text)).toEqual(keys);
});

// biome-ignore format: a table reads best in rows
test.each([
  ['1. In France?\n2. In Peru?\nAnswers: Paris, Lima', [['In France?', 'Paris'], ['In Peru?', 'Lima']]],
  ['1. Name a tree.\n2. Name two colours.\nAnswer: red, blue', [['Name a tree.', undefined], ['Name two colours.', 'red, blue']]],
  ['1. Ice floats. (True)\n2. Tin floats. (False)', [['Ice floats.', 'True'], ['Tin floats.', 'False']]],
  ['1. Ice floats.\n2. Tin floats.\nAnswers: T, F', [['Ice floats.', 'True'], ['Tin floats.', 'False']]],
  ['Which?\nA one that\ngoes on\nB two\nANSWER: A', [['Which?', 'one that\ngoes on']]],
  ['Question,A,B,C,D,E,Key\nIce floats.,正确,错误,,,,✅\nWhich?,a,b,c,d,e,E', [['Ice floats.', '正确'], ['Which?', 'e']]],
  ['Question,Answer\nIce floats.,○\nTin floats.,×', [['Ice floats.', '〇'], ['Tin floats.', '×']]],
  ['Unit 3\nla grand-mère - grandmother\nÇa va ? - How are you?\nvingt – twenty', [['la grand-mère', 'grandmother'], ['Ça va ?', 'How are you?'], ['vingt', 'twenty']]],
  ['1. chien   a. cat\n2. chat   b. house\n3. maison   c. dog\n\nAnswers: 1c, 2a, 3b', [['chien', 'dog'], ['chat', 'cat'], ['maison', 'house']]],
  ['1. chien\ta. cat\n2. chat\tb. house\n3. maison\tc. dog', [['chien', undefined], ['chat', undefined], ['maison', undefined]]],
  ['1. Take 6.\na) Half?\nb) Twice?\n2. Take 8.\na) Half?\nb) Twice?\n\nAnswers\n1. a) 3 b) 12\n2. a) 4 b) 16', [['Take 6.\nHalf?', '3'], ['Take 6.\nTwice?', '12'], ['Take 8.\nHalf?', '4'], ['Take 8.\nTwice?', '16']]],
])('the worksheet %j gives each question its own key', (text, pairs) => {
  expect(parseQuestions(text).questions.map(({ ask, answer }) => [ask, answer])).toEqual(pairs);
});

test('a line of answers that are too few is refused', () => {
  expect(refusalOf(() => parseQuestions(`${worksheet}\nAnswers: B, C`)).code).toBe('answer-alone');
});

test('a slip in a short sheet does not make the first choices its keys', () => {
  const { table, doubt } = inspectQuestions('A?,x,y,y\nB?,up,down,up\nC?,in,out,otu', {});
  expect([table.roles, doubt.code]).toEqual([
    ['question', 'choice', 'choice', 'answer'],
    'unclear-columns',
  ]);
});

test('an explanation is kept apart from its answer', () => {
  const expected = QUIZ.map((question) => ({ ...question, explain: `It is.\nNo other is.` }));
  const text = typed(
    ({ n, ask, list, key }) =>
      `${n}. ${ask}\n${list(lettered)}\nAnswer: ${key}\nExplanation: It is.\nNo other is.`,
  );
  expect(parseQuestions(text).questions).toEqual(expected);
});

test('right choices that are listed apart, or always first, do not all come first', () => {
  const rows = Array.from(
    { length: 40 },
    (_, n) => `${n} + 1?,${n + 1},${n + 2},${n + 3},${n + 4}`,
  );
  for (const text of [
    `Gimkit Spreadsheet Import Template,,,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional),Incorrect Answer 3 (Optional)\n${rows.join('\n')}`,
    `Question,A,B,C,D,Key\n${rows.map((row) => `${row},A`).join('\n')}`,
  ]) {
    const { questions } = parseQuestions(text);
    expect(questions.map(({ answer }) => answer)).toEqual(rows.map((_, n) => String(n + 1)));
    expect(new Set(questions.map(({ choices, answer }) => choices.indexOf(answer))).size).toBe(4);
  }
});

test('a sheet with squares and choices gives a board with its keys', () => {
  const { board } = parseQuestions(
    'Square,To,Question,A,B,Answer\n3,11,,,,\n7,,Which?,no,yes,B\n5,,Which?,up,down,A',
    { squares: 25 },
  ).course;
  expect([...board.jumps]).toEqual([[3, 11]]);
  expect([...board.questions].map(([square, { answer }]) => [square, answer])).toEqual([
    [5, 'up'],
    [7, 'yes'],
  ]);
});

describe('a key in doubt is refused until the person has chosen', () => {
  // biome-ignore format: a table reads best in rows
  test.each([
    ['unclear-key-style', 'Question,A,B,C,Answer\n1 + 1?,2,3,1,2\n3 - 2?,2,1,3,1', { key: 'text' }, ['2', '1']],
    ['unclear-key-style', '[{"question": "Which?", "options": ["a", "b", "c"], "answer": 1}]', { key: 'from-0' }, ['b']],
    ['unclear-key-style', 'Question,Option 1,Option 2,Answer\nWhich is in oranges?,C,A,A', { key: 'letter' }, ['C']],
    ['unclear-answer', 'Question,A,B,Answer\nWhich?,up,down,A\nWhat?,in,out,E', { answers: { 2: 'B' } }, ['up', 'out']],
    ['unclear-answer', 'Question,A,B,Answer\nWhich?,up,down,up\nWhat?,in,out,otu', { answers: { rest: 'none' } }, ['up', '']],
    ['unclear-answer', '1. Which?\na) up\nb) down\nAnswer: a) down', { answers: { 1: 'b' } }, ['down']],
    ['unclear-answer', 'Question,Answer\nSee picture 1,A\nSee picture 2,C\nSee picture 3,B', { key: 'text' }, ['A', 'C', 'B']],
    ['unclear-columns', 'Who?,Ann,a,b,c,d,e,f,1\nWhat?,tea,g,h,i,j,k,l,3\nWhen?,now,m,n,o,p,q,r,7', { columns: ['question', 'answer'] }, ['Ann', 'tea', 'now']],
    ['unclear-columns', 'amicus,Freund,Nomen m,friend,1\nrosa,Rose,Nomen f,rose,1\nvia,Weg,Nomen,way,1', { columns: ['question', 'skip', 'skip', 'answer'] }, ['friend', 'rose', 'way']],
    ['unclear-columns', 'Who?,Ann,Bo,Cy\nHow many?,2,7,9\nWhat?,in,out,on\nWhen?,now,then,soon\nWhere?,up,down,left\nHow?,so,fast,well', { columns: ['question', 'answer', 'choice', 'choice'] }, ['Ann', '2', 'in', 'now', 'up', 'so']],
    ['unclear-brackets', '1. Bees make ___. (honey)\n2. Hens lay ___. (eggs)', { separator: 'brackets' }, ['honey', 'eggs']],
    ['unclear-brackets', 'She ___ home. (go)\nHe ___ it. (see)', { separator: 'none' }, ['', '']],
    ['unclear-columns', 'Which?,up,down,left\nWhat?,in,out,on', { columns: ['question', 'answer', 'wrong', 'wrong'] }, ['up', 'in']],
  ])('%s: %j', (code, text, options, keys) => {
    expect(refusalOf(() => parseQuestions(text)).code).toBe(code);
    expect(keysOf(text, options)).toEqual(keys);
  });
});

test('the separator, the header and the columns can be chosen', () => {
  expect(keysOf('dog is Hund\ncat is Katze', { separator: ' is ' })).toEqual(['Hund', 'Katze']);
  expect(keysOf('arc-en-ciel – rainbow', { separator: '-' })).toEqual(['rainbow']);
  expect(keysOf('dog\nHund\ncat\nKatze', { separator: 'lines' })).toEqual(['Hund', 'Katze']);
  expect(keysOf('up, down\nin, out', { separator: 'none' })).toEqual(['', '']);
  expect(keysOf('Tier,Name\ndog,Hund', { header: true })).toEqual(['Hund']);
  expect(keysOf('word,Wort\ndog,Hund', { header: false })).toEqual(['Wort', 'Hund']);
  expect(keysOf('Term,Definition\ndog,Hund', { columns: ['answer', 'question'] })).toEqual(['dog']);
  for (const options of [
    { columns: ['ask'] },
    { key: 1 },
    { separator: '' },
    { answers: { 1: 2 } },
  ]) {
    expect(refusalOf(() => parseQuestions('A?', options)).code).toBe('bad-argument');
  }
});

const word = fc.oneof(
  fc.constantFrom(...'A B C a 0 1 2 3 4 true x'.split(' ')),
  fc.stringMatching(/^[a-z]{2,5}$/),
);
const question = fc
  .record({
    n: fc.nat(99),
    choices: fc.uniqueArray(word, {
      minLength: 3,
      maxLength: 3,
      selector: (text) => text.toLowerCase(),
    }),
    at: fc.nat(2),
  })
  .map(({ n, choices, at }) => ({ ask: `What is number ${n}?`, choices, at }));

test('however a table writes its keys, none is read wrongly in silence', () => {
  const styles = [
    ({ choices, at }) => choices[at],
    ({ at }) => 'ABC'[at],
    ({ at }) => at + 1,
    ({ at }) => at,
  ];
  const headers = [
    [],
    [['Question', 'A', 'B', 'C', 'Answer']],
    [['Q', 'Foo', 'Bar', 'Baz', 'Correct']],
  ];
  let read = 0;
  fc.assert(
    fc.property(
      fc.array(question, { minLength: 3, maxLength: 8 }),
      fc.constantFrom(...styles),
      fc.constantFrom(...headers),
      (list, keyOf, header) => {
        const text = Papa.unparse([
          ...header,
          ...list.map((each) => [each.ask, ...each.choices, keyOf(each)]),
        ]);
        const right = list.map(({ choices, at }) => choices[at]);
        const keys = readOrRefuse(() => keysOf(text));
        read += Number(keys !== undefined);
        expect(keys ?? right).toEqual(right);
      },
    ),
    { numRuns: 1000 },
  );
  expect(read).toBeGreaterThan(600);
});

test('what is written as CSV reads back the same', () => {
  const text = fc.oneof(
    word,
    fc.constantFrom('=1+1', '-x', 'a, "b"', 'two\nlines', '*p', 'C++', '1. x', 'p; q'),
  );
  const any = fc
    .record({
      ask: text,
      texts: fc.uniqueArray(text, { minLength: 2, maxLength: 4 }),
      hasChoices: fc.boolean(),
      explain: text,
    })
    .map(({ ask, texts, hasChoices, explain }) => ({
      ask,
      answer: texts[1],
      explain,
      ...(hasChoices ? { choices: texts } : { accept: [texts[0]] }),
    }));
  fc.assert(
    fc.property(fc.array(any, { minLength: 1 }), (questions) => {
      expect(parseQuestions(formatQuestions(questions, 'csv')).questions).toEqual(questions);
    }),
  );
});
