// The part of core that each game's library offers as its own.

export type { Seed } from './chance.ts';
export type { Game, Transition } from './game.ts';
export { History, type Identity, type Mark, type Timing } from './history.ts';
export { describe, InputError, type Note } from './input-error.ts';
export { type GameRecord, loadRecord, toRecord } from './record.ts';
export { formatRecords, parseRecords } from './record-file.ts';
