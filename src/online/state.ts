// A room is a log of entries, and its state is what they add up to. The server and every client
// add them up with `apply`. Entries hold the results of moves, so that needs no game's rules.
// The keys of `Setup` and `Change`, and of all that they hold, are stored and must not be renamed.
import type { Locale } from '#i18n/text';

/** For programmers' types only. A server accepts the games that it has referees for. */
export type GameId = 'snakes' | '2048';

/** First to the game's target, the best score in a time, or a table that stays open for days. */
export type Race =
  { kind: 'tile' } | { kind: 'timed'; seconds: number } | { kind: 'open'; days: number };

/** Everyone answers at once for some minutes. Homework stays open for days, for so many answers each. */
export type Quiz = { minutes: number } | { days: number; questions: number };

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
  readonly quiz?: Quiz;
  /** How many questions a quiz asks, how many of those were given choices, and how many were left out for having no key. */
  readonly counts?: QuizCounts;
}

export interface QuizCounts {
  readonly asked: number;
  readonly givenChoices: number;
  readonly leftOut: number;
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
  /** The first round begins when the room is made, with nobody in it yet. */
  readonly startsAtOnce?: boolean;
  /** How a player stands is sent only to them and to the host. */
  readonly hidesStandings?: boolean;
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
  /** They left or were removed. */
  readonly gone?: boolean;
  /** The host removed them, so their device can't join again until the host lets it. */
  readonly removed?: boolean;
  /** The host gave them their name, so they can't change it. */
  readonly namedByHost?: boolean;
  /** Their turns pass by themselves until they are back. */
  readonly absent?: boolean;
  /** In a quiz with teams, from 1. */
  readonly team?: number;
}

export interface Standing {
  readonly square?: number;
  /** In a quiz, the squares travelled over all laps. */
  readonly score?: number;
  readonly laps?: number;
  readonly team?: number;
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

/** A quiz's question. A pupil's device has only the words of one until they have answered it. */
export interface QuizQuestion extends Solution {
  readonly ask: string;
  readonly choices?: readonly string[];
}

export interface GivenAnswer {
  /** Its index among the quiz's questions. */
  readonly question: number;
  /** What was chosen or typed. It is empty where the pupil didn't know. */
  readonly said: string;
  /** The mark that the pupil was shown, which a later verdict may overrule. */
  readonly mark: AnswerMark;
  /** That mark followed an earlier verdict on the same answer. */
  readonly byVerdict?: boolean;
}

/** A pupil's answers in one round of a quiz. Only they and the teacher are sent it. */
export interface Sheet {
  readonly answers: readonly GivenAnswer[];
  /** The question that waits, and from when it may be answered. With none, a roll is due. */
  readonly asked?: { readonly question: number; readonly at: number };
}

/**
 * The teacher's word on an answer. It holds for everyone who gave that answer to that question in that
 * round, and is the mark of whoever gives it from then on.
 */
export interface Verdict extends Pick<GivenAnswer, 'question' | 'said'> {
  readonly round: number;
  readonly mark: 'right' | 'wrong';
}

/** A pupil's latest turn, so that every screen can show the token's way. */
export interface LastTurn {
  /** The score before it. */
  readonly from: number;
  readonly rolls: readonly (readonly number[])[];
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
  readonly lastTurn?: LastTurn;
}

/** One game within a round, such as a group, a single racer or a pupil in a quiz. */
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
  endsAt?: number;
  /** While the round is paused it has no end, and this many milliseconds are left. */
  timeLeft?: number;
  /** In a quiz, by person. */
  sheets: Readonly<Record<number, Sheet | undefined>>;
  tables: readonly Table[];
  /** How people did at each question, by `questionId`. */
  tally: Readonly<Record<string, Tally | undefined>>;
  /** The people who were removed before their game was over. They have no place in the result. */
  withdrawn: readonly number[];
  /** Null until the round is over. From then on nothing in the round changes. */
  winners: readonly number[] | null;
}

/** By `questionId`. */
export type Answers = Record<string, Solution | undefined>;

/** What is fixed when a room is made. */
export interface RoomConfig {
  readonly setup: Setup;
  /** Every answer. Only a creator who doesn't play is sent them. */
  readonly answerKey: Answers;
  /** A quiz's questions with their keys. Only the teacher is sent them. */
  readonly questions?: readonly QuizQuestion[];
  /** What the tables' secret seeds are made from. Nobody is sent it. */
  readonly seedSecret?: string;
}

export interface RoomState extends RoomConfig {
  readonly code: string;
  readonly roundRules: RoundRules;
  /** The answers that have been shown. */
  answers: Readonly<Answers>;
  /** For an answer that was not shown to all, the people who saw it. By `questionId`. */
  shownTo: Readonly<Record<string, readonly number[] | undefined>>;
  /** On a pupil's device: as much of each of the quiz's questions as they have been shown, by index. */
  seen: Readonly<Record<number, QuizQuestion | undefined>>;
  /** In the order in which they were given. */
  verdicts: readonly Verdict[];
  people: readonly Person[];
  host: number;
  locked: boolean;
  nicknames: boolean;
  deleted: boolean;
  /** How many teams a quiz has, or 0. */
  teams: number;
  choosesTeams: boolean;
  round: Round | null;
  /** The rounds before this one, from the first. */
  earlier: readonly Round[];
}

type Setting = 'host' | 'locked' | 'nicknames' | 'deleted' | 'teams' | 'choosesTeams';

/** `words` is never stored. It is added to what a pupil is sent. */
type SheetChange = { person: number; words?: QuizQuestion } & (
  | { kind: 'asked'; question: number; pause?: number }
  | ({ kind: 'answered' } & GivenAnswer)
);

export type Change =
  | { kind: 'person'; person: Person }
  | { kind: 'set'; to: Partial<Pick<RoomState, Setting>> }
  | { kind: 'began'; round: Pick<Round, 'number' | 'id' | 'startsAt' | 'endsAt'> }
  | { kind: 'dealt'; players: number[]; moves: string[]; status: Status }
  | { kind: 'moved'; table: number; moves: string[]; status: Status }
  | ({ kind: 'revealed'; to?: readonly number[] } & QuestionPlace & Solution)
  | ({ kind: 'judged'; right: boolean; unsure?: boolean } & QuestionPlace)
  | SheetChange
  | { kind: 'settled'; verdict: Verdict }
  | ({ kind: 'timed' } & Pick<Round, 'endsAt' | 'timeLeft'>)
  | { kind: 'withdrawn' | 'reinstated'; person: number }
  | { kind: 'result'; winners: readonly number[] };

/** An entry's place in its room's log, and its time. After a restore, a place gets another time. */
export interface Stamp {
  readonly seq: number;
  readonly at: number;
}

/** The id of the person who made the room. */
export const CREATOR = 1;

export function emptyRoom(code: string, config: RoomConfig, roundRules: RoundRules): RoomState {
  const settings = { host: CREATOR, locked: false, nicknames: false, deleted: false };
  const contents = { answers: {}, shownTo: {}, people: [], round: null, earlier: [] };
  const quiz = { teams: 0, choosesTeams: false, seen: {}, verdicts: [] };
  return { code, ...config, roundRules, ...settings, ...contents, ...quiz };
}

/**
 * Changes the state in place, so that a move costs the same in a game of any length. It only sets
 * keys of the room, its round and its tables, and adds to moves: `checkpoint` relies on that.
 */
export function apply(room: RoomState, change: Change, at: number): void {
  if (change.kind === 'person') {
    room.people = room.people.toSpliced(change.person.id - 1, 1, change.person);
  } else if (change.kind === 'set') Object.assign(room, change.to);
  else if (change.kind === 'revealed') {
    const id = questionId(change);
    room.answers = { ...room.answers, [id]: solutionOf(change) };
    if (change.to) room.shownTo = { ...room.shownTo, [id]: change.to };
  } else if (change.kind === 'began') {
    if (room.round) room.earlier = [...room.earlier, room.round];
    const contents = { tables: [], sheets: {}, tally: {}, withdrawn: [], winners: null };
    room.round = { ...change.round, timeLeft: undefined, ...contents };
  } else if (change.kind === 'settled') room.verdicts = [...room.verdicts, change.verdict];
  else if (room.round) applyToRound(room.round, change, at);
  if ('words' in change && change.words && !room.questions)
    room.seen = {
      ...room.seen,
      [change.question]: { ...room.seen[change.question], ...change.words },
    };
}

function sheetAfter(sheet: Sheet | undefined, change: SheetChange, at: number): Sheet {
  const { answers = [] } = sheet ?? {};
  const { question } = change;
  if (change.kind === 'asked')
    return { answers, asked: { question, at: at + (change.pause ?? 0) } };
  const { said, mark, byVerdict } = change;
  return { answers: [...answers, { question, said, mark, ...(byVerdict && { byVerdict }) }] };
}

function applyToRound(round: Round, change: Change, at: number): void {
  if (change.kind === 'result') round.winners = change.winners;
  else if (change.kind === 'withdrawn') round.withdrawn = [...round.withdrawn, change.person];
  else if (change.kind === 'reinstated')
    round.withdrawn = round.withdrawn.filter((id) => id !== change.person);
  else if (change.kind === 'timed')
    [round.endsAt, round.timeLeft] = [change.endsAt, change.timeLeft];
  else if (change.kind === 'asked' || change.kind === 'answered') {
    const sheet = sheetAfter(round.sheets[change.person], change, at);
    round.sheets = { ...round.sheets, [change.person]: sheet };
  } else if (change.kind === 'dealt') {
    const { players, moves, status } = change;
    round.tables = [...round.tables, { players, moves: [...moves], status, movedAt: at }];
  } else if (change.kind === 'moved') {
    const table = round.tables[change.table];
    table.moves.push(...change.moves);
    table.status = change.status;
    table.movedAt = at;
  } else if (change.kind === 'judged') {
    const id = questionId(change);
    const verdict = change.right ? 'right' : 'wrong';
    const tally = countIn(round.tally[id], change.unsure ? 'unsure' : verdict);
    round.tally = { ...round.tally, [id]: tally };
  }
}

/** Gives a function that takes back every change that has been applied since. */
export function checkpoint(room: RoomState): () => void {
  const saved = { ...room };
  const round = room.round && { ...room.round };
  const tables = round?.tables.map((table) => ({
    table,
    was: { ...table },
    length: table.moves.length,
  }));
  return () => {
    Object.assign(room, saved);
    if (room.round) Object.assign(room.round, round);
    for (const { table, was, length } of tables ?? [])
      Object.assign(table, was).moves.length = length;
  };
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

export function phaseOf({ round }: RoomState): 'lobby' | 'playing' | 'over' {
  if (!round) return 'lobby';
  return round.winners ? 'over' : 'playing';
}

export function roundsOf({ earlier, round }: RoomState): readonly Round[] {
  return round ? [...earlier, round] : earlier;
}

export function personOf(room: RoomState, id: number): Person {
  return room.people[id - 1];
}
