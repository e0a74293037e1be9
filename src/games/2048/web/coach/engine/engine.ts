// The page's side of the worker. It starts with the first question and serves the whole visit.

import { signal } from '@preact/signals';
import { proxy, type Remote, wrap } from 'comlink';
import { phrase } from '#i18n/text';
import { engineText } from '#locales/review';
import { warn, warnOf } from '#web/kit/notices';
import { type PackedError, unpackError } from '#web/kit/worker-errors';
import type { Listener, Preparation } from './news.ts';
import type { Thinker } from './thinker.ts';

/** What the engine is busy with, while a question waits for it. */
export const preparation = signal<Preparation>();

const listener: Listener = {
  preparing: (latest) => void (preparation.value = latest),
  warn: (error) => void unpackError(error).then(warnOf),
  fellBack: (cause) => void warnOfFallback(cause),
  notKept: () => void warn(phrase(engineText, 'notKept')),
};

async function warnOfFallback(packed?: PackedError): Promise<void> {
  const cause = packed ? (await unpackError(packed)).text : phrase(engineText, 'unreachable');
  warn((language) => engineText(language).fallback({ cause: cause(language) }));
}

let running: { worker: Worker; thinker: Promise<Remote<Thinker>> } | undefined;

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL('./thinker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', () => {
    worker.terminate();
    running = undefined;
  });
  const RemoteThinker = wrap<typeof Thinker>(worker);
  return { worker, thinker: new RemoteThinker(document.baseURI, proxy(listener)) };
}

export function ask<T>(question: (thinker: Remote<Thinker>) => Promise<T>): Promise<T> {
  running ??= start();
  return unlessBroken(running.worker, running.thinker.then(question));
}

/** Drops the question in hand. */
export function cancel(): void {
  void running?.thinker.then((thinker) => thinker.cancel());
}

/** A new game or review is the time to try again for a network that couldn't be had. */
export function reconsider(): void {
  void running?.thinker.then((thinker) => thinker.reconsider());
}

/** Comlink would wait for ever on a worker that has failed. */
export function unlessBroken<T>(worker: Worker, answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const fail = ({ message }: ErrorEvent): void =>
      reject(new Error(message || "The engine's module did not load."));
    worker.addEventListener('error', fail);
    answer.finally(() => worker.removeEventListener('error', fail)).then(resolve, reject);
  });
}
