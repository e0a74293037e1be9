import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { formatBoard } from '#2048/formats/position';
import type { Engine, Session2048 } from './assistant.ts';
import type { Answer } from './hint-worker.ts';
import { messages } from './messages.ts';

/** The worker starts with the first question, so a game without hints never pays for it. */
export function openEngine(session: Session2048): Engine {
  let worker: Worker | undefined;
  return {
    async advise(board) {
      worker ??= new Worker(new URL('./hint-worker.js', import.meta.url));
      worker.postMessage(formatBoard(board));
      try {
        const { advice, trouble }: Answer = (await once(worker, 'message'))[0];
        const { language } = session;
        if (trouble) session.notice = messages[language].weakerEngine(trouble[language]);
        return advice;
      } catch (error) {
        worker = undefined;
        throw error;
      }
    },
    close: () => void worker?.terminate(),
  };
}
