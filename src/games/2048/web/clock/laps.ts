// How long the player had been looking at a position when they left the game. With that, their
// next move has its exact time.
import * as v from 'valibot';
import { storedValue } from '#web/kit/storage';

/** Far more games than anyone leaves unfinished and comes back to. So many take about 30 kB. */
const MOST_LAPS = 1000;

/** In milliseconds, by a game's identity and cursor. The oldest come first. */
const stored = storedValue(
  'laps',
  v.object({ laps: v.record(v.string(), v.pipe(v.number(), v.minValue(0), v.maxValue(1e12))) }),
);

export function readLap(position: string): number | undefined {
  return stored.read()?.laps[position];
}

/** Undefined removes the lap. Where storage refuses, the next move after a reload has no time. */
export function writeLap(position: string, lap: number | undefined): void {
  const entries = Object.entries(stored.read()?.laps ?? {}).filter(([key]) => key !== position);
  if (lap !== undefined) entries.push([position, lap]);
  const laps = Object.fromEntries(entries.slice(-MOST_LAPS));
  stored.write(entries.length > 0 ? { laps } : undefined);
}
