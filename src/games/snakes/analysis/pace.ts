import { refuse } from '#locales/analysis';
/** A family's pace: pick up the die, roll, count and move. */
export const SECONDS_PER_TURN = 10;
const MOST_SECONDS = 3600;

export function checkSecondsPerTurn(seconds: number = SECONDS_PER_TURN): number {
  if (!(seconds > 0 && seconds <= MOST_SECONDS))
    throw refuse('bad-seconds', { seconds, most: MOST_SECONDS });
  return seconds;
}
