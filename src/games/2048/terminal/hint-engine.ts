import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import { EngineClient, type StartWorker } from '#2048/coach/client';
import type { JOBS } from '#2048/coach/worker';
import { formatBoard } from '#2048/formats/position';
import { describe } from '#core/input-error';
import { playText } from '#locales/2048-terminal';
import type { Engine, Host2048 } from './assistant.ts';
import { endpointOf } from './engine/threads.ts';
import type { NodeWorker } from './hint-worker.ts';

const startThread: StartWorker = (listener, onCrash) => {
  const thread = new Worker(new URL('./hint-worker.js', import.meta.url)).on('error', onCrash);
  const RemoteWorker = wrap<typeof NodeWorker>(endpointOf(thread));
  return { remote: new RemoteWorker(listener), terminate: () => void thread.terminate() };
};

/** The thread starts with the first hint, so a game without hints never pays for it. */
export function openEngine(host: Host2048): Engine {
  const { language } = host;
  const client = new EngineClient<typeof JOBS>(startThread, {
    preparing() {},
    warn({ kind, cause }) {
      if (kind === 'fallback')
        host.notify(playText(language).weakerEngine({ cause: describe(cause, language) }));
    },
  });
  return {
    advise: (board) => client.run('advise', formatBoard(board)),
    hint: (request) => client.run('hint', request),
    close: () => client.close(),
  };
}
