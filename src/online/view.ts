// A room as one person sees it: plain JSON, in which players and groups count from 1.
import type { RoomInfo } from './protocol.ts';
import {
  controls,
  isLed,
  mayRename,
  maySit,
  mayStart,
  playersOf,
  waitingPlayers,
} from './seating.ts';
import {
  type AnswerMark,
  type LastTurn,
  type Person,
  personOf,
  phaseOf,
  type Quiz,
  type QuizCounts,
  type QuizQuestion,
  type Race,
  type RoomState,
  type Round,
  roundsOf,
  type Standing,
  type Status,
  type Table,
  type Tally,
} from './state.ts';

export interface PersonView {
  /** What `skip` and `remove` take. It never changes. */
  readonly id: number;
  /** Empty for a computer, and once it has been erased. */
  readonly name: string;
  readonly role: Person['role'];
  readonly host: boolean;
  /** This device is theirs, or added them. */
  readonly yours: boolean;
  /** Their device is not connected. */
  readonly away: boolean;
  /** They left or were removed, and their turns pass by themselves. */
  readonly gone: boolean;
  /** The host removed them, and their device can't join again until `admit`. */
  readonly removed: boolean;
  /** `rename` would change their name. */
  readonly canRename: boolean;
  /** They were skipped, and their turns pass by themselves until they are back. */
  readonly absent: boolean;
  /** In a quiz with teams, from 1. */
  readonly team?: number;
}

export interface WinnerView extends PersonView {
  /** The rounds that they have won in this room. */
  readonly wins: number;
}

/** A player has `square` in Snakes & Ladders, `laps` and `score` too in a quiz, and `score`, `tile` and `board` in a race. */
export interface PlayerView extends PersonView, Standing {
  /** From when you may skip them, by `room.now()`. */
  readonly skipAt: number | null;
  /** In a race or a quiz: 1 for the leader. Equal scores share a rank. */
  readonly rank?: number;
  readonly moves?: number;
  /** In a race or a quiz: they have no more moves. */
  readonly finished?: boolean;
  readonly lastTurn?: LastTurn;
}

/** A question's own words. Lists that it lacks are empty. */
export interface QuestionWords {
  /** Null for a spare question. */
  readonly square: number | null;
  readonly ask: string;
  readonly choices: readonly string[];
  /** This and the next two are empty until it is revealed, except to a host who is not at this table. */
  readonly answer: string | null;
  readonly accept: readonly string[];
  readonly explain: string | null;
}

export interface QuestionView extends QuestionWords {
  /** The server will mark an answer that is chosen or typed. */
  readonly hasKey: boolean;
  readonly revealed: boolean;
  /** What the player chose or typed. */
  readonly said: string | null;
  /** The server's mark for that, with which `next` goes on. */
  readonly mark: AnswerMark | null;
  /** From when you may say right or wrong, by `room.now()`. */
  readonly judgeAt: number | null;
}

export interface GroupView {
  readonly players: readonly PlayerView[];
  /** The player to roll or answer. Null in a race, and when nobody is to. */
  readonly turn: number | null;
  /** In a race, your own; for a watcher, everyone's. In a quiz, your answers. */
  readonly moves: number;
  /** Null until there is one, and after a draw or a game that was cut short. */
  readonly winner: number | null;
  readonly question: QuestionView | null;
}

export interface MissedQuestion extends QuestionWords, Tally {
  /** Among all the board's questions, from 0. */
  readonly index: number;
}

/** An answer in a quiz, with its question and that question's key. */
export interface MarkedAnswer extends QuizQuestion {
  readonly said: string;
  readonly mark: AnswerMark;
}

/** A pupil's own part in a round of a quiz. */
export interface PupilView {
  readonly answered: number;
  readonly right: number;
  readonly unsure: number;
  /** A right answer has earned a roll, and the next question waits for it. */
  readonly canRoll: boolean;
  /** During the pause after a wrong answer: when it ends, by `room.now()`. */
  readonly nextAt: number | null;
  readonly last: MarkedAnswer | null;
  /** Once they have finished: the last answer to each question that wasn't right. */
  readonly missed: readonly MarkedAnswer[];
  readonly canChooseTeam: boolean;
}

export interface TeamView {
  readonly team: number;
  /** The mean of its pupils' scores, so that a larger team has no advantage. */
  readonly score: number;
  readonly rank: number;
}

export interface QuizView {
  readonly settings: Quiz;
  readonly counts: QuizCounts;
  /** While the teacher has paused it: the milliseconds that are left. */
  readonly timeLeft: number | null;
  /** How many teams there are, or 0. */
  readonly teams: number;
  readonly choosesTeams: boolean;
  /** Those whom a screen for the whole class may name, from the first: the upper half, and nobody who is last. */
  readonly leaders: readonly PlayerView[];
  readonly leadingTeams: readonly TeamView[];
  /** Null for the teacher, and for those who watch. */
  readonly own: PupilView | null;
}

/** With `groupSize`, the keys of `GroupView` are those of your own group; with none, all are listed. */
export interface RoomView extends RoomInfo, Omit<GroupView, 'question'> {
  readonly code: string;
  /** In a quiz it has only `ask` and any `choices`, and is absent while there is none to answer. */
  readonly question?: (Partial<QuestionView> & Pick<QuestionView, 'ask'>) | null;
  readonly quiz: QuizView | null;
  /** Your number among `players`, or null while you only watch. */
  readonly you: number | null;
  /** You are the host. */
  readonly host: boolean;
  /** The room has groups, or its host only watches. Then it stays the host's. */
  readonly led: boolean;
  /** You are watching, and `sit` would give you a seat. */
  readonly canSit: boolean;
  /** `start` would begin a game, a rematch, or a group of those who came late to a class. */
  readonly canStart: boolean;
  /** 0 in the lobby, and one more with each game. */
  readonly round: number;
  readonly seats: number;
  /** Everyone who is in the room, with the watchers. */
  readonly people: readonly PersonView[];
  /** Those who have left and whose names still show, and those who were removed. */
  readonly departed: readonly PersonView[];
  /** Everyone who has won a round here, the most wins first. */
  readonly wins: readonly WinnerView[];
  /** In a race: how many of your moves arrived too late to count. `history()` has them. */
  readonly lateMoves: number;
  /** Set where the players are dealt into groups. */
  readonly groupSize: number | null;
  /** Every game of Snakes & Ladders in this round, and the number of yours. */
  readonly groups: readonly GroupView[];
  readonly group: number | null;
  /** The questions that people got wrong in this round, or not surely right, the most missed first. */
  readonly missed: readonly MissedQuestion[];
  readonly race: Race | null;
  /** By `room.now()`. */
  readonly startsAt: number | null;
  readonly endsAt: number | null;
}

/** The part of the view that a game works out. The keys that it leaves out are empty. */
export type RoundView = Pick<RoomView, 'players'> &
  Partial<Pick<RoomView, keyof GroupView | 'groups' | 'group' | 'missed'>>;

/** A finished round. */
export interface ResultView extends RoundView {
  readonly round: number;
  readonly startsAt: number;
  /** None after a draw or a game that was cut short, and in a class one for each group. */
  readonly winners: readonly PersonView[];
}

type RoundViewer = (viewer: Viewer, round: Round) => RoundView;

export interface Viewer {
  readonly room: RoomState;
  readonly device: number;
  readonly away: readonly number[];
  /** The status of this device's own table, where it is ahead of what the server has stored. */
  readonly predicted?: Status;
  readonly lateMoves?: number;
}

export function infoOf(room: RoomState): RoomInfo {
  const { setup, locked, nicknames } = room;
  const info = { game: setup.game, phase: phaseOf(room), locked, nicknames };
  return setup.quiz ? { ...info, isQuiz: true } : info;
}

export function viewOf(viewer: Viewer, viewRound: RoundViewer): RoomView {
  const { room, device, away, lateMoves = 0 } = viewer;
  const { code, setup, round } = room;
  const info = infoOf(room);
  const shown = round ? viewRound(viewer, round) : viewLobby(viewer);
  const you = shown.players.findIndex(({ id }) => controls(device, personOf(room, id)));
  const late = setup.groupSize !== undefined && waitingPlayers(room).length > 0;
  return {
    code,
    ...info,
    turn: null,
    moves: 0,
    winner: null,
    question: null,
    quiz: null,
    groups: [],
    group: null,
    missed: [],
    ...shown,
    you: you + 1 || null,
    host: device === room.host,
    led: isLed(room),
    canSit: maySit(room, device) && (!room.locked || device === room.host),
    canStart:
      mayStart(room, device, away.includes(room.host)) &&
      (info.phase === 'playing' ? late : playersOf(room).some(({ role }) => role === 'player')),
    round: round?.number ?? 0,
    seats: setup.seats,
    people: room.people.filter(({ gone }) => !gone).map((person) => personView(viewer, person)),
    departed: room.people
      .filter(({ gone, name, removed }) => gone && (name !== '' || removed))
      .map((person) => personView(viewer, person)),
    wins: winsIn(viewer),
    lateMoves,
    groupSize: setup.groupSize ?? null,
    race: setup.race ?? null,
    startsAt: round?.startsAt ?? null,
    endsAt: round?.endsAt ?? null,
  };
}

export function resultsOf(viewer: Viewer, viewRound: RoundViewer): ResultView[] {
  return roundsOf(viewer.room).flatMap((round) => {
    if (!round.winners) return [];
    const winners = round.winners.map((id) => personView(viewer, personOf(viewer.room, id)));
    return { ...viewRound(viewer, round), round: round.number, startsAt: round.startsAt, winners };
  });
}

function winsIn(viewer: Viewer): WinnerView[] {
  const wins = new Map<number, number>();
  for (const id of roundsOf(viewer.room).flatMap(({ winners }) => winners ?? [])) {
    wins.set(id, (wins.get(id) ?? 0) + 1);
  }
  return Array.from(wins, ([id, count]) => ({
    ...personView(viewer, personOf(viewer.room, id)),
    wins: count,
  })).sort((first, second) => second.wins - first.wins);
}

/** `skipAt` is from when this device may skip the player to move. */
export function playersAt(
  viewer: Viewer,
  { players, status }: Table,
  skipAt?: number,
): PlayerView[] {
  return players.map((id, seat) => ({
    ...personView(viewer, personOf(viewer.room, id)),
    ...status.standings[seat],
    skipAt: seat === status.turn ? (skipAt ?? null) : null,
  }));
}

export function totalMoves(games: readonly { moves: number }[]): number {
  return games.reduce((sum, { moves }) => sum + moves, 0);
}

function viewLobby(viewer: Viewer): RoundView {
  const { room } = viewer;
  const opening = { ...room.setup.opening, skipAt: null };
  return { players: playersOf(room).map((one) => ({ ...personView(viewer, one), ...opening })) };
}

function personView({ room, device, away }: Viewer, person: Person): PersonView {
  const { id, name, role, gone = false, removed = false, absent = false, team } = person;
  return {
    id,
    name,
    role,
    host: id === room.host,
    yours: person.device === device,
    away: role !== 'computer' && person.device !== device && away.includes(person.device),
    gone,
    removed,
    absent,
    ...(team && { team }),
    canRename: mayRename(room, device, person),
  };
}
