/** Work that takes long. It yields its progress often, and the caller may stop it at any yield. */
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

/** Pauses between slices, so that the worker or process can handle messages, keys and signals. */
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

/** The same work, with each report of its progress converted. */
export function* mapProgress<From, To, Result>(
  work: LongWork<From, Result>,
  convert: (progress: From) => To,
): LongWork<To, Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield convert(step.value);
  }
}
