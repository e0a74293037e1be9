// Node's threads, called through comlink.
import { parentPort, Worker } from 'node:worker_threads';
import { type Endpoint, expose, type Remote, wrap } from 'comlink';
import nodeAdapter from 'comlink/dist/umd/node-adapter.js';

/** The adapter is CommonJS that exports the function itself, whatever its types say. */
export const endpointOf = nodeAdapter as unknown as (port: object) => Endpoint;

/** Runs `work` with `count` threads of `script`, and ends them however it turns out. */
export async function withThreads<Api, Result>(
  script: URL,
  count: number,
  work: (threads: Remote<Api>[]) => Promise<Result>,
): Promise<Result> {
  const workers = Array.from({ length: count }, () => new Worker(script));
  const crashes = workers.map(
    (worker) => new Promise<never>((_resolve, reject) => worker.once('error', reject)),
  );
  try {
    return await Promise.race([
      work(workers.map((each) => wrap<Api>(endpointOf(each)))),
      ...crashes,
    ]);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** A thread's script calls this with what it offers to the main thread. */
export function serveParent(api: object): void {
  if (parentPort) expose(api, endpointOf(parentPort));
}
