// A room as one person sees it: plain JSON, in which players and groups count from 1.
import type { Race, RoomInfo } from './protocol.ts';
import { judgeTime, mayStart, skipTime } from './rights.ts';
import {
  controls,
  type Person,
  personOf,
  phaseOf,
  playersOf,
  type RoomState,
  type Standing,
  type Status,
  type Table,
  tableOf,
  waitingPlayers,
} from './state.ts';

export interface PersonView {
  /** What `skip` and `remove` take. It never changes. */
  readonly id: number;
  /** Empty for a computer. */
  readonly name: string;
  readonly role: Person['role'];
  readonly host: boolean;
  /** This device is theirs, or added them. */
  readonly yours: boolean;
  /** Their device is not connected. */
  readonly away: boolean;
  /** They left or were removed, and their turns pass by themselves. */
  readonly gone: boolean;
}

/** A player has `square` in Snakes & Ladders, and `score`, `tile` and `board` in a race. */
export interface PlayerView extends PersonView, Standing {
  /** From when you may skip them, by `room.now()`. */
  readonly skipAt: number | null;
  /** In a race: 1 for the leader. Equal scores share a rank. */
  readonly rank?: number;
  readonly moves?: number;
  /** In a race: they have no more moves. */
  readonly finished?: boolean;
}

export interface QuestionView {
  readonly square: number;
  readonly ask: string;
  readonly revealed: boolean;
  /** Null until it is revealed, except to a host who is not at this table. */
  readonly answer: string | null;
  /** What the player typed. */
  readonly said: string | null;
  /** From when you may say right or wrong, by `room.now()`. */
  readonly judgeAt: number | null;
}

export interface GroupView {
  readonly players: readonly PlayerView[];
  /** The player to roll or answer. Null in a race, and when nobody is to. */
  readonly turn: number | null;
  /** In a race, your own; for a watcher, everyone's. */
  readonly moves: number;
  /** Null until there is one, and after a draw or a game that was cut short. */
  readonly winner: number | null;
  readonly question: QuestionView | null;
}

export interface MissedQuestion {
  readonly square: number;
  readonly ask: string;
  readonly answer: string | null;
  readonly asked: number;
  readonly missed: number;
}

/** In a class, the keys of `GroupView` are those of your own group; with none, all are listed. */
export interface RoomView extends RoomInfo, GroupView {
  readonly code: string;
  /** Your number among `players`, or null while you only watch. */
  readonly you: number | null;
  /** You are the host. */
  readonly host: boolean;
  /** `start` would begin a game, a rematch, or a group of those who came late to a class. */
  readonly canStart: boolean;
  /** 0 in the lobby, and one more with each game. */
  readonly round: number;
  readonly seats: number;
  /** Everyone who is in the room, with the watchers. */
  readonly people: readonly PersonView[];
  /** Set in a class. */
  readonly groupSize: number | null;
  /** Every game of Snakes & Ladders in this round, and the number of yours. */
  readonly groups: readonly GroupView[];
  readonly group: number | null;
  /** The questions that people got wrong in this round, the most missed first. */
  readonly missed: readonly MissedQuestion[];
  readonly race: Race | null;
  /** By `room.now()`. */
  readonly startsAt: number | null;
  readonly endsAt: number | null;
}

export interface Viewer {
  readonly room: RoomState;
  readonly device: number;
  readonly away: readonly number[];
  /** A racer's own game, where it is ahead of what the server has stored. */
  readonly ahead?: Status;
}

export function infoOf(room: RoomState): RoomInfo {
  const { setup, locked, nicknames } = room;
  return { game: setup.game, phase: phaseOf(room), locked, nicknames };
}

export function viewOf(viewer: Viewer): RoomView {
  const { room, device } = viewer;
  const { code, setup, round } = room;
  const info = infoOf(room);
  const tables = setup.race ? [] : (round?.tables ?? []);
  const groups = tables.map((table) => groupView(viewer, table));
  const own = tables.findIndex((table) => table === tableOf(room, device));
  const shown = groups[setup.groupSize ? own : 0] ?? overview(viewer, groups);
  const you = shown.players.findIndex(({ id }) => controls(device, personOf(room, id)));
  const late = setup.groupSize !== undefined && waitingPlayers(room).length > 0;
  return {
    code,
    ...info,
    ...shown,
    you: you + 1 || null,
    host: device === room.host,
    canStart:
      mayStart(room, device) &&
      (info.phase === 'playing' ? late : playersOf(room).some(({ role }) => role === 'player')),
    round: round?.number ?? 0,
    seats: setup.seats,
    people: room.people.filter(({ gone }) => !gone).map((person) => personView(viewer, person)),
    groupSize: setup.groupSize ?? null,
    groups,
    group: own + 1 || null,
    missed: Object.entries(round?.tally ?? {})
      .filter(([, { missed }]) => missed > 0)
      .map(([square, tally]) => ({
        square: +square,
        ...tally,
        answer: room.answers[square] ?? null,
      }))
      .sort((first, second) => second.missed - first.missed || first.asked - second.asked),
    race: setup.race ?? null,
    startsAt: round?.startsAt ?? null,
    endsAt: round?.endsAt ?? null,
  };
}

function personView({ room, device, away }: Viewer, person: Person): PersonView {
  const { id, name, role, gone = false } = person;
  return {
    id,
    name,
    role,
    host: id === room.host,
    yours: person.device === device,
    away: role !== 'computer' && person.device !== device && away.includes(person.device),
    gone,
  };
}

function playersAt(viewer: Viewer, table: Table, status = table.status): PlayerView[] {
  const skipAt = skipTime(viewer.room, table, viewer.device) ?? null;
  return table.players.map((id, seat) => ({
    ...personView(viewer, personOf(viewer.room, id)),
    ...status.standings[seat],
    skipAt: seat === status.turn ? skipAt : null,
  }));
}

function groupView(viewer: Viewer, table: Table): GroupView {
  const { moves, turn, winner, over } = table.status;
  const playing = !over && !viewer.room.round?.ended;
  return {
    players: playersAt(viewer, table),
    turn: playing ? turn + 1 : null,
    moves,
    winner: winner === undefined ? null : winner + 1,
    question: playing ? questionView(viewer, table) : null,
  };
}

function questionView({ room, device }: Viewer, table: Table): QuestionView | null {
  if (!table.status.question) return null;
  const { square, ask, revealed = false, said = null } = table.status.question;
  const hidden = tableOf(room, device) === table ? {} : room.key;
  const answer = (revealed ? room.answers : hidden)[square] ?? null;
  return { square, ask, revealed, answer, said, judgeAt: judgeTime(room, table, device) ?? null };
}

/** Everyone at once: in the lobby, in a race, or in a class for someone who is in no group. */
function overview(viewer: Viewer, groups: readonly GroupView[]): GroupView {
  const { room } = viewer;
  const idle = { turn: null, moves: 0, winner: null, question: null };
  if (!room.round) {
    const opening = { ...room.setup.opening, skipAt: null };
    return {
      ...idle,
      players: playersOf(room).map((one) => ({ ...personView(viewer, one), ...opening })),
    };
  }
  if (room.setup.race) return { ...idle, ...raceView(viewer, room.round.tables) };
  return { ...idle, players: groups.flatMap(({ players }) => players), moves: movesOf(groups) };
}

function raceView(viewer: Viewer, tables: readonly Table[]): Omit<GroupView, 'turn' | 'question'> {
  const { room, device, ahead } = viewer;
  const own = tableOf(room, device);
  const racing = tables.filter(({ players }) => !personOf(room, players[0]).gone);
  const statuses = racing.map((table) => (table === own && ahead ? ahead : table.status));
  // Making the tile first beats any score, and only the server knows who was first.
  const merits = statuses.map(({ standings }, index) =>
    racing[index].status.winner === undefined ? (standings[0].score ?? 0) : Infinity,
  );
  const players = racing.map((table, index) => ({
    ...playersAt(viewer, table, statuses[index])[0],
    rank: 1 + merits.filter((merit) => merit > merits[index]).length,
    moves: statuses[index].moves,
    finished: statuses[index].over,
  }));
  const leaders = players.filter(({ rank }) => rank === 1);
  const won = phaseOf(room) === 'over' && leaders.length === 1;
  return {
    players,
    moves: own ? (ahead ?? own.status).moves : movesOf(players),
    winner: won ? players.indexOf(leaders[0]) + 1 : null,
  };
}

function movesOf(games: readonly { moves: number }[]): number {
  return games.reduce((sum, { moves }) => sum + moves, 0);
}
