// Answers each kind of message, from the rooms that this process has in memory or can read.
import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { refuse } from '#locales/online';
import { DAY, HOUR, MINUTE, ROOM_LIMITS } from '../limits.ts';
import {
  type Checked,
  CODE_ALPHABET,
  CODE_LENGTH,
  type RoomInfo,
  type Update,
} from '../protocol.ts';
import { CREATOR, type Entry, personOf, type RoomState, visibleTo } from '../state.ts';
import { infoOf } from '../view.ts';
import { RoomLog } from './room-log.ts';
import { act, found, join, keepTime } from './rules.ts';
import type { Store } from './store.ts';

/** The connection that a message came on. */
export interface Caller {
  /** From now on it is sent the room's entries. */
  follow(code: string, person: number): void;
  /** Sends an entry to everyone else in the room. */
  tell(code: string, entry: Entry): void;
}

const CACHE_BYTES = 64 * 2 ** 20;
/** A client that is further behind gets the whole state. */
const MOST_MISSED = 200;

export class Rooms {
  readonly #store: Store;
  readonly #logs = new LRUCache<string, RoomLog>({ maxSize: CACHE_BYTES, ttl: 10 * MINUTE });
  /** As of the last sweep, with those made here since. */
  #count = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The code follows from the seat, so that a repeated message finds the room that it made. */
  async create(caller: Caller, wanted: Checked<'create'>): Promise<Update> {
    if (this.#count >= ROOM_LIMITS.rooms) throw refuse('server-full');
    const { changes, founding } = await found(wanted);
    const seat = [hash(wanted.seat), CREATOR] as const;
    for (let attempt = 0; ; attempt++) {
      const update = await this.#withLog(codeFor(`${attempt} ${wanted.seat}`), async (log) => {
        if (await log.commit(() => (log.room ? undefined : { changes, founding, seat })))
          this.#count++;
        return log.seats.has(seat[0]) ? this.#update(caller, log, wanted.seat, 0) : undefined;
      });
      if (update) return update;
    }
  }

  peek(code: string): Promise<RoomInfo> {
    return this.read(code).then(infoOf);
  }

  read(code: string): Promise<RoomState> {
    return this.#withLog(code, async (log) => {
      await log.catchUp();
      return roomOf(log);
    });
  }

  join(caller: Caller, wanted: Checked<'join'>): Promise<Update> {
    const seat = hash(wanted.seat);
    return this.#withLog(wanted.code, async (log) => {
      await this.#keepTime(caller, log);
      const entry = await log.commit(() => {
        const room = roomOf(log);
        if (log.seats.has(seat)) return undefined;
        return { changes: join(room, wanted), seat: [seat, room.people.length + 1] };
      });
      if (entry) caller.tell(log.code, entry);
      return this.#update(caller, log, wanted.seat, 0);
    });
  }

  sync(caller: Caller, { code, seat, since }: Checked<'sync'>): Promise<Update> {
    return this.#withLog(code, async (log) => {
      await this.#keepTime(caller, log);
      return this.#update(caller, log, seat, since);
    });
  }

  act(caller: Caller, { code, seat, tab, number, action }: Checked<'act'>): Promise<Update> {
    return this.#withLog(code, async (log) => {
      let device = 0;
      const entry = await log.commit((now) => {
        device = deviceOf(log, seat);
        const asker = `${device} ${tab}`;
        if (number <= (log.actions.get(asker) ?? 0)) return undefined;
        return {
          changes: act({ room: roomOf(log), device, now }, action),
          action: [asker, number],
        };
      });
      if (entry) caller.tell(code, entry);
      return {
        seq: roomOf(log).seq,
        entries: entry ? [entry] : [],
        person: device,
        now: Date.now(),
      };
    });
  }

  /** Deletes the rooms that have expired, and says how many. */
  async sweep(): Promise<number> {
    // An hour late, so that no process is still writing to one.
    const idle = await this.#store.idleRooms(Date.now() - ROOM_LIMITS.keptDays * DAY - HOUR);
    for (const code of idle) {
      await this.#store.delete(code);
      await new Promise(setImmediate);
    }
    this.#count = await this.#store.countRooms();
    return idle.length;
  }

  /** Also reads whatever is new, as any commit that stores nothing does. */
  async #keepTime(caller: Caller, log: RoomLog): Promise<void> {
    const entry = await log.commit((now) => ({ changes: keepTime(roomOf(log), now) }));
    if (entry) caller.tell(log.code, entry);
  }

  async #update(caller: Caller, log: RoomLog, seat: string, since: number): Promise<Update> {
    const person = deviceOf(log, seat);
    const room = roomOf(log);
    caller.follow(log.code, person);
    const update = { seq: room.seq, person, now: Date.now() };
    if (since > 0 && room.seq - since <= MOST_MISSED)
      return { ...update, entries: await log.since(since) };
    return { ...update, entries: [], state: visibleTo(room, person) };
  }

  async #withLog<Result>(code: string, task: (log: RoomLog) => Promise<Result>): Promise<Result> {
    const log = this.#logs.get(code) ?? new RoomLog(this.#store, code);
    this.#keep(log);
    try {
      return await log.inTurn(() => task(log));
    } finally {
      if (log.room && !log.isExpired(Date.now())) this.#keep(log);
      else this.#logs.delete(code);
    }
  }

  /** The cache notes a new size only for a value that it doesn't hold. */
  #keep(log: RoomLog): void {
    this.#logs.delete(log.code);
    this.#logs.set(log.code, log, { size: log.bytes });
  }
}

function roomOf(log: RoomLog): RoomState {
  if (!log.room || log.isExpired(Date.now())) throw refuse('no-such-room');
  return log.room;
}

function deviceOf(log: RoomLog, seat: string): number {
  const room = roomOf(log);
  const device = log.seats.get(hash(seat));
  if (device === undefined) throw refuse('no-such-seat');
  if (personOf(room, device).gone) throw refuse('removed');
  return device;
}

/** A secret of 128 random bits needs no salt and no slow hash. */
function hash(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

function codeFor(text: string): string {
  const digest = createHash('sha256').update(text).digest();
  const letter = (_: unknown, index: number): string =>
    CODE_ALPHABET[digest.readUInt32BE(4 * index) % CODE_ALPHABET.length];
  return Array.from({ length: CODE_LENGTH }, letter).join('');
}
