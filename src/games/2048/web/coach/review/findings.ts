import { useSignal } from '@preact/signals';
import { proxy } from 'comlink';
import { useLayoutEffect } from 'preact/hooks';
import type { JudgedMove, ReviewProgress } from '#2048/coach/result';
import type { History2048 } from '#2048/game';
import { toRecord } from '#core/record';
import { warnOf } from '#web/kit/notices';
import { ask, cancel, reconsider } from '../engine/engine.ts';
import { solves } from '../engine/solving.ts';
import type { Verdict } from '../engine/thinker.ts';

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
    let isWanted = true;
    const update = (changes: Partial<Findings>): void => {
      if (isWanted) findings.value = { ...findings.peek(), ...changes };
    };
    const report = ({ judged, accuracy }: ReviewProgress): void =>
      update({ judged: findings.peek().judged.concat(judged), accuracy });
    findings.value = NOTHING_YET;
    reconsider();
    ask((thinker) => thinker.review(toRecord(history), proxy(report)))
      .catch(warnOf)
      .then((verdict) => update({ verdict: verdict ?? undefined, isRunning: false }), warnOf);
    return () => {
      update({ isRunning: false });
      isWanted = false;
      cancel();
    };
  }, [run.value, solves.value]);
  return {
    ...findings.value,
    stop: () => (run.value = 'stopped'),
    restart: () => (run.value = performance.now()),
  };
}
