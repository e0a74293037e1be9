// The devices that are connected to one room. It sends each its share of every entry, and tells
// them all who is away. That is counted from the open connections, so a crash leaves nobody marked.
import type { Update } from '../protocol.ts';
import { type Change, personOf, type RoomState, type Stamp } from '../state.ts';
import { Link } from './link.ts';
import type { Peers } from './peers.ts';
import { changesFor, type Share, stateFor } from './privacy.ts';

/** With this wait, a class that arrives together is counted once, and a reload isn't noticed. */
const COUNT_DELAY = 500;
/** Among more devices than this, racers' standings go out together, and not with every move. */
const CROWD = 8;
const DELAY_FOR_EACH_DEVICE = 5;
const LONGEST_DELAY = 1000;
/** The changes that play at a solo table is made of. */
const PLAY = new Set<Change['kind']>(['moved', 'asked', 'answered']);

export class Audience {
  readonly #code: string;
  readonly #peers: Peers | undefined;
  readonly #onEmpty: () => void;
  readonly #devices = new Map<Link, number>();
  /** The devices that other processes have in this room, by process. */
  readonly #elsewhere = new Map<string, readonly number[]>();
  #room: RoomState | undefined;
  #away: readonly number[] = [];
  #isCountDue = false;
  #isTelling = false;
  /** The latest standing of each racer who has moved since the crowd was last told, by table. */
  #standings: { stamp: Stamp; changes: Map<number, Change>; timer: NodeJS.Timeout } | undefined;

  constructor(code: string, peers: Peers | undefined, onEmpty: () => void) {
    this.#code = code;
    this.#peers = peers;
    this.#onEmpty = onEmpty;
  }

  get isEmpty(): boolean {
    return this.#devices.size === 0;
  }

  isAway = (device: number): boolean => !this.#connected().has(device);

  /** Sends the link the room's state, and from then on its changes. */
  add(link: Link, device: number, room: RoomState, stamp: Stamp, withConfig: boolean): void {
    if (!link.isOpen || (this.#devices.get(link) === device && !withConfig)) return;
    if (!this.#devices.has(link)) link.leave?.();
    this.#sendStandings();
    const isFirst = this.isEmpty;
    this.#room = room;
    this.#devices.set(link, device);
    link.leave = () => this.#remove(link);
    Link.send([link], stateFor(room, device, stamp, withConfig));
    Link.send([link], { kind: 'away', devices: this.#away });
    if (isFirst) this.tellPeers(true);
    this.#changed();
  }

  /** Has every client ask for the room again. */
  dismiss(): void {
    this.#sendStandings();
    this.#sendToAll({ kind: 'stale' });
    for (const link of this.#devices.keys()) this.#remove(link);
  }

  /** `room` is the state after the entry. */
  publish(room: RoomState, stamp: Stamp, shares: readonly Share[]): void {
    const isSoloPlay = room.roundRules.solo && shares.every(({ change }) => PLAY.has(change.kind));
    if (isSoloPlay && this.#devices.size > CROWD) return this.#publishToCrowd(room, stamp, shares);
    this.#sendStandings();
    const send = (links: Link[], device?: number): void =>
      Link.send(links, { kind: 'changes', ...stamp, changes: changesFor(shares, device) });
    const outsiders: Link[] = [];
    for (const [link, device] of this.#devices) {
      if (shares.some(({ devices }) => devices?.includes(device))) send([link], device);
      else outsiders.push(link);
    }
    if (shares.some(({ devices, others }) => !devices || others)) send(outsiders);
    for (const [link, device] of this.#devices) {
      if (personOf(room, device).gone || room.deleted) this.#remove(link);
    }
  }

  /** Takes another process's word on its devices in this room. */
  hear(peer: string, devices: readonly number[]): void {
    if (this.isEmpty) return;
    if (devices.length > 0) this.#elsewhere.set(peer, devices);
    else this.#elsewhere.delete(peer);
    this.#countSoon(-Infinity);
  }

  tellPeers(asks = false): void {
    this.#peers?.tellHere(this.#code, [...new Set(this.#devices.values())], asks);
  }

  #remove(link: Link): void {
    this.#devices.delete(link);
    link.leave = undefined;
    this.#changed();
    if (!this.isEmpty) return;
    this.#elsewhere.clear();
    this.#away = [];
    this.#onEmpty();
  }

  /** Racers hear of their own moves at once. Every move to every rival would swamp a school's network. */
  #publishToCrowd(room: RoomState, stamp: Stamp, shares: readonly Share[]): void {
    // In a quiz it is the wall that is watched, and the teacher hears of everything at once.
    const delay = room.setup.quiz
      ? LONGEST_DELAY
      : Math.min(LONGEST_DELAY, this.#devices.size * DELAY_FOR_EACH_DEVICE);
    const timer = this.#standings?.timer ?? setTimeout(() => this.#sendStandings(), delay).unref();
    const standings = this.#standings?.changes ?? new Map<number, Change>();
    this.#standings = { stamp, changes: standings, timer };
    const own = new Map<number, Change[]>();
    for (const { change, devices = [], others } of shares) {
      if (others?.kind === 'moved') standings.set(others.table, others);
      for (const device of devices) own.set(device, [...(own.get(device) ?? []), change]);
    }
    for (const [link, device] of this.#devices) {
      const changes = own.get(device);
      if (changes) Link.send([link], { kind: 'changes', ...stamp, changes });
    }
  }

  #sendStandings(): void {
    if (!this.#standings) return;
    const { stamp, changes, timer } = this.#standings;
    this.#standings = undefined;
    clearTimeout(timer);
    if (changes.size > 0)
      this.#sendToAll({ kind: 'changes', ...stamp, changes: [...changes.values()] });
  }

  #sendToAll(update: Update): void {
    Link.send(this.#devices.keys(), update);
  }

  #connected(): Set<number> {
    return new Set([...this.#devices.values(), ...[...this.#elsewhere.values()].flat()]);
  }

  #changed(): void {
    this.#countSoon();
    if (!this.#peers || this.#isTelling) return;
    this.#isTelling = true;
    setImmediate(() => {
      this.#isTelling = false;
      this.tellPeers();
    });
  }

  #countSoon(since = performance.now()): void {
    if (this.#isCountDue) return;
    this.#isCountDue = true;
    setTimeout(() => {
      this.#isCountDue = false;
      if (this.isEmpty) return;
      // A process that hears nothing can't tell who is at the others.
      if (this.#peers?.hasHeardSince(since) === false) this.#countSoon();
      else this.#count();
    }, COUNT_DELAY).unref();
  }

  #count(): void {
    const connected = this.#connected();
    const away = (this.#room?.people ?? [])
      .filter(({ id, device, gone }) => id === device && !gone && !connected.has(id))
      .map(({ id }) => id);
    if (away.join() === this.#away.join()) return;
    this.#away = away;
    this.#sendToAll({ kind: 'away', devices: away });
  }
}
