// Turns a file's bytes into text in a worker, since finding the encoding of a large file takes seconds.
import { type Remote, wrap } from 'comlink';
import { carryInputErrors } from '#core/worker-errors';
import type { Decoder } from './decode-worker.ts';

carryInputErrors();

/** The worker is large, so it starts with a file and ends once that is read. */
export function withDecoder<Result>(
  work: (decoder: Remote<Decoder>) => Promise<Result>,
): Promise<Result> {
  const worker = new Worker(new URL('./decode-worker.ts', import.meta.url), { type: 'module' });
  const crash = new Promise<never>((_, reject) => {
    worker.addEventListener('error', ({ message }) =>
      reject(new Error(message || "The decoder's module did not load.")),
    );
  });
  return Promise.race([work(wrap<Decoder>(worker)), crash]).finally(() => worker.terminate());
}
