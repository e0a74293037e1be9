// What each device may be sent. A racer's moves are their own, since rivals have the same tiles to
// come. In a quiz, a pupil's questions and answers are for that pupil and the teacher. In a class in
// groups, what is said and shown at a table is for that table and the teacher.
import type { Update } from '../protocol.ts';
import { isSameAnswer } from '../report.ts';
import { tableOf } from '../seating.ts';
import {
  type Change,
  CREATOR,
  personOf,
  type QuizQuestion,
  type RoomState,
  type Round,
  roundsOf,
  type Stamp,
  type Status,
  type Table,
  type Verdict,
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
  if (change.kind === 'asked' || change.kind === 'answered') {
    const words = wordsOf(room, change.question, change.kind === 'answered');
    return { change: { ...change, words }, devices: [change.person, CREATOR] };
  }
  if (change.kind === 'settled') {
    const pupils = room.people.filter(({ id }) => hasGiven(room, id, change.verdict));
    return { change, devices: [...pupils.map(({ id }) => id), CREATOR] };
  }
  if (change.kind !== 'moved' || !room.round) return { change };
  const { players } = room.round.tables[change.table];
  if (room.setup.quiz) {
    const others = room.roundRules.hidesStandings ? undefined : change;
    return { change, devices: [...players, CREATOR], others };
  }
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
  const { setup, answerKey, questions, seedSecret: _secret, shownTo, ...rest } = room;
  const seesAll = oversees(room, device);
  const trim = (round: Round): Round => {
    const own = tableOf(room, device, round);
    // Nothing shows others' moves from earlier rounds.
    const hidesMoves = room.roundRules.solo || round !== room.round;
    const tables = round.tables.map((table) => ({
      ...table,
      moves: table !== own && hidesMoves ? [] : [...table.moves],
      status: table === own || seesAll ? table.status : statusForOthers(room, table),
    }));
    const sheets = seesAll ? round.sheets : { [device]: round.sheets[device] };
    return { ...round, tables, sheets };
  };
  const answers = Object.entries(room.answers).filter(
    ([id]) => shownTo[id]?.includes(device) ?? true,
  );
  const state = {
    ...rest,
    answers: Object.fromEntries(answers),
    shownTo: {},
    seen: seesAll ? {} : seenBy(room, device),
    verdicts: room.verdicts.filter((verdict) => seesAll || hasGiven(room, device, verdict)),
    round: room.round && trim(room.round),
    earlier: room.earlier.map(trim),
  };
  const config = seesAll ? { setup, answerKey, questions } : { setup, answerKey: {} };
  return { kind: 'state', ...stamp, state, ...(withConfig && { config }) };
}

/** Whoever made the room and doesn't play in it has every answer. */
function oversees(room: RoomState, device: number): boolean {
  return device === CREATOR && personOf(room, device).role === 'watcher';
}

function statusForOthers({ setup, roundRules }: RoomState, { status }: Table): Status {
  if (roundRules.hidesStandings)
    return { moves: 0, standings: [setup.opening], turn: 0, over: false };
  return setup.groupSize ? unsaid(status) : status;
}

function wordsOf({ questions = [] }: RoomState, index: number, withKey: boolean): QuizQuestion {
  const { ask, choices } = questions[index];
  return withKey ? questions[index] : { ask, choices };
}

/** The questions that a pupil has answered, with their keys, and the one that waits, without. */
function seenBy(room: RoomState, pupil: number): RoomState['seen'] {
  const answered = roundsOf(room).flatMap(({ sheets }) => sheets[pupil]?.answers ?? []);
  const { asked } = room.round?.sheets[pupil] ?? {};
  return Object.fromEntries([
    ...(asked ? [[asked.question, wordsOf(room, asked.question, false)]] : []),
    ...answered.map(({ question }) => [question, wordsOf(room, question, true)]),
  ]);
}

export function hasGiven(room: RoomState, pupil: number, verdict: Verdict): boolean {
  const question = room.questions?.[verdict.question];
  const { answers = [] } = roundsOf(room)[verdict.round - 1]?.sheets[pupil] ?? {};
  return answers.some((answer) => isSameAnswer(question, answer, verdict));
}

function unsaid(status: Status): Status {
  return status.question
    ? { ...status, question: { ...status.question, said: undefined } }
    : status;
}
