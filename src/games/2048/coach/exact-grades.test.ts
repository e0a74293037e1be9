import { expect, it } from 'vitest';
import { gradeMove } from '#2048/endgame/grades';
import { ExactGrades } from './exact-grades.ts';

const fatal = { within: 2, risk: 0.4, safer: 'right', saferRisk: 0.1 };
const MOVES = [
  { move: 1, played: 'left', best: 'right', grade: 'mistake', fatal },
  { move: 2, played: 'left', best: 'left', grade: 'best' },
  { move: 3, played: 'left', best: 'down', grade: 'mistake' },
  { move: 4, played: 'left', best: 'up', grade: 'blunder' },
];
const exact = new ExactGrades([
  {
    moves: [
      { left: 0.56, right: 0.07 },
      { left: 0.68, up: 0.71, right: 0.709 },
      { left: 0.5, up: 0.2 },
    ].map((chances, index) => ({ move: index + 1, ...gradeMove(chances, 'left') })),
  },
]);

it('overrules an estimate either way, but not advice to shift the large tiles', () => {
  expect(MOVES.map((move) => exact.regrade(move))).toEqual([
    { move: 1, played: 'left', best: 'left', grade: 'best', alsoGood: [] },
    { move: 2, played: 'left', best: 'up', grade: 'mistake', alsoGood: ['right'] },
    MOVES[2],
    MOVES[3],
  ]);
});

it('counts the exact grades, and no longer blames the end on a perfect move', () => {
  const review = { ending: MOVES[0], turningPoints: [MOVES[0], MOVES[3]] };
  expect(exact.correct(review, MOVES)).toMatchObject({
    ending: undefined,
    turningPoints: [MOVES[3]],
    counts: { best: 1, mistake: 2, blunder: 1 },
    accuracy: 25,
  });
});
