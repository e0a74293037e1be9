// The thread that holds the SQLite file. It works around two faults of libsql.
//
// libsql leaves a statement running after it has met another process's lock. SQLite then holds back
// the automatic commit of every later write, although each one reports success. So the lock is taken
// by BEGIN, which libsql does finish, and a write counts only once its COMMIT has returned.
//
// libsql also aborts the process over text that isn't UTF-8. So queries cast stored text to blobs,
// which are decoded here.
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'libsql';

export interface Question {
  readonly id: number;
  readonly kind: 'read' | 'write' | 'alter' | 'scrub' | 'close';
  readonly sql?: string;
  readonly values?: readonly unknown[];
}

export interface Answer {
  readonly id: number;
  readonly rows?: unknown;
  readonly error?: { readonly message: string; readonly code?: string };
}

/** Milliseconds between tries at a lock. SQLite's own way of waiting would hold up the reads too. */
const RETRY = 10;
const SCRUB_RETRY = 1000;

const { path, timeout }: { path: string; timeout: number } = workerData;
const file = new Sqlite(path);
file.exec(`pragma busy_timeout = ${timeout}; pragma journal_mode = wal`);
file.exec('pragma synchronous = full; pragma secure_delete = on; pragma busy_timeout = 0');

const statements = new Map<string, Sqlite.Statement<[readonly unknown[]]>>();
const decoder = new TextDecoder('utf-8', { fatal: true });
const { ino: fileId } = statSync(path);
let scrubTimer: NodeJS.Timeout | undefined;
// A kill may have come before the last one.
scrub();

parentPort?.on('message', ({ id, ...question }: Question) => {
  whenUnlocked(() => run(question)).then(
    (rows) => parentPort?.postMessage({ id, rows }),
    ({ message, code }: Required<Answer>['error']) =>
      parentPort?.postMessage({ id, error: { message, code } }),
  );
});

function run({ kind, sql = '', values = [] }: Omit<Question, 'id'>): unknown {
  switch (kind) {
    case 'read':
      return query(sql, values);
    case 'write':
      return committed(() => query(sql, values));
    case 'alter':
      return committed(() => void file.exec(sql));
    case 'scrub':
      return scrub();
    case 'close':
      return close();
  }
}

async function whenUnlocked(work: () => unknown): Promise<unknown> {
  const deadline = performance.now() + timeout;
  for (;;) {
    try {
      return work();
    } catch (error) {
      const isLocked = (error as { code?: string }).code?.startsWith('SQLITE_BUSY');
      if (!isLocked || performance.now() > deadline) throw error;
      await sleep(RETRY);
    }
  }
}

function query(sql: string, values: readonly unknown[]): Record<string, unknown>[] {
  const statement = statements.get(sql) ?? file.prepare(sql.replaceAll('$', '?'));
  statements.set(sql, statement);
  const rows = statement.all(values) as Record<string, unknown>[];
  for (const row of rows) {
    for (const [column, value] of Object.entries(row)) {
      if (value instanceof ArrayBuffer) row[column] = decoder.decode(value);
    }
  }
  return rows;
}

function committed(write: () => unknown): unknown {
  // SQLite would go on writing to a file that nobody can open again.
  if (statSync(path, { throwIfNoEntry: false })?.ino !== fileId) {
    throw new Error('the file was deleted or replaced while the server ran');
  }
  file.exec('begin immediate');
  try {
    const result = write();
    file.exec('commit');
    return result;
  } catch (error) {
    // After some errors, such as a full disk, SQLite has already rolled back.
    if (file.inTransaction) file.exec('rollback');
    throw error;
  }
}

/** Moves everything into the one file, and empties the log beside it. False if another process is in the way. */
function checkpoint(): boolean {
  return query('pragma wal_checkpoint(truncate)', [])[0].busy === 0;
}

/** The log beside the file still holds what has been overwritten, until it is emptied. */
function scrub(): void {
  clearTimeout(scrubTimer);
  try {
    if (checkpoint()) return;
  } catch {
    // A full disk is reported by the next write.
  }
  scrubTimer = setTimeout(scrub, SCRUB_RETRY);
}

function close(): void {
  clearTimeout(scrubTimer);
  file.exec(`pragma busy_timeout = ${timeout / 2}`);
  const isWhole = checkpoint();
  file.close();
  if (!isWhole) throw new Error('another program is using the file');
}
