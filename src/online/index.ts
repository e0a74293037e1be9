// `slideclimb/online`: the client of rooms, put together with both games.
import { roomGame2048 } from '#2048/room/status';
import { snakesRoomGame } from '#snakes/room/status';
import {
  createWith,
  type GameLoader,
  type JoinOptions,
  joinWith,
  type RoomOptions,
} from './client.ts';
import { findGame } from './games.ts';
import type { Room } from './room.ts';

export { describe, InputError } from '#core/input-error';
export type { GameRecord } from '#core/record';
export { type JoinOptions, parseCode, peekRoom, type RoomOptions } from './client.ts';
export type { ConnectionState } from './connection.ts';
export { ROOM_LIMITS } from './limits.ts';
export type { RoomInfo, Unsent } from './protocol.ts';
export type { AnswerReport, MarkBook, PupilReport, QuestionReport, Report } from './report.ts';
export type { PlayOptions, Room } from './room.ts';
export type { Quiz, Race } from './state.ts';
export type {
  GroupView,
  MarkedAnswer,
  MissedQuestion,
  PersonView,
  PlayerView,
  PupilView,
  QuestionView,
  QuizView,
  ResultView,
  RoomView,
  TeamView,
  WinnerView,
} from './view.ts';

const loadGame: GameLoader = async (id) => findGame([snakesRoomGame, roomGame2048], id);

/**
 * Makes a room on the server at `url`, with you as its host.
 *
 * @example
 * const ann = await createRoom(url, { game: 'snakes', options: { board: 'mini' }, name: 'Ann' });
 * console.log(ann.code);
 */
export function createRoom(url: string | URL, wanted: RoomOptions): Promise<Room> {
  return createWith(loadGame, url, wanted);
}

/**
 * Joins a room by name, or comes back to a seat.
 *
 * @example
 * const bo = await joinRoom(url, code, { name: 'Bo' });
 * const again = await joinRoom(url, code, { seat: bo.seat });
 */
export function joinRoom(url: string | URL, code: string, wanted: JoinOptions = {}): Promise<Room> {
  return joinWith(loadGame, url, code, wanted);
}
