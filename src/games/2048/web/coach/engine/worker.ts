// The engine's worker. It keeps the loaded engines, and runs the page's jobs.
import { expose } from 'comlink';
import type { Advisor } from '#2048/engine/advisor';
import { finishInSlices } from '#2048/engine/long-work';
import { ExactAdvisor } from '#2048/engine/solver/exact-advisor';
import type { Board } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { carryInputErrors } from '#web/kit/worker-errors';
import { Advisors } from './advisors.ts';
import { JOBS, type JobName, type JobTools } from './jobs.ts';
import { eachPercent, type Listener } from './progress.ts';
import { JobQueue } from './queue.ts';

/** A shorter wait than this is not worth showing. */
const PATIENCE_MS = 400;

export class EngineWorker {
  readonly #advisors: Advisors;
  readonly #listener: Listener;
  readonly #queues = { quick: new JobQueue(), long: new JobQueue() };
  readonly #jobs = new Map<number, AbortController>();

  /** `base` is the address of the app's folder. */
  constructor(base: string, listener: Listener) {
    this.#advisors = new Advisors(base, listener);
    this.#listener = listener;
  }

  async run(id: number, name: JobName, input: unknown): Promise<unknown> {
    const controller = new AbortController();
    const { signal } = controller;
    this.#jobs.set(id, controller);
    let delivery: unknown;
    const tools: JobTools<unknown> = {
      signal,
      report: (progress) => void (delivery = this.#listener.progress(id, progress)),
      advisorFor: (board) => this.#advisorFor(board, signal),
    };
    try {
      const { queue, run } = JOBS[name];
      const result = await this.#queues[queue].add<unknown>(
        () => run(input as never, tools),
        signal,
      );
      // Progress travels on a channel of its own, and the result must not overtake it.
      await delivery;
      return result;
    } finally {
      this.#jobs.delete(id);
    }
  }

  cancel(id: number): void {
    this.#jobs.get(id)?.abort();
  }

  reconsider(): void {
    this.#advisors.reconsider();
  }

  adopt(size: Size, solution: Uint8Array<ArrayBuffer>): Promise<void> {
    return this.#advisors.adopt(size, solution);
  }

  async #advisorFor(board: Board, signal: AbortSignal): Promise<Advisor> {
    const advisor = await this.#advisors.for(board);
    signal.throwIfAborted();
    if (!(advisor instanceof ExactAdvisor)) return advisor;
    // A set-up position may lie outside the solution, and then takes as long as solving did.
    const showAt = performance.now() + PATIENCE_MS;
    const onProgress = eachPercent((done) => {
      if (performance.now() > showAt) this.#listener.preparing({ task: 'solve', done });
    });
    try {
      await finishInSlices(advisor.ponder(board), { onProgress, signal });
      return advisor;
    } finally {
      this.#listener.preparing();
    }
  }
}

carryInputErrors();
expose(EngineWorker);
