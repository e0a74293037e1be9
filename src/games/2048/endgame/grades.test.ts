import { describe, expect, it } from 'vitest';
import { parseBoard } from '#2048/formats/notation';
import { game2048 } from '#2048/game';
import { checkOptions } from '#2048/rules/play';
import { History } from '#core/history';
import { describeGrade, formatExact, gradeMove, keptBy, worstOf } from './grades.ts';
import { createSolver } from './node/index.ts';
import { formatWithLocks } from './position.ts';
import { endgamesIn, gradeEndgames, longestEndgame } from './stretches.ts';
import { naiveEndgame } from './testing/oracle.ts';

it.each([
  [0.7995, 'best'],
  [0.799, 'good'],
  [0.79, 'inaccuracy'],
  [0.77, 'mistake'],
  [0.71, 'blunder'],
])('grades %f beside 0.8 as %s', (chance, grade) => {
  expect(gradeMove({ up: chance, left: 0.8 }, 'up')).toMatchObject({ grade, best: 'left' });
});

it('blames no move for rounding, for a lost position, or for being the only one', () => {
  expect(gradeMove({ left: 0.000_02, up: 0.000_01 }, 'up')).toMatchObject({
    grade: 'best',
    kept: 1,
  });
  expect(gradeMove({ left: 0, up: 0 }, 'up').kept).toBe(1);
  expect(gradeMove({ up: 0.3 }, 'up').grade).toBe('forced');
});

it('multiplies what moves kept, and picks the three costliest in their order', () => {
  const moves = [0.4, 0.79, 0.2, 0.6, 0.5].map((up) => gradeMove({ left: 0.8, up }, 'up'));
  expect(keptBy(moves.slice(0, 3))).toBeCloseTo(0.5 * 0.9875 * 0.25);
  expect(worstOf(moves).map(({ chances }) => chances.up)).toEqual([0.4, 0.2, 0.5]);
  expect(describeGrade(moves[0], 'en')).toBe('Big mistake: Up leaves 40.00%, and Left 80.00%.');
});

it('rounds no chance to a certainty', () => {
  expect([0, 0.0002, 0.5, 0.9997, 1].map((chance) => formatExact(chance, 'en'))).toEqual([
    '0%',
    '<0.1%',
    '50.0%',
    '>99.9%',
    '100%',
  ]);
});

describe('in a real game', () => {
  const read = (code) =>
    endgamesIn(parseBoard(code)).map(({ board, goal }) => `${formatWithLocks(board)} ${goal}`);

  it('large tiles are locked only if they are all different, and larger than the rest', () => {
    expect(read('eba1dc9212210011')).toEqual(['fff1fff212210011 512']);
    expect(read('eda0cb9087211111')).toEqual([
      'fff0fff087211111 512',
      'fff0fff0f7211111 256',
      'fff0fff0ff211111 128',
    ]);
    expect(read('eba1dc9912210011')).toEqual([]);
    expect(read('eba1dc1212210011')).toEqual([]);
  });

  it('the moves that a solved endgame covers get its grades', async () => {
    // Ten large tiles, in the bottom right corner, leave six cells for a 32.
    const board = parseBoard('00112156789abcde');
    const history = new History(game2048, checkOptions({ board }), 'stretch');
    const oracle = naiveEndgame(32);
    const expected = [];
    for (let move = 1; move <= 5; move++) {
      const chances = oracle(
        formatWithLocks(endgamesIn(history.state.board).find(({ goal }) => goal === 32).board),
      );
      const [played, chance] = Object.entries(chances)
        .sort(([, one], [, other]) => other - one)
        .at(move === 2 ? -1 : 0);
      expected.push([
        move,
        played,
        expect.closeTo(chance / Math.max(...Object.values(chances)), 3),
      ]);
      history.play({ direction: played });
    }

    const solver = createSolver({ threads: 1 });
    expect(await gradeEndgames(history, solver)).toEqual([]);
    await solver.chances({ board: parseBoard('ffffffffff000011'), goal: 32 });
    const [stretch, ...others] = await gradeEndgames(history, solver);
    expect([stretch.board, stretch.goal, others]).toEqual(['001121ffffffffff', 32, []]);
    expect(stretch.moves.map(({ move, played, kept }) => [move, played, kept])).toEqual(expected);
    expect(longestEndgame(history).goal).toBe(512);
  });
});
