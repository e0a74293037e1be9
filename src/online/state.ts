// A room is a log of entries, and its state is what they add up to. The server and every client
// add them up with `apply`. Entries hold results, so that takes no rules and no luck.
import type { Locale } from '#i18n/text';
import type { Race } from './protocol.ts';

export interface Setup {
  readonly game: 'snakes' | '2048';
  /** As a record holds them, but without the answers to questions. */
  readonly options: unknown;
  readonly seats: number;
  /** What a player has before the game begins. */
  readonly opening: Standing;
  /** Of the nicknames. */
  readonly language: Locale;
  /** Roughly the bytes that the rules need for this board. */
  readonly bytes?: number;
  readonly groupSize?: number;
  readonly race?: Race;
}

export interface Person {
  /** From 1, in order of arrival. */
  readonly id: number;
  readonly name: string;
  readonly role: 'player' | 'watcher' | 'computer';
  /** The person whose seat secret acts for this one: the same id, unless they share a device. */
  readonly device: number;
  /** The place in the order of play that a link gave to a computer. */
  readonly place?: number;
  readonly gone?: boolean;
}

export interface Standing {
  readonly square?: number;
  readonly score?: number;
  /** The largest tile. */
  readonly tile?: number;
  /** A position code, for `parseBoard`. */
  readonly board?: string;
}

export interface OpenQuestion {
  readonly square: number;
  readonly ask: string;
  readonly revealed?: boolean;
  /** What the player typed. */
  readonly said?: string;
}

/** A table after its last move. `turn` and `winner` are indexes into its players. */
export interface Status {
  readonly moves: number;
  readonly standings: readonly Standing[];
  readonly turn: number;
  readonly over: boolean;
  readonly winner?: number;
  readonly question?: OpenQuestion;
  /** The seed of the dice, once the game is over. */
  readonly seed?: string;
  /** The people who were skipped and have not moved since. */
  readonly skipped?: readonly number[];
}

/** One game: a group at Snakes & Ladders, or a single racer. */
export interface Table {
  readonly players: readonly number[];
  /** As a record writes them. A client is not sent its rivals' earlier moves in a race. */
  readonly moves: string[];
  status: Status;
  movedAt: number;
}

export interface Round {
  readonly number: number;
  /** Random. It is a race's seed, but gives away no roll. */
  readonly id: string;
  readonly startsAt: number;
  readonly endsAt?: number;
  readonly tables: Table[];
  /** People's answers, by square. */
  readonly tally: Record<string, { ask: string; asked: number; missed: number }>;
  /** The time or the host has ended it. */
  ended?: boolean;
}

/** By square. */
export type Answers = Record<string, string>;

/** What a room is made with. */
export interface Founding {
  readonly setup: Setup;
  /** Every answer. Only the room's creator is sent them. */
  readonly key: Answers;
  /** The secret that the seeds of the dice come from. Nobody is sent it. */
  readonly luck?: string;
}

export interface RoomState extends Founding {
  readonly code: string;
  /** The answers that have been shown to all. */
  readonly answers: Answers;
  readonly people: Person[];
  seq: number;
  host: number;
  locked: boolean;
  nicknames: boolean;
  round?: Round;
  /** Kept so that a player who missed its end still gets its record. */
  previous?: Round;
}

export type Change =
  | { kind: 'person'; person: Person }
  | { kind: 'set'; to: Partial<Pick<RoomState, 'host' | 'locked' | 'nicknames'>> }
  | { kind: 'began'; round: Omit<Round, 'tables' | 'tally'> }
  | { kind: 'dealt'; players: number[]; moves: string[]; status: Status }
  | { kind: 'moved'; table: number; moves: string[]; status: Status }
  | { kind: 'revealed'; square: number; answer: string }
  | { kind: 'judged'; square: number; ask: string; right: boolean }
  | { kind: 'ended' };

/** All that one request changed. It is stored whole or not at all. */
export interface Entry {
  readonly seq: number;
  readonly at: number;
  readonly changes: readonly Change[];
}

export const CREATOR = 1;

export function emptyRoom(code: string, founding: Founding): RoomState {
  const settings = { host: CREATOR, locked: false, nicknames: false };
  return { code, ...founding, answers: {}, people: [], seq: 0, ...settings };
}

/** Changes the state in place, so that a move costs the same in a game of any length. */
export function apply(room: RoomState, { seq, at, changes }: Entry): void {
  for (const change of changes) {
    if (change.kind === 'person') room.people[change.person.id - 1] = change.person;
    else if (change.kind === 'set') Object.assign(room, change.to);
    else if (change.kind === 'revealed') room.answers[change.square] = change.answer;
    else if (change.kind === 'began') {
      room.previous = room.round;
      room.round = { ...change.round, tables: [], tally: {} };
    } else if (room.round) applyToRound(room.round, change, at);
  }
  room.seq = seq;
}

function applyToRound(round: Round, change: Change, at: number): void {
  if (change.kind === 'ended') round.ended = true;
  else if (change.kind === 'dealt') {
    const { players, moves, status } = change;
    round.tables.push({ players, moves: [...moves], status, movedAt: at });
  } else if (change.kind === 'moved') {
    const table = round.tables[change.table];
    table.moves.push(...change.moves);
    table.status = change.status;
    table.movedAt = at;
  } else if (change.kind === 'judged') {
    const { asked, missed } = round.tally[change.square] ?? { asked: 0, missed: 0 };
    const miss = change.right ? 0 : 1;
    round.tally[change.square] = { ask: change.ask, asked: asked + 1, missed: missed + miss };
  }
}

export function phaseOf({ round, setup: { race } }: RoomState): 'lobby' | 'playing' | 'over' {
  if (!round) return 'lobby';
  const won = race && round.tables.some(({ status }) => status.winner !== undefined);
  const played = race?.kind !== 'open' && round.tables.every(({ status }) => status.over);
  return round.ended || won || played ? 'over' : 'playing';
}

export function personOf(room: RoomState, id: number): Person {
  return room.people[id - 1];
}

/** Those who would play in a new round, in the order of play. */
export function playersOf({ people }: RoomState): Person[] {
  const players = people.filter(({ role, gone }) => role !== 'watcher' && !gone);
  const ordered = players.filter(({ place }) => !place);
  for (const player of players) if (player.place) ordered.splice(player.place - 1, 0, player);
  return ordered;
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

export function tableOf(room: RoomState, device: number, round = room.round): Table | undefined {
  return round?.tables.find(({ players }) =>
    players.some((id) => controls(device, personOf(room, id))),
  );
}

/** A copy with only what this device may know and needs. */
export function visibleTo(room: RoomState, device: number): RoomState {
  const trim = (round?: Round): Round | undefined => {
    if (!round || !room.setup.race) return round;
    const own = tableOf(room, device, round);
    const tables = round.tables.map((table) => (table === own ? table : { ...table, moves: [] }));
    return { ...round, tables };
  };
  const key = device === CREATOR ? room.key : {};
  const rounds = { round: trim(room.round), previous: trim(room.previous) };
  return structuredClone({ ...room, ...rounds, key, luck: undefined });
}
