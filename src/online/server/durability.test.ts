// A move is acknowledged only once it is committed, and a log is never read past a gap.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../../../tests/support/command.ts';
import { outcome, startServer } from '../testing/server.ts';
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

it('commits every acknowledged move after another process has held the lock too long', async () => {
  const server = await startServer();
  const room = await startedGame(server);
  const free = await lock(server.file);

  const waiting = room.play('roll');
  await vi.waitFor(async () => expect(await server.service.isHealthy()).toBe(false), 60_000);
  const stored = () => onDisk(server.file, `select seq from entries where room = '${room.code}'`);
  expect(stored()).toEqual([1, 2]);

  await free();
  await waiting;
  for (let seq = 4; seq <= 6; seq++) {
    await room.play('roll');
    expect(stored().at(-1)).toBe(seq);
  }
  expect(stored()).toEqual([1, 2, 3, 4, 5, 6]);
  expect(await server.service.isHealthy()).toBe(true);
});

it('refuses a room whose log has a gap, writes nothing into it, and serves the others', async () => {
  const first = await startServer();
  const [broken, whole] = [await startedGame(first), await startedGame(first)];
  for (let roll = 0; roll < 3; roll++) await broken.play('roll');
  await first.database
    .deleteFrom('entries')
    .where('room', '=', broken.code)
    .where('seq', '=', 4)
    .execute();
  await first.stop();

  const second = await startServer({ file: first.file, port: first.port });
  for (const name of ['Bo', 'Cy']) {
    expect(await outcome(second.join(broken, { name, watch: true }))).toBe('room-damaged');
  }
  expect(await outcome(broken.play('roll'))).toBe('room-damaged');
  expect(onDisk(first.file, `select seq from entries where room = '${broken.code}'`)).toEqual([
    1, 2, 3, 5,
  ]);
  expect(await outcome(whole.play('roll'))).toBe('done');
});
