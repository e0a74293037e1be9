// A move is acknowledged only once it is committed, and a log is never read past a gap.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import Sqlite from 'libsql';
import pg from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../../../tests/support/command.ts';
import { startPostgres } from '../../../tests/support/postgres.ts';
import { outcome, startServer, until } from '../testing/server.ts';
import { openDatabase } from './database.ts';
import { Store } from './store.ts';

/** Takes SQLite's write lock in another process, and gives the function that frees it. */
async function lock(file) {
  const program = `globalThis.file = new (require('libsql'))(process.argv[1]);
    file.exec('begin immediate');
    console.log('locked');
    process.stdin.resume();`;
  const other = spawn(process.execPath, ['-e', program, file]);
  onTestFinished(() => void other.kill());
  await once(other.stdout, 'data');
  return async () => {
    other.stdin.end();
    await once(other, 'exit');
  };
}

/** A connection of its own sees only what the server has committed. */
function onDisk(file, query) {
  const reader = new Sqlite(file);
  onTestFinished(() => void reader.close());
  return reader.prepare(query).raw().all().flat();
}

async function startedGame(server) {
  const room = await server.create({ options: { board: 'classic' } });
  await room.start();
  return room;
}

it('commits a write that follows a different one, which gave up waiting for the lock', async () => {
  const file = join(scratchFolder(), 'rooms.sqlite');
  const { database } = await openDatabase(file);
  onTestFinished(() => database.destroy());
  const store = new Store(database);
  const append = (room) => store.append({ room, seq: 1, at: 0, body: '{}' });
  const free = await lock(file);

  const together = Promise.allSettled([append('A'), append('B')]);
  // Reading goes on while the write waits.
  await new Promise(setImmediate);
  const first = await Promise.race([together, store.countRooms()]);
  expect((await together).map(({ status }) => status)).toEqual(['rejected', 'rejected']);

  await free();
  expect(await append('C')).toBe(true);
  expect(onDisk(file, 'select room from entries')).toEqual(['C']);
  expect(first).toBe(0);
});

/** Each gives a new database, with a lock and a view of it from outside the server. */
const DATABASES = {
  async SQLite() {
    const address = join(scratchFolder(), 'rooms.sqlite');
    return { address, lock: () => lock(address), read: async (query) => onDisk(address, query) };
  },
  async PostgreSQL() {
    const { url, remove } = await startPostgres();
    onTestFinished(remove);
    const other = new pg.Client(url);
    await other.connect();
    onTestFinished(() => other.end());
    return {
      address: url,
      async lock() {
        await other.query('begin; lock table entries in exclusive mode');
        return () => other.query('commit');
      },
      read: async (text) => (await other.query({ text, rowMode: 'array' })).rows.flat(),
    };
  },
};

const entriesOf = ({ code }) => `select seq from entries where room = '${code}' order by seq`;

const loseEntry = ({ database }, { code }, seq) =>
  database.deleteFrom('entries').where('room', '=', code).where('seq', '=', seq).execute();

describe.each(Object.keys(DATABASES))('on %s', (name) => {
  it('commits every acknowledged move, once, after a lock was held too long', async () => {
    const database = await DATABASES[name]();
    const server = await startServer({ file: database.address });
    const room = await startedGame(server);
    const free = await database.lock();

    let isAcknowledged = false;
    const waiting = room.play('roll').then(() => (isAcknowledged = true));
    await until(room, () => room.connection === 'waiting');
    expect(await server.service.isHealthy()).toBe(false);
    const stored = () => database.read(entriesOf(room));
    expect([isAcknowledged, room.view.moves, await stored()]).toEqual([false, 0, [1, 2]]);

    await free();
    await waiting;
    for (let seq = 4; seq <= 6; seq++) {
      await room.play('roll');
      expect((await stored()).at(-1)).toBe(seq);
    }
    expect([room.view.moves, await stored()]).toEqual([4, [1, 2, 3, 4, 5, 6]]);
    expect(await server.service.isHealthy()).toBe(true);
  });

  it('refuses a room whose log has a gap, writes nothing into it, and serves the others', async () => {
    const { address, read } = await DATABASES[name]();
    const first = await startServer({ file: address });
    const [broken, whole] = [await startedGame(first), await startedGame(first)];
    for (let roll = 0; roll < 3; roll++) await broken.play('roll');
    await loseEntry(first, broken, 4);
    await first.stop();

    const second = await startServer({ file: address, port: first.port });
    for (const name of ['Bo', 'Cy']) {
      expect(await outcome(second.join(broken, { name, watch: true }))).toBe('room-damaged');
    }
    expect(await outcome(broken.play('roll'))).toBe('room-damaged');
    expect(await read(entriesOf(broken))).toEqual([1, 2, 3, 5]);
    expect(await outcome(whole.play('roll'))).toBe('done');
  });
});

/** Two servers on one SQLite file pass no broadcasts to each other, so `far` misses what `near` does. */
async function twoTabs() {
  const one = await startServer();
  const two = await startServer({ file: one.file });
  const near = await startedGame(one);
  const far = await two.join(near, { seat: near.seat });
  return { two, near, far };
}

it('has a client fetch an entry that it missed before it shows a later one', async () => {
  const { near, far } = await twoTabs();
  const shown = [];
  far.subscribe(({ moves }) => shown.push([moves, far.history().moves.length]));
  await near.play('roll');
  await far.play('roll');
  expect(shown.filter(([moves, length]) => moves !== length)).toEqual([]);
  expect([far.view.moves, far.history().moves[0]]).toEqual([2, near.history().moves[0]]);
});

it('stops a client at a gap that the server finds only when the client asks', async () => {
  const { two, near, far } = await twoTabs();
  await near.play('roll');
  // The second server reads the entry, and then the database loses it.
  await two.join(near, { seat: near.seat });
  await loseEntry(two, near, 3);
  const reply = await two.socket().ask({ kind: 'sync', code: far.code, seat: far.seat, since: 2 });
  expect(reply.refused?.code).toBe('room-damaged');
  expect(await outcome(far.play('roll'))).toBe('room-damaged');
  expect([far.connection, far.view.moves]).toEqual(['closed', 0]);
});
