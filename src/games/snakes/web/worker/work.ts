import { useSignal } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { carryInputErrors } from '#core/worker-errors';
import type { Localized } from '#i18n/text';
import { explain } from '#web/kit/notices';
import type { Analyst } from './analyst.ts';

carryInputErrors();

export type Job<Result> = (analyst: Remote<Analyst>) => Promise<Result>;

/** One worker for one job at a time. The work can't be interrupted, so a newer job ends the worker. */
class WorkerRunner {
  #started: { worker: Worker; analyst: Remote<Analyst> } | undefined;
  #isBusy = false;

  /** Never settles if another job, or `close`, comes first. */
  run<Result>(job: Job<Result>): Promise<Result> {
    if (this.#isBusy) this.close();
    if (!this.#started) {
      const worker = new Worker(new URL('./analyst.ts', import.meta.url), { type: 'module' });
      this.#started = { worker, analyst: wrap<Analyst>(worker) };
    }
    const { worker, analyst } = this.#started;
    this.#isBusy = true;
    return new Promise((resolve, reject) => {
      worker.onerror = ({ message }) => {
        this.close();
        reject(new Error(message || 'The module of a worker did not load.'));
      };
      job(analyst)
        .finally(() => (this.#isBusy = false))
        .then(resolve, reject);
    });
  }

  close(): void {
    this.#started?.worker.terminate();
    this.#started = undefined;
  }
}

export interface Work<Result> {
  /** While busy, it is still that of the job before. */
  readonly result?: Result;
  readonly problem?: Localized;
  readonly isBusy: boolean;
}

/** Work that starts on request, and stops when its component goes. */
export function useWorker<Result>(): [Work<Result>, (job: Job<Result>) => void] {
  const runner = useMemo(() => new WorkerRunner(), []);
  const work = useSignal<Work<Result>>({ isBusy: false });
  useLayoutEffect(() => () => runner.close(), []);
  const start = (job: Job<Result>): void => {
    work.value = { result: work.peek().result, isBusy: true };
    runner.run(job).then(
      (result) => (work.value = { result, isBusy: false }),
      (error) => (work.value = { problem: explain(error), isBusy: false }),
    );
  };
  return [work.value, start];
}

/** Work that is done again whenever one of its inputs changes. */
export function useWork<Result>(job: Job<Result>, inputs: readonly unknown[]): Work<Result> {
  const [work, start] = useWorker<Result>();
  useLayoutEffect(() => start(job), inputs);
  return work;
}
