// A room is a log of entries, and its state is what they add up to. The server and every client
// add them up with `apply`. Entries hold the results of moves, so that needs no game's rules.
// The keys of `Setup` and `Change`, and of all that they hold, are stored and must not be renamed.
import type { Locale } from '#i18n/text';
import { refuse } from '#locales/online';
import { WAIT_FOR_PLAYER } from './limits.ts';

/** For programmers' types only. A server accepts the games that it has referees for. */
export type GameId = 'snakes' | '2048';

/** First to the game's target, the best score in a time, or a table that stays open for days. */
export type Race =
  { kind: 'tile' } | { kind: 'timed'; seconds: number } | { kind: 'open'; days: number };

export interface Setup {
  readonly game: GameId;
  /** As a record holds them, but without the answers to questions. */
  readonly options: unknown;
  readonly seats: number;
  /** What a player has before the game begins. */
  readonly opening: Standing;
  /** The language of the nicknames. */
  readonly language: Locale;
  /** Roughly the memory that the rules need for this board. */
  readonly bytes?: number;
  readonly groupSize?: number;
  readonly race?: Race;
}

/** How a room's rounds run. The game's referee works it out from the setup, so it isn't stored. */
export interface RoundRules {
  /**
   * Each player has a table of their own. Then a round may begin with a countdown, latecomers start
   * at once, nobody shares a device, and a device is not sent its rivals' earlier moves.
   */
  readonly solo?: boolean;
  /** The milliseconds after which a round ends. */
  readonly duration?: number;
  /** A win at one table ends the round for all. */
  readonly endsAtFirstWin?: boolean;
  /** A round goes on after every table has finished, since more players may come. */
  readonly staysOpen?: boolean;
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

/** Names one of a board's questions by its square or, if it lies on none, its index among the spare ones. */
export interface QuestionPlace {
  readonly square?: number;
  readonly spare?: number;
}

/** The parts of a question that players must not have before they answer. */
export interface Solution {
  readonly answer?: string;
  readonly accept?: readonly string[];
  readonly explain?: string;
}

export type AnswerMark = 'right' | 'wrong' | 'unsure';

export interface OpenQuestion extends QuestionPlace {
  /** It has no key, so a person must judge it. */
  readonly keyless?: boolean;
  readonly revealed?: boolean;
  /** What the player chose or typed. */
  readonly said?: string;
  /** The server's mark for that. It stands unless a person overrules it. */
  readonly mark?: AnswerMark;
}

export interface Tally {
  readonly asked: number;
  readonly missed: number;
  readonly unsure: number;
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

/** One game within a round, such as a class's group or a single racer. */
export interface Table {
  readonly players: readonly number[];
  /** As a record writes them. */
  readonly moves: string[];
  status: Status;
  movedAt: number;
}

export interface Round {
  readonly number: number;
  /** Random, and known to all. A seed that must stay secret is made from this and the room's secret. */
  readonly id: string;
  readonly startsAt: number;
  readonly endsAt?: number;
  readonly tables: Table[];
  /** How people did at each question, by `questionId`. */
  readonly tally: Record<string, Tally | undefined>;
  /** The time or the host has ended it. */
  ended?: boolean;
}

/** By `questionId`. */
export type Answers = Record<string, Solution | undefined>;

/** What is fixed when a room is made. */
export interface RoomConfig {
  readonly setup: Setup;
  /** Every answer. Only the room's creator is sent them, and only to oversee others' tables. */
  readonly answerKey: Answers;
  /** What the tables' secret seeds are made from. Nobody is sent it. */
  readonly seedSecret?: string;
}

export interface RoomState extends RoomConfig {
  readonly code: string;
  readonly roundRules: RoundRules;
  /** The answers that have been shown to all. */
  readonly answers: Answers;
  readonly people: Person[];
  seq: number;
  host: number;
  locked: boolean;
  nicknames: boolean;
  round?: Round;
  /** The round before, so that a player who missed its end still gets its record. */
  previous?: Round;
}

export type Change =
  | { kind: 'person'; person: Person }
  | { kind: 'set'; to: Partial<Pick<RoomState, 'host' | 'locked' | 'nicknames'>> }
  | { kind: 'began'; round: Omit<Round, 'tables' | 'tally'> }
  | { kind: 'dealt'; players: number[]; moves: string[]; status: Status }
  | { kind: 'moved'; table: number; moves: string[]; status: Status }
  | ({ kind: 'revealed' } & QuestionPlace & Solution)
  | ({ kind: 'judged'; right: boolean; unsure?: boolean } & QuestionPlace)
  | { kind: 'ended' };

/** All that one request changed. It is stored whole or not at all. */
export interface Entry {
  readonly seq: number;
  readonly at: number;
  readonly changes: readonly Change[];
}

/** The id of the person who made the room. */
export const CREATOR = 1;

export function emptyRoom(code: string, config: RoomConfig, roundRules: RoundRules): RoomState {
  const settings = { host: CREATOR, locked: false, nicknames: false };
  return { code, ...config, roundRules, answers: {}, people: [], seq: 0, ...settings };
}

/** Changes the state in place, so that a move costs the same in a game of any length. */
export function apply(room: RoomState, { seq, at, changes }: Entry): void {
  for (const change of changes) {
    if (change.kind === 'person') room.people[change.person.id - 1] = change.person;
    else if (change.kind === 'set') Object.assign(room, change.to);
    else if (change.kind === 'revealed') room.answers[questionId(change)] = solutionOf(change);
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
    const id = questionId(change);
    const verdict = change.right ? 'right' : 'wrong';
    round.tally[id] = countIn(round.tally[id], change.unsure ? 'unsure' : verdict);
  }
}

export function questionId({ square, spare }: QuestionPlace): string {
  return square === undefined ? `spare ${spare}` : String(square);
}

export function solutionOf({ answer, accept, explain }: Solution): Solution {
  return { ...(answer && { answer }), ...(accept && { accept }), ...(explain && { explain }) };
}

export function countIn(tally: Tally | undefined, mark: AnswerMark): Tally {
  const { asked = 0, missed = 0, unsure = 0 } = tally ?? {};
  return {
    asked: asked + 1,
    missed: missed + Number(mark === 'wrong'),
    unsure: unsure + Number(mark === 'unsure'),
  };
}

export function phaseOf({ round, roundRules }: RoomState): 'lobby' | 'playing' | 'over' {
  if (!round) return 'lobby';
  const { endsAtFirstWin, staysOpen } = roundRules;
  const won = endsAtFirstWin && round.tables.some(({ status }) => status.winner !== undefined);
  const finished = !staysOpen && round.tables.every(({ status }) => status.over);
  return round.ended || won || finished ? 'over' : 'playing';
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

/** The host starts. Any player may ask for a rematch, unless the host leads a class or only watches. */
export function mayStart(room: RoomState, device: number): boolean {
  if (device === room.host) return true;
  const led = room.setup.groupSize !== undefined || personOf(room, room.host).role === 'watcher';
  return !led && room.round !== undefined && playersOf(room).some((one) => controls(device, one));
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
  const { startsAt, endsAt = Infinity } = checkPlaying(room);
  const table = tableOf(room, device);
  if (!table) throw refuse('not-playing');
  if (now < startsAt - leeway) throw refuse('not-started');
  if (now > endsAt + leeway) throw refuse('game-over');
  if (table.status.over) throw refuse('your-game-over');
  return table;
}

/** A copy with only what this device may know and needs. */
export function visibleTo(room: RoomState, device: number): RoomState {
  const trim = (round?: Round): Round | undefined => {
    if (!round || !room.roundRules.solo) return round;
    const own = tableOf(room, device, round);
    const tables = round.tables.map((table) => (table === own ? table : { ...table, moves: [] }));
    return { ...round, tables };
  };
  const oversees = room.setup.groupSize !== undefined || personOf(room, device).role === 'watcher';
  const answerKey = device === CREATOR && oversees ? room.answerKey : {};
  const rounds = { round: trim(room.round), previous: trim(room.previous) };
  return structuredClone({ ...room, ...rounds, answerKey, seedSecret: undefined });
}
