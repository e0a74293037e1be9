import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { refuse, serverText } from '#locales/terminal';
import type { Context } from '#terminal/kit/command';
import { isSystemError } from '#terminal/kit/files';

const HOST = '127.0.0.1';
/** A browser keeps saved games by port, so the port never changes without being asked to. */
const DEFAULT_PORT = 2048;
const APP_FOLDER = fileURLToPath(new URL('../../../dist/app', import.meta.url));

export async function serve(
  { port = DEFAULT_PORT }: { port?: number },
  context: Context,
): Promise<void> {
  const server = await serveFolder(APP_FOLDER, port);
  const address = server.address();
  const url = `http://${HOST}:${typeof address === 'object' ? address?.port : port}/`;
  context.result({ url }, () => [url]);
  context.note(serverText(context.language).serving);
}

export async function serveFolder(folder: string, port: number): Promise<Server> {
  if (!existsSync(join(folder, 'index.html'))) throw refuse('app-not-built');
  // Outside its development mode sirv lists the folder once, so no address reaches another file.
  const files = sirv(folder, { etag: true, maxAge: 0 });
  const server = createServer((request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // sirv would end the process over a file that a new build has removed, or a senseless range.
    delete request.headers.range;
    response.on('pipe', (source) => source.on('error', () => response.destroy()));
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    if (!isSystemError(error)) throw error;
    if (error.code === 'EADDRINUSE') throw refuse('port-busy', { port });
    throw refuse('port-refused', { port, code: error.code });
  }
  return server;
}
