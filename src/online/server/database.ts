// Opens the embedded SQLite or a PostgreSQL, and migrates its tables.
// Each driver is loaded only if it is used.
import { fileURLToPath } from 'node:url';
import { Kysely, type Migration, Migrator, PostgresDialect, sql } from 'kysely';
import type { Pool } from 'pg';
import type { ServerOptions } from 'socket.io';
import { printable } from '#core/input';
import { InputError } from '#core/input-error';
import { refuse } from '#locales/server-terminal';
import { type Database, StoreError } from './store.ts';

export interface OpenDatabase {
  readonly database: Database;
  /** Passes broadcasts between the processes that share the database. */
  readonly adapter?: ServerOptions['adapter'];
}

type Dialect = 'sqlite' | 'postgres';

/** Less than a client waits for its reply, so that players are told what is wrong. */
const TIMEOUT = 4000;

/** `address` is a `postgres://` URL, or the path or `file:` URL of an SQLite file. */
export async function openDatabase(address: string): Promise<OpenDatabase> {
  try {
    if (/^postgres(ql)?:\/\//i.test(address)) return await openPostgres(address);
    if (/^file:/i.test(address)) return await openSqlite(fileURLToPath(address));
    // The address is never quoted, since it may hold a password.
    if (/^[a-z][\w+-]+:/i.test(address)) throw refuse('unknown-database');
    return await openSqlite(address);
  } catch (error) {
    if (error instanceof InputError || !(error instanceof Error)) throw error;
    throw refuse('database-failed', { cause: printable(new StoreError(error).message) });
  }
}

async function openSqlite(path: string): Promise<OpenDatabase> {
  const { sqliteDialect } = await import('./sqlite.ts');
  const dialect = sqliteDialect(path, TIMEOUT);
  return { database: await migrated(new Kysely({ dialect }), 'sqlite') };
}

async function openPostgres(connectionString: string): Promise<OpenDatabase> {
  const [{ default: pg }, { createAdapter }] = await Promise.all([
    import('pg'),
    import('@socket.io/postgres-adapter'),
  ]);
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: TIMEOUT,
    query_timeout: TIMEOUT,
    keepAlive: true,
  });
  // Without handlers a dropped connection ends the process. The query that meets it reports it.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  const database = await migrated(
    new Kysely({ dialect: new PostgresDialect({ pool }) }),
    'postgres',
  );
  return { database, adapter: createAdapter(releasingDropped(pool)) };
}

async function migrated(db: Database, dialect: Dialect): Promise<Database> {
  const provider = { getMigrations: async () => migrationsFor(dialect) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return db;
  await db.destroy();
  const newer = error instanceof Error && /executed migration .* is missing/.test(error.message);
  throw newer ? refuse('newer-database') : error;
}

/** The adapter never gives back a listening client that has dropped, which would drain the pool. */
function releasingDropped(pool: Pool): Pool {
  const connect = async (): Promise<unknown> => {
    const client = await pool.connect();
    return client.once('end', () => client.release(true));
  };
  return { query: pool.query.bind(pool), connect } as Pool;
}

/**
 * Add to these, and never change one: fixtures/ holds a database of each version. On SQLite a
 * migration runs outside a transaction, so each step must be safe to repeat after a kill.
 */
function migrationsFor(dialect: Dialect): Record<string, Migration> {
  return {
    '001-entries': {
      async up(database) {
        await sql`create table if not exists entries (
          room text not null,
          seq integer not null,
          at double precision not null,
          body text not null,
          primary key (room, seq)
        )`.execute(database);
        await sql`create index if not exists rooms on entries (at, room) where seq = 1`.execute(
          database,
        );
        if (dialect === 'sqlite') return;
        // Socket.IO's adapter passes broadcasts of over 8 kB through this table.
        await sql`create table if not exists socket_io_attachments (
          id bigserial unique,
          created_at timestamptz default now(),
          payload bytea
        )`.execute(database);
      },
    },
    // No table changes, but entries may now hold marks and spare questions. An older server would
    // misread them, and this makes it refuse the database.
    '002-marked-answers': { up: async () => {} },
  };
}
