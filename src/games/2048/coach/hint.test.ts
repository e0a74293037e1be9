import { expect, it } from 'vitest';
import { cornerPlayer, playGame, randomPlayer } from '#2048/engine/testing/players';
import { parseBoard } from '#2048/formats/notation';
import { legalMoves } from '#2048/rules/slide';
import { finishNow } from '#play/long-work';
import { hint } from './hint.ts';
import { describeHint } from './sentences.ts';

it.each([
  ['0001001213549875', 'left', 'Only Left keeps the 512 in the bottom left corner.'],
  ['0000000001210987', 'left', 'Left puts the 512 in the bottom left corner.'],
  ['212134314565a986', 'up', 'Up is least likely to run out of moves.'],
  ['2 . . . / . . 2 8 / . . 4 16 / . 2 8 32', 'right', 'Right fills the right column.'],
  ['. . . . / . . . 2 / . . . 4 / 2 . 4 4', 'right', 'Try Right.'],
])('on %s it is %s, and says why', (code, best, why) => {
  const advice = finishNow(hint(parseBoard(code), { goal: 2048 }));
  expect([advice.best, describeHint(advice, 'en')]).toEqual([best, why]);
  expect(advice.moves.map(({ direction }) => direction).toSorted()).toEqual(
    legalMoves(parseBoard(code)).toSorted(),
  );
  expect(Math.max(...advice.moves.map(({ chance }) => chance))).toBe(advice.moves[0].chance);
});

it('aims at a tile that the board can make, and gives no figure where it cannot know', () => {
  expect(finishNow(hint(parseBoard('110000000'))).goal).toBe(128);
  expect(finishNow(hint(parseBoard('1100000000000000'))).goal).toBe(1024);
  expect(finishNow(hint(parseBoard('gf00000010000000'))).moves[0]).toEqual({
    direction: expect.any(String),
  });
  expect(finishNow(hint(parseBoard('1221')))).toMatchObject({ best: null, moves: [] });
});

it('holds its goal and its chance still through an opening', () => {
  const game = playGame(cornerPlayer, {}, 'b', 0);
  const hints = Array.from({ length: 20 }, () => {
    const advice = finishNow(hint(game));
    game.play({ direction: advice.best });
    return advice;
  });
  const chances = hints.map(({ moves }) => moves[0].chance);
  expect(new Set(hints.map(({ goal }) => goal))).toEqual(new Set([1024]));
  expect(Math.max(...chances) - Math.min(...chances)).toBeLessThan(0.1);
});

it("knows from a player's other games how far they get, before the first move", () => {
  const seeds = Array.from({ length: 300 }, (_, seed) => `${seed}`);
  const all = seeds.map((seed) => playGame(randomPlayer(seed), {}, seed));
  const made = all.filter(({ state }) => state.board.items.some(({ value }) => value >= 128));
  const fresh = playGame(cornerPlayer, {}, 'fresh', 0);
  const games = all.slice(0, 6);
  const { moves } = finishNow(hint(fresh, { games, goal: 128 }));
  expect(Math.abs(moves[0].chance - made.length / all.length)).toBeLessThan(0.15);
  expect(finishNow(hint(fresh, { games })).goal).toBeLessThanOrEqual(256);
  expect(finishNow(hint(fresh, { goal: 128 })).moves[0].chance).toBeGreaterThan(0.95);
});
