import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Sqlite from 'libsql';
import { renderUnicodeCompact } from 'uqr';
import { expect, it } from 'vitest';
import { clientsOf } from '#online/testing/server';
import { scratchFolder, slideclimb, start } from './support/command.ts';
import { freePort } from './support/postgres.ts';

it('web prints the address of the built app, and a second one explains the busy port', async () => {
  const url = new URL((await start('web --port 0').shows('/\n')).trim());
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toContain('<title>');
  expect(await slideclimb(`web --port ${url.port}`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`Port ${url.port} is already in use`),
  });
});

it('web keeps rooms in the home folder, on the address that it is given', async () => {
  const folder = scratchFolder();
  const running = start('web --port 0 --host 127.0.0.7', { folder });
  const [url, , ...code] = (await running.shows('▀')).trimEnd().split('\n');
  expect(url).toMatch(/^http:\/\/127\.0\.0\.7:\d+\/$/);
  expect(code.join('\n')).toBe(renderUnicodeCompact(url, { border: 2 }));
  expect(await (await fetch(`${url}health`)).json()).toMatchObject({ status: 'ok', protocol: 4 });
  const ann = await clientsOf(url).create();
  running.child.kill('SIGINT');
  expect(await running.ended).toMatchObject({ code: 0 });
  expect(readFileSync(join(folder, 'home/rooms.sqlite'), 'latin1')).toContain(ann.code);
});

it('web takes its settings from the environment, unless a flag gives them', async () => {
  const folder = scratchFolder();
  const port = String(await freePort());
  const env = {
    SLIDECLIMB_PORT: port,
    SLIDECLIMB_HOST: '127.0.0.8',
    SLIDECLIMB_DATABASE: 'elsewhere.sqlite',
    SLIDECLIMB_PROXY: '',
  };
  await start('web', { folder, env }).shows(`http://127.0.0.8:${port}/`);
  expect(readdirSync(folder)).toContain('elsewhere.sqlite');
  await start('web --host 127.0.0.9', { folder, env }).shows(`http://127.0.0.9:${port}/`);
  for (const [name, sentence] of [
    ['SLIDECLIMB_PORT', 'SLIDECLIMB_PORT'],
    ['SLIDECLIMB_PROXY', 'not a list of addresses'],
  ]) {
    const { code, stderr } = await slideclimb('web', { env: { [name]: 'nginx' } });
    expect([code, stderr]).toEqual([2, expect.stringContaining(sentence)]);
  }
});

it('web does not exit with 0 where a reader keeps its file from being whole', async () => {
  const folder = scratchFolder();
  const running = start('web --port 0 --database rooms.sqlite', { folder });
  const { create } = clientsOf((await running.shows('/\n')).trim());
  const reader = new Sqlite(join(folder, 'rooms.sqlite'));
  reader.exec('begin; select count(*) from entries');
  await create();
  running.child.kill('SIGTERM');
  expect(await running.ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('-wal file'),
  });
  reader.close();
});

it('web clears an erased name from its files at the next start, if a kill came first', async () => {
  const folder = scratchFolder();
  const command = 'web --port 0 --database rooms.sqlite';
  const running = start(command, { folder });
  const ann = await clientsOf((await running.shows('/\n')).trim()).create({ name: 'Zebedee' });
  const reader = new Sqlite(join(folder, 'rooms.sqlite'));
  reader.exec('begin; select count(*) from entries');
  await ann.rename('Ann');
  running.child.kill('SIGKILL');
  await running.ended;
  reader.exec('commit');
  const isOnDisk = () =>
    readFileSync(join(folder, 'rooms.sqlite-wal'), 'latin1').includes('Zebedee');
  expect(isOnDisk()).toBe(true);
  await start(command, { folder }).shows('/\n');
  expect(isOnDisk()).toBe(false);
  reader.close();
});

it('web still serves the app where its own database is damaged', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'home'));
  writeFileSync(join(folder, 'home/rooms.sqlite'), 'not a database '.repeat(100));
  const running = start('web --port 0', { folder });
  const url = (await running.shows('/\n')).trim();
  expect([(await fetch(url)).status, (await fetch(`${url}health`)).status]).toEqual([200, 503]);
  running.child.kill('SIGTERM');
  expect((await running.ended).stderr).toContain('Playing together is off.');
});

it('web says so where it stops on a full disk, and its rooms are there afterwards', async () => {
  const folder = scratchFolder();
  // The file is past the limit already, so only the log beside it can grow.
  const file = new Sqlite(join(folder, 'rooms.sqlite'));
  file.exec('create table ballast as select zeroblob(2000000) as bytes');
  file.close();
  const command = 'web --port 0 --database rooms.sqlite';
  const full = start(command, { folder, fileBlocks: 1000 });
  const ann = await clientsOf((await full.shows('/\n')).trim()).create();
  full.child.kill('SIGTERM');
  expect(await full.ended).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/keep its -wal file.*\n.*The server has stopped/),
  });
  const url = (await start(command, { folder }).shows('/\n')).trim();
  const { view } = await clientsOf(url).join(ann, { seat: ann.seat });
  expect(view.players[0].name).toBe('Ann');
});

it('web explains a bad database, proxy or origin, and repeats no password', async () => {
  for (const [flag, sentence] of [
    [`--database postgres://ann:hush@127.0.0.1:${await freePort()}/rooms`, "can't be opened"],
    ['--database mysql://ann:hush@127.0.0.1/rooms', 'must be a postgres://'],
    ['--proxy nginx', 'not a list of addresses'],
    ['--origin example.org', "not a site's address"],
  ]) {
    const { code, stderr } = await slideclimb(`web --port 0 ${flag}`);
    expect([code, stderr]).toEqual([2, expect.stringContaining(sentence)]);
    expect(stderr).not.toContain('hush');
  }
});

it('only web loads the server', async () => {
  const SERVER =
    /dist\/online\/server|room\/referee|cli\/(bundled-)?server|node_modules\/(socket\.io|libsql|pg)\//;
  const ONLINE = /dist\/online\/|socket\.io/;
  // Node's own coverage lists every script that a process has run.
  const loaded = async (run) => {
    const folder = scratchFolder();
    await run({ NODE_V8_COVERAGE: folder });
    const reports = readdirSync(folder).map((name) =>
      JSON.parse(readFileSync(join(folder, name), 'utf8')),
    );
    return reports.flatMap(({ result }) => result.map(({ url }) => url)).join('\n');
  };
  const command = (line) => loaded((env) => slideclimb(line, { env }));
  const library = (...names) => {
    const program = names.map((name) => `import 'slideclimb/${name}';`).join('');
    return loaded((env) =>
      execFileSync(process.execPath, ['--input-type=module', '-e', program], { env }),
    );
  };
  expect(await command('web --database no:such')).toMatch(SERVER);
  expect(await library('online')).toMatch(ONLINE);
  expect(await library('online')).not.toMatch(SERVER);
  for (const scripts of [
    await library('2048', 'snakes'),
    await command('web --help'),
    await command('games'),
  ]) {
    expect(scripts).toMatch(/dist\/(core\/|terminal\/cli\/main)/);
    expect(scripts).not.toMatch(SERVER);
    expect(scripts).not.toMatch(ONLINE);
  }
});

it('the program in docs/reference/rooms-client.md plays a game through web', async () => {
  const url = (await start('web --port 0').shows('/\n')).trim();
  const [, program] = /^```js\n(.*?)^```/ms.exec(
    readFileSync('docs/reference/rooms-client.md', 'utf8'),
  );
  const words = ['--input-type=module', '-e', program.replace('http://127.0.0.1:2048/', url)];
  const { stdout } = await promisify(execFile)(process.execPath, words);
  expect(stdout).toMatch(/^(Ann|Bo) wins after \d+ rolls\.\n$/);
});
