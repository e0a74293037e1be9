import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { formatBoard, mini } from '#snakes/index';
import { courseOf, quizBoard } from '#snakes/testing/courses';
import { jsonOf, scratchFolder, slideclimb } from './support/command.ts';

function folderWith(name, text) {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), text);
  return { folder };
}

it('plays the answers among the rolls, and ends with the questions that were missed', async () => {
  const where = folderWith('quiz.json', formatBoard(courseOf(quizBoard)));
  const command = 'snakes play quiz.json --wrong back --names Ann --rolls 3,wrong,5,2,right';
  const { steps, missed } = await jsonOf(command, where);
  expect(steps).toEqual([
    { player: 1, dice: [3], square: 0, question: { square: 3, ask: '7 × 8?' }, answer: 'wrong' },
    { player: 1, dice: [5], square: 5 },
    {
      player: 1,
      dice: [2],
      square: 7,
      question: { square: 7, ask: 'Name a fruit' },
      answer: 'right',
    },
  ]);
  expect(missed).toEqual([{ square: 3, ask: '7 × 8?', answer: '56', players: [1] }]);
  expect((await slideclimb(command, where)).stdout.split('\n').slice(1)).toEqual([
    'Roll 1: Ann rolls 3 and moves to 3.',
    'Question on square 3: 7 × 8?',
    'Ann answers wrongly and goes back to the start.',
    'Answer: 56',
    'Roll 2: Ann rolls 5 and moves to 5.',
    'Ann misses this turn.',
    'Roll 3: Ann rolls 2 and moves to 7.',
    'Question on square 7: Name a fruit',
    'Ann answers correctly.',
    '',
    'Questions that were missed',
    '  7 × 8? · Answer: 56 · Missed by Ann',
    '',
  ]);
});

it('plays a question every turn from --rolls, and by itself', async () => {
  const board = { ...mini, spareQuestions: [{ ask: '7 × 8?', answer: '56' }] };
  const where = folderWith('quiz.json', formatBoard(courseOf(board, { ask: 'turn' })));
  const command = 'snakes play quiz.json --players 2';
  const { steps, missed } = await jsonOf(`${command} --rolls wrong,unsure,3`, where);
  const question = { ask: '7 × 8?' };
  expect(steps).toEqual([
    { player: 1, dice: [], square: 0, question, answer: 'wrong' },
    { player: 2, dice: [3], square: 11, question, answer: 'unsure' },
  ]);
  expect(missed).toEqual([{ ...question, answer: '56', players: [1], unsure: [2] }]);
  expect((await jsonOf(`${command} --auto --seed 1`, where)).outcome).toBe('won');
  expect((await slideclimb(`${command} --auto --right 0`, where)).stderr).toContain('nobody ever');
  expect((await slideclimb('snakes analyze quiz.json --wrong back', where)).stderr).toContain(
    'no effect',
  );
});

it('makes a list of questions into a board for a lesson, which remembers whom it is for', async () => {
  const rows = Array.from({ length: 24 }, (_, index) => `What is twice ${index}?,${2 * index}`);
  const where = folderWith('list.csv', ['Question,Answer', ...rows].join('\n'));
  const wish =
    '--minutes 20 --players 4 --right 0.6 --seconds-per-question 25 --wrong back --seed 1';
  const board = await jsonOf(`snakes generate --questions list.csv ${wish}`, where);
  expect(Object.values(board.questions).map(({ ask, answer }) => `${ask},${answer}`)).toEqual(rows);
  const { players } = await jsonOf(
    'snakes analyze quiz.json',
    folderWith('quiz.json', JSON.stringify(board)),
  );
  expect(players).toMatchObject({ count: 4, right: 0.6 });
  expect(Math.abs(players.minutes.mean / 20 - 1)).toBeLessThan(0.01);
});

it('refuses a key in doubt by naming the flags that settle it, and writes what it read', async () => {
  const where = folderWith('list.csv', 'Which?,up,down,left\nWhat?,in,out,on');
  expect(await slideclimb('snakes generate --questions list.csv', where)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--roles question,answer,wrong,wrong'),
  });
  const flags = '--roles question,choice,choice,answer --header none --answers 1=B,rest=text';
  const board = await jsonOf(`snakes generate --questions list.csv ${flags}`, where);
  const questions = Object.values(board.questions);
  expect([board.rules, questions.map(({ answer }) => answer)]).toEqual([
    { wrong: 'back' },
    ['down', 'on'],
  ]);
  expect((await slideclimb(`snakes questions list.csv ${flags}`, where)).stdout).toContain(
    '✓ B. down',
  );
  const { stdout } = await slideclimb(`snakes questions list.csv ${flags} --format gift`, where);
  expect((await jsonOf('snakes questions -', { input: stdout })).questions).toEqual(questions);
});

it.each([
  ['snakes analyze --right 75', '--right: The chance of a right answer is a number from 0 to 1'],
  ['snakes analyze --again doubles --lang zh', '--again'],
  ['snakes draw --encoding ansi', '--encoding: "ansi" is not a known encoding'],
  ['snakes play --ask turn --auto', 'needs a board with questions'],
  ['snakes play --rolls 3,right', 'Move 2: No question is waiting'],
  ['snakes generate --squares 100 --minutes 1', 'that takes 1 minute. '],
])('refuses %s', async (command, words) => {
  expect(await slideclimb(command)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(words),
  });
});

it('names the encoding that it guessed, even for a file that it refuses, and takes another', async () => {
  const input = Buffer.from('Question,Answer\nWhat is 9\xa1\xc14?,36', 'latin1');
  const generate = 'snakes generate --questions - --minutes 10 --seed 1';
  expect((await slideclimb(generate, { input })).stderr).toMatch(/windows-1252.*\n.*--encoding/);
  expect(await slideclimb('snakes draw -', { input })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('is read as windows-1252'),
  });
  expect(await slideclimb(`${generate} --encoding gbk`, { input })).toMatchObject({
    stdout: expect.stringContaining('What is 9×4?'),
    stderr: '',
  });
});

it.each(['draw -', 'analyze -', 'play - --rolls 1'])('%s takes an encoding', async (command) => {
  const input = Buffer.from(
    'title: 56 \xd6 8\nsquares: 25\n3 -> 11\nlabels:\n  1: 56 \xd6 8',
    'latin1',
  );
  expect(await slideclimb(`snakes ${command} --encoding macintosh`, { input })).toMatchObject({
    stdout: expect.stringContaining('÷'),
    stderr: '',
  });
});

it('loads only the reader that a file needs, and no generator', async () => {
  const loadedFor = async (input) => {
    const env = { NODE_DEBUG: 'esm' };
    const { stderr } = await slideclimb('snakes analyze -', { input, env });
    return ['decode', 'workbook', 'generate'].filter((name) => stderr.includes(`bundled-${name}`));
  };
  expect(await loadedFor('from,to\n3,11')).toEqual(['decode']);
  const workbook = 'src/games/snakes/formats/fixtures/workbooks/board-1904.xlsx';
  expect(await loadedFor(readFileSync(workbook))).toEqual(['workbook']);
});

it.each(['from,to\n3,3', 'PK\x03\x04'])('names the file %j as it refuses it', async (text) => {
  const { stderr } = await slideclimb('snakes analyze board', folderWith('board', text));
  expect(stderr).toMatch(/^slideclimb: board: /);
});

// Each is within the limit on the size of a file, and would fill the heap as cells or tokens.
it.each([
  ['questions', 'cells', () => 'ab ,'.repeat(3_900_000)],
  ['questions', 'cells under a header', () => `Question,Answer\n${'ab ,'.repeat(3_900_000)}`],
  ['questions', 'quotes', () => `"${'a"'.repeat(4_000_000)}`],
  [
    'questions',
    'records',
    () =>
      `[${JSON.stringify(Object.fromEntries(Array(100).fill(1).entries()))}${',{}'.repeat(340_000)}]`,
  ],
  ['board', 'cells', () => `from,to\n3,11\n${'ab ,'.repeat(3_900_000)}`],
  ['board', 'quotes', () => `from,to\n3,11\n"${'a"'.repeat(4_000_000)}`],
  ['board', 'columns', () => `from,to${',x'.repeat(9000)}\n3,11\n${'a\n'.repeat(19_000)}`],
  ['board', 'full-width letters', () => 'Ａa'.repeat(3_900_000)],
  ['board', 'quoted numbers', () => `"${'1 '.repeat(100_000)}" `.repeat(75)],
  ['board', 'words in a label', () => `square,label\n3,${'a '.repeat(7_800_000)}`],
])('refuses %s with too many %s in a heap of 256 MB', async (kind, _, make) => {
  const command = kind === 'board' ? 'snakes draw -' : 'snakes generate --questions - --minutes 10';
  const env = { NODE_OPTIONS: '--max-old-space-size=256' };
  expect(await slideclimb(command, { input: make(), env })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/more than 500,000 entries|(?:200|1000) characters/),
  });
});
