// One room's log as this process has read it. It may be behind the store, and is never ahead:
// an entry is applied only once it is committed, and nothing is read or written past a gap.
import { InputError } from '#core/input-error';
import { refuse } from '#locales/online';
import { findGame, type Referee } from '../games.ts';
import { DAY, ROOM_LIMITS } from '../limits.ts';
import {
  type Answers,
  apply,
  type Change,
  type Entry,
  emptyRoom,
  type RoomConfig,
  type RoomState,
  type Setup,
} from '../state.ts';
import type { Row, Store } from './store.ts';

/** Version 1 has only the text of each answer. */
type StoredKey = Record<string, Answers[string] | string>;

/** An entry as it is stored. Clients are sent only its changes. */
interface StoredEntry {
  readonly changes: readonly Change[];
  /** In the first entry: the room's config, under the names that it is stored by. */
  readonly founding?: { readonly setup: Setup; readonly key: StoredKey; readonly luck?: string };
  /** The hash of a new seat's secret, and whose it is. */
  readonly seat?: readonly [string, number];
  /** The tab that asked, and the number that it gave the action. */
  readonly action?: readonly [string, number];
}

export function storedConfig({
  setup,
  answerKey,
  seedSecret,
}: RoomConfig): StoredEntry['founding'] {
  return { setup, key: answerKey, luck: seedSecret };
}

/** Rows are read this many at a time, so that opening a long game doesn't hold up the other rooms. */
const PAGE = 2000;

export class RoomLog {
  readonly code: string;
  /** Undefined until the first entry has been read. */
  opened: { readonly room: RoomState; readonly referee: Referee } | undefined;
  /** Each seat's person, by the hash of its secret. */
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
  readonly #referees: readonly Referee[];
  #queue: Promise<unknown> = Promise.resolve();

  constructor(store: Store, referees: readonly Referee[], code: string) {
    this.#referees = referees;
    this.#store = store;
    this.code = code;
  }

  isExpired(now: number): boolean {
    return now - this.#changedAt > ROOM_LIMITS.keptDays * DAY;
  }

  /** Runs the task after all earlier ones. Reading and writing happen only within a task. */
  enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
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
   * Stores the entry that `decide` gives, if any. If another process turns out to have written
   * meanwhile, its entries are read and `decide` is called again. So a usual move needs no read.
   */
  async commit(decide: (now: number) => StoredEntry | undefined): Promise<Entry | undefined> {
    for (;;) {
      if (this.#hasGap) throw refuse('room-damaged');
      const at = Date.now();
      let body: StoredEntry | undefined;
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
    // Entries that this process has read may since have gone from the end of the stored log.
    this.#hasGap ||= rows.length < this.#seq - seq;
    this.#checkOrder(rows, seq);
    return rows.map((row) => entryOf(row, JSON.parse(row.body)));
  }

  get #seq(): number {
    return this.opened?.room.seq ?? 0;
  }

  #checkOrder(rows: readonly Row[], after: number): void {
    this.#hasGap ||= rows.some((row, index) => row.seq !== after + index + 1);
    if (this.#hasGap) throw refuse('room-damaged');
  }

  #take(row: Row, body: StoredEntry): Entry {
    const { founding, seat, action, changes } = body;
    const entry = entryOf(row, body);
    if (founding) {
      const { setup, key, luck: seedSecret } = founding;
      const referee = findGame(this.#referees, setup.game);
      const config = { setup, answerKey: readKey(key), seedSecret };
      this.opened = { room: emptyRoom(this.code, config, referee.roundRules(setup)), referee };
    }
    if (!this.opened) throw new Error('A room has lost its first entry');
    apply(this.opened.room, entry);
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

function readKey(key: StoredKey): Answers {
  return Object.fromEntries(
    Object.entries(key).map(([id, kept]) => [
      id,
      typeof kept === 'string' ? { answer: kept } : kept,
    ]),
  );
}

function entryOf({ seq, at }: Row, { changes }: StoredEntry): Entry {
  return { seq, at, changes };
}
