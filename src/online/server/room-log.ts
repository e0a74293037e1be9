import { InputError } from '#core/input-error';
import { refuse } from '#locales/online';
import { DAY, ROOM_LIMITS } from '../limits.ts';
import {
  apply,
  type Change,
  type Entry,
  emptyRoom,
  type Founding,
  type RoomState,
} from '../state.ts';
import type { Row, Store } from './store.ts';

/** An entry as it is stored. Clients are sent only its changes. */
export interface Body {
  readonly changes: readonly Change[];
  /** In the first entry. */
  readonly founding?: Founding;
  /** The hash of a new seat's secret, and whose it is. */
  readonly seat?: readonly [string, number];
  /** The tab that asked, and the number that it gave the action. */
  readonly action?: readonly [string, number];
}

/** Read in pages, so that opening a long game doesn't hold up the other rooms. */
const PAGE = 2000;

/** One room as this process has read it. It may be behind the store, and is never ahead. */
export class RoomLog {
  readonly code: string;
  room: RoomState | undefined;
  readonly seats = new Map<string, number>();
  /** Each tab's last stored action. */
  readonly actions = new Map<string, number>();
  /** Roughly what it takes in memory. */
  bytes = 1000;
  #steps = 0;
  #changedAt = Infinity;
  /** An entry is missing from the store, so what was read before it is not the room's state. */
  #hasGap = false;
  readonly #store: Store;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(store: Store, code: string) {
    this.#store = store;
    this.code = code;
  }

  isExpired(now: number): boolean {
    return now - this.#changedAt > ROOM_LIMITS.keptDays * DAY;
  }

  /** Runs the task after all earlier ones. Reading and writing happen only within a task. */
  inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Reads what other processes have stored. False if there was nothing. */
  async catchUp(): Promise<boolean> {
    const before = this.#seq;
    for (;;) {
      const rows = await this.#store.read(this.code, this.#seq, PAGE);
      this.#checkOrder(rows, this.#seq);
      for (const row of rows) this.#take(row, JSON.parse(row.body));
      if (rows.length < PAGE) return this.#seq > before;
      await new Promise(setImmediate);
    }
  }

  /**
   * Stores what `decide` makes of the room, if anything. It is asked again whenever it turns out
   * to have seen an old state, so a process needs to read only when another has written.
   */
  async commit(decide: (now: number) => Body | undefined): Promise<Entry | undefined> {
    for (;;) {
      if (this.#hasGap) throw refuse('room-damaged');
      const at = Date.now();
      let body: Body | undefined;
      try {
        body = decide(at);
      } catch (error) {
        if (error instanceof InputError && (await this.catchUp())) continue;
        throw error;
      }
      if (!body?.changes.length) {
        if (await this.catchUp()) continue;
        return undefined;
      }
      const ending = body.changes.every(({ kind }) => kind === 'ended');
      if (this.#steps >= ROOM_LIMITS.stepsInRoom && !ending) throw refuse('room-used-up');
      const row = { room: this.code, seq: this.#seq + 1, at, body: JSON.stringify(body) };
      if (await this.#store.append(row)) return this.#take(row, body);
      await this.catchUp();
    }
  }

  /** The entries after `seq`, for a client that has missed a few. */
  async since(seq: number): Promise<Entry[]> {
    const rows = seq < this.#seq ? await this.#store.read(this.code, seq, this.#seq - seq) : [];
    this.#checkOrder(rows, seq);
    return rows.map((row) => entryOf(row, JSON.parse(row.body)));
  }

  get #seq(): number {
    return this.room?.seq ?? 0;
  }

  #checkOrder(rows: readonly Row[], after: number): void {
    this.#hasGap ||= rows.some((row, index) => row.seq !== after + index + 1);
    if (this.#hasGap) throw refuse('room-damaged');
  }

  #take(row: Row, body: Body): Entry {
    const { founding, seat, action, changes } = body;
    const entry = entryOf(row, body);
    if (founding) this.room = emptyRoom(this.code, founding);
    if (!this.room) throw new Error('A room has lost its first entry');
    apply(this.room, entry);
    this.bytes += founding?.setup.bytes ?? 0;
    if (seat) this.seats.set(...seat);
    if (action && !this.actions.has(action[0])) this.bytes += 100;
    if (action) this.actions.set(...action);
    const moves = changes.reduce(
      (sum, change) => sum + ('moves' in change ? change.moves.length : 0),
      0,
    );
    this.#steps += Math.max(1, moves);
    this.bytes += founding || seat ? 4 * row.body.length : 8 * Math.max(1, moves);
    this.#changedAt = row.at;
    return entry;
  }
}

function entryOf({ seq, at }: Row, { changes }: Body): Entry {
  return { seq, at, changes };
}
