import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { formatBoard } from '#2048/formats/position';
import { playText } from '#locales/2048-terminal';
import type { Engine, Host2048 } from './assistant.ts';
import type { Answer, Question } from './hint-worker.ts';

/** The worker starts with the first question, so a game without hints never pays for it. */
export function openEngine(host: Host2048): Engine {
  const { language } = host;
  let worker: Worker | undefined;
  async function ask<Result>(question: Question): Promise<Result> {
    worker ??= new Worker(new URL('./hint-worker.js', import.meta.url), { workerData: language });
    worker.postMessage(question);
    try {
      const { advice, trouble }: Answer<Result> = (await once(worker, 'message'))[0];
      if (trouble) host.notify(playText(language).weakerEngine({ cause: trouble }));
      return advice;
    } catch (error) {
      worker = undefined;
      throw error;
    }
  }
  return {
    advise: (board) => ask(formatBoard(board)),
    hint: ask,
    close: () => void worker?.terminate(),
  };
}
