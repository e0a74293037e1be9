/** Work that takes long: it yields its progress often, and whoever drives it may stop there. */
export type LongWork<Progress, Result> = Generator<Progress, Result, void>;

export interface WorkOptions<Progress> {
  readonly onProgress?: (progress: Progress) => void;
  /** Aborting rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

const SLICE_MS = 50;

export function finishNow<Result>(work: LongWork<unknown, Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Pauses between slices, since a busy worker or process hears no message, key or signal. */
export async function finishInSlices<Progress, Result>(
  work: LongWork<Progress, Result>,
  { onProgress, signal }: WorkOptions<Progress> = {},
): Promise<Result> {
  let pauseAt = performance.now() + SLICE_MS;
  for (;;) {
    signal?.throwIfAborted();
    const step = work.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
    if (performance.now() >= pauseAt) {
      await new Promise((resume) => setTimeout(resume));
      pauseAt = performance.now() + SLICE_MS;
    }
  }
}
