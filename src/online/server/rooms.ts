// Answers each kind of message, from the rooms that this process has in memory or can read.
import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { refuse } from '#locales/online';
import { findGame, type Referee } from '../games.ts';
import { DAY, HOUR, MINUTE, ROOM_LIMITS } from '../limits.ts';
import { CODE_ALPHABET, CODE_LENGTH, type ParsedMessage, type Update } from '../protocol.ts';
import { CREATOR, type Entry, personOf, type RoomState, visibleTo } from '../state.ts';
import { act, create, endIfTimeIsUp, join } from './actions.ts';
import { RoomLog, storedConfig } from './room-log.ts';
import type { Store } from './store.ts';

/** The connection that a message came on. */
export interface Caller {
  /** From now on it is sent the room's entries. */
  subscribe(code: string, person: number): void;
  /** Sends an entry to everyone else in the room. */
  broadcast(code: string, entry: Entry): void;
}

const CACHE_BYTES = 64 * 2 ** 20;
/** A client that is further behind gets the whole state. */
const MOST_MISSED = 200;

export class Rooms {
  readonly #store: Store;
  readonly #referees: readonly Referee[];
  readonly #logs = new LRUCache<string, RoomLog>({ maxSize: CACHE_BYTES, ttl: 10 * MINUTE });
  /** The number of rooms at the last sweep, with those that this process has made since. */
  #count = 0;

  constructor(store: Store, referees: readonly Referee[]) {
    this.#store = store;
    this.#referees = referees;
  }

  /** The code is a hash of the seat, so that a repeated message finds the room that it made. */
  async create(caller: Caller, wanted: ParsedMessage<'create'>): Promise<Update> {
    if (this.#count >= ROOM_LIMITS.rooms) throw refuse('server-full');
    const { changes, config } = await create(findGame(this.#referees, wanted.game), wanted);
    const founding = storedConfig(config);
    const seat = [hash(wanted.seat), CREATOR] as const;
    for (let attempt = 0; ; attempt++) {
      const update = await this.#withLog(codeFor(`${attempt} ${wanted.seat}`), async (log) => {
        if (await log.commit(() => (log.opened ? undefined : { changes, founding, seat })))
          this.#count++;
        return log.seats.has(seat[0]) ? this.#update(caller, log, wanted.seat, 0) : undefined;
      });
      if (update) return update;
    }
  }

  read(code: string): Promise<RoomState> {
    return this.#withLog(code, async (log) => {
      await log.catchUp();
      return open(log).room;
    });
  }

  join(caller: Caller, wanted: ParsedMessage<'join'>): Promise<Update> {
    const seat = hash(wanted.seat);
    return this.#withLog(wanted.code, async (log) => {
      await this.#endIfTimeIsUp(caller, log);
      const entry = await log.commit(() => {
        const { room, referee } = open(log);
        if (log.seats.has(seat)) return undefined;
        return { changes: join(referee, room, wanted), seat: [seat, room.people.length + 1] };
      });
      if (entry) caller.broadcast(log.code, entry);
      return this.#update(caller, log, wanted.seat, 0);
    });
  }

  sync(caller: Caller, { code, seat, since }: ParsedMessage<'sync'>): Promise<Update> {
    return this.#withLog(code, async (log) => {
      await this.#endIfTimeIsUp(caller, log);
      return this.#update(caller, log, seat, since);
    });
  }

  act(caller: Caller, { code, seat, tab, number, action }: ParsedMessage<'act'>): Promise<Update> {
    return this.#withLog(code, async (log) => {
      let device = 0;
      const entry = await log.commit((now) => {
        device = deviceOf(log, seat);
        const sender = `${device} ${tab}`;
        if (number <= (log.actions.get(sender) ?? 0)) return undefined;
        return {
          changes: act({ ...open(log), device, now }, action),
          action: [sender, number],
        };
      });
      if (entry) caller.broadcast(code, entry);
      return {
        seq: open(log).room.seq,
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

  /** This also brings the log up to date, as any commit does. */
  async #endIfTimeIsUp(caller: Caller, log: RoomLog): Promise<void> {
    const entry = await log.commit((now) => ({ changes: endIfTimeIsUp(open(log).room, now) }));
    if (entry) caller.broadcast(log.code, entry);
  }

  async #update(caller: Caller, log: RoomLog, seat: string, since: number): Promise<Update> {
    const person = deviceOf(log, seat);
    const { room } = open(log);
    caller.subscribe(log.code, person);
    const update = { seq: room.seq, person, now: Date.now() };
    if (since > 0 && room.seq - since <= MOST_MISSED)
      return { ...update, entries: await log.since(since) };
    return { ...update, entries: [], state: visibleTo(room, person) };
  }

  async #withLog<Result>(code: string, task: (log: RoomLog) => Promise<Result>): Promise<Result> {
    const log = this.#logs.get(code) ?? new RoomLog(this.#store, this.#referees, code);
    this.#cache(log);
    try {
      return await log.enqueue(() => task(log));
    } finally {
      if (log.opened && !log.isExpired(Date.now())) this.#cache(log);
      else this.#logs.delete(code);
    }
  }

  /** The cache ignores a new size for a value that it holds, so the log is taken out first. */
  #cache(log: RoomLog): void {
    this.#logs.delete(log.code);
    this.#logs.set(log.code, log, { size: log.bytes });
  }
}

function open(log: RoomLog): NonNullable<RoomLog['opened']> {
  if (!log.opened || log.isExpired(Date.now())) throw refuse('no-such-room');
  return log.opened;
}

function deviceOf(log: RoomLog, seat: string): number {
  const { room } = open(log);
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
