// `npm run dev`: serves the page and its rooms from the source, and follows every change to the
// code, the styles and the texts.
import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { createServer } from 'vite';
import { writeMessages } from './messages/compile.ts';

const { values } = parseArgs({ options: { port: { type: 'string', default: '5173' } } });
const port = Number(values.port);
/** It never changes, so that pages find the rooms again after each restart. */
const roomsPort = port + 1;

writeMessages();

const tsx = fileURLToPath(import.meta.resolve('tsx/cli'));
const watching = [tsx, 'watch', '--clear-screen=false', 'scripts/dev-rooms.ts', String(roomsPort)];
const rooms = spawn(process.execPath, watching, { stdio: ['ignore', 'inherit', 'inherit'] });
process.on('exit', () => rooms.kill());

const page = await createServer({
  server: {
    host: '127.0.0.1',
    port,
    strictPort: true,
    proxy: { '^/(health|socket.io/)': { target: `http://127.0.0.1:${roomsPort}`, ws: true } },
  },
});
page.watcher.on('all', (_event, path) => {
  if (!path.startsWith(resolve('locales'))) return;
  try {
    writeMessages();
  } catch (error) {
    // The page keeps its last good texts until the file is mended.
    console.error(String(error));
  }
});
await page.listen();
page.printUrls();
