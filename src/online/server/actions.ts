// What each request does to a room. These functions refuse it, or give the changes to store.
import { freshSeed } from '#core/chance';
import { refuse } from '#locales/online';
import type { ActionContext, Referee } from '../games.ts';
import { GRACE_PERIOD, ROOM_LIMITS } from '../limits.ts';
import type { Action, ParsedMessage } from '../protocol.ts';
import { checkPlaying, mayStart, playersOf, tableOf, waitingPlayers } from '../seating.ts';
import {
  type Change,
  CREATOR,
  emptyRoom,
  type GameId,
  type Person,
  personOf,
  phaseOf,
  type RoomConfig,
  type RoomState,
} from '../state.ts';
import {
  add,
  admit,
  changed,
  checkHost,
  newPerson,
  nicknamed,
  remove,
  rename,
  sit,
} from './people.ts';
import { extend, joinTeam, pause, setTeams, settle } from './quiz-actions.ts';

/** A new room, and the changes of its first entry. */
export async function create(
  referee: Referee,
  wanted: ParsedMessage<'create'>,
): Promise<{ config: RoomConfig; changes: Change[] }> {
  const { game, options, name, watch, nicknames, language, quiz } = wanted;
  const link = new URLSearchParams(
    Object.entries(options).map(([key, value]) => [key, String(value)]),
  );
  const { setup, answerKey = {}, computers = [], ...secrets } = await referee.setUp(wanted, link);
  const config = { setup: { game: game as GameId, ...setup, language }, answerKey, ...secrets };
  const room = { ...emptyRoom('', config, referee.roundRules(config.setup)), nicknames };
  const host = newPerson(room, CREATOR, watch || quiz ? 'watcher' : 'player', name);
  const others = computers.map(
    (place, index): Person => ({
      id: CREATOR + 1 + index,
      name: '',
      role: 'computer',
      device: CREATOR,
      place,
    }),
  );
  const first = room.roundRules.startsAtOnce ? begin(room, referee, Date.now()) : [];
  return {
    config,
    changes: [{ kind: 'set', to: { nicknames } }, ...[host, ...others].map(changed), ...first],
  };
}

export function act(context: ActionContext, action: Action): Change[] {
  switch (action.kind) {
    case 'play':
      return play(context, action);
    case 'start':
      return start(context, action);
    case 'skip':
      return skip(context, action);
    case 'add':
      return add(context, action);
    case 'sit':
      return sit(context, action);
    case 'remove':
      return remove(context, action);
    case 'admit':
      return admit(context, action);
    case 'rename':
      return rename(context, action);
    case 'set':
      return set(context, action);
    case 'pause':
      return pause(context, action);
    case 'extend':
      return extend(context, action);
    case 'teams':
      return setTeams(context, action);
    case 'team':
      return joinTeam(context, action);
    case 'settle':
      return settle(context, action);
    case 'end':
      checkHost(context);
      return resultOf(context.room, context.referee);
    case 'delete':
      checkHost(context);
      return [{ kind: 'set', to: { deleted: true } }];
  }
}

/** A racer's message may begin with moves that are stored already. Any other is for one position. */
function play(context: ActionContext, action: Action<'play'>): Change[] {
  const { room, device } = context;
  const round = checkPlaying(room);
  if ((action.round ?? round.id) !== round.id) throw refuse('game-moved-on');
  const table = action.group ? round.tables.at(action.group - 1) : tableOf(room, device);
  if (!table) throw refuse('not-playing');
  const position = round.sheets[device]?.answers.length ?? table.status.moves;
  const stored = position - (action.after ?? position);
  if (room.setup.race ? stored < 0 : stored !== 0) throw refuse('game-moved-on');
  const most = ROOM_LIMITS.answerLength;
  if ((action.said?.length ?? 0) > most) throw refuse('long-answer', { most });
  return context.referee.play(context, round, table, action);
}

/** While a game goes on, it only deals a class's latecomers, so a second tap does no harm. */
function start(
  { room, referee, device, now, isAway }: ActionContext,
  { countdown }: Action<'start'>,
): Change[] {
  if (!mayStart(room, device, isAway(room.host))) throw refuse('host-only');
  if (phaseOf(room) === 'playing') {
    return room.setup.groupSize ? referee.deal(room, checkPlaying(room), waitingPlayers(room)) : [];
  }
  if (!playersOf(room).some(({ role }) => role === 'player')) throw refuse('no-players');
  return begin(room, referee, room.roundRules.solo ? now + countdown * 1000 : now);
}

function begin(room: RoomState, referee: Referee, startsAt: number): Change[] {
  const { duration } = room.roundRules;
  const round = {
    number: (room.round?.number ?? 0) + 1,
    id: freshSeed(),
    startsAt,
    endsAt: duration && startsAt + duration,
  };
  return [{ kind: 'began', round }, ...referee.deal(room, round, playersOf(room))];
}

/** A player who is away, or was skipped last time too, goes on being skipped until they are back. */
function skip(context: ActionContext, { person: id }: Action<'skip'>): Change[] {
  const { room, referee, device, now, isAway } = context;
  const round = checkPlaying(room);
  const table = round.tables.find(({ players, status }) => players[status.turn] === id);
  if (!table) throw refuse('game-moved-on');
  const time = referee.skipTime(room, table, device);
  if (time === undefined) throw refuse('cannot-skip');
  if (now < time) throw refuse('skip-later', { seconds: Math.ceil((time - now) / 1000) });
  const person = personOf(room, id);
  const isAbsent =
    !room.roundRules.solo && (isAway(person.device) || table.status.skipped?.includes(id));
  return [
    ...referee.skip(room, round, table),
    ...(isAbsent ? [changed({ ...person, absent: true })] : []),
  ];
}

function set(context: ActionContext, wanted: Action<'set'>): Change[] {
  checkHost(context);
  const { room } = context;
  const { locked = room.locked, nicknames = room.nicknames } = wanted;
  const renamed = nicknames && !room.nicknames ? nicknamed(room) : [];
  return [{ kind: 'set', to: { locked, nicknames } }, ...renamed];
}

/**
 * What changes to people mean for the round, once they are applied. Where tables are solo a new
 * player starts at once, and elsewhere they wait for the next game.
 */
export function consequencesOf(
  room: RoomState,
  referee: Referee,
  changes: readonly Change[],
): Change[] {
  const { round } = room;
  const ids = changes.flatMap((change) => (change.kind === 'person' ? change.person.id : []));
  if (!round || round.winners || ids.length === 0) return [];
  const tables = round.tables.filter(
    ({ players, status }) => !status.over && players.some((id) => ids.includes(id)),
  );
  return [
    ...tables.flatMap((table) => referee.goOn(room, round, table)),
    ...(room.roundRules.solo ? referee.deal(room, round, waitingPlayers(room)) : []),
  ];
}

/** Ends the round where it stands. Its winners are stored, so nothing that happens later changes them. */
export function resultOf({ round }: RoomState, referee: Referee): Change[] {
  return round && !round.winners ? [{ kind: 'result', winners: referee.winners(round) }] : [];
}

export function resultIfFinished(room: RoomState, referee: Referee): Change[] {
  const { endsAtFirstWin, staysOpen } = room.roundRules;
  const tables = room.round?.tables ?? [];
  const isWon = endsAtFirstWin && tables.some(({ status }) => status.winner !== undefined);
  const isPlayedOut = !staysOpen && tables.every(({ status }) => status.over);
  return isWon || isPlayedOut ? resultOf(room, referee) : [];
}

export function endIfTimeIsUp(room: RoomState, referee: Referee, now: number): Change[] {
  return now > (room.round?.endsAt ?? Infinity) + GRACE_PERIOD ? resultOf(room, referee) : [];
}
