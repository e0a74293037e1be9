// The page's side of the engine's workers.
import { type ReadonlySignal, signal } from '@preact/signals';
import { proxy, type Remote, transfer, wrap } from 'comlink';
import type { WorkOptions } from '#2048/engine/long-work';
import type { Size } from '#2048/rules/gameboard';
import { describe, type Note } from '#core/input-error';
import type { Localized } from '#i18n/text';
import { phrase } from '#i18n/text';
import { loadNotes } from '#locales/notes';
import { engineText } from '#locales/review';
import { warn, warnOf } from '#web/kit/notices';
import { carryInputErrors } from '#web/kit/worker-errors';
import type { JobInput, JobName, JobProgress, JobResult } from './jobs.ts';
import type { Fallback, Listener, Preparation } from './progress.ts';
import type { solveToBytes } from './solve-worker.ts';
import type { EngineWorker } from './worker.ts';

export interface JobWatcher<Name extends JobName> {
  readonly onProgress?: (progress: JobProgress<Name>) => void;
  readonly onResult: (result: JobResult<Name>) => void;
  /** The player has been told already. */
  readonly onFailure?: () => void;
}

/** The worker starts with the first job, and serves the whole visit. */
class EngineClient {
  readonly #preparation = signal<Preparation>();
  readonly #solving = signal<number>();
  readonly #solves = signal(0);
  /** What the engine is busy with, while a job waits for it. */
  readonly preparation: ReadonlySignal<Preparation | undefined> = this.#preparation;
  /** The share that is done, while a solve that the player asked for runs. */
  readonly solving: ReadonlySignal<number | undefined> = this.#solving;
  /** Counts finished solves. Whatever was estimated before one is worth asking again. */
  readonly solves: ReadonlySignal<number> = this.#solves;
  readonly #progressListeners = new Map<number, ((progress: never) => void) | undefined>();
  #lastId = 0;
  #running?: { worker: Worker; remote: Promise<Remote<EngineWorker>> };
  #solver?: Worker;

  /** Queues one of the jobs in jobs.ts. Aborting the signal cancels that job alone, and rejects. */
  async run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    { onProgress, signal: wanted }: WorkOptions<JobProgress<Name>> = {},
  ): Promise<JobResult<Name>> {
    wanted?.throwIfAborted();
    const id = ++this.#lastId;
    this.#progressListeners.set(id, onProgress);
    wanted?.addEventListener('abort', () => {
      this.#progressListeners.delete(id);
      void this.#running?.remote.then((remote) => remote.cancel(id));
    });
    try {
      const result = await this.#call((remote) => remote.run(id, name, input));
      wanted?.throwIfAborted();
      return result as JobResult<Name>;
    } finally {
      this.#progressListeners.delete(id);
    }
  }

  /** `run` for an effect. It gives the function that cancels, after which nothing is heard. */
  watch<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    watcher: JobWatcher<Name>,
  ): () => void {
    const controller = new AbortController();
    const { signal: wanted } = controller;
    this.run(name, input, { onProgress: watcher.onProgress, signal: wanted }).then(
      watcher.onResult,
      (error) => {
        if (wanted.aborted) return;
        warnOf(error);
        watcher.onFailure?.();
      },
    );
    return () => controller.abort();
  }

  /** A new game or review is the time to try again for a network that couldn't be had. */
  reconsider(): void {
    void this.#running?.remote.then((remote) => remote.reconsider());
  }

  /** The solve that a player must ask for. It goes on from one game or review to the next. */
  async startSolving({ rows, columns }: Size): Promise<void> {
    const size = { rows, columns };
    const worker = new Worker(new URL('./solve-worker.ts', import.meta.url), { type: 'module' });
    this.#solver = worker;
    this.#solving.value = 0;
    const report = (done: number): void => {
      if (this.#solver === worker) this.#solving.value = done;
    };
    try {
      const solve = wrap<typeof solveToBytes>(worker);
      const bytes = await unlessBroken(worker, solve(size, proxy(report)));
      await this.#call((remote) => remote.adopt(size, transfer(bytes, [bytes.buffer])));
      this.#solves.value++;
    } catch (error) {
      warnOf(error);
    }
    if (this.#solver === worker) this.stopSolving();
  }

  stopSolving(): void {
    this.#solver?.terminate();
    this.#solver = undefined;
    this.#solving.value = undefined;
  }

  #call<T>(use: (remote: Remote<EngineWorker>) => Promise<T>): Promise<T> {
    this.#running ??= this.#start();
    return unlessBroken(this.#running.worker, this.#running.remote.then(use));
  }

  #start(): { worker: Worker; remote: Promise<Remote<EngineWorker>> } {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => {
      worker.terminate();
      this.#running = undefined;
    });
    const listener: Listener = {
      progress: (id, progress) => this.#progressListeners.get(id)?.(progress as never),
      preparing: (latest) => void (this.#preparation.value = latest),
      warn: (error) => void worded(error).then(warn),
      fellBack: (cause) => void warnOfFallback(cause),
      notKept: () => void warn(phrase(engineText, 'notKept')),
    };
    const RemoteWorker = wrap<typeof EngineWorker>(worker);
    return { worker, remote: new RemoteWorker(document.baseURI, proxy(listener)) };
  }
}

carryInputErrors();
export const engine = new EngineClient();

async function warnOfFallback(why: Fallback): Promise<void> {
  const causes = {
    unreachable: phrase(engineText, 'unreachable'),
    noWebAssembly: phrase(engineText, 'noWebAssembly'),
  };
  const cause = typeof why === 'string' ? causes[why] : await worded(why);
  warn((language) => engineText(language).fallback({ cause: cause(language) }));
}

async function worded(note: Note): Promise<Localized> {
  await loadNotes(note.topic);
  return (language) => describe(note, language);
}

/** Comlink would wait for ever on a worker that has failed. */
function unlessBroken<T>(worker: Worker, answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const fail = ({ message }: ErrorEvent): void =>
      reject(new Error(message || "The engine's module did not load."));
    worker.addEventListener('error', fail);
    answer.finally(() => worker.removeEventListener('error', fail)).then(resolve, reject);
  });
}
