import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { clientsOf } from '#online/testing/server';
import { scratchFolder } from '../../../tests/support/command.ts';
import { filesOf, listen, startRooms, urlsOf } from './server.ts';

async function serveApp() {
  const folder = scratchFolder();
  const app = join(folder, 'app');
  mkdirSync(app);
  writeFileSync(join(app, 'index.html'), 'the app');
  writeFileSync(join(app, 'old.js'), 'a script');
  writeFileSync(join(folder, 'app-notes.txt'), 'private');
  const server = createServer(filesOf(app));
  onTestFinished(() => void server.close());
  const { address, port } = await listen(server, 0);
  // Not fetch, which would tidy the path before sending it.
  const get = (path, options = {}) =>
    new Promise((resolve, reject) => {
      request({ host: address, port, path, agent: false, ...options }, (response) =>
        resolve(text(response).then((body) => `${response.statusCode} ${body}`)),
      )
        .on('error', reject)
        .end();
    });
  return { app, address, port, get };
}

it('serves the app on loopback', async () => {
  const { address, get } = await serveApp();
  expect([address, await get('/?x=1')]).toEqual(['127.0.0.1', '200 the app']);
  expect(await get('/', { method: 'POST' })).toBe('405 ');
});

it('serves nothing outside its folder', async () => {
  const { get } = await serveApp();
  for (const up of ['/../', '/%2e%2e/', '/..%2f', '/..\\', '//../', '/%00', '/%']) {
    expect(await get(`${up}app-notes.txt`)).toBe('404 ');
  }
  for (const name of ['/constructor', '/__proto__']) expect(await get(name)).toBe('404 ');
});

it('outlives a senseless range and a file that has gone', async () => {
  const { app, get } = await serveApp();
  expect(await get('/', { headers: { range: 'bytes=5-1' } })).toBe('200 the app');
  rmSync(join(app, 'old.js'));
  await expect(get('/old.js')).rejects.toThrow('socket hang up');
  expect(await get('/')).toBe('200 the app');
});

it('explains a busy port and a missing build', async () => {
  const { app, port } = await serveApp();
  await expect(listen(createServer(), port)).rejects.toThrow(`Port ${port} is already in use`);
  expect(() => filesOf(join(app, 'nothing'))).toThrow('npm run build');
});

it('serves rooms and their health with no built app', async () => {
  const flags = { port: 0, database: join(scratchFolder(), 'rooms.sqlite') };
  const { urls, stop } = await startRooms(flags, { language: 'en', note() {} });
  onTestFinished(stop);
  const [url] = urls;
  expect(await (await fetch(`${url}health`)).json()).toEqual({ status: 'ok', protocol: 4, url });
  expect((await fetch(url)).status).toBe(404);
  expect((await clientsOf(url).create()).view.phase).toBe('lobby');
});

it("gives the network's address first when it listens everywhere", () => {
  const networks = () => ({
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    wifi: [
      { address: 'fe80::1', family: 'IPv6', internal: false },
      { address: '192.168.1.7', family: 'IPv4', internal: false },
    ],
  });
  const urls = (address) => urlsOf({ address, port: 2048 }, networks);
  expect(urls('0.0.0.0')).toEqual(['http://192.168.1.7:2048/', 'http://127.0.0.1:2048/']);
  expect(urls('::1')).toEqual(['http://[::1]:2048/']);
});
