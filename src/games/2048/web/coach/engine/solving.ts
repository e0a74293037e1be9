// The solve that a player must ask for. It goes on from one game or review to the next.
import { signal } from '@preact/signals';
import { proxy, transfer, wrap } from 'comlink';
import type { Size } from '#2048/rules/gameboard';
import { warnOf } from '#web/kit/notices';
import { ask, unlessBroken } from './engine.ts';
import type { solveToBytes } from './solver.ts';

/** The share that is done, while a solve runs. */
export const solving = signal<number>();
/** Counts finished solves. Whatever was estimated before one is worth asking again. */
export const solves = signal(0);

let current: Worker | undefined;

export async function startSolving({ rows, columns }: Size): Promise<void> {
  const size = { rows, columns };
  const worker = new Worker(new URL('./solver.ts', import.meta.url), { type: 'module' });
  current = worker;
  solving.value = 0;
  const report = (done: number): void => {
    if (current === worker) solving.value = done;
  };
  try {
    const solve = wrap<typeof solveToBytes>(worker);
    const bytes = await unlessBroken(worker, solve(size, proxy(report)));
    await ask((thinker) => thinker.adopt(size, transfer(bytes, [bytes.buffer])));
    solves.value++;
  } catch (error) {
    warnOf(error);
  }
  if (current === worker) stopSolving();
}

export function stopSolving(): void {
  current?.terminate();
  current = undefined;
  solving.value = undefined;
}
