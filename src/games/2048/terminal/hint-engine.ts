import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { formatBoard } from '../formats/position.ts';
import type { Engine } from './assistant.ts';

/** The worker starts with the first question, so a game without hints never pays for it. */
export function openEngine(): Engine {
  let worker: Worker | undefined;
  return {
    async advise(board) {
      worker ??= new Worker(new URL('./hint-worker.js', import.meta.url));
      worker.postMessage(formatBoard(board));
      try {
        const [advice] = await once(worker, 'message');
        return advice;
      } catch (error) {
        worker = undefined;
        throw error;
      }
    },
    close: () => void worker?.terminate(),
  };
}
