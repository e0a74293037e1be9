// The page's use of the coach's worker: its state as signals, and its warnings as notices.
import { signal } from '@preact/signals';
import { wrap } from 'comlink';
import type { EngineListener, EngineWarning, Preparation } from '#2048/coach/advisors';
import {
  EngineClient,
  type JobInput,
  type JobProgress,
  type JobResult,
  type StartWorker,
} from '#2048/coach/client';
import type { Size } from '#2048/rules/gameboard';
import { describe } from '#core/input-error';
import { loadNotes } from '#locales/notes';
import { engineText } from '#locales/review';
import { warn, warnOf } from '#web/kit/notices';
import { forgetReviews } from './review/recent.ts';
import type { PAGE_JOBS, PageWorker } from './worker.ts';

type Jobs = typeof PAGE_JOBS;

interface JobWatcher<Name extends keyof Jobs> {
  readonly onProgress?: (progress: JobProgress<Jobs[Name]>) => void;
  readonly onResult: (result: JobResult<Jobs[Name]>) => void;
  /** The player has been told already. */
  readonly onFailure?: () => void;
}

const startWorker: StartWorker = (listener, onCrash) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', ({ message }) =>
    onCrash(new Error(message || "The engine's module did not load.")),
  );
  const RemoteWorker = wrap<typeof PageWorker>(worker);
  return {
    remote: new RemoteWorker(listener, document.baseURI),
    terminate: () => worker.terminate(),
  };
};

const preparation = signal<Preparation>();
const listener: EngineListener = {
  preparing: (latest) => void (preparation.value = latest),
  warn: (warning) => void showWarning(warning),
};

/** One worker serves the whole visit. */
class PageEngine extends EngineClient<Jobs> {
  /** What the engine is busy with, while a job waits for it. */
  readonly preparation = preparation;
  /** The share that is done, while a solve that the player asked for runs. */
  readonly solving = signal<number>();
  /** Counts finished solves. Whatever was estimated before one is worth asking again. */
  readonly solves = signal(0);
  /** Counts the new tries for a missing network. Whatever was found without it is worth asking again. */
  readonly retries = signal(0);
  /** A long solve gets a worker of its own: hints go on beside it, and ending it frees its memory. */
  readonly #solver = new EngineClient<Jobs>(startWorker, listener);
  #stopSolve?: AbortController;

  /** `run` for an effect. It gives the function that cancels, after which nothing is heard. */
  watch<Name extends keyof Jobs>(
    name: Name,
    input: JobInput<Jobs[Name]>,
    watcher: JobWatcher<Name>,
  ): () => void {
    const controller = new AbortController();
    const options = { onProgress: watcher.onProgress, signal: controller.signal };
    this.run(name, input, options).then(watcher.onResult, (error) => {
      if (controller.signal.aborted) return;
      warnOf(error);
      watcher.onFailure?.();
    });
    return () => controller.abort();
  }

  retry(): void {
    this.retryMissing();
    this.retries.value++;
  }

  /** Starts the solve that a player must ask for. It goes on from one game or review to the next. */
  async startSolving({ rows, columns }: Size): Promise<void> {
    const size = { rows, columns };
    const controller = new AbortController();
    this.#stopSolve = controller;
    this.solving.value = 0;
    const onProgress = (done: number): void => void (this.solving.value = done);
    try {
      const solution = await this.#solver.run('solve', size, {
        onProgress,
        signal: controller.signal,
      });
      await this.adopt(size, solution);
      await forgetReviews();
      this.solves.value++;
    } catch (error) {
      if (!controller.signal.aborted) warnOf(error);
    }
    if (!controller.signal.aborted) this.stopSolving();
  }

  stopSolving(): void {
    this.#solver.close();
    this.#stopSolve?.abort();
    this.solving.value = undefined;
  }
}

export const engine = new PageEngine(startWorker, listener);
addEventListener('online', () => engine.retry());

async function showWarning({ kind, cause, isMinor }: EngineWarning): Promise<void> {
  if (isMinor) return;
  await loadNotes(cause.topic);
  warn((language) => {
    const sentence = describe(cause, language);
    return kind === 'fallback' ? engineText(language).fallback({ cause: sentence }) : sentence;
  });
}
