import { refuse } from '#locales/online';

const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Bounds on rooms, set so that a school behind one address meets none. See docs/reference/rooms.md. */
export const ROOM_LIMITS = {
  /** Of a message, in which a board is packed. */
  bytes: 512 * 1024,
  /** Of a board with its questions, once it is unpacked. */
  boardBytes: 2048 * 1024,
  /** Squares, times different rolls, times the kinds of roll within a turn. */
  boardCases: 250_000,
  /** In a quiz, a race or a class in groups. */
  players: 200,
  /** Everyone who was ever in a room, with watchers. */
  people: 500,
  movesInMessage: 500,
  movesInGame: 100_000,
  /** Moves and other changes, over all of a room's games. */
  stepsInRoom: 500_000,
  /** Over all of a room's rounds. Each racer and each group has one. */
  tablesInRoom: 10_000,
  /** An answer may be the text of the longest choice. */
  answerLength: 1000,
  raceSeconds: 3600,
  raceDays: 14,
  /** The most time that a quiz may have left, also after time is added. */
  quizMinutes: 240,
  homeworkDays: 28,
  /** Of one pupil, in one round. */
  answersInQuiz: 1000,
  teams: 6,
  rooms: 100_000,
  /** Roughly, of the rooms that a process has players in. */
  memoryBytes: 1024 * 2 ** 20,
  /** How long a room is stored after its last change. */
  keptDays: 30,
  requestsPerSecond: 200,
  connectionsPerAddress: 5000,
  roomsPerHour: 2000,
  /** Different ones. */
  wrongCodesPerMinute: 300,
} as const;

/** How long the others wait before they may go on without a player. */
export const WAIT_FOR_PLAYER = 30 * SECOND;

/** How long after a race's end the moves that were made in time may still arrive. */
export const GRACE_PERIOD = 2 * SECOND;

export function checkSize(bytes: number, most: number = ROOM_LIMITS.bytes): void {
  if (bytes > most) throw refuse('too-large', { kilobytes: most / 1024 });
}
