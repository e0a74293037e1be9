// Rooms on an HTTP server: the sockets, the checks on each message, the log and the health.
import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { Server } from 'socket.io';
import { InputError } from '#core/input-error';
import { checkShape } from '#core/shape';
import { printable } from '#core/text';
import type { Locale } from '#i18n/text';
import { refuse } from '#locales/online';
import { logText } from '#locales/server-terminal';
import { HOUR, ROOM_LIMITS } from '../limits.ts';
import {
  type Checked,
  messageSchema,
  PROTOCOL_VERSION,
  type Reply,
  type RoomInfo,
  type Update,
} from '../protocol.ts';
import type { OpenDatabase } from './database.ts';
import type { Door } from './door.ts';
import { Presence, type RoomServer } from './presence.ts';
import { type Caller, Rooms } from './rooms.ts';
import { Store, StoreError } from './store.ts';

export interface ServiceOptions {
  readonly door: Door;
  /** Is given one line at a time, in `language`. No line holds a name, a code or a seat. */
  readonly log: (line: string) => void;
  readonly language: Locale;
}

/** A full disk can still be read, so health goes by recent failures as well as by a query. */
const TROUBLE_LASTS = 3000;

export class RoomService {
  readonly #open: OpenDatabase;
  readonly #store: Store;
  readonly #rooms: Rooms;
  readonly #door: Door;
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
    this.#rooms = new Rooms(this.#store);
    this.#door = options.door;
    this.#io = new Server(server, {
      adapter: open.adapter,
      serveClient: false,
      maxHttpBufferSize: ROOM_LIMITS.bytes,
      cors: { origin: [...this.#door.origins] },
      allowRequest: (request, answer) => answer(null, !this.#closing && this.#door.admits(request)),
    });
    this.#presence = new Presence(this.#io, this.#rooms, open.adapter !== undefined);
    this.#listen();
    void this.#sweep();
  }

  async isHealthy(): Promise<boolean> {
    await this.#store.read('', 0, 1).catch((error: unknown) => this.#explain(error));
    return Date.now() - (this.#failedAt ?? 0) > TROUBLE_LASTS;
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
      link.once('close', this.#door.enter(this.#door.addressOf(link.request)));
    });
    this.#io.use(({ handshake }, next) => {
      const { protocol } = handshake.auth;
      if (protocol === PROTOCOL_VERSION) return next();
      const error = refuse(
        typeof protocol === 'number' && protocol > PROTOCOL_VERSION ? 'old-server' : 'old-page',
      );
      next(Object.assign(new Error(error.message), { data: error.toJSON() }));
    });
    this.#io.on('connection', (socket) => {
      const address = this.#door.addressOf(socket.request);
      const leave = (): void => {
        if (!socket.data.code) return;
        void socket.leave(socket.data.code);
        if (!this.#closing) this.#presence.changed(socket.data.code);
      };
      const caller: Caller = {
        follow: (code, person) => {
          if (socket.data.code === code || !socket.connected) return;
          leave();
          socket.data = { code, person };
          void socket.join(code);
          this.#presence.changed(code);
        },
        tell: (code, entry) => {
          socket.to(code).emit('entry', entry);
          if (entry.changes.some(({ kind }) => kind === 'person')) this.#presence.changed(code);
          this.#stored();
        },
      };
      socket.on('disconnect', leave);
      socket.on('ask', (message, reply) => {
        if (typeof reply !== 'function' || this.#closing) return;
        if (!this.#door.requests.spend(socket.id))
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
    const { wrongCodes } = this.#door;
    try {
      return { result: await this.#dispatch(caller, address, checkShape(messageSchema, data)) };
    } catch (error) {
      // Past the limit a wrong seat must not give away which rooms exist either.
      const guessed = error instanceof InputError && /^no-such-(room|seat)$/.test(error.code);
      return this.#explain(
        guessed && !wrongCodes.spend(address) ? refuse('too-many-codes') : error,
      );
    }
  }

  async #dispatch(caller: Caller, address: string, message: Checked): Promise<Update | RoomInfo> {
    if (message.kind === 'act') return this.#rooms.act(caller, message);
    if (message.kind === 'sync') return this.#rooms.sync(caller, message);
    if (message.kind === 'create') {
      if (!this.#door.newRooms.spend(address)) throw refuse('too-many-rooms');
      const update = await this.#rooms.create(caller, message);
      this.#log(this.#text.created({ game: message.game }));
      return update;
    }
    if (this.#door.wrongCodes.isSpent(address)) throw refuse('too-many-codes');
    return message.kind === 'join'
      ? this.#rooms.join(caller, message)
      : this.#rooms.peek(message.code);
  }

  #explain(error: unknown): Reply {
    if (error instanceof InputError) return { refused: error.toJSON() };
    if (!(error instanceof StoreError)) {
      this.#log(this.#text.fault({ cause: printable(String((error as Error).stack ?? error)) }));
      return { refused: refuse('server-fault').toJSON() };
    }
    if (!this.#failedAt) this.#log(this.#text.databaseFailed({ cause: printable(error.message) }));
    this.#failedAt = Date.now();
    return { later: refuse(error.diskFull ? 'server-disk-full' : 'no-database').toJSON() };
  }

  #stored(): void {
    if (this.#failedAt) this.#log(this.#text.databaseBack);
    this.#failedAt = undefined;
  }

  async #sweep(): Promise<void> {
    try {
      const count = await this.#rooms.sweep();
      if (count > 0) this.#log(this.#text.expired({ count }));
    } catch (error) {
      if (!this.#closing) this.#explain(error);
    }
  }
}
