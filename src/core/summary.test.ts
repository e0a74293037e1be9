import { expect, it } from 'vitest';
import { statisticsOf } from './summary.ts';

it('keeps best scores by kind, marked games apart, on a win as on a loss', () => {
  const game = { kind: '4x4', moves: 10, won: false, over: true, marked: false };
  const summaries = [
    { ...game, score: 100 },
    { ...game, score: 300, won: true, over: false, moves: 40 },
    { ...game, score: 900, marked: true },
    { ...game, kind: '3x3' },
  ];
  expect(statisticsOf(summaries)).toEqual([
    { kind: '3x3', games: 1, won: 0, meanMoves: 10, best: undefined, bestMarked: undefined },
    { kind: '4x4', games: 3, won: 1, meanMoves: 20, best: 300, bestMarked: 900 },
  ]);
});

it('a best outlives a later undo, and practice counts for nothing', () => {
  const fair = { kind: '4x4', moves: 9, score: 100, won: false, over: true, marked: false };
  const playedOn = { ...fair, score: 300, marked: true, scoreUnmarked: 100 };
  const practice = { ...fair, score: 9000, marked: true, unranked: true };
  expect(statisticsOf([playedOn, practice])).toMatchObject([
    { games: 1, best: 100, bestMarked: 300 },
  ]);
});
