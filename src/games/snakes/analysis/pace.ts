import { refuse } from '#locales/analysis';
import { checkRight } from '#snakes/rules/options';

/** A family's pace: pick up the die, roll, count and move. */
const SECONDS_PER_TURN = 10;
/** To read a question out, think, and hear the answer. */
const SECONDS_PER_QUESTION = 20;
const MOST_SECONDS = 3600;

export interface Pace {
  readonly secondsPerTurn: number;
  /** What a question adds to its turn. */
  readonly secondsPerQuestion: number;
  /** The chance of a right answer. */
  readonly right: number;
}

export const PACE_NAMES = ['secondsPerTurn', 'secondsPerQuestion', 'right'] as const;

export function checkPace({ secondsPerTurn, secondsPerQuestion, right }: Partial<Pace>): Pace {
  return {
    secondsPerTurn: checkSecondsPerTurn(secondsPerTurn),
    secondsPerQuestion: checkSecondsPerQuestion(secondsPerQuestion),
    right: checkRight(right),
  };
}

function checkSecondsPerTurn(seconds: number = SECONDS_PER_TURN): number {
  if (!(seconds > 0 && seconds <= MOST_SECONDS))
    throw refuse('bad-seconds', { seconds, most: MOST_SECONDS });
  return seconds;
}

export function checkSecondsPerQuestion(seconds: number = SECONDS_PER_QUESTION): number {
  if (!(seconds >= 0 && seconds <= MOST_SECONDS))
    throw refuse('bad-question-seconds', { seconds, most: MOST_SECONDS });
  return seconds;
}
