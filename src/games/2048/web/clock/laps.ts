// How long the position of each of the latest games had been looked at when the game was left.
import * as v from 'valibot';

const KEY = 'slideclimb.laps';
const LAPS_VERSION = 1;
const MOST_LAPS = 10;

const lapsSchema = v.object({
  version: v.literal(LAPS_VERSION),
  /** In milliseconds, by a game's identity and cursor. */
  laps: v.record(v.string(), v.pipe(v.number(), v.minValue(0), v.maxValue(1e12))),
});
const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(LAPS_VERSION)) });

export function readLap(place: string): number | undefined {
  return lapsIn(readStored())[place];
}

export function writeLap(place: string, lap: number | undefined): void {
  const stored = readStored();
  if (v.is(newerSchema, stored)) return;
  const entries = Object.entries({ ...lapsIn(stored), [place]: lap })
    .filter(([, each]) => each !== undefined)
    .slice(-MOST_LAPS);
  const laps = Object.fromEntries(entries);
  try {
    if (entries.length === 0) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, JSON.stringify({ version: LAPS_VERSION, laps }));
  } catch {
    // Then the next move after a reload has no time.
  }
}

function lapsIn(stored: unknown): Record<string, number> {
  return v.is(lapsSchema, stored) ? stored.laps : {};
}

function readStored(): unknown {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? 'null');
  } catch {
    return undefined;
  }
}
