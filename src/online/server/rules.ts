// What each request does to a room. These functions refuse it, or give the changes to store.
import { freshSeed } from '#core/chance';
import { refuse } from '#locales/online';
import { DAY, GRACE } from '../limits.ts';
import type { Action, Checked, Race } from '../protocol.ts';
import { checkPlaying, mayStart, skipTime } from '../rights.ts';
import {
  type Change,
  CREATOR,
  emptyRoom,
  type Founding,
  type Person,
  phaseOf,
  playersOf,
  type RoomState,
  tableOf,
  waitingPlayers,
} from '../state.ts';
import { hasFreeSeat, newPerson, nicknamed } from './people.ts';
import { raceReferee } from './race.ts';
import type { Asking, Referee } from './referee.ts';
import { snakesReferee } from './snakes.ts';

const REFEREES: Record<RoomState['setup']['game'], Referee> = {
  snakes: snakesReferee,
  2048: raceReferee,
};

const changed = (person: Person): Change => ({ kind: 'person', person });

/** A new room, and the changes of its first entry. */
export async function found(
  wanted: Checked<'create'>,
): Promise<{ founding: Founding; changes: Change[] }> {
  const { game, options, name, watch, nicknames } = wanted;
  const link = new URLSearchParams(
    Object.entries(options).map(([key, value]) => [key, String(value)]),
  );
  const { computers, ...founding } = await REFEREES[game].setUp(wanted, link);
  const host = newPerson(
    { ...emptyRoom('', founding), nicknames },
    watch ? 'watcher' : 'player',
    name,
  );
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
    founding,
    changes: [{ kind: 'set', to: { nicknames } }, ...[host, ...others].map(changed)],
  };
}

/** A racer who comes late starts at once. Any other player waits for the next game. */
export function join(room: RoomState, { name, watch }: Checked<'join'>): Change[] {
  if (room.locked) throw refuse('locked');
  const person = newPerson(room, watch || !hasFreeSeat(room) ? 'watcher' : 'player', name);
  const racing = room.setup.race && person.role === 'player' && phaseOf(room) === 'playing';
  return [changed(person), ...(racing ? raceReferee.deal(room, checkPlaying(room), [person]) : [])];
}

/** Ends a race whose time is up. Clients ask at that time, so the server needs no timers. */
export function keepTime(room: RoomState, now: number): Change[] {
  const late = now > (room.round?.endsAt ?? Infinity) + GRACE;
  return late && phaseOf(room) === 'playing' ? [{ kind: 'ended' }] : [];
}

export function act(asking: Asking, action: Action): Change[] {
  const { room } = asking;
  switch (action.kind) {
    case 'play':
      return play(asking, action);
    case 'start':
      return start(asking, action);
    case 'add':
      return add(asking, action);
    case 'remove':
      return remove(asking, action);
    case 'skip':
      return skip(asking, action);
    case 'set':
      return set(asking, action);
    case 'end':
      checkHost(asking);
      return phaseOf(room) === 'playing' ? [{ kind: 'ended' }] : [];
  }
}

function checkHost({ room, device }: Asking): void {
  if (device !== room.host) throw refuse('host-only');
}

function play(asking: Asking, action: Action<'play'>): Change[] {
  const { room, device } = asking;
  const round = checkPlaying(room);
  const table = action.group ? round.tables.at(action.group - 1) : tableOf(room, device);
  if (!table) throw refuse('not-playing');
  const { round: number = round.number, after = table.status.moves } = action;
  if (number !== round.number || after !== table.status.moves) throw refuse('game-moved-on');
  return REFEREES[room.setup.game].play(asking, round, table, action);
}

/** While a game goes on, it only deals a class's latecomers, so a second tap does no harm. */
function start({ room, device, now }: Asking, { countdown }: Action<'start'>): Change[] {
  if (!mayStart(room, device)) throw refuse('host-only');
  const { game, groupSize, race } = room.setup;
  if (phaseOf(room) === 'playing') {
    return groupSize ? REFEREES[game].deal(room, checkPlaying(room), waitingPlayers(room)) : [];
  }
  const players = playersOf(room);
  if (!players.some(({ role }) => role === 'player')) throw refuse('no-players');
  const startsAt = race ? now + countdown * 1000 : now;
  const round = {
    number: (room.round?.number ?? 0) + 1,
    id: freshSeed(),
    startsAt,
    endsAt: endOf(race, startsAt),
  };
  return [{ kind: 'began', round }, ...REFEREES[game].deal(room, round, players)];
}

function endOf(race: Race | undefined, startsAt: number): number | undefined {
  if (race?.kind === 'timed') return startsAt + race.seconds * 1000;
  return race?.kind === 'open' ? startsAt + race.days * DAY : undefined;
}

function add(asking: Asking, { name, computer }: Action<'add'>): Change[] {
  const { room, device } = asking;
  if (room.setup.race || room.setup.groupSize) throw refuse('own-devices');
  if (computer) checkHost(asking);
  if (room.locked && device !== room.host) throw refuse('locked');
  if (!hasFreeSeat(room)) throw refuse('no-free-seat', { seats: room.setup.seats });
  return [changed(newPerson(room, computer ? 'computer' : 'player', name, device))];
}

/** Those who share the person's device go too. If the host goes, whoever came next takes over. */
function remove(asking: Asking, { person: id }: Action<'remove'>): Change[] {
  const { room, device } = asking;
  const person = room.people.find((each) => each.id === id);
  if (!person) throw refuse('no-such-person');
  if (person.device !== device) checkHost(asking);
  const here = room.people.filter(({ gone }) => !gone);
  const leaving = here.filter(
    (each) => each.id === id || (each.device === id && each.role !== 'computer'),
  );
  const ids = leaving.map((each) => each.id);
  const changes = leaving.map((each) => changed({ ...each, gone: true }));
  const heir = here.find((each) => each.device === each.id && each.id !== id);
  if (id === room.host && heir) changes.push({ kind: 'set', to: { host: heir.id } });
  if (phaseOf(room) !== 'playing') return changes;
  const round = checkPlaying(room);
  const table = round.tables.find(({ players }) => players.some((each) => ids.includes(each)));
  if (!table || table.status.over) return changes;
  return [...changes, ...REFEREES[room.setup.game].drop(room, round, table, ids)];
}

function skip({ room, device, now }: Asking, { person }: Action<'skip'>): Change[] {
  const round = checkPlaying(room);
  const table = round.tables.find(({ players, status }) => players[status.turn] === person);
  if (!table) throw refuse('game-moved-on');
  const time = skipTime(room, table, device);
  if (time === undefined) throw refuse('cannot-skip');
  if (now < time) throw refuse('skip-later', { seconds: Math.ceil((time - now) / 1000) });
  return REFEREES[room.setup.game].skip(room, round, table);
}

function set(asking: Asking, wanted: Action<'set'>): Change[] {
  checkHost(asking);
  const { room } = asking;
  const { locked = room.locked, nicknames = room.nicknames } = wanted;
  const renamed = nicknames && !room.nicknames ? nicknamed(room) : [];
  return [{ kind: 'set', to: { locked, nicknames } }, ...renamed.map(changed)];
}
