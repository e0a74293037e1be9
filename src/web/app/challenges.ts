// The games that were begun as a challenge, so that Continue goes back to the challenge and not to ordinary play.
import * as v from 'valibot';
import { storedValue } from '#web/kit/storage';

const MOST_KEPT = 20;

const stored = storedValue(
  'challenges',
  v.object({
    /** The latest first. `game` is the game's identity. */
    challenges: v.array(
      v.object({ game: v.string(), address: v.pipe(v.string(), v.startsWith('#/')) }),
    ),
  }),
);

export function challengeOf(game: string | undefined): string | undefined {
  return stored.read()?.challenges.find((challenge) => challenge.game === game)?.address;
}

export function storeChallenge(game: string, address: string): void {
  const challenges = [{ game, address }, ...(stored.read()?.challenges ?? [])];
  stored.write({ challenges: challenges.slice(0, MOST_KEPT) });
}
