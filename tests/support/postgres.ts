// A PostgreSQL of the test's own: a new cluster in a temporary folder, on a free loopback port.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN = '/usr/lib/postgresql';

/** The folder that has `initdb`. Debian keeps it off the PATH. */
export function findPostgres(): string | undefined {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((it) => join(DEBIAN, it, 'bin')) : [];
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...debian];
  return folders.find((folder) => existsSync(join(folder, 'initdb')));
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function startPostgres() {
  const bin = findPostgres();
  if (!bin) throw new Error('This test needs PostgreSQL. Install it, and put initdb on the PATH.');
  const folder = mkdtempSync(join(tmpdir(), 'slideclimb-postgres-'));
  // PostgreSQL refuses to run as root.
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { LC_ALL: 'C' } };
  const init = ['-D', folder, '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  await promisify(execFile)(join(bin, 'initdb'), init, options);
  const port = await freePort();

  let crash = async () => {};
  const start = async () => {
    const flags = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', ''];
    const child = spawn(join(bin, 'postgres'), flags, options);
    const ended = once(child, 'close');
    // An immediate shutdown: every process stops where it is, and the next start is a recovery.
    crash = async () => {
      child.kill('SIGQUIT');
      await ended;
    };
    let log = '';
    await new Promise((resolve, reject) => {
      child.stderr.on('data', (text) => {
        log += text;
        if (log.includes('ready to accept connections')) resolve(undefined);
      });
      void ended.then(() => reject(new Error(`PostgreSQL did not start: ${log}`)));
    });
    return child.pid;
  };
  return {
    url: `postgres://test@127.0.0.1:${port}/postgres`,
    pid: await start(),
    folder: { path: folder, owner: user },
    start,
    restart: () => crash().then(start),
    crash: () => crash(),
    remove: async () => {
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
