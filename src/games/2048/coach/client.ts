// The main thread's end of the coach's worker, for the page and for the terminal.
import { proxy, type Remote, transfer } from 'comlink';
import type { Size } from '#2048/rules/gameboard';
import { carryInputErrors } from '#core/worker-errors';
import type { WorkOptions } from '#play/long-work';
import type { Bytes, EngineListener } from './advisors.ts';
import type { EngineWorker, Job, WorkerListener } from './worker.ts';

export type JobInput<Of extends Job> = Parameters<Of['run']>[0];
export type JobProgress<Of extends Job> = Parameters<Parameters<Of['run']>[1]['report']>[0];
export type JobResult<Of extends Job> = Awaited<ReturnType<Of['run']>>;

export interface StartedWorker {
  readonly remote: Promise<Remote<EngineWorker>>;
  terminate(): void;
}

/** All that a platform supplies. It passes `listener` on to its worker, and reports if that dies. */
export type StartWorker = (
  listener: WorkerListener,
  onCrash: (error: Error) => void,
) => StartedWorker;

/** The worker starts with the first job, and starts again after a crash. */
export class EngineClient<Jobs extends Record<string, Job>> {
  readonly #start: StartWorker;
  readonly #listener: EngineListener;
  readonly #progressListeners = new Map<number, ((progress: never) => void) | undefined>();
  /** The calls that await an answer. Comlink would wait for ever on a worker that has died. */
  readonly #rejecters = new Set<(error: Error) => void>();
  #lastId = 0;
  #worker?: StartedWorker;

  constructor(start: StartWorker, listener: EngineListener) {
    carryInputErrors();
    this.#start = start;
    this.#listener = listener;
  }

  /** Queues a job. Aborting the signal cancels that job alone, and rejects. */
  async run<Name extends keyof Jobs & string>(
    name: Name,
    input: JobInput<Jobs[Name]>,
    { onProgress, signal }: WorkOptions<JobProgress<Jobs[Name]>> = {},
  ): Promise<JobResult<Jobs[Name]>> {
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    this.#progressListeners.set(id, onProgress);
    const cancel = (): void => {
      this.#progressListeners.delete(id);
      void this.#worker?.remote.then((remote) => remote.cancel(id));
    };
    signal?.addEventListener('abort', cancel);
    try {
      const result = await this.#call((remote) => remote.run(id, name, input));
      signal?.throwIfAborted();
      return result as JobResult<Jobs[Name]>;
    } finally {
      signal?.removeEventListener('abort', cancel);
      this.#progressListeners.delete(id);
    }
  }

  /** A new game or review is the time to try again for a network that couldn't be had. */
  retryMissing(): void {
    void this.#worker?.remote.then((remote) => remote.retryMissing());
  }

  /** Hands the worker a solution, as the `solve` job gives it. */
  adopt(size: Size, solution: Bytes): Promise<void> {
    return this.#call((remote) => remote.adopt(size, transfer(solution, [solution.buffer])));
  }

  /** Ends the worker at once, which frees its memory. Jobs that were under way never settle. */
  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#rejecters.clear();
    this.#progressListeners.clear();
  }

  #call<Result>(use: (remote: Remote<EngineWorker>) => Promise<Result>): Promise<Result> {
    this.#worker ??= this.#startWorker();
    const answer = this.#worker.remote.then(use);
    return new Promise((resolve, reject) => {
      this.#rejecters.add(reject);
      answer.finally(() => this.#rejecters.delete(reject)).then(resolve, reject);
    });
  }

  #startWorker(): StartedWorker {
    const listener: WorkerListener = {
      ...this.#listener,
      progress: (id, progress) => this.#progressListeners.get(id)?.(progress as never),
    };
    return this.#start(proxy(listener), (error) => {
      for (const reject of this.#rejecters) reject(error);
      this.close();
    });
  }
}
