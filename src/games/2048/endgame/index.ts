// `slideclimb/2048/endgame` in a browser. Node gets node/index.ts, with the same names.
import { type EndgamePlatform, EndgameSolver } from './solver.ts';

export { gradeEndgames } from './stretches.ts';

/** A browser tells its memory only roughly, if at all, and ends a tab long before it is all used. */
const SHARE_OF_MEMORY = 0.5;

/** Without a `store`, it keeps what it solves in memory. */
export function createSolver(options: Partial<EndgamePlatform> = {}): EndgameSolver {
  const { hardwareConcurrency, deviceMemory = Infinity } = navigator as Navigator & {
    deviceMemory?: number;
  };
  // Threads share memory only on an isolated page, and in WebKitGTK not even there. Only a worker may
  // wait for another.
  const canShare =
    globalThis.crossOriginIsolated &&
    'SharedArrayBuffer' in globalThis &&
    typeof document === 'undefined';
  return new EndgameSolver({
    memoryBytes: SHARE_OF_MEMORY * deviceMemory * 2 ** 30,
    startHelper(setup) {
      const worker = new Worker(new URL('./browser-thread.js', import.meta.url), {
        type: 'module',
      });
      worker.postMessage(setup);
      return () => worker.terminate();
    },
    ...options,
    threads: canShare ? (options.threads ?? hardwareConcurrency) : 1,
  });
}
