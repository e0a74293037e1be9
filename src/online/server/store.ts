// The log of every room, in one table. Its primary key decides between processes: of two that
// write a room's next entry, one succeeds, and the other reads that entry and decides again.
import { type Kysely, sql } from 'kysely';

export interface Row {
  readonly room: string;
  readonly seq: number;
  readonly at: number;
  /** JSON. */
  readonly body: string;
}

export type Database = Kysely<{ entries: Row }>;

/** A query failed, and may succeed later. */
export class StoreError extends Error {
  override readonly name = 'StoreError';
  /** SQLite's and PostgreSQL's codes for a full disk. */
  readonly diskFull: boolean;

  constructor(cause: Error & { code?: string }) {
    super(cause.message || cause.code, { cause });
    this.diskFull = cause.code === 'SQLITE_FULL' || cause.code === '53100';
  }
}

interface Write {
  readonly row: Row;
  readonly resolve: (stored: boolean) => void;
  readonly reject: (error: unknown) => void;
}

const ROWS_IN_A_WRITE = 100;
/** A literal, because a partial index serves no query with a parameter in its place. */
const FIRST = sql.lit(1);

export class Store {
  readonly #database: Database;
  readonly #writes: Write[] = [];

  constructor(database: Database) {
    this.#database = database;
  }

  read(room: string, after: number, most: number): Promise<Row[]> {
    return orStoreError(
      this.#database
        .selectFrom('entries')
        .selectAll()
        .where('room', '=', room)
        .where('seq', '>', after)
        .orderBy('seq')
        .limit(most)
        .execute(),
    );
  }

  /**
   * Resolves once the row is on disk, or with false if its place is taken. The rows of one turn of
   * the event loop share a commit, so a slow disk makes commits larger instead of making a queue.
   */
  append(row: Row): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.#writes.push({ row, resolve, reject }) > 1) return;
      setImmediate(() => {
        while (this.#writes.length > 0) void this.#write(this.#writes.splice(0, ROWS_IN_A_WRITE));
      });
    });
  }

  async countRooms(): Promise<number> {
    const query = this.#database.selectFrom('entries').where('seq', '=', FIRST);
    const [{ rooms }] = await orStoreError(
      query.select(({ fn }) => fn.countAll().as('rooms')).execute(),
    );
    return Number(rooms);
  }

  /** The rooms in which nothing has happened since that time. */
  async idleRooms(since: number): Promise<string[]> {
    const lastChange = sql`(select at from entries where room = opening.room order by seq desc limit 1)`;
    const query = this.#database
      .selectFrom('entries as opening')
      .select('room')
      .where('seq', '=', FIRST)
      .where('at', '<', since)
      .where(lastChange, '<', since);
    return (await orStoreError(query.execute())).map(({ room }) => room);
  }

  async delete(room: string): Promise<void> {
    await orStoreError(this.#database.deleteFrom('entries').where('room', '=', room).execute());
  }

  async #write(writes: Write[]): Promise<void> {
    // Every process sorts its rows alike, so that two processes can't each hold a row that the other waits for.
    const rows = writes.map(({ row }) => row).sort((a, b) => (a.room < b.room ? -1 : 1));
    try {
      const stored = await orStoreError(
        this.#database
          .insertInto('entries')
          .values(rows)
          .onConflict((conflict) => conflict.doNothing())
          .returning(['room', 'body'])
          .execute(),
      );
      for (const { row, resolve } of writes) {
        resolve(stored.some(({ room, body }) => room === row.room && body === row.body));
      }
    } catch (error) {
      for (const { reject } of writes) reject(error);
    }
  }
}

function orStoreError<Result>(query: Promise<Result>): Promise<Result> {
  return query.catch((error: Error) => {
    throw new StoreError(error);
  });
}
