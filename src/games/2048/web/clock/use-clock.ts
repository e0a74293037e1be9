// Every game is timed. The clock setting only shows the time, and lets the player pause.
import { type ReadonlySignal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Stopwatch } from '#play/stopwatch';
import { settings } from '#web/kit/settings';
import type { Session2048 } from '../types.ts';

/** Under this key lies how long the position of each of the latest games had been looked at. */
const LAPS_KEY = 'slideclimb.laps';
const MOST_LAPS = 10;

export interface Clock {
  readonly isPaused: ReadonlySignal<boolean>;
  pause(this: void): void;
  resume(this: void): void;
}

/** The stopwatch runs while the board is in view. A clock that is shown waits to be resumed. */
export function useClock(session: Session2048): Clock {
  const clock = useMemo(() => createClock(session), [session]);
  const isShown = settings.value.clock;
  useLayoutEffect(() => {
    const follow = (): void => {
      if (document.hidden) clock.pause();
      else if (!waitsForPlayer(session.stopwatch)) clock.resume();
    };
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  }, [clock, isShown]);
  useLayoutEffect(() => {
    addEventListener('pagehide', clock.pause);
    return () => {
      removeEventListener('pagehide', clock.pause);
      clock.pause();
    };
  }, [clock]);
  return clock;
}

function waitsForPlayer(stopwatch: Stopwatch): boolean {
  return settings.peek().clock && stopwatch.isUnderWay;
}

function createClock({ stopwatch, history }: Session2048): Clock {
  const isPaused = signal(waitsForPlayer(stopwatch));
  let isRunning = false;
  const place = (): string => `${history.identity?.id} ${history.cursor}`;
  const lap = readLaps()[place()];
  if (typeof lap === 'number' && lap >= 0 && lap < 1e12) stopwatch.restore(lap);
  return {
    isPaused,
    pause() {
      if (isRunning) writeLap(place(), stopwatch.stop());
      isRunning = false;
      isPaused.value = true;
    },
    resume() {
      isRunning = true;
      isPaused.value = false;
      // It is out of date from now on. After a crash, an unknown time is truer than a short one.
      writeLap(place(), undefined);
      stopwatch.run();
    },
  };
}

function readLaps(): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(LAPS_KEY) ?? '') };
  } catch {
    return {};
  }
}

function writeLap(place: string, lap: number | undefined): void {
  const laps = Object.entries({ ...readLaps(), [place]: lap })
    .filter(([, each]) => each !== undefined)
    .slice(-MOST_LAPS);
  try {
    if (laps.length === 0) localStorage.removeItem(LAPS_KEY);
    else localStorage.setItem(LAPS_KEY, JSON.stringify(Object.fromEntries(laps)));
  } catch {
    // Then the next move after a reload has no time.
  }
}
