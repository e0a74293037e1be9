import { expect, test } from 'vitest';
import { startGame } from '#play/playable';
import { analyze } from '#snakes/analysis/analyze';
import { classic, createBoard } from '#snakes/rules/board';
import { createCourse, createRules } from '#snakes/rules/house-rules';
import { checkOptions } from '#snakes/rules/play';
import { analysisLines } from './analyze.ts';
import { snakesView } from './view.ts';

const heads = [94, 95, 96, 97, 98, 99];
const wall = createCourse(createBoard({ squares: 100, jumps: heads.map((from) => [from, 50]) }));

test.each([
  [wall, '(94–99)'],
  [createCourse(classic, createRules({ dice: 'cycle' })), 'repeats 38 40 43 26 31 37'],
])('the log of an endless game names the squares to blame', (course, squares) => {
  const history = startGame(snakesView, checkOptions(course), '1');
  while (history.state.outcome === 'unfinished') history.play({});
  expect(snakesView.report(history, 'en').lines().slice(-2)).toEqual([
    expect.stringContaining(squares),
    expect.stringContaining('can never end'),
  ]);
});

test.each([wall, createCourse(classic, createRules({ dice: '2d6' }))])(
  'a summary leaves out the figures that a game without an end does not have',
  (course) => {
    const summary = analysisLines(course, analyze(course), 'en').join('\n');
    expect(summary).toMatch(/can't be reached|trapped/);
    expect(summary).not.toMatch(/ -$|Adds turns/m);
  },
);
