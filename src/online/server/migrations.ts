import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import { refuse } from '#locales/server-terminal';

type Dialect = 'sqlite' | 'postgres';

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
  };
}

export async function migrate<Tables>(db: Kysely<Tables>, dialect: Dialect): Promise<void> {
  const provider = { getMigrations: async () => migrationsFor(dialect) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return;
  const newer = error instanceof Error && /executed migration .* is missing/.test(error.message);
  throw newer ? refuse('newer-database') : error;
}
