// What an endgame's solver uses of a machine that runs Node.
import { availableParallelism, totalmem } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { EndgamePlatform } from '../solver.ts';

export function nodePlatform(): EndgamePlatform {
  return {
    threads: availableParallelism(),
    memoryBytes: Math.min(totalmem(), process.constrainedMemory() || Infinity),
    startHelper(setup) {
      const worker = new Worker(new URL('./helper-thread.js', import.meta.url), {
        workerData: setup,
        // Some of the program's own flags, such as --input-type, would keep a worker from starting.
        execArgv: [],
      });
      // The sweep needs no helper, so it goes on without one that can't start.
      worker.on('error', () => {});
      return () => void worker.terminate();
    },
  };
}
