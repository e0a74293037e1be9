// Rooms on an HTTP server: the sockets, the checks on each message, and the health.
import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server } from 'socket.io';
import { checkShape, printable } from '#core/input';
import { InputError } from '#core/input-error';
import type { Locale } from '#i18n/text';
import { refuse } from '#locales/online';
import { logText } from '#locales/server-terminal';
import type { Referee } from '../games.ts';
import { HOUR, ROOM_LIMITS } from '../limits.ts';
import {
  messageSchema,
  type Outcome,
  type ParsedMessage,
  PROTOCOL_VERSION,
  type RoomInfo,
  type Seated,
  type ServerEvents,
} from '../protocol.ts';
import type { AccessControl } from './access.ts';
import { type ClientEvents, Link } from './link.ts';
import { Pace } from './pace.ts';
import { Rooms } from './rooms.ts';
import { type Database, Store, StoreError } from './store.ts';

interface ServiceOptions {
  /** One for each game that can be played here. */
  readonly referees: readonly Referee[];
  readonly access: AccessControl;
  /** Is given one line at a time, in `language`. No line holds a name, a code or a seat. */
  readonly log: (line: string) => void;
  readonly language: Locale;
}

/** Anyone may ask for the health, so a write that succeeded stands for this long. */
const PROBE_INTERVAL = 1000;
/** A small write may succeed on a full disk, so health goes by recent failures as well. */
const UNHEALTHY_AFTER_FAILURE = 3000;

export class RoomService {
  /** `close` has left everything in the database's own files. */
  isDatabaseClosed = false;
  readonly #database: Database;
  readonly #store: Store;
  readonly #rooms: Rooms;
  readonly #access: AccessControl;
  readonly #io: Server<ClientEvents, ServerEvents>;
  readonly #log: (line: string) => void;
  readonly #text: ReturnType<typeof logText>;
  readonly #pace = new Pace();
  readonly #answering = new Set<Promise<void>>();
  readonly #sweeper = setInterval(() => void this.#sweep(), HOUR).unref();
  /** When the database last failed, until it has stored something again. */
  #failedAt: number | undefined;
  #probedAt = -Infinity;
  #closing = false;

  constructor(server: HttpServer, database: Database, options: ServiceOptions) {
    const { referees, access } = options;
    this.#database = database;
    this.#log = options.log;
    this.#text = logText(options.language);
    this.#access = access;
    this.#io = new Server(server, {
      serveClient: false,
      maxHttpBufferSize: ROOM_LIMITS.bytes,
      cors: { origin: [...access.origins] },
      allowRequest: (request, answer) => answer(null, !this.#closing && access.admits(request)),
    });
    this.#store = new Store(database);
    this.#rooms = new Rooms(
      { store: this.#store, referees, pause: this.#pace.pause },
      database.channel,
    );
    this.#store.onWrite = (codes) => {
      this.#databaseWorks();
      this.#rooms.wrote(codes);
    };
    this.#listen();
    void this.#sweep();
  }

  /** Whether a move would be stored now, and those of other processes heard. */
  async isHealthy(): Promise<boolean> {
    if (performance.now() - this.#probedAt > PROBE_INTERVAL) {
      await this.#store.probe().then(
        () => (this.#probedAt = performance.now()),
        (error: unknown) => this.#outcomeOf(error),
      );
    }
    if (Date.now() - (this.#failedAt ?? 0) <= UNHEALTHY_AFTER_FAILURE) return false;
    this.#databaseWorks();
    return this.#database.channel?.isListening ?? true;
  }

  /** Answers the messages in hand, and closes the HTTP server too. Clients send the rest again. */
  async close(): Promise<void> {
    this.#closing = true;
    clearInterval(this.#sweeper);
    await Promise.all(this.#answering);
    this.#rooms.close();
    // Together, since a socket whose other end has vanished takes long to close.
    const closed = this.#database.close().then(() => (this.isDatabaseClosed = true));
    await Promise.all([this.#io.close(), closed]);
  }

  #listen(): void {
    this.#io.engine.on('connection', (link: { request: IncomingMessage } & NodeJS.EventEmitter) => {
      link.once('close', this.#access.countConnection(this.#access.addressOf(link.request)));
    });
    this.#io.use(({ handshake }, next) => {
      const { protocol } = handshake.auth;
      next(protocol === PROTOCOL_VERSION ? undefined : wrongProtocol(protocol));
    });
    this.#io.on('connection', (socket) => {
      const address = this.#access.addressOf(socket.request);
      const link = new Link(socket);
      socket.on('ask', (message, reply) => {
        if (typeof reply !== 'function' || this.#closing) return;
        link.expectReply();
        const answering = this.#answer(link, address, message).then((outcome) => {
          this.#answering.delete(answering);
          reply({ ...outcome, updates: link.updatesForReply() });
        });
        this.#answering.add(answering);
      });
    });
  }

  async #answer(link: Link, address: string, data: unknown): Promise<Outcome> {
    if (link.isTooFast()) return { later: refuse('too-fast').toJSON() };
    let message: ParsedMessage | undefined;
    try {
      message = checkShape(messageSchema, data);
      return { result: await this.#dispatch(link, address, message) };
    } catch (error) {
      // A wrong seat counts as a wrong code, since its refusal too tells whether a room exists.
      const isGuess = error instanceof InputError && /^no-such-(room|seat)$/.test(error.code);
      const code = isGuess && message && 'code' in message ? message.code : undefined;
      const isSpent = code !== undefined && !this.#access.countWrongCode(address, code);
      return this.#outcomeOf(isSpent ? refuse('too-many-codes') : error);
    }
  }

  async #dispatch(link: Link, address: string, message: ParsedMessage): Promise<Seated | RoomInfo> {
    if (message.kind === 'act') {
      this.#pace.count(link);
      return this.#rooms.act(link, message);
    }
    if (message.kind === 'sync') return this.#rooms.sync(link, message);
    if (message.kind === 'create') {
      if (!this.#access.newRooms.spend(address)) throw refuse('too-many-rooms');
      const seated = await this.#rooms.create(link, message);
      this.#log(this.#text.created({ game: message.game }));
      return seated;
    }
    if (this.#access.wrongCodes.isSpent(address)) throw refuse('too-many-codes');
    return message.kind === 'join'
      ? this.#rooms.join(link, message)
      : this.#rooms.peek(message.code);
  }

  #outcomeOf(error: unknown): Outcome {
    if (error instanceof InputError) return { refused: error.toJSON() };
    if (!(error instanceof StoreError)) {
      this.#log(this.#text.fault({ cause: printable(String((error as Error).stack ?? error)) }));
      return { refused: refuse('server-fault').toJSON() };
    }
    if (error.isDamage) {
      // The cause is left out, since it may quote the entry.
      this.#log(this.#text.damaged);
      return { refused: refuse('room-damaged').toJSON() };
    }
    if (!this.#failedAt) this.#log(this.#text.databaseFailed({ cause: printable(error.message) }));
    this.#failedAt = Date.now();
    return { later: refuse(error.isDiskFull ? 'server-disk-full' : 'no-database').toJSON() };
  }

  #databaseWorks(): void {
    if (this.#failedAt) this.#log(this.#text.databaseBack);
    this.#failedAt = undefined;
  }

  async #sweep(): Promise<void> {
    try {
      const count = await this.#rooms.sweep();
      if (count > 0) this.#log(this.#text.expired({ count }));
    } catch (error) {
      if (!this.#closing) this.#outcomeOf(error);
    }
  }
}

/** Socket.IO sends the error's `data` to the client. */
function wrongProtocol(protocol: unknown): Error {
  const isNewer = typeof protocol === 'number' && protocol > PROTOCOL_VERSION;
  const error = refuse(isNewer ? 'old-server' : 'old-page');
  // A page of protocol 1, which a service worker may still serve, can't offer its Update without these.
  const messages = { en: error.text('en'), zh: error.text('zh') };
  return Object.assign(new Error(error.message), { data: { ...error.toJSON(), messages } });
}
