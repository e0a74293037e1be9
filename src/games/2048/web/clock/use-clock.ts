// Every game is timed. The clock setting only shows the time, and lets the player pause.
import { type ReadonlySignal, signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Stopwatch } from '#play/stopwatch';
import { settings } from '#web/kit/settings';
import type { Session2048 } from '../types.ts';
import { readLap, writeLap } from './laps.ts';

export interface Clock {
  readonly isPaused: ReadonlySignal<boolean>;
  pause(this: void): void;
  resume(this: void): void;
}

/** The stopwatch runs while the board is in view. If it is shown, the player resumes it. */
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
  const lapKey = (): string => `${history.identity?.id} ${history.cursor}`;
  const lap = readLap(lapKey());
  if (lap !== undefined) stopwatch.restore(lap);
  return {
    isPaused,
    pause() {
      if (isRunning) {
        const stopped = stopwatch.stop();
        // Games that were never played must not push the others out of the list.
        if (history.moves.length > 0) writeLap(lapKey(), stopped);
      }
      isRunning = false;
      isPaused.value = true;
    },
    resume() {
      isRunning = true;
      isPaused.value = false;
      // The stored lap is now out of date. After a crash, no time is better than too short a one.
      writeLap(lapKey(), undefined);
      stopwatch.run();
    },
  };
}
