import { isTileValue } from '#2048/rules/board';
import { badArgument } from '#core/arguments';
import { refuse } from '#locales/coach';

const SMALLEST_GOAL = 4;

export function checkGoal(goal: number): number {
  if (typeof goal !== 'number') throw badArgument('goal', '2048', goal);
  if (!isTileValue(goal) || goal < SMALLEST_GOAL) throw refuse('bad-goal', { goal });
  return goal;
}
