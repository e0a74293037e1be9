// A client's copy of the room's state, kept current through lost connections, and its queue of actions.
import { InputError } from '#core/input-error';
import { refuse } from '#locales/online';
import type { Connection } from './connection.ts';
import { GRACE_PERIOD } from './limits.ts';
import type { ActionInput, Seated, Unsent, Update } from './protocol.ts';
import { apply, personOf, phaseOf, type RoomState, type Stamp } from './state.ts';

/** A connection can die with no word, so a client that hears nothing for this long asks. */
const SYNC_AFTER_SILENCE = 10_000;
const SHORTEST_SYNC_DELAY = 250;

export class Replica {
  readonly connection: Connection;
  readonly seat: string;
  readonly device: number;
  /** The first update sets it. */
  room!: RoomState;
  away: readonly number[] = [];
  /** The actions that the server has yet to answer, in order. */
  readonly waiting = new Set<Unsent<ActionInput>>();
  onChange = (): void => {};
  /** The latest entry that this copy has anything of. */
  #known: Stamp = { seq: 0, at: 0 };
  /** The server's clock less ours. */
  #offset: number;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #syncing: Promise<void> | undefined;
  readonly #tab = randomSecret().slice(0, 12);
  #actions = 0;
  #queue: Promise<unknown> = Promise.resolve();

  /** With `isUnattended`, nobody is at the screen, so a new connection doesn't mean that they are back. */
  constructor(connection: Connection, seat: string, { device, now }: Seated, isUnattended = false) {
    this.connection = connection;
    this.seat = seat;
    this.device = device;
    this.#offset = now - Date.now();
    connection.listen((updates) => this.#take(updates));
    connection.onChange = () => this.#changed();
    connection.socket.on('connect', () => void this.sync(!isUnattended));
  }

  now(): number {
    // The offset lags by a reply's travel time. A round that has begun must not seem yet to begin.
    return Math.max(Date.now() + this.#offset, this.#known.at);
  }

  /** Sends an action after the earlier ones, and resolves once the state shows it. */
  act(action: ActionInput, id: Unsent['id'] = [this.#tab, ++this.#actions]): Promise<void> {
    const unsent = { action, id };
    const done = this.#queue
      .then(() => this.send(unsent))
      .finally(() => {
        // What a closed connection left unsent may be resumed on another.
        if (this.connection.state !== 'closed') this.waiting.delete(unsent);
        this.onChange();
      });
    this.#queue = done.catch(() => {});
    this.waiting.add(unsent);
    this.onChange();
    return done;
  }

  /** Sends an action at once, and again until it is answered or no longer wanted. */
  async send(unsent: Unsent<ActionInput>, isWanted = (): boolean => true): Promise<void> {
    try {
      await this.connection.request(() =>
        isWanted() ? { kind: 'act', ...this.#address(), ...unsent } : undefined,
      );
    } catch (error) {
      // On a new connection, a refusal may come before the state that explains it.
      await this.sync();
      throw error;
    }
  }

  /** Brings this copy up to date. A refusal means that the seat or the room is gone. */
  sync(isBack = false): Promise<void> {
    if (isBack && this.#syncing) return this.#syncing.then(() => this.sync(true));
    this.#syncing ??= this.connection
      .request<Seated>(() => ({ kind: 'sync', ...this.#address(), back: isBack }))
      .finally(() => {
        this.#syncing = undefined;
      })
      .then(
        (seated) => {
          if (seated) this.#offset = seated.now - Date.now();
          this.#changed();
        },
        (error: unknown) => {
          if (!(error instanceof InputError)) throw error;
          // This copy is of a room that was there, so its code isn't wrong.
          this.connection.close(error.code === 'no-such-room' ? refuse('room-deleted') : error);
        },
      );
    return this.#syncing;
  }

  #address(): { code: string; seat: string; known: Stamp } {
    return { code: this.room.code, seat: this.seat, known: this.#known };
  }

  #take(updates: readonly Update[]): void {
    for (const update of updates) {
      if (update.kind === 'away') this.away = update.devices;
      else if (update.kind === 'stale') void Promise.resolve(this.#syncing).then(() => this.sync());
      else {
        this.#known = { seq: update.seq, at: update.at };
        if (update.kind === 'state')
          this.room = { ...this.room, ...update.config, ...update.state };
        else for (const change of update.changes) apply(this.room, change, update.at);
      }
    }
    if (this.room.deleted) this.connection.close(refuse('room-deleted'));
    if (personOf(this.room, this.device).gone) this.connection.close(refuse('removed'));
    this.#changed();
  }

  #changed(): void {
    clearTimeout(this.#timer);
    if (this.connection.state !== 'closed') {
      this.#timer = setTimeout(() => void this.sync(), this.#syncDelay());
    }
    this.onChange();
  }

  #syncDelay(): number {
    const { room } = this;
    if (!room.round?.endsAt || phaseOf(room) !== 'playing') return SYNC_AFTER_SILENCE;
    // The server keeps no timers: it ends a timed round when it is next asked.
    const untilEnd = room.round.endsAt + GRACE_PERIOD - this.now();
    return Math.min(SYNC_AFTER_SILENCE, Math.max(SHORTEST_SYNC_DELAY, untilEnd));
  }
}

/** Not `randomUUID`, which a page over plain HTTP lacks. */
export function randomSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
