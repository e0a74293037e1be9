import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

/** The app is served from a sub-path, so that every test shows that it works there. */
export const APP_PATH = '/some/folder/';
export const BUILT_APP = fileURLToPath(new URL('../../dist/app', import.meta.url));

/** A plain static host. Port 0 takes any free one. */
export async function serveApp(port = 0, folder = BUILT_APP) {
  const serveFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(APP_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(APP_PATH.length - 1);
    return serveFile(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${APP_PATH}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** The real `slideclimb web`, with a home of its own. `kill` starts it again on the same port. */
export async function serveRooms() {
  const home = mkdtempSync(join(tmpdir(), 'slideclimb-rooms-'));
  const begin = async (port: string) => {
    const child = spawn(process.execPath, ['dist/terminal/cli/main.js', 'web', '--port', port], {
      env: { ...process.env, SLIDECLIMB_HOME: home },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [printed] = await once(child.stdout, 'data');
    return { child, url: /http:\S+\//.exec(String(printed))?.[0] ?? '' };
  };
  let { child, url } = await begin('0');
  const kill = async () => {
    child.kill('SIGKILL');
    await once(child, 'exit');
    ({ child, url } = await begin(new URL(url).port));
  };
  const close = async () => {
    child.kill();
    await once(child, 'exit');
    rmSync(home, { recursive: true });
  };
  return { url, kill, close };
}
