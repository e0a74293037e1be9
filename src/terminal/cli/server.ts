// The `web` command: the built app and the rooms, on one port.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { renderUnicodeCompact } from 'uqr';
import { referee2048 } from '#2048/room/referee';
import { quote } from '#core/input';
import { InputError } from '#core/input-error';
import { logText, refuse, webText } from '#locales/server-terminal';
import { PROTOCOL_VERSION } from '#online/protocol';
import { AccessControl } from '#online/server/access';
import { openDatabase } from '#online/server/database';
import { RoomService } from '#online/server/service';
import type { Database } from '#online/server/store';
import { snakesReferee } from '#snakes/room/referee/tables';
import type { Context } from '#terminal/kit/command';
import { homeFolder, isSystemError } from '#terminal/kit/files';

/** The games that have rooms. */
const REFEREES = [snakesReferee, referee2048];
const LOOPBACK = '127.0.0.1';
/** A browser keeps saved games by port, so the port never changes without being asked to. */
const DEFAULT_PORT = 2048;
const APP_FOLDER = fileURLToPath(new URL('../../../dist/app', import.meta.url));
/** How long a stop waits for a database or a client that hangs. */
const STOP_TIMEOUT = 5000;

type WebFlags = {
  readonly port?: number;
  readonly host?: string;
  readonly database?: string;
  readonly proxy?: string[];
  readonly origin?: string[];
};

interface RunningServer {
  /** Where a browser finds it. The first is the one to give to others. */
  readonly urls: readonly string[];
  stop(this: void): Promise<void>;
}

type Output = Pick<Context, 'language' | 'note'>;

export async function serve(flags: WebFlags, context: Context): Promise<void> {
  const text = webText(context.language);
  const { urls, stop } = await startRooms(flags, context, filesOf(APP_FOLDER));
  const [url] = urls;
  const qrCode = flags.host ? ['', renderUnicodeCompact(url, { border: 2 })] : [];
  context.interruption().addEventListener('abort', () => {
    void stop().then(() => log(context, logText(context.language).stopped));
  });
  context.result({ url }, () => [...urls, ...qrCode]);
  context.note(flags.host ? text.servingNetwork : text.serving);
}

/** Starts an HTTP server with the rooms and `/health`. Every other request goes to `files`. */
export async function startRooms(
  flags: WebFlags,
  output: Output,
  files: RequestListener = (_, response) => void response.writeHead(404).end(),
): Promise<RunningServer> {
  const { language } = output;
  const access = new AccessControl({ proxies: flags.proxy, origins: flags.origin });
  const database = await openChosenDatabase(flags.database, output);
  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/health') files(request, response);
    else void tellHealth(response, rooms, isFromHere(request) ? urls[0] : undefined);
  });
  const rooms =
    database &&
    new RoomService(server, database, {
      referees: REFEREES,
      access,
      language,
      log: (line) => log(output, line),
    });
  const stopAtOnce = (): void => {
    if (rooms?.isDatabaseClosed === false) {
      log(output, logText(language).stoppedAtOnce);
      process.exitCode = 1;
    }
    process.exit();
  };
  const stop = async (): Promise<void> => {
    setTimeout(stopAtOnce, STOP_TIMEOUT).unref();
    server.close().closeAllConnections();
    await rooms?.close().catch((error: Error) => {
      // On a full disk, or while another program reads, the latest moves stay beside SQLite's file, which alone is then no backup.
      log(output, logText(language).notWhole({ cause: error.message }));
      process.exitCode = 1;
    });
  };
  const urls = await listen(server, flags.port, flags.host).then(urlsOf, async (error: unknown) => {
    await stop();
    throw error;
  });
  return { urls, stop };
}

function log(output: Output, line: string): void {
  output.note(`${new Date().toISOString()} ${line}`);
}

async function tellHealth(
  response: ServerResponse,
  rooms: RoomService | undefined,
  url: string | undefined,
): Promise<void> {
  const healthy = await rooms?.isHealthy();
  const status = healthy ? 'ok' : 'no-database';
  response.writeHead(healthy ? 200 : 503, {
    'Content-Type': 'application/json',
    'Cache-Control': 'no-store',
  });
  response.end(JSON.stringify({ status, protocol: PROTOCOL_VERSION, url }));
}

/** The app needs no database, so it is still served where the usual one can't be opened. */
async function openChosenDatabase(
  chosen: string | undefined,
  output: Output,
): Promise<Database | undefined> {
  try {
    return await openDatabase(chosen ?? join(homeFolder('data'), 'rooms.sqlite'));
  } catch (error) {
    if (chosen || !(error instanceof InputError)) throw error;
    output.note(webText(output.language).noRooms({ cause: error.text(output.language) }));
    return undefined;
  }
}

export function filesOf(folder: string): RequestListener {
  if (!existsSync(join(folder, 'index.html'))) throw refuse('app-not-built');
  // Outside its development mode sirv lists the folder once, so no address reaches another file.
  const files = sirv(folder, { etag: true, maxAge: 0 });
  return (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // With these a browser lets the page's workers share memory, so an endgame is solved on every core.
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
    // sirv would end the process over a file that a new build has removed, or a senseless range.
    delete request.headers.range;
    response.on('pipe', (source) => source.on('error', () => response.destroy()));
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  };
}

export async function listen(
  server: Server,
  port = DEFAULT_PORT,
  host = LOOPBACK,
): Promise<AddressInfo> {
  try {
    // A school's devices all come back at once when its network does.
    await once(server.listen({ port, host, backlog: 4096 }), 'listening');
    return server.address() as AddressInfo;
  } catch (error) {
    if (!isSystemError(error)) throw error;
    if (error.code === 'EADDRINUSE') throw refuse('port-busy', { port });
    if (error.code === 'EADDRNOTAVAIL' || error.syscall === 'getaddrinfo') {
      throw refuse('host-refused', { host: quote(host) });
    }
    throw refuse('port-refused', { port, code: error.code });
  }
}

/** Where a browser finds the server. Listening everywhere, that is each network's own address. */
export function urlsOf({ address, port }: AddressInfo, networks = networkInterfaces): string[] {
  const outward = (): string[] =>
    Object.values(networks())
      .flatMap((addresses) => addresses ?? [])
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map((network) => network.address);
  const hosts = address === '0.0.0.0' || address === '::' ? [...outward(), LOOPBACK] : [address];
  return hosts.map((host) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`);
}

/** A page that was opened as localhost needs the network's address for its invitations. */
function isFromHere({ socket, headers }: IncomingMessage): boolean {
  return socket.remoteAddress === socket.localAddress && !headers['x-forwarded-for'];
}
