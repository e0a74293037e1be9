import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { describe as describeNote } from '#core/input-error';
import { mini } from '#snakes/rules/board';
import { ruleOptions } from '#snakes/rules/house-rules';
import { refusalOf } from '#snakes/testing/courses';
import { formatBoard } from './board-data.ts';
import { parseBoard } from './board-file.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const samples = readdirSync(new URL('fixtures/samples', import.meta.url)).filter((name) =>
  name.includes('.'),
);
const jumpsOf = (input) =>
  Object.fromEntries(parseBoard(input, { squares: 25 }).course.board.jumps);
const notesOf = (input, options) =>
  parseBoard(input, options).notes.map((note) => describeNote(note, 'en'));

describe('the samples', () => {
  test.each(samples)('%s is mini', (name) => {
    const { course, notes } = parseBoard(fixture(`samples/${name}`), { squares: 25 });
    expect({ ...course.board, title: 'Mini' }).toEqual(mini);
    expect(notes).toEqual([]);
  });

  test.each([
    ['fraction.csv', 'Line 2: 11.5 is not a whole square.'],
    ['from-the-finish.json', "Line 1: A jump can't start on the last square, 25."],
    ['off-the-board.json', 'Line 1: Square 26 is off the board, which runs from 1 to 25.'],
    [
      'snake-goes-up.csv',
      'Line 2: The snake from 5 goes up to 19. Give its head first, or call it a ladder.',
    ],
    ['to-itself.csv', 'Line 3: The jump from 7 leads to itself.'],
    ['twice.json', 'Line 1: Two jumps start on square 3: to 11 and to 15.'],
  ])('%s is refused', (name, message) => {
    expect(refusalOf(() => parseBoard(fixture(`samples/refused/${name}`))).message).toBe(message);
  });
});

describe('what was once misread in silence', () => {
  const read = (name) => parseBoard(fixture(name), { squares: 25 });

  test.each([
    ['length-column.csv', []],
    ['ziel-start.csv', []],
    ['title-range.txt', ['Line 1 is read as the title.']],
    [
      'second-table.csv',
      ['Another table begins on line 5, under "square,points", and is skipped.'],
    ],
  ])('%s has its two jumps', (name, notes) => {
    const file = fixture(`samples/misread/${name}`);
    expect([jumpsOf(file), notesOf(file, { squares: 25 })]).toEqual([{ 3: 11, 14: 4 }, notes]);
  });

  test.each([
    ['misread/typo.txt', 'Line 2: "l7" should be a whole number.'],
    ['unclear/board-two-in-one.json', 'Line 3: A second board begins here.'],
    ['unclear/board.xml', 'XML and HTML are not read.'],
  ])('%s is refused', (name, message) => {
    expect(refusalOf(() => read(`samples/${name}`)).message).toContain(message);
  });

  test('a title in the encoding of Chinese Windows is Chinese', () => {
    expect(read('samples/misread/gbk-title.json').course.board.title).toBe('水果');
  });

  test('a list of tiles is not the size', () => {
    const { board } = read('samples/unclear/board-tiles-list.json').course;
    expect([board.squares, Object.fromEntries(board.jumps)]).toEqual([6, { 2: 5, 4: 1 }]);
  });

  test('sums are refused, with both ways out', () => {
    expect(refusalOf(() => read('questions/sums.txt')).message).toMatch(/14 -> 4.*--questions/);
  });

  test.each([
    ['label-column.csv', { 3: 'Name a fruit', 14: 'Oops' }],
    ['record-label.json', { 3: 'Helped' }],
  ])('%s keeps its words', (name, labels) => {
    expect(Object.fromEntries(read(`questions/${name}`).course.board.labels)).toEqual(labels);
  });

  test.each([
    ['from,to,points\n3,11,5', '"points" is not a part'],
    ['from,to\n3,11,big', '"#3" is not a part'],
    ['[{"from": 3, "to": 11, "points": 5}]', '"points" is not a part'],
    ['[[3, 11, "big"]]', '"#3" is not a part'],
    ['3;11;the long one', 'The words after the jump on line 1'],
    ['ladders = {3: 11}\nplayers = 4', 'Line 2 holds no jump'],
    ['ladders = {3: 11}\nscores = [1, 2, 3]', 'Line 2 holds no jump'],
    ['type,start,size\nladder,3,11', 'is read as from,to'],
    ['14,4\n\nsquare,points\n3,11', '"square,points" is read as from,to'],
    ['14-4\nPoints:\n3: 11', '"Points" is read as snakes and ladders'],
    ['rows: 7\n3 -> 11', '"rows" is not a part'],
  ])('what %j adds to its jumps is mentioned', (text, words) => {
    expect(notesOf(text, { squares: 25 })).toEqual([expect.stringContaining(words)]);
  });
});

describe('a ladder from 3 to 11 and a snake from 14 to 4', () => {
  test.each([
    '{"3": "11", "14": "4"}',
    'arrival,departure\n11,3\n4,14',
    '去往,来自\n11,3\n4,14',
    '  To   From  \n  11      3\n   4     14  ',
    '{"3": 11.0, "14.0": 4}',
    "{'ladders': [(3, 11)], 'chutes': [(14, 4)]}",
    '{“ladders”: {“3”: 11}, “snakes”: {“14”: 4}}',
    '{"Snakes": [{"tail": 4, "head": 14}], "Ladders": [{"top": 11, "bottom": 3}]}',
    '[{"type": "ladder", "top": 11, "bottom": 3}, {"type": "Snake", "top": 14, "bottom": 4}]',
    '[{"id": 1, "to": 11, "from": 3, "note": "a 2 b"}, {"id": 2, "to": 4, "from": 14}]',
    '[{"source": 3, "destination": 11}, {"startSquare": 14, "endSquare": 4}]',
    '[{"square": 3, "offset": 8}, {"square": 14, "offset": -10}]',
    '{"3": {"to": 11, "type": "ladder"}, "14": {"to": 4, "type": "snake"}}',
    '{"from": [3, 14], "to": [11, 4]}',
    '{"from": 3, "to": 11}\n{"from": 14, "to": 4}',
    '[["ladder", 3, 11], ["snake", 14, 4]]',
    '["3->11", "14-4"]',
    '{"ladders": "3-11", "snakes": "14-4"}',
    '{"board": {"start": 1, "end": 25, "snakesAndLadders": {"3": 11, "14": 4}}}',
    '{"jumps": {"3": 11, "14": 4}, "meta": {"size": 9, "version": 7}, "players": [1, 2], "dice": 6}',
    '{"梯子": {"3": 11}, "蛇": {"14": 4}}',
    '｛３：１１，１４：４｝',
    '```json\n{"jumps":\n  {"3": 11, /* down */ "14": 4}\n}\n```',
    'ladders = {3: 11}  # up\nsnakes = {14: 4}\nposition = 0',
    'export const snakes: Record<number, number> = { 14: 4 };\nconst ladders = { 3: 11 } as const;',
    'const jumps = new Map([[3, 11], [14, 4]]);',
    'let jumps = [3: 11, 14: 4]',
    '$jumps = array(3 => 11, 14 => 4);',
    'val jumps = mapOf(3 to 11, 14 to 4)',
    'local jumps = { [3] = 11, [14] = 4 }',
    'int jumps[2][2] = {{3, 11}, {14, 4}};',
    'Map<Integer, Integer> snakes = new HashMap<>();\nsnakes.put(14, 4);\nladders.put(3, 11);',
    'jumps = [Ladder(start=3, end=11), Snake(14, 4)]',
    'ladder_starts = [3]\nladder_ends = [11]\nsnake_heads = [14]\nsnake_tails = [4]',
    'board = [0] * 26\nboard[3] = 11\nboard[14] = 4',
    'board[03] = +08; board[14] = -10',
    'jumps:\n  3: 11\n  14: 4',
    'ladders:\n  - from: 3\n    to: 11\nsnakes:\n  - to: 4\n    from: 14',
    '[ladders]\n3 = 11\n[snakes]\n14 = 4',
    '3→11 14→4',
    '3 => 11; 14 --> 4',
    '3-11, 14–4',
    '3 11\n14 4',
    '"3 -> 11"\n"14 -> 4"',
    '3:11,14:4',
    'Version 2\n3-11\n14-4',
    '(3, 11), (14, 4)',
    '[3, 11]\n[14, 4]',
    '11 <- 3\n4 ← 14',
    '3to11 14to4',
    'L3-11 S14-4',
    '🪜 3 ➡️ 11\n🐍 14 ➡️ 4',
    '1. 3 -> 11\n2) 14 -> 4',
    'Ladder 1: 3 to 11\nSnake 1: 14 to 4',
    '3 -> 11 (ladder), 14 -> 4 (snake)',
    "Sam's board\nThere is a ladder from square 3 up to square 11.\nA chute goes to 4 from 14.",
    'Snakes & Ladders\n\n## Ladders\n- 3 to 11\n\n## Snakes\n* 14 to 4',
    'Ladders (1):\n3 - 11\nSnakes (1):\n14 - 4',
    'Ladders: 3-11. Snakes: 14-4.',
    '梯子：3到11\n蛇：从第14格滑到第4格',
    '梯子\n３→１１\n滑梯\n１４→４',
    'ladder,3,11\nsnake,14,4',
    '"3","11"\r"14","4"',
    '3;11;the long one\n;;\n14;4;',
    'to,from\n11,3\n4,14',
    '# to,from\n11,3\n# 6,17\n4,14',
    'From To\n3 -> 11\n14 -> 4',
    '3 to 11, 14 to 4 and no more',
    'To   From\n11   3\n 4   14',
    'No.,End square,Start square,Length\n1,11,3,8\n2,4,14,10',
    'sep=;\nFrom;To\n3,0;11,0\n14,00;4,00',
    'from, to\n3.0, 11.0\n14.0, 4.0\nTotal, 15',
    '类型，起点，终点\n梯子，3，11\n蛇，14，4',
    '終點\t起點\n11\t3\n4\t14',
    '蛇头,蛇尾,梯底,梯顶\n14,4,3,11',
    'Ladder start,Snake start,Ladder end,Snake end\n3,,11,\n,14,,4',
    'Ladders,,,Snakes,\nBottom,Top,,Top,Bottom\n3,11,,14,4',
    'Ladders,,,Snakes,\n# by Ann\nSquares,25\nBottom,Top,,Top,Bottom\n3,11,,14,4',
    'Ladders\nfoot,top\n3,11\n\nSnakes\ntail,head\n4,14',
    'from,to\nLadders,\n3,11\nSnakes,\n14,4',
    'Square,Goes to,Notes\n3,11,"two\nlines, 5"\n14,4,',
    '# My board\n\n| Type | **From** | To |\n|:--|--:|--:|\n| Ladder | 3 | 11 |\n| Snake | 14 | 4 |',
  ])('%j', (text) => {
    expect(jumpsOf(text)).toEqual({ 3: 11, 14: 4 });
  });

  test('in the encoding of Chinese Windows', () => {
    // 终点,起点
    const header = [0xd6, 0xd5, 0xb5, 0xe3, 0x2c, 0xc6, 0xf0, 0xb5, 0xe3];
    expect(jumpsOf(Uint8Array.from([...header, ...Buffer.from('\n11,3\n4,14')]))).toEqual({
      3: 11,
      14: 4,
    });
  });
});

test('a title in the encoding of Western Windows', () => {
  expect(parseBoard(Buffer.from('Léa\nfrom;to\n3;11', 'latin1')).course.board.title).toBe('Léa');
});

test('a program in the manner of the Swift book', () => {
  const { course, notes } = parseBoard(`
    let finalSquare = 25
    var board = [Int](repeating: 0, count: finalSquare + 1)
    board[03] = +08; board[06] = +11; board[09] = +09; board[10] = +02
    board[14] = -10; board[19] = -11; board[22] = -02; board[24] = -08
    var square = 0
    while square < finalSquare {
      if roll == 7 { roll = 1 }
      square += board[square]
    }
    print("Done")`);
  expect({ ...course.board, title: 'Mini' }).toEqual(mini);
  expect(describeNote(notes[0], 'en')).toBe(
    'The signed numbers are read as distances: "+08" from 3 leads to 11.',
  );
});

describe('the size', () => {
  test.each([
    '{"size": "5x6", "jumps": [[3, 11]]}',
    '{"rows": 5, "cols": 6, "jumps": [[3, 11]]}',
    'BOARD_SIZE = 30\nladders = {3: 11}',
    'Squares: 30\n3 -> 11',
    '30 squares\n3 -> 11',
    'Board: 5 x 6\n3 -> 11',
    '格数：30\n3 -> 11',
    'Squares,30\nfrom,to\n3,11',
    'size 30\n3,11',
  ])('is read from %j', (text) => {
    const { board } = parseBoard(text).course;
    expect([board.squares, [...board.jumps]]).toEqual([30, [[3, 11]]]);
  });

  test('may have thousands', () => {
    const { board } = parseBoard('from,to\n"1,200","1,050"', { squares: 2000 }).course;
    expect([...board.jumps]).toEqual([[1200, 1050]]);
  });
});

test('whatever is assumed or passed over is said', () => {
  expect(notesOf('3 -> 11')).toEqual(['No size is given, so 100 squares are assumed.']);
  expect(notesOf('size: 30\n3 -> 11', { squares: 25 })).toEqual([
    'The board says that it has 30 squares, so 25 is not used.',
  ]);
  expect(notesOf('{"size": 25, "portals": {"3": 11}}')).toEqual([
    '"portals" is read as snakes and ladders.',
  ]);
  expect(notesOf('x,y\n11,3', { squares: 25 })).toEqual(['The header "x,y" is read as from,to.']);
  expect(notesOf('Class 3B\nMade 2024-05-01\n3,11', { squares: 25 })).toEqual([
    'Lines 1, 2 hold no jump and are skipped.',
  ]);
});

test('a key that goes unused is named, and an empty part of a board is not', () => {
  const withKeys = (keys) => notesOf(`{"squares": 25, "jumps": {"3": 11}, ${keys}}`);
  expect(withKeys('"colums": 5')).toEqual(['"colums" is not a part of a board, and is skipped.']);
  expect(withKeys('"rulez": {"bump": true}, "lables": {"5": "Hop"}')).toEqual([
    '"rulez", "lables" are not parts of a board, and are skipped.',
  ]);
  expect(withKeys('"snakes": [], "labels": {}, "rules": {}, "title": null')).toEqual([]);
});

test('labels and rules are read from YAML too', () => {
  const { board, rules } = parseBoard(
    'title: Fruit, again\nsquares: 25\njumps:\n  3: 11\nlabels:\n  5: Name 2 fruits（快）\nrules:\n  start: 1\n  weights: [1, 1, 1, 1, 1, 3]',
  ).course;
  expect([board.title, [...board.labels]]).toEqual(['Fruit, again', [[5, 'Name 2 fruits（快）']]]);
  expect(ruleOptions(rules)).toEqual({ start: 1, weights: [1, 1, 1, 1, 1, 3] });
});

test.each([
  ['', 'no-jumps', undefined],
  ['from,to\n', 'no-jumps', undefined],
  ['{"squares": 25}', 'no-jumps', undefined],
  ['3 -> 11\n6 ->', 'unclear-jump', 2],
  ['3,11\n6,seventeen', 'unclear-jump', 2],
  ['1,3,11\n2,14,4', 'unclear-jump', 1],
  ['3,11,14,4', 'unclear-jump', 1],
  ['from,3,14\nto,11,4', 'unclear-jump', 1],
  ['起点\t3\t14\n终点\t11\t4', 'unclear-jump', 1],
  ['Snake heads: 19, 14\nSnake tails: 8, 4', 'unclear-jump', 1],
  ['NaN,11\n14,4', 'unclear-jump', 1],
  ['#N/A\t11\n14\t4', 'unclear-jump', 1],
  ['from,to\n#DIV/0!,11\n14,4', 'not-a-number', 2],
  ['3 -> 11 -> 20', 'unclear-jump', 1],
  ['1,200 -> 1,050', 'unclear-jump', 1],
  ['Ages 5 to 8\n3 -> 11', 'unclear-jump', 1],
  ['3 -> 11\n2-4 players', 'unclear-jump', 2],
  ['Ladder 3 up 8', 'unclear-jump', 1],
  ['3 -> 11\n2O -> 8', 'not-a-number', 2],
  ['3 -> 11\n6 -> L7', 'unclear-jump', 2],
  ['3 -> 11\n6 - 1O', 'not-a-number', 2],
  ['Llegada;Start\n11;3', 'unclear-header', 1],
  ['start,length\n3,8', 'unclear-length', 2],
  ['{"easy": {"snakes": {"14": 4}},\n"hard": {"snakes": {"19": 8}}}', 'several-boards', 2],
  ['{"squares": 25, "jumps": {},\n"specials": {"5": "hop"}}', 'bad-special', 2],
  ['{"squares": 25, "jumps": {},\n"questions": {"25": {"ask": "A?"}}}', 'question-on-finish', 2],
  ['3 <-> 11', 'unclear-jump', 1],
  ['[0, 0, 0, 8, 0, 0, 11]', 'unclear-jump', 1],
  ['[[3, 11],\n[6]]', 'unclear-jump', 2],
  ['[[3, 11],\n[6, null]]', 'unclear-jump', 2],
  ['[["to", "from"], [11, 3]]', 'unclear-jump', 1],
  ['[{"from": 3, "to": 11},\n{"from": 6}]', 'unclear-jump', 2],
  ['[{"from": 3, "to": 11},\n{"a": 6, "b": 17}]', 'unclear-jump', 2],
  ['from,to\n3,11,5', 'unclear-jump', 2],
  ['from,to\n3,11\n6,', 'missing-number', 3],
  ['from,to\n3,"11\n6,17\n9,18\n', 'unclosed-quote', 2],
  ['from\tto\tlabel\n3\t11\t"Up\n6\t17\n9\t18\n', 'unclosed-quote', 2],
  ['from,to,note\n3,11,"a\nb"\n6,N/A,', 'not-a-number', 4],
  ['{"3": 11,\n"6a": 17}', 'not-a-number', 2],
  ['{"squares": 25, "jumps": {"three": 11}}', 'unclear-jump', 1],
  ['{} =', 'no-jumps', undefined],
  ['{"3": null}', 'not-a-number', 1],
  ['from;to\n3;11,5', 'fractional-square', 2],
  ['from;to\n1.000;11', 'unclear-number', 2],
  ['top,bottom\n11,3', 'unclear-direction', 2],
  ['from,start,to\n1,3,11', 'unclear-ends', 1],
  ['{"from": [3, 6], "to": [11]}', 'uneven-lists', 1],
  ['{3: 8,\n14: -10}', 'unclear-offset', 2],
  ['{"ladders": {"3": 11},\n"portals": {"14": 4}}', 'unclear-key', 2],
  ['{"snakes": {"14": 4},\n"snakes": {"19": 8}}', 'duplicate-key', 2],
  ['{"squares": 25,\n"size": 30, "jumps": {}}', 'duplicate-key', 2],
  ['[{"from": 3, "to": 11,\n"to": 12}]', 'duplicate-key', 2],
  ['{"jumps": {"3": 11}, "labels": {"5": "a",\n"5": "b"}}', 'duplicate-key', 2],
  ['{"jumps": {"3": 11,\n"03": 12}}', 'two-jumps', 2],
  ['Ladders:\n3-11\n14-4', 'ladder-goes-down', 3],
  ['## Snakes\n4-14', 'snake-goes-up', 2],
  ['{"chutes": [[4, 14]]}', 'snake-goes-up', 1],
  ['head,tail\n4,14', 'snake-goes-up', 2],
  ['3 -> 11\n98 -> 120', 'size-needed', 2],
  ['0 -> 11', 'off-the-board', 1],
  ['{"jumps": {"3": 11},\n"rules": {"bounce": true}}', 'unknown-rule', 2],
  ['{"jumps": {"3": 11},\n"rules": {"overshoot": "wrap"}}', 'bad-choice', 2],
  ['{"jumps": {"3": 11},\n"rules": "bounce"}', 'bad-section', 2],
  ['{"jumps": {"5": 20, "20": 5},\n"rules": {"chain": true}}', 'jump-loop', 2],
  ['{"jumps": [[1, 2, 3]],\n"version": 4}', 'newer-version', 2],
  ['{"squares": 2501, "jumps": {}}', 'bad-squares', 1],
  ['{"squares": 25,\n"jumps": {"3": 11', 'unclosed-bracket', 2],
  ['{"3": 11]', 'stray-bracket', 1],
])('%j is refused as %s', (text, code, line) => {
  const refusal = refusalOf(() => parseBoard(text));
  expect(refusal.code).toBe(code);
  expect(/^Line (\d+): /.exec(refusal.message)?.[1]).toBe(line?.toString());
});

test.each([
  ['too-deep', '['.repeat(100_000)],
  ['too-many-items', '1 '.repeat(1_000_000)],
  ['too-many-lines', 'a\n'.repeat(30_000)],
  ['too-many-lines', `from,to\n3,11\n${'a\n'.repeat(30_000)}`],
  ['too-many-jumps', '3,11\n'.repeat(3000)],
  ['file-too-large', ' '.repeat(2 ** 24 + 1)],
])('a file past a limit is refused as %s', (code, text) => {
  expect(refusalOf(() => parseBoard(text)).code).toBe(code);
});

test('a board file of version 1 is read, and written, as it always was', () => {
  const frozen = fixture('board-v1.json');
  const { course } = parseBoard(frozen);
  expect(course.board).toEqual({
    title: 'Fruit “race” 水果',
    squares: 30,
    columns: 5,
    jumps: new Map([
      [3, 11],
      [14, 4],
    ]),
    labels: new Map([[5, 'Name a "fruit"']]),
  });
  expect(ruleOptions(course.rules)).toEqual(JSON.parse(frozen.toString()).rules);
  expect(formatBoard(course)).toBe(frozen.toString());
});

test('a board file of version 2 is read, and written, as it always was', () => {
  const frozen = fixture('board-v2.json').toString();
  const { course, notes, ...beside } = parseBoard(frozen);
  expect(Object.fromEntries(course.board.specials)).toEqual({
    5: 'miss',
    11: 'again',
    13: 2,
    21: -4,
  });
  expect(Object.fromEntries(course.board.questions)).toEqual({
    3: { ask: '7 × 8?', answer: '56' },
    7: { ask: 'Name a fruit' },
  });
  expect([course.rules.wrong, notes]).toEqual(['back', []]);
  expect(beside).toEqual({
    instructions: 'Play in fours.\nThe youngest begins.',
    pace: { players: 4, secondsPerTurn: 15, secondsPerQuestion: 30, right: 0.6 },
  });
  expect(course.board.spareQuestions).toEqual([{ ask: '9 × 6?', answer: '54' }]);
  expect(JSON.parse(formatBoard(course, beside))).toEqual(JSON.parse(frozen));
});

test('a board file of version 3 is read, and written, as it always was', () => {
  const frozen = fixture('board-v3.json').toString();
  const { course, notes, ...beside } = parseBoard(frozen);
  expect(Object.fromEntries(course.board.questions)).toEqual({
    3: {
      ask: 'Which is a mammal?',
      answer: 'Whale',
      choices: ['Shark', 'Whale', 'Trout'],
      explain: 'It breathes air.\nFish have gills.',
    },
    7: { ask: 'What is $\\sqrt{49}$?', answer: '7', accept: ['seven'] },
  });
  expect(course.board.spareQuestions).toEqual([
    { ask: 'Which is even?', answer: '2', choices: ['1', '2', '4'], accept: ['4'] },
    { ask: 'Name a fruit' },
  ]);
  expect([course.rules.ask, notes]).toEqual(['turn', []]);
  expect(formatBoard(course, beside)).toBe(frozen);
});

describe.each(['board-v2.json', 'board-v3.json'])('%s, edited by hand, opens whole', (name) => {
  const frozen = fixture(name).toString();

  test.each([
    ['trailing commas', (text) => text.replace(/(["\d\]}])(\n *[\]}])/g, '$1,$2')],
    ['comments', (text) => `// Mine\n${text.replaceAll(',\n', ', // checked, 2 of 3\n')}`],
    ['bare keys', (text) => text.replace(/"(\w+)":/g, '$1:')],
    ['numbers for answers', (text) => text.replace(/"(\d+)"(?!:)/g, '$1')],
    ['single quotes', (text) => text.replaceAll('"', "'")],
    ['no commas', (text) => text.replaceAll(',\n', '\n')],
    ['single backslashes', (text) => text.replaceAll('\\\\', '\\')],
    ['one line', (text) => JSON.stringify(JSON.parse(text)).replace(/}$/, ',}')],
    ['no version', (text) => text.replace(/"version": \d,/, '// ')],
  ])('with %s', (_, edit) => {
    expect(parseBoard(edit(frozen))).toEqual(parseBoard(frozen));
  });
});

describe('a slip in a board of version 3', () => {
  const frozen = fixture('board-v3.json').toString();

  test.each([
    ['"answer": "Whale"', '"anwser": "Whale"', 'misspelt-key'],
    ['"accept"', '"acept"', 'misspelt-key'],
    ['"players"', '"playrs"', 'misspelt-key'],
    ['"answer": "7"', '"answer": "7", "answer": "8"', 'duplicate-key'],
    ['"answer": "7"', '"answer": ["7", "8"]', 'unclear-text'],
    ['"answer": "7"', '"answer": 7,5', 'unclear-text'],
    ['"Name a fruit"', '"Name a "red" fruit"', 'unclear-text'],
    ['"Name a fruit"', '"Name a fruit" "answer": "fig"', 'unclear-text'],
    ['"Go from the start,', '"Go from\nthe start,', 'unclear-text'],
    ['"Shark",', '"Shark" "Cod",', 'unclear-text'],
  ])('%j as %j is refused on its line', (written, slip, code) => {
    const refusal = refusalOf(() => parseBoard(frozen.replace(written, slip)));
    const line = frozen.slice(0, frozen.indexOf(written)).split('\n').length;
    expect([refusal.code, refusal.places]).toEqual([code, [{ line }]]);
  });

  test('a key that is not among the choices is refused', () => {
    expect(refusalOf(() => parseBoard(frozen.replace('"Whale"', '"B"'))).message).toMatch(
      /^Line \d+: .*"B"/,
    );
  });

  test('a number keeps its digits, and a key of another kind is named', () => {
    const edited = frozen.replace('"answer": "7"', '"answer": 7.0, "author": "Ann"');
    expect(parseBoard(edited).course.board.questions.get(7).answer).toBe('7.0');
    expect(notesOf(edited)).toEqual(['"author" is not a part of a board, and is skipped.']);
  });
});

test.each([
  ['instructions', 'a'.repeat(2001), /^Line 1: instructions: .* 2000 characters/],
  ['spareQuestions', [{ ask: 'a'.repeat(1001) }], /^Line 1: .* 1000 characters/],
  ['pace', { players: 9 }, /^Line 1: pace: .*9/],
])('%s past its limit is refused in version 2, and skipped before it', (key, value, cause) => {
  const file = (version) => JSON.stringify({ version, squares: 25, jumps: {}, [key]: value });
  const { message } = refusalOf(() => parseBoard(file(2)));
  expect(message).toMatch(cause);
  expect(notesOf(file(1))).toEqual([`"${key}" is skipped. ${message}`]);
});

test.each([
  '12 - 5',
  '12-5, 9-3',
  'Year 3 subtraction\n1. 12 - 5\n2. 9 - 3',
  'Question\n"12 - 5"\n"9 - 9"',
  '12 - 5 =\n3 - 9 =',
  '3 * 11\n14 / 4',
  '3 + 4\n7 x 8\n6 x 9',
])('%j may be sums', (text) => {
  expect(refusalOf(() => parseBoard(text, { squares: 25 })).code).toBe('maybe-sums');
});

test.each([
  '14 -> 4',
  'Snakes\n14 - 4',
  'Snakes and ladders\n14-4',
  'Squares: 25\n14-4',
  '5x5\n14-4',
  '🐍 14-4',
])('%j is a snake', (text) => {
  expect(jumpsOf(text)).toEqual({ 14: 4 });
});

describe('a table of squares and questions', () => {
  const questionsIn = (text) => Object.fromEntries(parseBoard(text).course.board.questions);

  test('may call its squares No.', () => {
    const text = 'No.,Goes to,Question\n1,,\n3,11,Why?\n5,-,How?\n14,4,';
    expect(jumpsOf(text)).toEqual({ 3: 11, 14: 4 });
    expect(questionsIn(text)).toEqual({ 3: { ask: 'Why?' }, 5: { ask: 'How?' } });
  });

  test('keeps the answers - and :', () => {
    const text = '|Square|Question|Answer|\n|-|-|-|\n|2|Minus?|-|\n|3|Colon?|:|\n|4|-|-|';
    expect(questionsIn(text)).toEqual({
      2: { ask: 'Minus?', answer: '-' },
      3: { ask: 'Colon?', answer: ':' },
    });
  });

  test.each([
    'Square,Question,A,B,Answer\n3,Mammal?,Shark,Whale,B',
    'Square,Question,Option 1,Option 2,Answer\n3,Mammal?,Shark,Whale,2',
    'Square,Question,Answer 1,Answer 2,Correct\n3,Mammal?,Shark,Whale,2',
    'Square,Question,Erste,Zweite,Answer\n3,Mammal?,Shark,Whale,b',
    '[{"square": 3, "question": "Mammal?", "options": ["Shark", "Whale"], "answer": "B"}]',
    '{"questions": {"3": {"ask": "Mammal?", "options": ["Shark", "Whale"], "answer": 1}}}',
  ])('is refused rather than lose its choices: %j', (text) => {
    expect(refusalOf(() => parseBoard(text)).code).toBe('has-choices');
  });
});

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

test('an encoding that was guessed is named, and another can be chosen', () => {
  const file = Buffer.from('title: 56 \xd6 8\nsquares: 25\n3 -> 11', 'latin1');
  expect(parseBoard(file).notes.map(({ code }) => code)).toEqual(['guessedEncoding']);
  expect(parseBoard(file, { encoding: 'macintosh' })).toMatchObject({
    course: { board: { title: '56 ÷ 8' } },
    notes: [],
  });
  expect(refusalOf(() => parseBoard('3 -> 11', { encoding: 'ansi' })).code).toBe(
    'unknown-encoding',
  );
});
