// The embedded database, as a Kysely dialect whose every write is a transaction of its own.
//
// libsql leaves a statement running after it has met another process's lock. SQLite then holds back
// the automatic commit of every later write, although each one reports success. So the lock is taken
// by BEGIN, which libsql does finish, and a write counts only once its COMMIT has returned.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import Sqlite from 'libsql';
import { LRUCache } from 'lru-cache';

/** Milliseconds between tries at a lock. SQLite's own way of waiting would freeze every room. */
const RETRY = 10;

/** `timeout` is how many milliseconds a query waits for another process's lock. */
export function sqliteDialect(path: string, timeout: number): Dialect {
  const file = new SqliteFile(path, timeout);
  const driver: Driver = {
    init: async () => {},
    acquireConnection: async () => file,
    releaseConnection: async () => {},
    beginTransaction: unsupported,
    commitTransaction: unsupported,
    rollbackTransaction: unsupported,
    destroy: async () => file.close(),
  };
  return {
    createDriver: () => driver,
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createAdapter: () => new SqliteAdapter(),
    createIntrospector: (database) => new SqliteIntrospector(database),
  };
}

class SqliteFile implements DatabaseConnection {
  readonly #file: Sqlite.Database;
  readonly #timeout: number;
  /** libsql frees a statement late, and preparing one costs more than running it. */
  readonly #statements = new LRUCache<string, Sqlite.Statement<[readonly unknown[]]>>({
    max: 200,
    memoMethod: (text) => this.#file.prepare(text),
  });
  readonly streamQuery = unsupported;

  constructor(path: string, timeout: number) {
    mkdirSync(dirname(path), { recursive: true });
    this.#timeout = timeout;
    this.#file = new Sqlite(path);
    this.#file.exec(`pragma busy_timeout = ${timeout}; pragma journal_mode = wal`);
    this.#file.exec('pragma synchronous = full; pragma busy_timeout = 0');
  }

  async executeQuery<Row>({ query, sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const run = (): Row[] => this.#statements.memo(sql).all(parameters) as Row[];
    const deadline = performance.now() + this.#timeout;
    for (;;) {
      try {
        return { rows: query.kind === 'SelectQueryNode' ? run() : this.#committed(run) };
      } catch (error) {
        const isLocked = (error as { code?: string }).code?.startsWith('SQLITE_BUSY');
        if (!isLocked || performance.now() > deadline) throw error;
        await sleep(RETRY);
      }
    }
  }

  /** Leaves everything in the one file, so that a stopped server is backed up by copying it. */
  close(): void {
    this.#file.exec(`pragma busy_timeout = ${this.#timeout}; pragma wal_checkpoint(truncate)`);
    this.#file.close();
  }

  #committed<Result>(write: () => Result): Result {
    this.#file.exec('begin immediate');
    try {
      const result = write();
      this.#file.exec('commit');
      return result;
    } catch (error) {
      // After some errors, such as a full disk, SQLite has already rolled back.
      if (this.#file.inTransaction) this.#file.exec('rollback');
      throw error;
    }
  }
}

function unsupported(): never {
  throw new Error('On SQLite each query is one transaction, and is read whole');
}
