import { expect, test } from 'vitest';
import { classic, createBoard, mini } from '#snakes/rules/board';
import { newGame, play } from '#snakes/rules/play';
import { courseOf } from '#snakes/testing/courses';
import { announceRoll, closing, logLines } from './log.ts';
import { describeHouseRules, describeRules } from './rule-words.ts';

function playAll(options, faces) {
  const played = [{ state: newGame(options) }];
  while (played.at(-1).state.outcome === 'unfinished' && played.length <= (faces?.length ?? 99)) {
    played.push(play(played.at(-1).state, faces && { roll: [faces[played.length - 1]] }));
  }
  return played.slice(1);
}

const reference = playAll(courseOf(mini, { dice: 'cycle' }));

test('the reference game in Chinese keeps its format', () => {
  const lines = reference.flatMap((played) => logLines(played, 'zh'));
  expect(lines).toHaveLength(16);
  expect([lines[1], lines[9], lines[15]]).toEqual([
    '第2步: 骰子: 2, 走到 11',
    '第10步: 骰子: 4, 太大, 不走',
    '第16步: 骰子: 4, 走到 25.',
  ]);
});

test('the reference game in English', () => {
  expect([1, 9].flatMap((roll) => logLines(reference[roll], 'en'))).toEqual([
    'Roll 2: Player 1 rolls 2, moves to 3 and climbs a ladder to 11.',
    'Roll 10: Player 1 rolls 4 and stays put: too far.',
  ]);
  expect(announceRoll(reference[15], 'en')).toContain('Player 1 wins after 16 rolls');
  expect(closing(reference[14].state, 'en')).toBeUndefined();
});

test('an endless game says so', () => {
  const { state } = playAll(courseOf(classic, { dice: 'cycle' })).at(-1);
  expect(closing(state, 'en')).toContain('never end');
  expect(closing(state, 'zh')).toContain('永远不会结束');
});

test('bumps, extra rolls and labels are told, and escapes stay out of the terminal', () => {
  const board = createBoard({ squares: 20, labels: [[6, 'Hop\u001b[2J']] });
  const players = [{ name: 'Ann\u0007' }, { computer: true }];
  const last = playAll(
    { ...courseOf(board, { bump: true, again: 'six' }), players },
    [1, 6, 1, 5, 1, 1],
  );
  expect(logLines(last[1], 'en')).toEqual([
    'Roll 2: Computer 2 rolls 6 and moves to 6. Roll again!',
    'Square 6: Hop\ufffd[2J',
  ]);
  const bumped = playAll({ ...courseOf(board, { bump: true }), players }, [2, 2]).at(-1);
  expect(logLines(bumped, 'zh')).toEqual(['第2步: 电脑 2 掷出 2，走到 2。Ann\ufffd 被撞回起点。']);
});

test('rules in words: all of them, or only the house rules', () => {
  const course = courseOf(mini, { enter: [1, 6], overshoot: 'bounce' });
  expect(describeHouseRules(course, 'en')).toEqual([
    'Roll 1 or 6 to get on the board, and move that many.',
    'If a roll would pass the last square, walk back the rest.',
  ]);
  expect(describeHouseRules(courseOf(mini), 'zh')).toEqual([]);
  expect(describeRules(course, 'en').at(-1)).toBe('The first to reach square 25 wins.');
});
