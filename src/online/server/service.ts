// Rooms on an HTTP server: the sockets, the checks on each message, who is away, and the health.
import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server } from 'socket.io';
import { checkShape, printable } from '#core/input';
import { InputError } from '#core/input-error';
import type { Locale } from '#i18n/text';
import { refuse } from '#locales/online';
import { logText } from '#locales/server-terminal';
import type { Referee } from '../games.ts';
import { HOUR, MINUTE, ROOM_LIMITS } from '../limits.ts';
import {
  messageSchema,
  type ParsedMessage,
  PROTOCOL_VERSION,
  type Reply,
  type RoomInfo,
  type ServerEvents,
  type Update,
} from '../protocol.ts';
import { infoOf } from '../view.ts';
import type { AccessControl } from './access.ts';
import type { OpenDatabase } from './database.ts';
import { type Caller, Rooms } from './rooms.ts';
import { Store, StoreError } from './store.ts';

interface ServiceOptions {
  /** One for each game that can be played here. */
  readonly referees: readonly Referee[];
  readonly access: AccessControl;
  /** Is given one line at a time, in `language`. No line holds a name, a code or a seat. */
  readonly log: (line: string) => void;
  readonly language: Locale;
}

type RoomServer = Server<
  { ask(message: unknown, reply: unknown): void },
  ServerEvents,
  never,
  { code?: string; person?: number }
>;

/** A full disk can still be read, so health goes by recent failures as well as by a query. */
const UNHEALTHY_AFTER_FAILURE = 3000;

/** With this wait, a class that arrives together is counted once, and a reload isn't noticed. */
const COUNT_DELAY = 500;
const COUNT_RETRY = 5000;

export class RoomService {
  readonly #open: OpenDatabase;
  readonly #store: Store;
  readonly #rooms: Rooms;
  readonly #access: AccessControl;
  readonly #io: RoomServer;
  readonly #presence: Presence;
  readonly #log: (line: string) => void;
  readonly #text: ReturnType<typeof logText>;
  readonly #answering = new Set<Promise<void>>();
  readonly #sweeper = setInterval(() => void this.#sweep(), HOUR).unref();
  /** When the database last failed, until it has stored something again. */
  #failedAt: number | undefined;
  #closing = false;

  constructor(server: HttpServer, open: OpenDatabase, options: ServiceOptions) {
    this.#open = open;
    this.#log = options.log;
    this.#text = logText(options.language);
    this.#store = new Store(open.database);
    this.#rooms = new Rooms(this.#store, options.referees);
    this.#access = options.access;
    this.#io = new Server(server, {
      adapter: open.adapter,
      serveClient: false,
      maxHttpBufferSize: ROOM_LIMITS.bytes,
      cors: { origin: [...this.#access.origins] },
      allowRequest: (request, answer) =>
        answer(null, !this.#closing && this.#access.admits(request)),
    });
    this.#presence = new Presence(this.#io, this.#rooms, open.adapter !== undefined);
    this.#listen();
    void this.#sweep();
  }

  async isHealthy(): Promise<boolean> {
    await this.#store.read('', 0, 1).catch((error: unknown) => this.#replyTo(error));
    return Date.now() - (this.#failedAt ?? 0) > UNHEALTHY_AFTER_FAILURE;
  }

  /** Answers the messages in hand, and closes the HTTP server too. Clients send the rest again. */
  async close(): Promise<void> {
    this.#closing = true;
    clearInterval(this.#sweeper);
    await Promise.all(this.#answering);
    // Together, since a socket whose other end has vanished takes long to close.
    await Promise.all([this.#io.close(), this.#open.database.destroy()]);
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
      const leave = (): void => {
        if (!socket.data.code) return;
        void socket.leave(socket.data.code);
        if (!this.#closing) this.#presence.changed(socket.data.code);
      };
      const caller: Caller = {
        subscribe: (code, person) => {
          if (socket.data.code === code || !socket.connected) return;
          leave();
          socket.data = { code, person };
          void socket.join(code);
          this.#presence.changed(code);
        },
        broadcast: (code, entry) => {
          socket.to(code).emit('entry', entry);
          if (entry.changes.some(({ kind }) => kind === 'person')) this.#presence.changed(code);
          this.#databaseWorks();
        },
      };
      socket.on('disconnect', leave);
      socket.on('ask', (message, reply) => {
        if (typeof reply !== 'function' || this.#closing) return;
        if (!this.#access.requests.spend(socket.id))
          return reply({ later: refuse('too-fast').toJSON() });
        const answering = this.#answer(caller, address, message).then((answer) => {
          this.#answering.delete(answering);
          reply(answer);
        });
        this.#answering.add(answering);
      });
    });
  }

  async #answer(caller: Caller, address: string, data: unknown): Promise<Reply> {
    const { wrongCodes } = this.#access;
    try {
      return { result: await this.#dispatch(caller, address, checkShape(messageSchema, data)) };
    } catch (error) {
      // A wrong seat counts as a wrong code, since its refusal too tells whether a room exists.
      const guessed = error instanceof InputError && /^no-such-(room|seat)$/.test(error.code);
      return this.#replyTo(
        guessed && !wrongCodes.spend(address) ? refuse('too-many-codes') : error,
      );
    }
  }

  async #dispatch(
    caller: Caller,
    address: string,
    message: ParsedMessage,
  ): Promise<Update | RoomInfo> {
    if (message.kind === 'act') return this.#rooms.act(caller, message);
    if (message.kind === 'sync') return this.#rooms.sync(caller, message);
    if (message.kind === 'create') {
      if (!this.#access.newRooms.spend(address)) throw refuse('too-many-rooms');
      const update = await this.#rooms.create(caller, message);
      this.#log(this.#text.created({ game: message.game }));
      return update;
    }
    if (this.#access.wrongCodes.isSpent(address)) throw refuse('too-many-codes');
    return message.kind === 'join'
      ? this.#rooms.join(caller, message)
      : this.#rooms.read(message.code).then(infoOf);
  }

  #replyTo(error: unknown): Reply {
    if (error instanceof InputError) return { refused: error.toJSON() };
    if (!(error instanceof StoreError)) {
      this.#log(this.#text.fault({ cause: printable(String((error as Error).stack ?? error)) }));
      return { refused: refuse('server-fault').toJSON() };
    }
    if (!this.#failedAt) this.#log(this.#text.databaseFailed({ cause: printable(error.message) }));
    this.#failedAt = Date.now();
    return { later: refuse(error.diskFull ? 'server-disk-full' : 'no-database').toJSON() };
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
      if (!this.#closing) this.#replyTo(error);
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

/** Tells rooms who is away. That is counted from the open sockets, so a crash leaves nobody marked. */
class Presence {
  readonly #io: RoomServer;
  readonly #rooms: Rooms;
  readonly #shared: boolean;
  /** The rooms that are about to be counted after a change. */
  readonly #due = new Set<string>();
  /** The rooms that will be counted again later, with or without a change. */
  readonly #later = new Set<string>();

  /** `shared` says that other processes serve these rooms too. */
  constructor(io: RoomServer, rooms: Rooms, shared: boolean) {
    this.#io = io;
    this.#rooms = rooms;
    this.#shared = shared;
  }

  /** Call it when someone comes or goes. */
  changed(code: string): void {
    if (this.#due.has(code)) return;
    this.#due.add(code);
    setTimeout(() => {
      this.#due.delete(code);
      this.#count(code).catch(() => this.#again(code, COUNT_RETRY));
    }, COUNT_DELAY).unref();
  }

  async #count(code: string): Promise<void> {
    // The people are listed before the sockets, so someone who joins meanwhile isn't taken for away.
    const { people: known, seq } = await this.#rooms.read(code);
    const people = [...known];
    const sockets = await this.#io.in(code).fetchSockets();
    const here = new Set(sockets.map(({ data }) => data.person));
    const away = people.filter(({ id, device, gone }) => id === device && !gone && !here.has(id));
    this.#io.to(code).emit(
      'away',
      away.map(({ id }) => id),
      seq,
    );
    for (const socket of sockets) {
      if (people.some(({ id, gone }) => gone && id === socket.data.person)) socket.leave(code);
    }
    // Another process may die without reporting that its players have gone.
    if (this.#shared) this.#again(code, MINUTE);
  }

  #again(code: string, delay: number): void {
    if (this.#later.has(code) || !this.#io.sockets.adapter.rooms.has(code)) return;
    this.#later.add(code);
    setTimeout(() => this.#later.delete(code) && this.changed(code), delay).unref();
  }
}
