// The review for a player: what each move did to their own chance of the goal.
import type { LongWork } from '#2048/engine/long-work';
import type { History2048 } from '#2048/game';
import { largestTile } from '#2048/rules/board';
import { checkOptionNames } from '#core/arguments';
import { checkGame2048 } from './game.ts';
import { checkGoal } from './goal.ts';
import type { Coaching, CoachingProgress } from './result.ts';
import { studyOf } from './study.ts';

export interface GoalOption {
  /** The tile that the chances are of. By default, twice the game's largest. */
  readonly goal?: number;
}

/**
 * Reviews a game for its player, with no engine. It gives undefined where no stand-in plays as well
 * as they did, or the game is too long to play out. The same game always gets the same review.
 *
 * @example
 * const coaching = finishNow(coach(history, { goal: 2048 }));
 * if (coaching) console.log(describeStory(coaching, 'en').join(' '));
 */
export function* coach(
  history: History2048,
  options: GoalOption = {},
): LongWork<CoachingProgress, Coaching | undefined> {
  const study = yield* studyOf(history, goalOf(history, options));
  return study && (yield* study.coaching());
}

export function goalOf(history: History2048, options: GoalOption): number {
  const { board } = checkGame2048(history).state;
  const { goal } = checkOptionNames(options, ['goal']);
  return goal === undefined ? 2 * largestTile(board) : checkGoal(goal);
}
