// A client's copy of the room's state, kept current through lost broadcasts and connections.
// Entries are applied strictly in order: one that comes early waits until those before it have come.
import { InputError } from '#core/input-error';
import { refuse } from '#locales/online';
import type { Connection } from './connection.ts';
import { GRACE_PERIOD } from './limits.ts';
import type { ActionInput, Update } from './protocol.ts';
import { apply, type Entry, personOf, phaseOf, type RoomState } from './state.ts';

/** A broadcast is lost if its server dies, so a client that hears nothing for this long asks. */
const SYNC_AFTER_SILENCE = 10_000;
/** Entries from two server processes may pass each other, and need a moment to fall into order. */
const SYNC_AFTER_GAP = 100;

export class Replica {
  readonly connection: Connection;
  readonly seat: string;
  readonly device: number;
  room: RoomState;
  away: readonly number[] = [];
  onChange = (): void => {};
  /** The server's clock less ours. */
  #offset: number;
  #lastEntryAt = 0;
  /** The number of the last entry that is known to exist. */
  #latest = 0;
  /** The entries that wait for an earlier one, by number. */
  readonly #early = new Map<number, Entry>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #syncing: Promise<void> | undefined;
  readonly #tab = randomSecret().slice(0, 12);
  #actions = 0;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(connection: Connection, seat: string, first: Required<Update>) {
    this.connection = connection;
    this.seat = seat;
    this.device = first.person;
    this.room = first.state;
    this.#offset = first.now - Date.now();
    connection.onChange = () => this.#changed();
    connection.socket.on('connect', () => void this.sync());
    connection.socket.on('entry', (entry) => this.#take([entry], entry.seq));
    connection.socket.on('away', (away, seq) => {
      this.away = away;
      this.#take([], seq);
    });
    this.#changed();
  }

  now(): number {
    // The offset lags by a reply's travel time. A round that has begun must not seem yet to begin.
    return Math.max(Date.now() + this.#offset, this.#lastEntryAt);
  }

  /** Sends an action after the earlier ones, and resolves once the state shows it. */
  act(action: ActionInput): Promise<void> {
    const { room, seat } = this;
    const message = { code: room.code, seat, tab: this.#tab, number: ++this.#actions, action };
    const done = this.#queue.then(async () => {
      try {
        const update = await this.connection.request<Update>({ kind: 'act', ...message });
        this.#update(update);
        while (this.room.seq < update.seq && this.connection.state !== 'closed') await this.sync();
      } catch (error) {
        // A refusal often means that this copy is behind.
        await this.sync();
        throw error;
      }
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Fetches what this copy lacks. A refusal means that the seat or the room is gone. */
  sync(): Promise<void> {
    const { room, seat } = this;
    const since = room.seq;
    this.#syncing ??= this.connection
      .request<Update>({ kind: 'sync', code: room.code, seat, since })
      .finally(() => {
        this.#syncing = undefined;
      })
      .then(
        (update) => {
          this.#offset = update.now - Date.now();
          if (update.seq < since) this.connection.close(refuse('restored'));
          else this.#update(update);
        },
        (error: unknown) => {
          if (!(error instanceof InputError)) throw error;
          this.connection.close(error);
        },
      );
    return this.#syncing;
  }

  #update({ state, entries, seq }: Update): void {
    if (state && state.seq > this.room.seq) this.room = state;
    this.#take(entries, seq);
  }

  #take(entries: readonly Entry[], latest: number): void {
    const { room } = this;
    this.#latest = Math.max(this.#latest, latest);
    this.#lastEntryAt = entries.at(-1)?.at ?? this.#lastEntryAt;
    for (const entry of entries) this.#early.set(entry.seq, entry);
    for (let next; (next = this.#early.get(room.seq + 1)); ) apply(room, next);
    for (const seq of this.#early.keys()) if (seq <= room.seq) this.#early.delete(seq);
    if (personOf(room, this.device).gone) this.connection.close(refuse('removed'));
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
    // In a busy room each new entry restarts the timer, so after a few the gap is filled at once.
    if (room.seq < this.#latest) return this.#early.size > 2 ? 0 : SYNC_AFTER_GAP;
    if (!room.round?.endsAt || phaseOf(room) !== 'playing') return SYNC_AFTER_SILENCE;
    // The server keeps no timers: it ends a timed round when it is next asked.
    return Math.min(
      SYNC_AFTER_SILENCE,
      Math.max(SYNC_AFTER_GAP, room.round.endsAt + GRACE_PERIOD - this.now()),
    );
  }
}

/** Not `randomUUID`, which a page over plain HTTP lacks. */
export function randomSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
