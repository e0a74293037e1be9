import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { formatBoard } from '#snakes/index';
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

it.each([
  ['snakes analyze --right 75', '--right: The chance of a right answer is a number from 0 to 1'],
  ['snakes analyze --again doubles --lang zh', '--again'],
  ['snakes play --rolls 3,right', 'Move 2: No question is waiting'],
  ['snakes generate --squares 100 --minutes 1', 'that takes 1 minute. '],
])('refuses %s', async (command, words) => {
  expect(await slideclimb(command)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(words),
  });
});
