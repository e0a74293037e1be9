// Apart from the rest of the coach, since the command checks `--goal` before it loads any of that.
import { isTileValue } from '#2048/rules/board';
import { badArgument } from '#core/input';
import { refuse } from '#locales/coach';

export interface GoalOption {
  /** The tile that the chances are of. By default the coach chooses one that suits the game. */
  readonly goal?: number;
}

const SMALLEST_GOAL = 4;

export function checkGoal(goal: number): number {
  if (typeof goal !== 'number') throw badArgument('goal', '2048', goal);
  if (!isTileValue(goal) || goal < SMALLEST_GOAL) throw refuse('bad-goal', { goal });
  return goal;
}
