import fc from 'fast-check';
import { expect, it } from 'vitest';
import { meanOverTiles, slidesOf } from '#2048/engine/testing/oracles';
import { parseBoard, parseSize } from '#2048/formats/notation';
import { LESSONS } from '#2048/progress/lessons';
import { boards } from '#2048/testing/boards';
import { lineOf } from './game.ts';
import { isAtLeast, solves } from './grading.ts';
import { Judgement } from './judge.ts';

it('calls a needless risk by its size, and fatal if the game ended by it', () => {
  const judgement = new Judgement(parseBoard('2 . 8 4 / 4 2 32 8 / 8 32 2 16 / 16 256 32 4'));
  expect(judgement.verdictOn('left')).toMatchObject({ grade: 'blunder' });
  expect(judgement.verdictOn('left').fatal).toBeUndefined();
  expect(judgement.verdictOn('left', 1).fatal).toMatchObject({ risk: 0.9, saferRisk: 0 });
});

it('finds no way out in a move that only puts the end off', () => {
  const board = parseBoard('2 4 4 / 128 64 4 / 1024 256 32');
  expect(new Judgement(board).verdictOn('down', 1).fatal).toBeUndefined();
});

it('never advises or accepts a move that may end the game at once, where another is safe for long', () => {
  const risk = (slid, within) =>
    meanOverTiles(slid, (board) =>
      Math.min(
        1,
        ...slidesOf(board).map((move) => (within > 1 ? risk(move.board, within - 1) : 0)),
      ),
    );
  let checked = 0;
  const crowded = boards(parseSize('3x3'), fc.integer({ min: 1, max: 5 }));
  for (const board of fc.sample(crowded, { numRuns: 400, seed: 1 })) {
    const reckless = slidesOf(board).filter((move) => risk(move.board, 1) > 0);
    if (reckless.length === 0 || slidesOf(board).every((move) => risk(move.board, 4) > 0)) continue;
    const judgement = new Judgement(board);
    for (const { direction } of reckless) {
      const verdicts = judgement.ranked.map((move) => judgement.verdictOn(move));
      expect(verdicts.filter((verdict) => solves(verdict, direction))).toEqual([]);
      expect(isAtLeast(judgement.verdictOn(direction, 1).grade, 'mistake')).toBe(true);
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(10);
});

it('finds no fault with any move that a lesson teaches', () => {
  const faulted = Object.values(LESSONS)
    .flat()
    .filter(({ board, line }) => {
      const game = lineOf(board, line);
      return game.moves.some(({ direction }, at) =>
        isAtLeast(new Judgement(game.stateAt(at).board).verdictOn(direction).grade, 'inaccuracy'),
      );
    });
  expect(faulted).toEqual([]);
});
