// One room's log as this process has read it. It may be behind the store, and is never ahead:
// an entry counts only once it is committed, and nothing is read or written past a gap.
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { refuse } from '#locales/online';
import { findReferee, forgetUnstored, movesReplayed, type Referee, stateAt } from '../games.ts';
import { DAY, ROOM_LIMITS } from '../limits.ts';
import {
  apply,
  type Change,
  checkpoint,
  emptyRoom,
  personOf,
  phaseOf,
  type RoomState,
  type Stamp,
} from '../state.ts';
import { Draft, type Ledger } from './draft.ts';
import {
  actionsIn,
  changesIn,
  configOf,
  type Entry,
  type StoredEntry,
  seatsIn,
} from './entries.ts';
import { type Share, shareOf } from './privacy.ts';
import { type Row, type Store, StoreError } from './store.ts';

/** The store no longer has what this log has read: the room was restored or deleted. */
export class StaleLog extends Error {}

/** Rows are read, and moves replayed, this many at a time, so that a long game holds up no other room. */
const SLICE = 250;

export class RoomLog {
  /** Is given each entry once it is stored, whichever process stored it. */
  onEntry = (_room: RoomState, _stamp: Stamp, _shares: readonly Share[]): void => {};
  /** Undefined until the first entry has been read. */
  ledger: Ledger | undefined;
  /** Roughly what it takes in memory. */
  bytes = 1000;
  readonly #code: string;
  readonly #store: Store;
  readonly #referees: readonly Referee[];
  /** The entries that hold each person's present name. */
  readonly #namedIn = new Map<number, number[]>();
  /** The entries that hold a name which has since been changed or erased. */
  readonly #outdated = new Set<number>();

  constructor(store: Store, referees: readonly Referee[], code: string) {
    this.#referees = referees;
    this.#store = store;
    this.#code = code;
  }

  get stamp(): Stamp {
    const times = this.ledger?.times ?? [];
    return { seq: times.length, at: times.at(-1) ?? 0 };
  }

  /** The store still holds something that is to be erased. */
  get isUntidy(): boolean {
    return this.#outdated.size > 0 || this.ledger?.room.deleted === true;
  }

  /**
   * Stores what `decide` adds to a draft, if anything. If another process turns out to have written
   * meanwhile, its entries are read and `decide` is called again. So a usual move needs no read.
   */
  async commit(decide: (draft: Draft) => void): Promise<void> {
    if (!this.ledger) await this.#catchUp();
    const { ledger } = this;
    if (!ledger) throw refuse('no-such-room');
    for (let isDone = false; !isDone; ) {
      const at = Date.now();
      if (at - this.stamp.at > ROOM_LIMITS.keptDays * DAY) {
        if (await this.#catchUp()) continue;
        throw refuse('no-such-room');
      }
      const draft = new Draft(ledger, at);
      const takeBack = checkpoint(ledger.room);
      decide(draft);
      takeBack();
      const { entry } = draft;
      if (entry.changes.length === 0) isDone = !(await this.#catchUp());
      else if (await this.#append(entry, at)) isDone = true;
      else await this.#catchUp();
    }
    if (this.isUntidy) await this.#tidy(ledger.room);
  }

  async #append(entry: Entry, at: number): Promise<boolean> {
    const last = this.stamp;
    const row = { seq: last.seq + 1, at, body: JSON.stringify(entry) };
    try {
      const isStored = await this.#store.append(this.#code, row, last.at);
      if (isStored) this.#take(row, entry);
      return isStored;
    } finally {
      this.ledger?.room.round?.tables.forEach(forgetUnstored);
    }
  }

  /** Reads what other processes have stored. False if there was nothing. */
  async #catchUp(): Promise<boolean> {
    const before = this.stamp.seq;
    for (let isMore = true; isMore; ) {
      const last = this.stamp;
      // The last known entry is read again, to see that it is still there.
      const rows = await this.#store.read(this.#code, last.seq, SLICE);
      isMore = rows.length === SLICE;
      const again = last.seq > 0 ? rows.shift() : last;
      if (again?.seq !== last.seq || again.at !== last.at) throw new StaleLog();
      for (const row of rows) orDamaged(() => this.#take(row, JSON.parse(row.body)));
    }
    await this.#replay();
    return this.stamp.seq > before;
  }

  /** Gives the referee the state of each game that goes on, so that no move has to wait for it. */
  async #replay(): Promise<void> {
    if (!this.ledger) return;
    const { room, referee } = this.ledger;
    const { round } = room;
    if (!round || phaseOf(room) !== 'playing') return;
    let sinceYield = 0;
    for (const table of round.tables.filter(({ status }) => !status.over)) {
      for (let from; (from = movesReplayed(table)) < table.moves.length; ) {
        const to = Math.min(from + SLICE, table.moves.length);
        orDamaged(() => stateAt(referee, room, round, table, to));
        sinceYield += to - from;
        if (sinceYield < SLICE) continue;
        sinceYield = 0;
        await yieldToOthers();
      }
    }
  }

  #take({ seq, at, body }: Row, entry: StoredEntry): void {
    if (seq !== this.stamp.seq + 1) throw new Error('An entry is missing');
    const ledger = this.ledger ?? this.#open(entry);
    const { room, referee } = ledger;
    const shares: Share[] = [];
    for (const change of changesIn(entry, room, referee)) {
      shares.push(shareOf(room, change));
      if (change.kind === 'person') this.#noteName(room, change, seq);
      apply(room, change, at);
      const steps = Math.max(1, 'moves' in change ? change.moves.length : 0);
      ledger.steps += steps;
      this.bytes += change.kind === 'moved' ? 16 * steps : 300;
      if (change.kind === 'answered') this.bytes += 2 * change.said.length;
    }
    for (const [seat, person] of seatsIn(entry)) ledger.seats.set(seat, person);
    for (const [tab, number] of actionsIn(entry)) ledger.actions.set(tab, number);
    if (entry.founding) this.bytes += 4 * body.length + (room.setup.bytes ?? 0);
    ledger.times.push(at);
    this.onEntry(room, { seq, at }, shares);
  }

  #open({ founding }: StoredEntry): Ledger {
    if (!founding) throw new Error('The first entry has no config');
    const referee = findReferee(this.#referees, founding.setup);
    const room = emptyRoom(this.#code, configOf(founding), referee.roundRules(founding.setup));
    this.ledger = { room, referee, seats: new Map(), actions: new Map(), times: [], steps: 0 };
    return this.ledger;
  }

  #noteName(room: RoomState, { person }: Change & { kind: 'person' }, seq: number): void {
    const entries = this.#namedIn.get(person.id) ?? [];
    if (room.people[person.id - 1]?.name !== person.name) {
      for (const earlier of entries.splice(0)) this.#outdated.add(earlier);
    }
    if (person.name) entries.push(seq);
    this.#namedIn.set(person.id, entries);
  }

  /**
   * Erases a deleted room, or every name that is no longer someone's. This follows the entry that
   * asks for it, so if a kill comes between the two, whoever next reads the log finishes the job.
   */
  async #tidy(room: RoomState): Promise<void> {
    if (room.deleted) {
      await this.#store.delete(this.#code);
      this.ledger = undefined;
      this.#outdated.clear();
    }
    for (const seq of this.#outdated) {
      while (!(await this.#eraseNamesIn(room, seq)));
      this.#outdated.delete(seq);
    }
    await this.#store.scrub();
  }

  async #eraseNamesIn(room: RoomState, seq: number): Promise<boolean> {
    const [row] = await this.#store.read(this.#code, seq, 1);
    if (row?.seq !== seq) throw new StaleLog();
    const entry: StoredEntry = orDamaged(() => JSON.parse(row.body));
    const changes = entry.changes.map((change) =>
      change.kind === 'person' && change.person.name !== personOf(room, change.person.id).name
        ? { ...change, person: { ...change.person, name: '' } }
        : change,
    );
    const body = JSON.stringify({ ...entry, changes });
    return body === row.body || this.#store.rewrite(this.#code, row, body);
  }
}

/** Whatever goes wrong in reading stored entries means that they are damaged. */
function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new StoreError(error as Error, true);
  }
}
