import type { Server } from 'socket.io';
import { MINUTE } from '../limits.ts';
import type { ServerEvents } from '../protocol.ts';
import type { Rooms } from './rooms.ts';

export type RoomServer = Server<
  { ask(message: unknown, reply: unknown): void },
  ServerEvents,
  never,
  { code?: string; person?: number }
>;

/** Gathers a class that arrives together into one count, and lets a reload pass unseen. */
const DELAY = 500;
const RETRY = 5000;

/** Tells rooms who is away. That is counted from the open sockets, so a crash leaves nobody marked. */
export class Presence {
  readonly #io: RoomServer;
  readonly #rooms: Rooms;
  readonly #shared: boolean;
  /** The rooms with a count on its way, soon or later. */
  readonly #due = new Set<string>();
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
      this.#count(code).catch(() => this.#again(code, RETRY));
    }, DELAY).unref();
  }

  async #count(code: string): Promise<void> {
    // The people first: someone who joins during the count is not away.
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
    // A process that dies says nothing of the players that it had.
    if (this.#shared) this.#again(code, MINUTE);
  }

  #again(code: string, delay: number): void {
    if (this.#later.has(code) || !this.#io.sockets.adapter.rooms.has(code)) return;
    this.#later.add(code);
    setTimeout(() => this.#later.delete(code) && this.changed(code), delay).unref();
  }
}
