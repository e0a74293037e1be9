export { coach, type GoalOption } from './coaching.ts';
export { mistakesOf } from './grading.ts';
export { type Hint, type HintReason, hint } from './hint.ts';
export { judgeAttempt } from './puzzle.ts';
export { reasonsFor } from './reasons.ts';
export {
  type Attempt,
  type BadLuck,
  type CoachedPoint,
  type Coaching,
  type CoachingProgress,
  type Fortune,
  type Grade,
  type GradedMove,
  HABITS,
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
  describeAttempt,
  describeFortune,
  describeHint,
  describeMove,
  describeReasons,
} from './sentences.ts';
export { describeHabit, describeStory } from './story.ts';
