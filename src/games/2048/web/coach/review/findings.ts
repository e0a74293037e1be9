import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { JudgedMove } from '#2048/coach/result';
import type { History2048 } from '#2048/game';
import { toRecord } from '#core/record';
import { engine } from '../engine/client.ts';
import type { Verdict } from '../engine/jobs.ts';

/** A review as far as it has come. */
export interface Findings {
  readonly judged: readonly JudgedMove[];
  readonly accuracy?: number;
  /** Present once every move is judged. */
  readonly verdict?: Verdict;
  readonly isRunning: boolean;
}

export interface Reviewing extends Findings {
  readonly stop: () => void;
  readonly restart: () => void;
}

const NOTHING_YET: Findings = { judged: [], isRunning: true };

/** Reviews a game in the worker for as long as its component is shown. */
export function useReviewing(history: History2048): Reviewing {
  const findings = useSignal(NOTHING_YET);
  const run = useSignal<'stopped' | number>(0);
  useLayoutEffect(() => {
    if (run.value === 'stopped') return undefined;
    const update = (changes: Partial<Findings>): void => {
      findings.value = { ...findings.peek(), ...changes };
    };
    findings.value = NOTHING_YET;
    engine.reconsider();
    const cancel = engine.watch('review', toRecord(history), {
      onProgress: ({ judged, accuracy }) =>
        update({ judged: findings.peek().judged.concat(judged), accuracy }),
      onResult: (verdict) => update({ verdict, isRunning: false }),
      onFailure: () => update({ isRunning: false }),
    });
    return () => {
      cancel();
      update({ isRunning: false });
    };
  }, [run.value, engine.solves.value]);
  return {
    ...findings.value,
    stop: () => (run.value = 'stopped'),
    restart: () => (run.value = performance.now()),
  };
}
