// Who is in a room, and under what name.
import { randomInt } from 'node:crypto';
import { LIMITS } from '#core/limits';
import { checkLength, printable } from '#core/text';
import { refuse } from '#locales/online';
import { nicknamesText } from '#locales/server-terminal';
import { ROOM_LIMITS } from '../limits.ts';
import { CREATOR, type Person, playersOf, type RoomState } from '../state.ts';

/** A newcomer with a device of their own, unless `device` is given. */
export function newPerson(
  room: RoomState,
  role: Person['role'],
  name: string,
  device?: number,
): Person {
  const id = room.people.length + 1;
  if (id > ROOM_LIMITS.people) throw refuse('room-full');
  return { id, name: nameFor(room, id, role, name), role, device: device ?? id };
}

export function hasFreeSeat(room: RoomState): boolean {
  return playersOf(room).length < room.setup.seats;
}

/** Everyone but the host and the computer, under a new nickname. */
export function nicknamed(room: RoomState): Person[] {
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

function nickname({ setup }: RoomState, taken: ReadonlySet<string>): string {
  const { adjectives, animals, name } = nicknamesText(setup.language);
  const all = adjectives
    .split(' ')
    .flatMap((adjective) => animals.split(' ').map((animal) => name({ adjective, animal })));
  const free = all.filter((each) => !taken.has(each));
  return free.length > 0 ? free[randomInt(free.length)] : distinct(all[0], taken);
}
