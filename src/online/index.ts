export { describe, InputError } from '#core/input-error';
export type { GameRecord } from '#core/record';
export {
  createRoom,
  type JoinOptions,
  joinRoom,
  parseCode,
  peekRoom,
  type RoomOptions,
} from './client.ts';
export type { ConnectionState } from './connection.ts';
export { ROOM_LIMITS } from './limits.ts';
export type { Race, RoomInfo } from './protocol.ts';
export type { PlayOptions, Room } from './room.ts';
export type {
  GroupView,
  MissedQuestion,
  PersonView,
  PlayerView,
  QuestionView,
  RoomView,
} from './view.ts';
