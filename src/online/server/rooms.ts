// Answers each kind of message, from the rooms that this process has in memory or can read.
import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { InputError } from '#core/input-error';
import { refuse } from '#locales/online';
import { findReferee } from '../games.ts';
import { DAY, HOUR, MINUTE, ROOM_LIMITS } from '../limits.ts';
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  type ParsedMessage,
  type RoomInfo,
  type Seated,
} from '../protocol.ts';
import { CREATOR, personOf, type Stamp } from '../state.ts';
import { infoOf } from '../view.ts';
import { act, create, endIfTimeIsUp } from './actions.ts';
import type { Draft } from './draft.ts';
import { foundingOf } from './entries.ts';
import type { Link } from './link.ts';
import { LiveRoom, RETRY_DELAY, type RoomServices } from './live-room.ts';
import { Peers } from './peers.ts';
import { comeBack, join } from './people.ts';
import { type Channel, StoreError } from './store.ts';

const IDLE_BYTES = 64 * 2 ** 20;
const CODE = RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/** What a seat's message does in its room. `seat` is hashed. It gives the id of the device that asked. */
type Decision = (draft: Draft, seat: string, now: number, live: LiveRoom) => number;

export class Rooms {
  readonly #services: RoomServices;
  /** The rooms that have someone in them, or a request. They stay in memory. */
  readonly #live = new Map<string, LiveRoom>();
  readonly #idle = new LRUCache<string, LiveRoom>({ maxSize: IDLE_BYTES, ttl: 10 * MINUTE });
  /** The rooms whose rounds are about to be ended. */
  readonly #ending = new Set<string>();
  /** The number of rooms at the last sweep, with those that this process has made since. */
  #count = 0;

  constructor(services: Pick<RoomServices, 'store' | 'referees' | 'pause'>, channel?: Channel) {
    const peers = channel && this.#listenTo(channel);
    this.#services = { ...services, peers, onIdle: (room) => this.#rest(room) };
  }

  /** The code is a hash of the seat, so that a repeated message finds the room that it made. */
  async create(link: Link, wanted: ParsedMessage<'create'>): Promise<Seated> {
    const { store, referees } = this.#services;
    if (this.#count >= ROOM_LIMITS.rooms || this.#isFull()) throw refuse('server-full');
    const { changes, config } = await create(findReferee(referees, wanted), wanted);
    const { seat } = wanted;
    const entry = { changes, founding: foundingOf(config), seats: [[hash(seat), CREATOR]] };
    for (let attempt = 0; ; attempt++) {
      const code = codeFor(`${attempt} ${seat}`);
      const row = { seq: 1, at: Date.now(), body: JSON.stringify(entry) };
      const isNew = await store.append(code, row);
      if (isNew) this.#count++;
      try {
        return await this.sync(link, { kind: 'sync', code, seat, back: false });
      } catch (error) {
        // The code is another room's.
        if (isNew || !(error instanceof InputError) || !error.code.startsWith('no-such'))
          throw error;
      }
    }
  }

  peek(code: string): Promise<RoomInfo> {
    const now = Date.now();
    let info: RoomInfo;
    return this.#open(code).ask({
      decide: (draft) => {
        this.#prepare(draft, now);
        info = infoOf(draft.ledger.room);
      },
      finish: () => info,
    });
  }

  join(link: Link, wanted: ParsedMessage<'join'>): Promise<Seated> {
    return this.#ask(link, wanted, (draft, seat) => {
      const { room } = draft.ledger;
      const known = draft.personAt(seat);
      const id = known ?? room.people.length + 1;
      draft.add(join(room, id, wanted));
      if (!known) draft.addSeat(seat, id);
      return id;
    });
  }

  sync(link: Link, message: ParsedMessage<'sync'>): Promise<Seated> {
    return this.#ask(link, message, (draft, seat) => {
      const device = deviceOf(draft, seat);
      if (message.back) draft.add(comeBack(draft.ledger.room, device));
      return device;
    });
  }

  act(link: Link, message: ParsedMessage<'act'>): Promise<Seated> {
    const { id, action } = message;
    const decide: Decision = (draft, seat, now, { audience: { isAway } }) => {
      const { room, referee } = draft.ledger;
      const device = deviceOf(draft, seat);
      const tab = `${device} ${id?.[0]}`;
      if (id && id[1] <= draft.lastActionOf(tab)) return device;
      draft.add(act({ room, referee, device, now, isAway }, action));
      if (id) draft.addAction(tab, id[1]);
      return device;
    };
    return this.#ask(link, message, decide, action.kind === 'play' && !id);
  }

  /** Deletes the rooms that have expired, and says how many. */
  async sweep(): Promise<number> {
    const { store } = this.#services;
    this.#count = await store.countRooms();
    // An hour late, so that no process is still writing to one.
    const oldest = Date.now() - ROOM_LIMITS.keptDays * DAY - HOUR;
    let deleted = 0;
    for (const code of await store.roomsMadeBefore(oldest)) {
      try {
        if ((await store.lastChange(code)) >= oldest) continue;
        await store.delete(code);
        deleted++;
      } catch (error) {
        if (!(error instanceof StoreError && error.isDamage)) throw error;
      }
    }
    if (deleted > 0) await store.scrub();
    this.#count -= deleted;
    return deleted;
  }

  close(): void {
    this.#services.peers?.close();
    for (const room of this.#live.values()) room.close();
  }

  /** Is told of this process's writes. */
  wrote(codes: readonly string[]): void {
    this.#services.peers?.tellChanged(codes);
  }

  #ask(
    link: Link,
    { code, seat: secret, known }: { code: string; seat: string; known?: Stamp },
    decide: Decision,
    isKept = false,
  ): Promise<Seated> {
    const now = Date.now();
    const live = this.#open(code);
    const seat = hashOn(link, secret);
    let device = 0;
    return live.ask({
      decide: (draft) => {
        this.#prepare(draft, now);
        // A stranger is refused for their seat, which counts as a wrong code.
        const isSeated = draft.personAt(seat) !== undefined;
        if (isSeated && known && draft.ledger.times[known.seq - 1] !== known.at)
          throw refuse('restored');
        device = decide(draft, seat, now, live);
      },
      finish({ ledger, stamp }) {
        // Whoever has just left, or deleted the room, is not added again.
        const isIn = ledger && !personOf(ledger.room, device).gone;
        if (isIn) live.audience.add(link, device, ledger.room, stamp, !known);
        else if (!known) throw refuse(ledger ? 'removed' : 'no-such-room');
        return { device, now: Date.now() };
      },
      keepAs: isKept ? seat : undefined,
    });
  }

  /** Clients ask when a round's time is up, so the server needs no timers. */
  #prepare(draft: Draft, now: number): void {
    const { room, referee } = draft.ledger;
    if (room.deleted) throw refuse('no-such-room');
    const ending = endIfTimeIsUp(room, referee, now);
    if (!this.#services.peers) draft.add(ending);
    else if (ending.length > 0) void this.#endAfterOthers(room.code);
  }

  /**
   * Another process may hold moves that arrived in time and that it couldn't store. So the round
   * ends only once the database has taken a write, and the others have had time to try again.
   */
  async #endAfterOthers(code: string): Promise<void> {
    if (this.#ending.has(code)) return;
    this.#ending.add(code);
    try {
      await this.#services.store.probe();
      await sleep(3 * RETRY_DELAY, null, { ref: false });
      const decide = (draft: Draft): void => {
        const { room, referee } = draft.ledger;
        if (!room.deleted) draft.add(endIfTimeIsUp(room, referee, Date.now()));
      };
      await this.#open(code).ask({ decide, finish() {} });
    } catch {
      // The next request begins it again.
    }
    this.#ending.delete(code);
  }

  #open(code: string): LiveRoom {
    if (!CODE.test(code)) throw refuse('no-such-room');
    const live = this.#live.get(code);
    if (live) return live;
    if (this.#isFull()) throw refuse('server-full');
    const room = this.#idle.get(code) ?? new LiveRoom(code, this.#services);
    this.#idle.delete(code);
    this.#live.set(code, room);
    return room;
  }

  #rest(room: LiveRoom): void {
    this.#live.delete(room.code);
    if (room.log.ledger) this.#idle.set(room.code, room, { size: room.log.bytes });
  }

  #isFull(): boolean {
    let bytes = 0;
    for (const { log } of this.#live.values()) bytes += log.bytes;
    return bytes > ROOM_LIMITS.memoryBytes;
  }

  #listenTo(channel: Channel): Peers {
    const live = this.#live;
    return new Peers(channel, {
      changed: (code) => live.get(code)?.refresh(),
      here(code, peer, devices, asks) {
        const audience = live.get(code)?.audience;
        audience?.hear(peer, devices);
        if (asks) audience?.tellPeers();
      },
      died(peer) {
        for (const room of live.values()) {
          room.audience.hear(peer, []);
          // It may have died between a commit and its word of it.
          room.refresh();
        }
      },
      missed() {
        for (const room of live.values()) {
          room.audience.tellPeers(true);
          room.refresh();
        }
      },
    });
  }
}

function deviceOf(draft: Draft, seat: string): number {
  const device = draft.personAt(seat);
  if (device === undefined) throw refuse('no-such-seat');
  if (personOf(draft.ledger.room, device).gone) throw refuse('removed');
  return device;
}

/** A secret of 128 random bits needs no salt and no slow hash. */
function hash(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

const lastSeats = new WeakMap<Link, { secret: string; hashed: string }>();

/** A connection gives the same seat with every move. */
function hashOn(link: Link, secret: string): string {
  let last = lastSeats.get(link);
  if (last?.secret !== secret) {
    last = { secret, hashed: hash(secret) };
    lastSeats.set(link, last);
  }
  return last.hashed;
}

function codeFor(text: string): string {
  const bytes = createHash('sha256').update(text).digest();
  const letter = (_: unknown, index: number): string =>
    CODE_ALPHABET[bytes.readUInt32BE(4 * index) % CODE_ALPHABET.length];
  return Array.from({ length: CODE_LENGTH }, letter).join('');
}
