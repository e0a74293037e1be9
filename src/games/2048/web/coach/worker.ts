// The script of the page's worker. It downloads the network, and caches files in the browser.
import { expose } from 'comlink';
import type { Bytes, EnginePlatform } from '#2048/coach/advisors';
import { EngineWorker, JOBS, type WorkerListener } from '#2048/coach/worker';
import { NETWORK_FILE } from '#2048/engine/advisor';
import { findChances } from '#2048/web/analysis/chances-job';
import { ENDGAME_JOBS, openEndgames } from '#2048/web/endgames/jobs';
import { carryInputErrors } from '#core/worker-errors';
import { refuse } from '#locales/review';
import { fileCache } from '#web/kit/storage';

export const PAGE_JOBS = {
  ...JOBS,
  ...ENDGAME_JOBS,
  chances: { queue: 'long', run: findChances },
} as const;

export class PageWorker extends EngineWorker {
  /** `base` is the address of the app's folder. */
  constructor(listener: WorkerListener, base: string) {
    super(PAGE_JOBS, browserPlatform(base), listener);
    openEndgames(base, listener);
  }
}

function browserPlatform(base: string): EnginePlatform {
  const urlOf = (file: string): URL => new URL(file, base);
  return {
    read: (file) => fileCache.read(urlOf(file)),
    async write(file, bytes) {
      if (!(await fileCache.write(urlOf(file), bytes))) throw refuse('engine-not-stored');
    },
    remove: (file) => fileCache.remove(urlOf(file)),
    fetchNetwork: (onProgress) => download(urlOf(NETWORK_FILE), onProgress),
  };
}

/** A connection that has been silent this long is given up, so that a hint still comes. */
const STALL_MS = 20_000;

/** `onProgress` is told the share that has come, if the host gives the file's length. */
async function download(url: URL, onProgress: (done: number) => void): Promise<Bytes> {
  const stalled = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const keepWaiting = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALL_MS);
  };
  try {
    keepWaiting();
    // Asks the host even if the browser has a copy, which may be the damaged one.
    const response = await fetch(url, { cache: 'no-cache', signal: stalled.signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const length = Number(response.headers.get('content-length'));
    let received = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        keepWaiting();
        received += chunk.length;
        if (length > 0) onProgress(Math.min(1, received / length));
        controller.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}

carryInputErrors();
expose(PageWorker);
