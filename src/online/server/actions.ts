// What each request does to a room. These functions refuse it, or give the changes to store.
import { randomInt } from 'node:crypto';
import { freshSeed } from '#core/chance';
import { checkLength, LIMITS, printable } from '#core/input';
import { describe } from '#core/input-error';
import { note, refuse } from '#locales/online';
import type { ActionContext, Referee } from '../games.ts';
import { GRACE_PERIOD, ROOM_LIMITS } from '../limits.ts';
import type { Action, ParsedMessage } from '../protocol.ts';
import {
  type Change,
  CREATOR,
  checkPlaying,
  emptyRoom,
  type GameId,
  mayStart,
  type Person,
  phaseOf,
  playersOf,
  type RoomConfig,
  type RoomState,
  tableOf,
  waitingPlayers,
} from '../state.ts';

const changed = (person: Person): Change => ({ kind: 'person', person });

/** A new room, and the changes of its first entry. */
export async function create(
  referee: Referee,
  wanted: ParsedMessage<'create'>,
): Promise<{ config: RoomConfig; changes: Change[] }> {
  const { game, options, name, watch, nicknames, language } = wanted;
  const link = new URLSearchParams(
    Object.entries(options).map(([key, value]) => [key, String(value)]),
  );
  const { setup, answerKey = {}, seedSecret, computers = [] } = await referee.setUp(wanted, link);
  const config = { setup: { game: game as GameId, ...setup, language }, answerKey, seedSecret };
  const room = { ...emptyRoom('', config, {}), nicknames };
  const host = newPerson(room, watch ? 'watcher' : 'player', name);
  const others = computers.map(
    (place, index): Person => ({
      id: CREATOR + 1 + index,
      name: '',
      role: 'computer',
      device: CREATOR,
      place,
    }),
  );
  return {
    config,
    changes: [{ kind: 'set', to: { nicknames } }, ...[host, ...others].map(changed)],
  };
}

/** A player who comes late starts at once where tables are solo, and otherwise waits for the next game. */
export function join(
  referee: Referee,
  room: RoomState,
  { name, watch }: ParsedMessage<'join'>,
): Change[] {
  if (room.locked) throw refuse('locked');
  const person = newPerson(room, watch || !hasFreeSeat(room) ? 'watcher' : 'player', name);
  const startsNow = room.roundRules.solo && person.role === 'player' && phaseOf(room) === 'playing';
  return [changed(person), ...(startsNow ? referee.deal(room, checkPlaying(room), [person]) : [])];
}

/** Clients ask when a round's time is up, so the server needs no timers. */
export function endIfTimeIsUp(room: RoomState, now: number): Change[] {
  const late = now > (room.round?.endsAt ?? Infinity) + GRACE_PERIOD;
  return late && phaseOf(room) === 'playing' ? [{ kind: 'ended' }] : [];
}

export function act(context: ActionContext, action: Action): Change[] {
  const { room } = context;
  switch (action.kind) {
    case 'play':
      return play(context, action);
    case 'start':
      return start(context, action);
    case 'add':
      return add(context, action);
    case 'remove':
      return remove(context, action);
    case 'skip':
      return skip(context, action);
    case 'set':
      return set(context, action);
    case 'end':
      checkHost(context);
      return phaseOf(room) === 'playing' ? [{ kind: 'ended' }] : [];
  }
}

function checkHost({ room, device }: ActionContext): void {
  if (device !== room.host) throw refuse('host-only');
}

function play(context: ActionContext, action: Action<'play'>): Change[] {
  const { room, device } = context;
  const round = checkPlaying(room);
  const table = action.group ? round.tables.at(action.group - 1) : tableOf(room, device);
  if (!table) throw refuse('not-playing');
  const { round: number = round.number, after = table.status.moves } = action;
  if (number !== round.number || after !== table.status.moves) throw refuse('game-moved-on');
  return context.referee.play(context, round, table, action);
}

/** While a game goes on, it only deals a class's latecomers, so a second tap does no harm. */
function start(
  { room, referee, device, now }: ActionContext,
  { countdown }: Action<'start'>,
): Change[] {
  if (!mayStart(room, device)) throw refuse('host-only');
  if (phaseOf(room) === 'playing') {
    return room.setup.groupSize ? referee.deal(room, checkPlaying(room), waitingPlayers(room)) : [];
  }
  const players = playersOf(room);
  if (!players.some(({ role }) => role === 'player')) throw refuse('no-players');
  const { solo, duration } = room.roundRules;
  const startsAt = solo ? now + countdown * 1000 : now;
  const round = {
    number: (room.round?.number ?? 0) + 1,
    id: freshSeed(),
    startsAt,
    endsAt: duration && startsAt + duration,
  };
  return [{ kind: 'began', round }, ...referee.deal(room, round, players)];
}

function add(context: ActionContext, { name, computer }: Action<'add'>): Change[] {
  const { room, device } = context;
  if (room.roundRules.solo || room.setup.groupSize) throw refuse('own-devices');
  if (computer) checkHost(context);
  if (room.locked && device !== room.host) throw refuse('locked');
  if (!hasFreeSeat(room)) throw refuse('no-free-seat', { seats: room.setup.seats });
  return [changed(newPerson(room, computer ? 'computer' : 'player', name, device))];
}

/** Those who share the person's device go too. If the host goes, whoever came next takes over. */
function remove(context: ActionContext, { person: id }: Action<'remove'>): Change[] {
  const { room, device } = context;
  const person = room.people.find((each) => each.id === id);
  if (!person) throw refuse('no-such-person');
  if (person.device !== device) checkHost(context);
  const here = room.people.filter(({ gone }) => !gone);
  const leaving = here.filter(
    (each) => each.id === id || (each.device === id && each.role !== 'computer'),
  );
  const ids = leaving.map((each) => each.id);
  const changes = leaving.map((each) => changed({ ...each, gone: true }));
  const nextHost = here.find((each) => each.device === each.id && each.id !== id);
  if (id === room.host && nextHost) changes.push({ kind: 'set', to: { host: nextHost.id } });
  if (phaseOf(room) !== 'playing') return changes;
  const round = checkPlaying(room);
  const table = round.tables.find(({ players }) => players.some((each) => ids.includes(each)));
  if (!table || table.status.over) return changes;
  return [...changes, ...context.referee.drop(room, round, table, ids)];
}

function skip({ room, referee, device, now }: ActionContext, { person }: Action<'skip'>): Change[] {
  const round = checkPlaying(room);
  const table = round.tables.find(({ players, status }) => players[status.turn] === person);
  if (!table) throw refuse('game-moved-on');
  const time = referee.skipTime(room, table, device);
  if (time === undefined) throw refuse('cannot-skip');
  if (now < time) throw refuse('skip-later', { seconds: Math.ceil((time - now) / 1000) });
  return referee.skip(room, round, table);
}

function set(context: ActionContext, wanted: Action<'set'>): Change[] {
  checkHost(context);
  const { room } = context;
  const { locked = room.locked, nicknames = room.nicknames } = wanted;
  const renamed = nicknames && !room.nicknames ? nicknamed(room) : [];
  return [{ kind: 'set', to: { locked, nicknames } }, ...renamed.map(changed)];
}

/** A newcomer with a device of their own, unless `device` is given. */
function newPerson(room: RoomState, role: Person['role'], name: string, device?: number): Person {
  const id = room.people.length + 1;
  if (id > ROOM_LIMITS.people) throw refuse('room-full');
  return { id, name: nameFor(room, id, role, name), role, device: device ?? id };
}

function hasFreeSeat(room: RoomState): boolean {
  return playersOf(room).length < room.setup.seats;
}

/** Everyone but the host and the computer, under a new nickname. */
function nicknamed(room: RoomState): Person[] {
  const taken = new Set<string>();
  return room.people
    .filter(({ id, role, gone }) => id !== room.host && role !== 'computer' && !gone)
    .map((person) => {
      const name = nickname(room, taken);
      taken.add(name);
      return { ...person, name };
    });
}

function nameFor(room: RoomState, id: number, role: Person['role'], typed: string): string {
  if (role === 'computer') return '';
  const taken = new Set(room.people.filter(({ gone }) => !gone).map(({ name }) => name));
  if (room.nicknames && (id !== CREATOR || typed === '')) return nickname(room, taken);
  const name = checkLength(printable(typed).trim(), LIMITS.nameLength);
  if (name === '' && role === 'player') throw refuse('no-name');
  return name && distinct(name, taken);
}

/** Two Anns are "Ann" and "Ann 2". */
function distinct(name: string, taken: ReadonlySet<string>): string {
  const stem = printable(name.slice(0, LIMITS.nameLength - 4));
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${stem} ${number}`;
  return free;
}

/** The first free pair of an adjective and an animal, counting from a random one. */
function nickname({ setup: { language } }: RoomState, taken: ReadonlySet<string>): string {
  const adjectives = describe(note('nickname-adjectives'), language).split(' ');
  const animals = describe(note('nickname-animals'), language).split(' ');
  const pairs = adjectives.length * animals.length;
  const nameOf = (pair: number): string => {
    const adjective = adjectives[pair % adjectives.length];
    const animal = animals[Math.floor(pair / adjectives.length) % animals.length];
    return describe(note('nickname', { adjective, animal }), language);
  };
  const first = randomInt(pairs);
  for (let pair = first; pair < first + pairs; pair++) {
    if (!taken.has(nameOf(pair))) return nameOf(pair);
  }
  return distinct(nameOf(first), taken);
}
