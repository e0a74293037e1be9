// Runs jobs in the analyst's worker, and follows their progress from a component.
import { useSignal } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { carryInputErrors } from '#core/worker-errors';
import type { Localized } from '#i18n/text';
import { explain } from '#web/kit/notices';
import type { Analyst } from './analyst.ts';

carryInputErrors();

export type Job<Result> = (analyst: Remote<Analyst>) => Promise<Result>;

export interface Work<Result> {
  /** While busy, it is still that of the job before. */
  readonly result?: Result;
  readonly problem?: Localized;
  readonly isBusy: boolean;
}

/** Work that starts on request, and stops when its component goes. Only the latest job counts. */
export function useWorker<Result>(): [Work<Result>, (job: Job<Result>) => void] {
  const work = useSignal<Work<Result>>({ isBusy: false });
  const started = useRef<{ worker: Worker; analyst: Remote<Analyst> } | undefined>(undefined);
  const jobs = useRef(0);
  const stop = (): void => {
    started.current?.worker.terminate();
    started.current = undefined;
  };
  useLayoutEffect(() => stop, []);
  const start = (job: Job<Result>): void => {
    // The work can't be interrupted, so a newer job ends the worker.
    if (work.peek().isBusy) stop();
    if (!started.current) {
      const worker = new Worker(new URL('./analyst.ts', import.meta.url), { type: 'module' });
      started.current = { worker, analyst: wrap<Analyst>(worker) };
    }
    const number = ++jobs.current;
    // A job may outlive its worker, if it is waiting for something on the page.
    const finish = (outcome: Omit<Work<Result>, 'isBusy'>): void => {
      if (number === jobs.current) work.value = { ...outcome, isBusy: false };
    };
    const fail = (error: unknown): void => finish({ problem: explain(error) });
    started.current.worker.onerror = ({ message }) => {
      stop();
      fail(new Error(message || 'The module of a worker did not load.'));
    };
    work.value = { result: work.peek().result, isBusy: true };
    job(started.current.analyst).then((result) => finish({ result }), fail);
  };
  return [work.value, start];
}

/** Work that is done again whenever one of its inputs changes. */
export function useWork<Result>(job: Job<Result>, inputs: readonly unknown[]): Work<Result> {
  const [work, start] = useWorker<Result>();
  useLayoutEffect(() => start(job), inputs);
  return work;
}
