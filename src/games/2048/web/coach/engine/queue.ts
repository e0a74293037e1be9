/** Runs jobs one after another. One that is cancelled gives up its place at once. */
export class JobQueue {
  #last: Promise<unknown> = Promise.resolve();

  /** Rejects with the signal's reason once that aborts, even if the job still waits on a download. */
  add<Result>(job: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
    const aborted = new Promise<never>((_, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
    });
    const earlier = this.#last;
    const started = earlier.then(() => {
      signal.throwIfAborted();
      return job();
    });
    const result = Promise.race([started, aborted]);
    this.#last = Promise.allSettled([earlier, result]).then(() => undefined);
    return result;
  }
}
