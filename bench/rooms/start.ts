// Starts the process under test, with a home of its own.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// So that the servers end with this process.
process.setMaxListeners(20);
process.once('SIGTERM', () => process.exit(1));

export async function startServer(...words: string[]) {
  const home = mkdtempSync(join(tmpdir(), 'slideclimb-bench-'));
  const child = fork(new URL('server.js', import.meta.url), words, {
    execArgv: [],
    env: { SLIDECLIMB_HOME: home },
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
  });
  process.once('exit', () => {
    child.kill('SIGKILL');
    rmSync(home, { recursive: true, maxRetries: 5 });
  });
  const [line] = await once(child.stdout ?? child, 'data');
  return {
    url: String(line).trim(),
    async usage(): Promise<{ cpuMs: number; megabytes: number }> {
      child.send('usage');
      return (await once(child, 'message'))[0];
    },
    bytes: () =>
      readdirSync(home).reduce((total, name) => total + statSync(join(home, name)).size, 0),
    async stop() {
      child.kill('SIGTERM');
      child.disconnect();
      await once(child, 'exit');
    },
  };
}
