// A client's connection, as rooms see it.
import type { Socket } from 'socket.io';
import { ROOM_LIMITS } from '../limits.ts';
import type { ServerEvents, Update } from '../protocol.ts';

export interface ClientEvents {
  ask(message: unknown, reply: unknown): void;
}

/** While a message waits for its reply, updates wait too and go out with it, in one packet and in order. */
export class Link {
  /** Takes it out of the room that it is in. */
  leave: (() => void) | undefined;
  readonly #socket: Socket<ClientEvents, ServerEvents>;
  readonly #updates: Update[] = [];
  #repliesDue = 0;
  #second = { began: -Infinity, requests: 0 };

  constructor(socket: Socket<ClientEvents, ServerEvents>) {
    this.#socket = socket;
    socket.on('disconnect', () => this.leave?.());
  }

  /** The update is encoded once, however many get it. */
  static send(links: Iterable<Link>, update: Update): void {
    const ready: Socket<ClientEvents, ServerEvents>[] = [];
    for (const link of links) {
      if (link.#repliesDue > 0) link.#updates.push(update);
      else ready.push(link.#socket);
    }
    ready[0]?.nsp.to(ready.map(({ id }) => id)).emit('update', update);
  }

  get isOpen(): boolean {
    return this.#socket.connected;
  }

  expectReply(): void {
    this.#repliesDue++;
  }

  updatesForReply(): Update[] {
    this.#repliesDue--;
    return this.#updates.splice(0);
  }

  /** Counts a request. */
  isTooFast(): boolean {
    const now = performance.now();
    if (now - this.#second.began > 1000) this.#second = { began: now, requests: 0 };
    return ++this.#second.requests > ROOM_LIMITS.requestsPerSecond;
  }
}
