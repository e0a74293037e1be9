// Who may do what. The server enforces these, and a view shows them, so a page offers only what works.
import { refuse } from '#locales/online';
import { PATIENCE } from './limits.ts';
import {
  controls,
  personOf,
  phaseOf,
  playersOf,
  type RoomState,
  type Round,
  type Table,
  tableOf,
} from './state.ts';

/** The host starts. Any player may ask for a rematch, unless the host leads a class. */
export function mayStart(room: RoomState, device: number): boolean {
  if (device === room.host) return true;
  const led = room.setup.groupSize !== undefined || personOf(room, room.host).role === 'watcher';
  return !led && room.round !== undefined && playersOf(room).some((one) => controls(device, one));
}

/** From when a device may skip the player to move: the host at once, other players after a wait. */
export function skipTime(room: RoomState, table: Table, device: number): number | undefined {
  const { round, setup } = room;
  const player = personOf(room, table.players[table.status.turn]);
  if (!round || phaseOf(room) !== 'playing' || table.status.over) return undefined;
  if (controls(device, player)) return undefined;
  // Only a race to a tile can be held up by one racer.
  if (setup.race && setup.race.kind !== 'tile') return undefined;
  // A racer who is skipped is out, so not even the host may do that to one who is playing.
  const waited = Math.max(table.movedAt, round.startsAt) + PATIENCE;
  if (device === room.host) return setup.race ? waited : 0;
  const own = tableOf(room, device);
  if (setup.race) return own?.status.over ? waited : undefined;
  if (own !== table) return undefined;
  return table.status.skipped?.includes(player.id) ? 0 : waited;
}

/**
 * From when a device may say right or wrong. That is for the host and the others at the table.
 * The player who was asked may where nobody else is at the table, or once the answer has waited.
 */
export function judgeTime(room: RoomState, table: Table, device: number): number | undefined {
  const people = table.players.map((id) => personOf(room, id));
  if (!controls(device, people[table.status.turn])) {
    return device === room.host || people.some((one) => controls(device, one)) ? 0 : undefined;
  }
  const alone = people.every((one) => one.device === device || one.role !== 'player' || one.gone);
  return alone ? 0 : table.movedAt + PATIENCE;
}

/** The table of a racer who may move now. `leeway` is the time allowed beyond the race's limits. */
export function checkRacing(room: RoomState, device: number, now: number, leeway: number): Table {
  const { startsAt, endsAt = Infinity } = checkPlaying(room);
  const table = tableOf(room, device);
  if (!table) throw refuse('not-playing');
  if (now < startsAt - leeway) throw refuse('not-started');
  if (now > endsAt + leeway) throw refuse('game-over');
  if (table.status.over) throw refuse('your-game-over');
  return table;
}

export function checkPlaying(room: RoomState): Round {
  if (!room.round) throw refuse('not-started');
  if (phaseOf(room) === 'over') throw refuse('game-over');
  return room.round;
}
