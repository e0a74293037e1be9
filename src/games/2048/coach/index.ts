export { coach } from './coaching.ts';
export type { CoachOptions } from './game.ts';
export type { GoalOption } from './goal.ts';
export { type Hint, hint } from './hint.ts';
export { type HintReason, reasonsFor } from './reasons.ts';
export {
  type Coaching,
  type Grade,
  type GradedMove,
  type Habit,
  type JudgedMove,
  REVIEW_VERSION,
  type Reason,
  type Review,
  type ReviewProgress,
  type TurningPoint,
} from './result.ts';
export { type ReviewOptions, review } from './review.ts';
export {
  describeHabit,
  describeHint,
  describeLuck,
  describeMove,
  describeReasons,
  describeStory,
} from './sentences.ts';
