// The log of every room, in one table. Its primary key decides between processes: of two that
// write a room's next entry, one succeeds, and the other reads that entry and decides again.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Stamp } from '../state.ts';

/** Each call is one transaction. A query names its values `$1`, `$2` and so on. */
export interface Database {
  readonly dialect: 'sqlite' | 'postgres';
  read<Result>(sql: string, values?: readonly unknown[]): Promise<Result[]>;
  /** Resolves once it is committed. */
  write<Result>(sql: string, values?: readonly unknown[]): Promise<Result[]>;
  /** Changes the tables, while no other process does. */
  alter(statements: readonly string[]): Promise<void>;
  /** Clears from the disk what has been overwritten or deleted, as far as the database can. */
  scrub(): Promise<void>;
  /** Reaches the other processes that share the database. */
  readonly channel?: Channel;
  close(): Promise<void>;
}

export interface Channel {
  readonly isListening: boolean;
  /** Is given every process's messages, this one's too. */
  onMessage: (text: string) => void;
  /** Is called after each break, in which messages may have been missed. */
  onListening: () => void;
  /** Up to 8,000 bytes. */
  publish(text: string): void;
}

export interface Row extends Stamp {
  /** JSON. */
  readonly body: string;
}

/** SQLite's, PostgreSQL's and the text decoder's codes for data that can't be read. */
const DAMAGE = /^(SQLITE_CORRUPT|XX00[12]|22021|ERR_ENCODING)/;

export class StoreError extends Error {
  override readonly name = 'StoreError';
  /** The rows that were asked for are damaged. Otherwise the database has failed, and may come back. */
  readonly isDamage: boolean;
  readonly isDiskFull: boolean;

  constructor(cause: Error & { code?: string }, isDamage = DAMAGE.test(cause.code ?? '')) {
    super(cause.message || cause.code, { cause });
    this.isDamage = isDamage;
    this.isDiskFull = cause.code === 'SQLITE_FULL' || cause.code === '53100';
  }
}

interface Write {
  readonly room: string;
  readonly row: Row;
  readonly previousAt: number;
  readonly resolve: (stored: boolean) => void;
  readonly reject: (error: unknown) => void;
}

const ROWS_IN_A_WRITE = 500;
const DELETE_ROOM = 'delete from entries where room = $1';

export class Store {
  /** Is told of the rooms that each write has changed. */
  onWrite = (_rooms: readonly string[]): void => {};
  readonly #database: Database;
  readonly #writes: Write[] = [];
  readonly #appendSql: string;
  #wroteAt = -Infinity;
  #turn: Promise<void> | undefined;
  #probe: Promise<void> | undefined;

  constructor(database: Database) {
    this.#database = database;
    this.#appendSql = `
      insert into entries
      select value->>0, cast(value->>1 as integer), cast(value->>2 as double precision), value->>3
      from ${database.dialect === 'sqlite' ? 'json_each' : 'json_array_elements'}($1)
      where cast(value->>1 as integer) = 1 or exists (
        select 1 from entries
        where room = value->>0 and seq = cast(value->>1 as integer) - 1
          and at = cast(value->>4 as double precision))
      on conflict do nothing
      returning room`;
  }

  read(room: string, from: number, most: number): Promise<Row[]> {
    const sql = `
      select cast(seq as integer) as seq, cast(at as double precision) as at, ${this.#text('body')}
      from entries where room = $1 and entries.seq >= $2 order by entries.seq limit $3`;
    return orStoreError(this.#database.read(sql, [room, from, most]));
  }

  /**
   * Resolves for all who wait at once, when `pause` milliseconds have passed since the last write.
   * What they then append shares one commit.
   */
  turn(pause: number): Promise<void> | undefined {
    const wait = this.#wroteAt + pause - performance.now();
    if (wait >= 1) this.#turn ??= sleep(wait).then(() => (this.#turn = undefined));
    return this.#turn;
  }

  /**
   * Resolves once the row is on disk. Gives false if its place is taken, or if the row before it is
   * not the one of the time `previousAt`, as after a restore.
   */
  append(room: string, row: Row, previousAt = 0): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.#writes.push({ room, row, previousAt, resolve, reject }) > 1) return;
      setImmediate(() => {
        this.#wroteAt = performance.now();
        while (this.#writes.length > 0) void this.#write(this.#writes.splice(0, ROWS_IN_A_WRITE));
      });
    });
  }

  /** False if another process has rewritten the row since it was read. */
  async rewrite(room: string, { seq, body }: Row, newBody: string): Promise<boolean> {
    const sql =
      'update entries set body = $4 where room = $1 and seq = $2 and body = $3 returning 1';
    return (await orStoreError(this.#database.write(sql, [room, seq, body, newBody]))).length > 0;
  }

  async delete(room: string): Promise<void> {
    await orStoreError(this.#database.write(DELETE_ROOM, [room]));
    this.onWrite([room]);
  }

  scrub(): Promise<void> {
    return orStoreError(this.#database.scrub());
  }

  /** Stores a row as a new room would, and deletes it. Any failure is the whole database's. */
  probe(): Promise<void> {
    const write = async (): Promise<void> => {
      await this.#database.write(this.#appendSql, [JSON.stringify([['', 1, Date.now(), '', 0]])]);
      await this.#database.write(DELETE_ROOM, ['']);
    };
    this.#probe ??= write()
      .catch((error: Error) => Promise.reject(new StoreError(error, false)))
      .finally(() => (this.#probe = undefined));
    return this.#probe;
  }

  async countRooms(): Promise<number> {
    const sql = 'select count(*) as rooms from entries where seq = 1';
    const [{ rooms }] = await orStoreError(this.#database.read<{ rooms: unknown }>(sql));
    return Number(rooms);
  }

  async roomsMadeBefore(time: number): Promise<string[]> {
    const sql = `select ${this.#text('room')} from entries where seq = 1 and at < $1`;
    const rows = await orStoreError(this.#database.read<{ room: string }>(sql, [time]));
    return rows.map(({ room }) => room);
  }

  async lastChange(room: string): Promise<number> {
    const sql = `select cast(at as double precision) as at from entries where room = $1 order by seq desc limit 1`;
    const [last] = await orStoreError(this.#database.read<Stamp>(sql, [room]));
    return last?.at ?? 0;
  }

  /** sqlite-thread.ts says why text is read from SQLite as a blob. */
  #text(column: string): string {
    return this.#database.dialect === 'sqlite' ? `cast(${column} as blob) as ${column}` : column;
  }

  async #write(writes: Write[]): Promise<void> {
    // Every process sorts its rows alike, so that two processes can't each hold a row that the other waits for.
    const rows = writes
      .sort((first, second) => (first.room < second.room ? -1 : 1))
      .map(({ room, row, previousAt }) => [room, row.seq, row.at, row.body, previousAt]);
    try {
      const stored = await orStoreError(
        this.#database.write<{ room: string }>(this.#appendSql, [JSON.stringify(rows)]),
      );
      const rooms = new Set(stored.map(({ room }) => room));
      if (rooms.size > 0) this.onWrite([...rooms]);
      for (const { room, resolve } of writes) resolve(rooms.has(room));
    } catch (error) {
      await this.#fail(writes, error as StoreError);
    }
  }

  async #fail(writes: readonly Write[], error: StoreError): Promise<void> {
    // Damage where every room writes, as at the table's end, is no one room's.
    const failure = error.isDamage ? await this.probe().catch((whole: StoreError) => whole) : error;
    for (const write of writes) {
      // One room's damage must not fail the rooms that shared its commit.
      if (!failure && writes.length > 1) void this.#write([write]);
      else write.reject(failure ?? error);
    }
  }
}

function orStoreError<Result>(query: Promise<Result>): Promise<Result> {
  return query.catch((error: Error) => {
    throw new StoreError(error);
  });
}
