// The embedded database. It runs in a thread, so that a slow disk holds up no socket or clock.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Answer, Question } from './sqlite-thread.ts';
import type { Database } from './store.ts';

/** This path holds from the source as well as from the build. */
const THREAD = new URL('../../../dist/online/server/sqlite-thread.js', import.meta.url);

/** `timeout` is how many milliseconds a query waits for another process's lock. */
export async function openSqlite(path: string, timeout: number): Promise<Database> {
  mkdirSync(dirname(path), { recursive: true });
  const thread = new Worker(THREAD, { workerData: { path, timeout }, execArgv: [] });
  const waiting = new Map<number, (answer: Omit<Answer, 'id'>) => void>();
  let count = 0;
  let crash: Answer['error'];
  thread.on('message', (answer: Answer) => waiting.get(answer.id)?.(answer));
  thread.on('error', (error) => (crash = error));
  thread.on('exit', () => {
    crash ??= { message: 'The database is closed' };
    for (const settle of waiting.values()) settle({ error: crash });
  });

  const ask = <Result>(question: Omit<Question, 'id'>): Promise<Result> =>
    new Promise((resolve, reject) => {
      const id = count++;
      waiting.set(id, ({ rows, error }) => {
        waiting.delete(id);
        if (error) reject(Object.assign(new Error(error.message), { code: error.code }));
        else resolve(rows as Result);
      });
      if (crash) waiting.get(id)?.({ error: crash });
      else thread.postMessage({ id, ...question });
    });

  return {
    dialect: 'sqlite',
    read: (sql, values) => ask({ kind: 'read', sql, values }),
    write: (sql, values) => ask({ kind: 'write', sql, values }),
    alter: (statements) => ask({ kind: 'alter', sql: statements.join(';') }),
    scrub: () => ask({ kind: 'scrub' }),
    async close() {
      await ask({ kind: 'close' }).finally(() => thread.terminate());
    },
  };
}
