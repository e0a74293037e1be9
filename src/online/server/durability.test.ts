// A move is acknowledged only once it is committed, and a log is never read past a gap.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import pg from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../../../tests/support/command.ts';
import { startPostgres } from '../../../tests/support/postgres.ts';
import { GRACE_PERIOD } from '../limits.ts';
import { outcome, slideOn, startServer, until, wait } from '../testing/server.ts';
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
  const database = await openDatabase(file);
  onTestFinished(() => database.close());
  const store = new Store(database);
  const append = (room) => store.append(room, { seq: 1, at: 0, body: '{}' });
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
  database.write('delete from entries where room = $1 and seq = $2', [code, seq]);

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

  it('is not healthy while the table is locked, even with nobody playing', async () => {
    const database = await DATABASES[name]();
    const { service } = await startServer({ file: database.address });
    const free = await database.lock();
    expect(await service.isHealthy()).toBe(false);
    await free();
  });

  it('counts the moves that arrived in time, although a lock outlasted the race', async () => {
    const database = await DATABASES[name]();
    const server = await startServer({ file: database.address });
    const ann = await server.create({ game: '2048', race: { kind: 'timed', seconds: 600 } });
    await ann.start();
    const free = await database.lock();
    const stored = [slideOn(ann, 1), slideOn(ann, 9)];
    await until(ann, () => ann.connection === 'waiting');
    wait(600_000 + 2 * GRACE_PERIOD);
    await free();
    expect(new Set((await Promise.all(stored)).flat())).toEqual(new Set(['done']));
    const later = await server.join(ann, { seat: ann.seat });
    expect(await until(later, ({ phase }) => phase === 'over')).toMatchObject({ moves: 9 });
  });

  it('takes no bad request for an outage', async () => {
    const { create, socket, service } = await startServer({
      file: (await DATABASES[name]()).address,
    });
    const { refused } = await socket().ask({ kind: 'peek', code: 'BCD\0GH' });
    const ann = await create({ name: 'A\0\ud800\\u0000' });
    const action = { kind: 'set', locked: true };
    const odd = await socket().ask({
      kind: 'act',
      code: ann.code,
      seat: ann.seat,
      id: ['\0\udc00', 1],
      action,
    });
    expect([refused.code, 'result' in odd, await service.isHealthy()]).toEqual([
      'no-such-room',
      true,
      true,
    ]);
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

it('writes nothing after an entry that the database has lost, and tells those who saw it', async () => {
  const server = await startServer();
  const room = await startedGame(server);
  await room.play('roll');
  await loseEntry(server, room, 3);
  expect(await outcome(room.play('roll'))).toBe('restored');
  expect([room.connection, onDisk(server.file, entriesOf(room))]).toEqual(['closed', [1, 2]]);
  expect((await server.join(room, { seat: room.seat })).view.moves).toBe(0);
});

it.each([0, 1, 5])(
  'tells a device that slept through a restore, with %i moves made since',
  async (moves) => {
    const first = await startServer();
    const sleeper = await startedGame(first);
    const file = join(scratchFolder(), 'backup.sqlite');
    const reader = new Sqlite(first.file);
    reader.exec(`vacuum into '${file}'`);
    reader.close();
    await sleeper.play('roll');
    await first.stop();
    const restored = await startServer({ file });
    const awake = await restored.join(sleeper, { seat: sleeper.seat });
    for (let move = 0; move < moves; move++) await awake.play('roll');

    const again = await startServer({ file, port: first.port });
    await until(sleeper, () => sleeper.connection === 'closed');
    expect(sleeper.problem.code).toBe('restored');
    expect((await again.join(sleeper, { seat: sleeper.seat })).view.moves).toBe(moves);
  },
);

/** Each spoils the bytes of the file around the place where a name is stored. */
const DAMAGE = {
  'a byte that is not UTF-8': (bytes, at) => bytes.fill(0xff, at, at + 1),
  'a byte that breaks its JSON': (bytes, at) => bytes.fill('"', at, at + 1),
  'a page of zeros': (bytes, at) => bytes.fill(0, at - (at % 4096), at - (at % 4096) + 4096),
};

it.each(Object.keys(DAMAGE))('refuses only the room that has %s', async (kind) => {
  const first = await startServer();
  const [whole, broken] = [await startedGame(first), await startedGame(first)];
  // The name comes in the middle of its room's entries, so that no other room shares its page.
  for (let entry = 0; entry < 200; entry++) {
    if (entry === 100) await broken.rename('Marker');
    else await broken.set({ locked: entry % 2 === 0 });
  }
  broken.close();
  await first.stop();
  const bytes = readFileSync(first.file);
  writeFileSync(first.file, DAMAGE[kind](bytes, bytes.indexOf('Marker')));

  const { join: enter, service, lines } = await startServer({ file: first.file, port: first.port });
  expect(await outcome(enter(broken, { seat: broken.seat }))).toBe('room-damaged');
  expect([await outcome(whole.play('roll')), await service.isHealthy()]).toEqual(['done', true]);
  expect(lines).toEqual([expect.stringContaining('damaged')]);
});

it('is not healthy where the damage is in the page that every room writes to', async () => {
  const first = await startServer();
  const [early, late] = [await startedGame(first), await startedGame(first)];
  for (let entry = 0; entry < 100; entry++) await late.set({ locked: entry % 2 === 0 });
  await late.rename('Marker');
  late.close();
  await first.stop();
  const bytes = readFileSync(first.file);
  writeFileSync(first.file, DAMAGE['a page of zeros'](bytes, bytes.indexOf('Marker')));

  const { service, lines } = await startServer({ file: first.file, port: first.port });
  expect(await service.isHealthy()).toBe(false);
  void outcome(early.play('roll'));
  await until(early, () => early.connection === 'waiting');
  expect(lines).toEqual([expect.stringContaining('malformed')]);
});

it('acknowledges nothing once its file has been deleted', async () => {
  const server = await startServer();
  const room = await startedGame(server);
  rmSync(server.file);
  void outcome(room.play('roll'));
  await until(room, () => room.connection === 'waiting');
  expect([room.view.moves, await server.service.isHealthy()]).toEqual([0, false]);
});
