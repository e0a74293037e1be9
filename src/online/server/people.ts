// Joining, leaving, removing and naming. These functions refuse a request, or give the changes to store.
import { refuse } from '#locales/online';
import type { ActionContext } from '../games.ts';
import { ROOM_LIMITS } from '../limits.ts';
import type { Action, ParsedMessage } from '../protocol.ts';
import {
  belongsTo,
  hasFreeSeat,
  isLed,
  isNameFixed,
  mayRename,
  maySit,
  playersOf,
  tableOf,
} from '../seating.ts';
import {
  type Change,
  CREATOR,
  type Person,
  personOf,
  phaseOf,
  type RoomState,
  roundsOf,
} from '../state.ts';
import { cleanName, distinct, nickname } from './names.ts';

export const changed = (person: Person): Change => ({ kind: 'person', person });

export function checkHost({ room, device }: ActionContext): void {
  if (device !== room.host) throw refuse('host-only');
}

/** A device that has been here before is the same person again, and so has no second try at a race. */
export function join(
  room: RoomState,
  id: number,
  { name, watch }: ParsedMessage<'join'>,
): Change[] {
  const before = room.people.at(id - 1);
  if (before && !before.gone) return [];
  if (before?.removed) throw refuse('kept-out');
  if (room.locked) throw refuse('locked');
  // A creator who came back to watch would pass for the room's leader, and be sent its answers.
  if (id === CREATOR) checkFreeSeat(room);
  const watches = id !== CREATOR && (watch || !hasFreeSeat(room));
  const person = changed(newPerson(room, id, watches ? 'watcher' : 'player', name));
  // Among friends, a room that everyone has left belongs to the next who comes.
  const inherits = personOf(room, room.host).gone && !isLed(room);
  return inherits ? [person, { kind: 'set', to: { host: id } }] : [person];
}

export function add(context: ActionContext, { name, computer }: Action<'add'>): Change[] {
  const { room, device } = context;
  if (room.roundRules.solo || room.setup.groupSize) throw refuse('own-devices');
  if (computer) checkHost(context);
  checkUnlocked(context);
  checkFreeSeat(room);
  const role = computer ? 'computer' : 'player';
  return [changed({ ...newPerson(room, room.people.length + 1, role, name), device })];
}

/** A watcher becomes a player. */
export function sit(context: ActionContext, { name }: Action<'sit'>): Change[] {
  const { room, device } = context;
  const person = personOf(room, device);
  if (person.role === 'player') return [];
  checkUnlocked(context);
  checkFreeSeat(room);
  if (!maySit(room, device)) throw refuse('host-watches');
  return [changed(newPerson(room, device, 'player', name || person.name))];
}

/** Those who share the person's device go too. */
export function remove(context: ActionContext, { person: id }: Action<'remove'>): Change[] {
  const { room, device } = context;
  const person = findPerson(room, id);
  const isLeaving = person.device === device && !person.gone;
  if (!isLeaving) checkHost(context);
  if (id === room.host && isLed(room)) throw refuse('host-stays');
  const going = room.people.filter((each) => each.id === id || belongsTo(id, each));
  if (!isLeaving) return going.flatMap((each) => expel(room, each));
  const here = room.people.filter(
    (each) => each.device === each.id && each.id !== id && !each.gone,
  );
  const heir = id === room.host && (here.find(({ role }) => role === 'player') ?? here.at(0));
  return [
    // A name stays only for the results that it is in.
    ...going.map((each) =>
      changed({
        ...each,
        gone: true,
        name: hasPlayed(room, each) || each.namedByHost ? each.name : '',
      }),
    ),
    ...(heir ? [{ kind: 'set', to: { host: heir.id } } as const] : []),
  ];
}

function expel(room: RoomState, person: Person): Change[] {
  if (person.removed) return [];
  const erased = changed({
    ...person,
    name: '',
    namedByHost: false,
    gone: true,
    removed: person.device === person.id,
  });
  const table = room.roundRules.solo && phaseOf(room) === 'playing' && tableOf(room, person.id);
  return table && !table.status.over
    ? [erased, { kind: 'withdrawn', person: person.id }]
    : [erased];
}

function hasPlayed(room: RoomState, { id }: Person): boolean {
  return roundsOf(room).some(({ tables }) => tables.some(({ players }) => players.includes(id)));
}

/** Lets a device that was removed join again. */
export function admit(context: ActionContext, { person: id }: Action<'admit'>): Change[] {
  checkHost(context);
  const person = findPerson(context.room, id);
  return person.removed ? [changed({ ...person, removed: false })] : [];
}

export function rename(context: ActionContext, { person: id, name }: Action<'rename'>): Change[] {
  const { room, device } = context;
  const person = findPerson(room, id);
  if (person.gone || person.role === 'computer') throw refuse('no-such-person');
  if (person.device !== device) checkHost(context);
  if (!mayRename(room, device, person)) throw refuse('names-fixed');
  const typed = typedName(room, id, name);
  if (typed === '') throw refuse('no-name');
  return typed === person.name
    ? []
    : [changed({ ...person, name: typed, namedByHost: person.device !== device })];
}

export function comeBack(room: RoomState, device: number): Change[] {
  return room.people
    .filter((person) => person.absent && !person.gone && person.device === device)
    .map((person) => changed({ ...person, absent: false }));
}

/** Everyone who has a name but the host, even those who have left, under a new nickname. */
export function nicknamed(room: RoomState): Change[] {
  const taken = [personOf(room, room.host).name];
  return room.people
    .filter(({ id, name }) => id !== room.host && name !== '')
    .map((person) => {
      const name = nickname(room.setup.language, taken);
      taken.push(name);
      return changed({ ...person, name });
    });
}

/** Someone with a device of their own. */
export function newPerson(
  room: RoomState,
  id: number,
  role: Person['role'],
  typed: string,
): Person {
  if (id > ROOM_LIMITS.people) throw refuse('room-full');
  const name = role === 'computer' ? '' : nameFor(room, id, typed);
  if (name === '' && role === 'player') throw refuse('no-name');
  const { namedByHost, team } = room.people.at(id - 1) ?? {};
  const person = { id, name, role, device: id, namedByHost };
  return room.teams > 0 && role === 'player'
    ? { ...person, team: team ?? smallestTeam(room) }
    : person;
}

function smallestTeam(room: RoomState): number {
  const sizes = Array<number>(room.teams).fill(0);
  for (const { team } of playersOf(room)) if (team) sizes[team - 1]++;
  return 1 + sizes.indexOf(Math.min(...sizes));
}

function nameFor(room: RoomState, id: number, typed: string): string {
  const person = room.people.at(id - 1);
  const before = person?.name;
  if (before && isNameFixed(room, person)) return before;
  const isFounding = room.people.length === 0;
  if (!room.nicknames || (isFounding && typed !== ''))
    return typedName(room, id, typed) || (before ?? '');
  return before || nickname(room.setup.language, namesBesides(room, id));
}

function typedName(room: RoomState, id: number, typed: string): string {
  const name = cleanName(typed);
  return name && distinct(name, namesBesides(room, id));
}

/** Those who have left count too, since results show their names. */
function namesBesides({ people }: RoomState, id: number): string[] {
  return people.filter((person) => person.id !== id).map(({ name }) => name);
}

export function findPerson(room: RoomState, id: number): Person {
  const person = room.people.find((each) => each.id === id);
  if (!person) throw refuse('no-such-person');
  return person;
}

function checkUnlocked({ room, device }: ActionContext): void {
  if (room.locked && device !== room.host) throw refuse('locked');
}

function checkFreeSeat(room: RoomState): void {
  if (!hasFreeSeat(room)) throw refuse('no-free-seat', { seats: room.setup.seats });
}
