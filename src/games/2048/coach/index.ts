export { judgeAttempt } from './puzzle.ts';
export { reasonsFor } from './reasons.ts';
export type {
  Attempt,
  Fortune,
  Grade,
  JudgedMove,
  Reason,
  Review,
  ReviewProgress,
  TurningPoint,
} from './result.ts';
export { mistakesOf, review } from './review.ts';
export { describeAttempt, describeFortune, describeMove, describeReasons } from './sentences.ts';
