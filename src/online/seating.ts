// Who plays at which table, and who may start or move. The server holds devices to these rules,
// and a client offers only what they allow.
import { refuse } from '#locales/online';
import { WAIT_FOR_PLAYER } from './limits.ts';
import {
  CREATOR,
  type Person,
  personOf,
  phaseOf,
  type RoomState,
  type Round,
  roundsOf,
  type Table,
} from './state.ts';

/** Those who would play in a new round, in the order of play. */
export function playersOf({ people }: RoomState): Person[] {
  const players = people.filter(hasSeat);
  const ordered = players.filter(({ place }) => !place);
  for (const player of players) if (player.place) ordered.splice(player.place - 1, 0, player);
  return ordered;
}

export function hasSeat({ role, gone }: Person): boolean {
  return role !== 'watcher' && !gone;
}

/** The players who came after the round began. */
export function waitingPlayers(room: RoomState): Person[] {
  const dealt = new Set(room.round?.tables.flatMap(({ players }) => players));
  return playersOf(room).filter(({ id }) => !dealt.has(id));
}

/** Whether this device moves for that person. */
export function controls(device: number, person: Person): boolean {
  return person.device === device && person.role === 'player' && !person.gone;
}

/** Whether that person is one of this device's, or was before they left. */
export function belongsTo(device: number, person: Person): boolean {
  return person.device === device && person.role !== 'computer';
}

export function tableOf(room: RoomState, device: number, round = room.round): Table | undefined {
  return round?.tables.find(({ players }) =>
    players.some((id) => belongsTo(device, personOf(room, id))),
  );
}

/** A class in groups, or a room whose creator only watches, stays its host's. Nobody else starts or inherits it. */
export function isLed(room: RoomState): boolean {
  return room.setup.groupSize !== undefined || personOf(room, CREATOR).role === 'watcher';
}

/** The host starts. Among friends any player may start a rematch, or a first game whose host is away. */
export function mayStart(room: RoomState, device: number, isHostAway: boolean): boolean {
  if (device === room.host) return true;
  if (isLed(room) || !(room.round ?? isHostAway)) return false;
  return room.people.some((one) => controls(device, one));
}

/** A host who watches has been sent the answers, and so stays a watcher. */
export function maySit(room: RoomState, device: number): boolean {
  const isLeader = device === room.host && isLed(room);
  return personOf(room, device).role === 'watcher' && !isLeader && hasFreeSeat(room);
}

/** The host gave the name, or the teacher's report already has answers under it. */
export function isNameFixed(room: RoomState, { id, namedByHost }: Person): boolean {
  return namedByHost === true || roundsOf(room).some(({ sheets }) => sheets[id]?.answers.length);
}

/** The host may rename anyone. Others may rename their own people, unless the host has taken charge of the name. */
export function mayRename(room: RoomState, device: number, person: Person): boolean {
  if (person.gone || person.role === 'computer') return false;
  if (device === room.host) return true;
  return person.device === device && !(room.nicknames || room.locked || isNameFixed(room, person));
}

/** Where teams are chosen, a pupil may change theirs, except during a round. */
export function mayChooseTeam(room: RoomState, device: number): boolean {
  const hasTeam = personOf(room, device).team !== undefined;
  return room.choosesTeams && hasTeam && phaseOf(room) !== 'playing';
}

export function hasFreeSeat(room: RoomState): boolean {
  return room.people.filter(hasSeat).length < room.setup.seats;
}

/** When a device will have waited long enough for the player to move, if it is waiting for one. */
export function waitEndsAt(room: RoomState, table: Table, device: number): number | undefined {
  const { players, status, movedAt } = table;
  if (!room.round || phaseOf(room) !== 'playing' || status.over) return undefined;
  if (controls(device, personOf(room, players[status.turn]))) return undefined;
  return Math.max(movedAt, room.round.startsAt) + WAIT_FOR_PLAYER;
}

export function checkPlaying(room: RoomState): Round {
  if (!room.round) throw refuse('not-started');
  if (phaseOf(room) === 'over') throw refuse('game-over');
  return room.round;
}

/** The solo table of a device that may move now. `leeway` is allowed before the start and after the end. */
export function checkSoloTable(
  room: RoomState,
  device: number,
  now: number,
  leeway: number,
): Table {
  const { startsAt, endsAt = Infinity, timeLeft } = checkPlaying(room);
  const table = tableOf(room, device);
  if (!table) throw refuse('not-playing');
  if (now < startsAt - leeway) throw refuse('not-started');
  if (now > endsAt + leeway) throw refuse('game-over');
  if (table.status.over) throw refuse('your-game-over');
  if (timeLeft !== undefined) throw refuse('paused');
  return table;
}
