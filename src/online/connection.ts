// A client's connection to the server, which sends each message again until it is answered.
import { io, type Socket } from 'socket.io-client';
import { badArgument } from '#core/input';
import { InputError, type Note } from '#core/input-error';
import { loadNotes } from '#locales/notes';
import { checkSize } from './limits.ts';
import {
  type Message,
  PROTOCOL_VERSION,
  type Reply,
  type ServerEvents,
  type Update,
} from './protocol.ts';

const CONNECT_TIMEOUT = 4000;
/** After this long without a reply, the connection is taken for dead, as after a phone's sleep. */
const REPLY_TIMEOUT = 10_000;
const RETRY_DELAY = 500;
/** An allowance for what Socket.IO adds to a message. */
const FRAME_BYTES = 100;

/** `waiting` is connected, but the server can't store moves for now. `closed` is final. */
export type ConnectionState = 'online' | 'offline' | 'waiting' | 'closed';

export class Connection {
  readonly socket: Socket<
    ServerEvents,
    { ask(message: Message, reply: (reply: Reply) => void): void }
  >;
  /** Called when `state` or `problem` may have changed. */
  onChange = (): void => {};
  /** Why it was closed. */
  #closed: InputError | undefined;
  /** Why the server has put off a message. */
  #delay: InputError | undefined;
  #listener: ((updates: readonly Update[]) => void) | undefined;
  /** The updates that came before there was a listener. */
  readonly #early: Update[] = [];
  readonly #sleepers = new Set<() => void>();

  /** `url` is the app's address; the server may be behind a proxy, under a path. */
  constructor(url: string | URL) {
    const { origin, pathname } = parseUrl(url);
    this.socket = io(origin, {
      path: `${pathname.replace(/\/(index\.html)?$/, '')}/socket.io`,
      auth: { protocol: PROTOCOL_VERSION },
      forceNew: true,
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      timeout: CONNECT_TIMEOUT,
      reconnectionDelay: RETRY_DELAY,
      reconnectionDelayMax: 3000,
    });
    this.socket.on('connect', () => this.#changed());
    this.socket.on('disconnect', () => this.#changed());
    this.socket.on('update', (update) => this.#hear([update]));
    this.socket.on('connect_error', ({ message, data }: Error & { data?: Note }) => {
      if (data) this.close(new InputError(data));
      // `tryAllTransports` falls back when a WebSocket fails, but some firewalls let it hang.
      if (message === 'timeout') this.socket.io.opts.transports?.reverse();
    });
  }

  get state(): ConnectionState {
    if (this.#closed) return 'closed';
    if (!this.socket.connected) return 'offline';
    return this.#delay ? 'waiting' : 'online';
  }

  /** Why the connection is waiting or closed. */
  get problem(): InputError | undefined {
    return this.#closed ?? (this.socket.connected ? this.#delay : undefined);
  }

  /** The listener is given every update in order, beginning with those that have come already. */
  listen(listener: (updates: readonly Update[]) => void): void {
    this.#listener = listener;
    listener(this.#early.splice(0));
  }

  /** `compose` gives the message for each try. Once it gives none, so does this. */
  async request<Result>(compose: () => Message | undefined): Promise<Result | undefined> {
    for (let delayed = false; ; await this.#sleep()) {
      if (this.#closed) throw this.#closed;
      const message = compose();
      if (!message) return undefined;
      // The server drops the connection on too large a message, which would then be resent for ever.
      checkSize(new TextEncoder().encode(JSON.stringify(message)).length + FRAME_BYTES);
      const reply = this.socket.connected ? await this.#send<Result>(message) : undefined;
      if (!reply) continue;
      if ('later' in reply) {
        delayed = true;
        this.#setDelay(new InputError(reply.later));
        continue;
      }
      // A database that can't be written may still answer a sync.
      if (delayed || message.kind === 'act') this.#setDelay(undefined);
      if ('refused' in reply) throw await errorOf(reply.refused);
      return reply.result;
    }
  }

  /** Whatever still waits is rejected with the reason. */
  close(reason: InputError): void {
    if (this.#closed) return;
    this.#closed = reason;
    this.socket.disconnect();
    this.#changed();
  }

  /** With no reply in time it gives undefined, and drops the link so that a new one is made. */
  #send<Result>(message: Message): Promise<Reply<Result> | undefined> {
    const { engine } = this.socket.io;
    return new Promise((resolve) => {
      // A callback, since a promise would let later updates overtake those in the reply.
      this.socket.timeout(REPLY_TIMEOUT).emit('ask', message, (error, reply) => {
        resolve(error ? undefined : (reply as Reply<Result>));
        if (error) engine.close();
        else this.#hear(reply.updates);
      });
    });
  }

  #hear(updates: readonly Update[]): void {
    if (!this.#listener) this.#early.push(...updates);
    else if (updates.length > 0) this.#listener(updates);
  }

  /** Until it is time to try again, or the socket connects or closes. */
  #sleep(): Promise<void> {
    if (this.#closed) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.#sleepers.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, RETRY_DELAY);
      this.#sleepers.add(wake);
    });
  }

  #setDelay(delay: InputError | undefined): void {
    const same = delay?.code === this.#delay?.code;
    this.#delay = delay;
    if (!same) this.onChange();
  }

  #changed(): void {
    for (const wake of this.#sleepers) wake();
    this.onChange();
  }
}

/** A refusal may come from code that this page has not loaded, and so from a topic that it lacks. */
async function errorOf(note: Note): Promise<InputError> {
  await loadNotes(note.topic);
  return new InputError(note);
}

function parseUrl(url: string | URL): URL {
  if (URL.canParse(url) && /^https?:$/.test(new URL(url).protocol)) return new URL(url);
  throw badArgument('url', '"http://127.0.0.1:2048/"', url);
}
