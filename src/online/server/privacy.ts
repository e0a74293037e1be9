// What each device may be sent. A racer's moves are their own, since rivals have the same tiles to
// come. In a class, what is said and shown at a table is for that table and the teacher.
import type { Update } from '../protocol.ts';
import { tableOf } from '../seating.ts';
import {
  type Change,
  CREATOR,
  personOf,
  type RoomState,
  type Round,
  type Stamp,
  type Status,
} from '../state.ts';

/** A change as some devices get it, and as the rest do. */
export interface Share {
  readonly change: Change;
  /** Absent where everyone gets the change whole. */
  readonly devices?: readonly number[];
  /** Absent where the rest get nothing. */
  readonly others?: Change;
}

/** `room` is the state before the change. */
export function shareOf(room: RoomState, change: Change): Share {
  const devicesOf = (people: readonly number[]): number[] =>
    people.map((id) => personOf(room, id).device);
  if (change.kind === 'revealed' && change.to) {
    return { change, devices: devicesOf(change.to) };
  }
  if (change.kind !== 'moved' || !room.round) return { change };
  const { players } = room.round.tables[change.table];
  if (room.roundRules.solo) {
    return { change, devices: devicesOf(players), others: { ...change, moves: [] } };
  }
  if (!room.setup.groupSize || !change.status.question?.said) return { change };
  const devices = devicesOf(players).concat(oversees(room, CREATOR) ? CREATOR : []);
  return { change, devices, others: { ...change, status: unsaid(change.status) } };
}

/** With no device, what those get for whom nothing is private. */
export function changesFor(shares: readonly Share[], device = 0): Change[] {
  return shares
    .map(({ change, devices, others }) => (!devices || devices.includes(device) ? change : others))
    .filter((change) => change !== undefined);
}

/** The room as this device may know it. `withConfig` is for one that doesn't have it yet. */
export function stateFor(
  room: RoomState,
  device: number,
  stamp: Stamp,
  withConfig: boolean,
): Update {
  const { setup, answerKey, seedSecret: _secret, shownTo, ...rest } = room;
  const seesAll = oversees(room, device);
  const trim = (round: Round): Round => {
    const own = tableOf(room, device, round);
    const hidesSaid = setup.groupSize && !seesAll;
    // Nothing shows others' moves from earlier rounds.
    const hidesMoves = room.roundRules.solo || round !== room.round;
    const tables = round.tables.map((table) => ({
      ...table,
      moves: table !== own && hidesMoves ? [] : [...table.moves],
      status: table !== own && hidesSaid ? unsaid(table.status) : table.status,
    }));
    return { ...round, tables };
  };
  const answers = Object.entries(room.answers).filter(
    ([id]) => shownTo[id]?.includes(device) ?? true,
  );
  const state = {
    ...rest,
    answers: Object.fromEntries(answers),
    shownTo: {},
    round: room.round && trim(room.round),
    earlier: room.earlier.map(trim),
  };
  const config = { setup, answerKey: seesAll ? answerKey : {} };
  return { kind: 'state', ...stamp, state, ...(withConfig && { config }) };
}

/** Whoever made the room and doesn't play in it has every answer. */
function oversees(room: RoomState, device: number): boolean {
  return device === CREATOR && personOf(room, device).role === 'watcher';
}

function unsaid(status: Status): Status {
  return status.question
    ? { ...status, question: { ...status.question, said: undefined } }
    : status;
}
