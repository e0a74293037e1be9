// Opens the embedded SQLite or a PostgreSQL, and migrates its tables.
// Each driver is loaded only if it is used.
import { fileURLToPath } from 'node:url';
import { printable } from '#core/input';
import { InputError } from '#core/input-error';
import { refuse } from '#locales/server-terminal';
import { type Database, StoreError } from './store.ts';

/** Less than half of what a client waits for its reply, so that players are told what is wrong. */
const TIMEOUT = 4000;

/**
 * Add to these, and never change what one does: fixtures/ holds a database of each version. A server
 * refuses a database that has a migration which it doesn't know, so one with no statements marks a
 * change to what entries hold. Every statement must be safe to repeat.
 */
const MIGRATIONS: Record<string, readonly string[]> = {
  '001-entries': [
    `create table if not exists entries (
      room text not null,
      seq integer not null,
      at double precision not null,
      body text not null,
      primary key (room, seq)
    )`,
    'create index if not exists rooms on entries (at, room) where seq = 1',
  ],
  '002-marked-answers': [],
  // Earlier versions passed large broadcasts through this table, with the names in them.
  '003-results': ['drop table if exists socket_io_attachments'],
};

/** Earlier versions look for it under this name. */
const MIGRATIONS_DONE = 'kysely_migration';

/** `address` is a `postgres://` URL, or the path or `file:` URL of an SQLite file. */
export async function openDatabase(address: string): Promise<Database> {
  let database: Database | undefined;
  try {
    database = await connect(address);
    await migrate(database);
    return database;
  } catch (error) {
    await database?.close().catch(() => {});
    if (error instanceof InputError || !(error instanceof Error)) throw error;
    throw refuse('database-failed', { cause: printable(new StoreError(error).message) });
  }
}

async function connect(address: string): Promise<Database> {
  if (/^postgres(ql)?:\/\//i.test(address)) {
    return (await import('./postgres.ts')).openPostgres(address, TIMEOUT);
  }
  const isFileUrl = /^file:/i.test(address);
  // The address is never quoted, since it may hold a password.
  if (!isFileUrl && /^[a-z][\w+-]+:/i.test(address)) throw refuse('unknown-database');
  const path = isFileUrl ? fileURLToPath(address) : address;
  return (await import('./sqlite.ts')).openSqlite(path, TIMEOUT);
}

async function migrate(database: Database): Promise<void> {
  await database.alter([
    `create table if not exists ${MIGRATIONS_DONE} (
      name varchar(255) not null primary key,
      timestamp varchar(255) not null
    )`,
  ]);
  const rows = await database.read<{ name: string }>(`select name from ${MIGRATIONS_DONE}`);
  const done = rows.map(({ name }) => name);
  if (done.some((name) => !(name in MIGRATIONS))) throw refuse('newer-database');
  for (const [name, statements] of Object.entries(MIGRATIONS)) {
    if (done.includes(name)) continue;
    const now = new Date().toISOString();
    await database.alter([
      ...statements,
      `insert into ${MIGRATIONS_DONE} values ('${name}', '${now}') on conflict do nothing`,
    ]);
  }
}
