// What PostgreSQL and its driver need beyond what any database does.
import { execFileSync } from 'node:child_process';
import pg from 'pg';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openNetwork } from '../../../tests/support/network.ts';
import { postgres } from '../../../tests/support/web.ts';
import { GRACE_PERIOD } from '../limits.ts';
import { outcome, slideOn, startServer, until, wait } from '../testing/server.ts';
import { openDatabase } from './database.ts';

async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

it("starts beside another program's migrations in another schema", async () => {
  const { url } = await postgres();
  await query(
    url,
    `create schema other;
    create table other.kysely_migration (name text, timestamp text);
    create table other.kysely_migration_lock (id text, is_locked integer);
    insert into other.kysely_migration values ('theirs', '')`,
  );
  expect(await outcome((await startServer({ file: url })).create())).toBe('done');
});

it('gives sslmode the meaning that it has for psql, with no warning', async () => {
  const { url, folder, restart } = await postgres();
  const warn = vi.spyOn(process, 'emitWarning');
  onTestFinished(() => warn.mockRestore());
  const linkWith = async (keys) => {
    const database = await openDatabase(`${url}?${keys}`).catch(() => undefined);
    const [link] =
      (await database?.read('select ssl from pg_stat_ssl where pid = pg_backend_pid()')) ?? [];
    await database?.close();
    return link ? { true: 'encrypted', false: 'plain' }[link.ssl] : 'refused';
  };
  const links = async (...all) => {
    const made = [];
    for (const keys of all) made.push(await linkWith(keys));
    return made;
  };
  expect(await links('sslmode=prefer', 'sslmode=require')).toEqual(['plain', 'refused']);

  const certificate =
    '-x509 -nodes -newkey rsa:2048 -subj /CN=localhost -keyout server.key -out server.crt';
  execFileSync('openssl', ['req', ...certificate.split(' ')], {
    cwd: folder.path,
    ...folder.owner,
    stdio: 'ignore',
  });
  await query(url, 'alter system set ssl = on');
  await restart();
  const trusted = `sslmode=verify-ca&sslrootcert=${folder.path}/server.crt`;
  expect(
    await links(
      'sslmode=prefer',
      'sslmode=require',
      'sslmode=verify-full',
      trusted,
      'sslmode=disable',
    ),
  ).toEqual(['encrypted', 'encrypted', 'refused', 'encrypted', 'plain']);
  expect(warn).not.toHaveBeenCalled();
});

it('notices that its listening connection has died in silence, and listens again', async () => {
  const { url } = await postgres();
  const network = await openNetwork(Number(new URL(url).port));
  onTestFinished(network.close);
  const one = await startServer({ file: url });
  const two = await startServer({ file: url.replace(/:\d+\//, `:${network.port}/`) });
  const ann = await one.create();
  const bo = await two.join(ann, { name: 'Bo' });
  const shownAway = [];
  for (const room of [ann, bo])
    room.subscribe(({ people }) => shownAway.push(...people.filter(({ away }) => away)));

  network.silence('listen slideclimb');
  await vi.waitFor(async () => expect(await two.service.isHealthy()).toBe(false), {
    timeout: 30_000,
    interval: 20,
  });
  await vi.waitFor(async () => expect(await two.service.isHealthy()).toBe(true), 30_000);
  await ann.start();
  await until(bo, ({ phase }) => phase === 'playing');
  expect(shownAway).toEqual([]);
});

it('tells the devices on another process that their room was deleted', async () => {
  const { url } = await postgres();
  const [one, two] = [await startServer({ file: url }), await startServer({ file: url })];
  const ann = await one.create();
  const bo = await two.join(ann, { name: 'Bo' });
  await ann.delete();
  await until(bo, () => bo.connection === 'closed');
  expect(bo.problem.code).toBe('room-deleted');
  expect((await query(url, 'select * from entries')).rows).toEqual([]);
});

it('leaves no query behind in PostgreSQL when it gives up on a lock', async () => {
  const { url } = await postgres();
  const { service } = await startServer({ file: url });
  const other = new pg.Client(url);
  await other.connect();
  onTestFinished(() => other.end());
  await other.query('begin; lock table entries');
  expect(await service.isHealthy()).toBe(false);
  const waiting = "select from pg_stat_activity where wait_event_type = 'Lock'";
  await vi.waitFor(async () => expect((await query(url, waiting)).rowCount).toBe(0), 20_000);
});

it('counts the moves that one process held through an outage, before another ends the race', async () => {
  const { url } = await postgres();
  const network = await openNetwork(Number(new URL(url).port));
  onTestFinished(network.close);
  const one = await startServer({ file: url.replace(/:\d+\//, `:${network.port}/`) });
  const two = await startServer({ file: url });
  const ann = await one.create({ game: '2048', race: { kind: 'timed', seconds: 600 } });
  const bo = await two.join(ann, { name: 'Bo' });
  await ann.start();
  network.cut();
  const stored = slideOn(ann, 1);
  await until(ann, () => ann.connection === 'waiting');
  wait(600_000 + 2 * GRACE_PERIOD);
  await bo.comeBack();
  network.mend();
  expect(new Set(await stored)).toEqual(new Set(['done']));
  expect((await until(bo, ({ phase }) => phase === 'over')).players[0].moves).toBe(1);
});
