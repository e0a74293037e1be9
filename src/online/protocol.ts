// What a client and the server say to each other. Each message names its room and its seat, so
// any server process can answer it, and sending it twice does no harm.
import * as v from 'valibot';
import { count } from '#core/input';
import type { Note } from '#core/input-error';
import { ROOM_LIMITS } from './limits.ts';
import type { Entry, GameId, Race, RoomState } from './state.ts';

/** Raise it when a page of the last release could no longer play with this server. */
export const PROTOCOL_VERSION = 3;

/** No vowels, so no words; and none of 0, 1, 2, 5, 8 or L, which pass for other characters. */
export const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXYZ34679';
export const CODE_LENGTH = 6;

export const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const word = v.pipe(v.string(), v.maxLength(40));
const name = v.optional(v.string(), '');
const flag = v.optional(v.boolean(), false);

const raceSchema: v.GenericSchema<Race> = v.variant('kind', [
  v.strictObject({ kind: v.literal('tile') }),
  v.strictObject({ kind: v.literal('timed'), seconds: between(1, ROOM_LIMITS.raceSeconds) }),
  v.strictObject({ kind: v.literal('open'), days: between(1, ROOM_LIMITS.raceDays) }),
]);

const actionSchema = v.variant('kind', [
  v.strictObject({
    kind: v.literal('play'),
    /** Requests such as `roll` and `left`. Only a racer sends more than one. */
    words: v.pipe(v.array(word), v.minLength(1), v.maxLength(ROOM_LIMITS.movesInMessage)),
    /** Where given, the move is meant for that round and position only. */
    round: v.optional(count),
    after: v.optional(count),
    /** The group in which the host says right or wrong. */
    group: v.optional(count),
    said: v.optional(v.pipe(v.string(), v.maxLength(ROOM_LIMITS.answerLength))),
  }),
  v.strictObject({ kind: v.literal('start'), countdown: v.optional(between(0, 60), 0) }),
  v.strictObject({ kind: v.literal('end') }),
  v.strictObject({ kind: v.literal('add'), name, computer: flag }),
  v.strictObject({ kind: v.literal('remove'), person: count }),
  v.strictObject({ kind: v.literal('skip'), person: count }),
  v.strictObject({
    kind: v.literal('set'),
    locked: v.optional(v.boolean()),
    nicknames: v.optional(v.boolean()),
  }),
]);

/** 128 random bits that the client chooses, so that a repeated join finds the same seat. */
export const seatSchema = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));
const seated = { code: word, seat: seatSchema };

export const messageSchema = v.variant('kind', [
  v.strictObject({
    kind: v.literal('create'),
    seat: seatSchema,
    game: word,
    options: v.optional(v.record(word, v.union([v.string(), v.number(), v.boolean()])), {}),
    name,
    watch: flag,
    nicknames: flag,
    language: v.optional(word, 'en'),
    groupSize: v.optional(between(2, ROOM_LIMITS.players)),
    race: v.optional(raceSchema),
  }),
  v.strictObject({ kind: v.literal('peek'), code: word }),
  v.strictObject({ kind: v.literal('join'), ...seated, name, watch: flag }),
  v.strictObject({ kind: v.literal('sync'), ...seated, since: count }),
  v.strictObject({
    kind: v.literal('act'),
    ...seated,
    /** A tab numbers its actions, and sends them one at a time. */
    tab: word,
    number: count,
    action: actionSchema,
  }),
]);

export type Message = v.InferInput<typeof messageSchema>;
export type ActionInput = v.InferInput<typeof actionSchema>;
export type Action<Kind = string> = v.InferOutput<typeof actionSchema> & { kind: Kind };
export type ParsedMessage<Kind = string> = v.InferOutput<typeof messageSchema> & { kind: Kind };

/** What someone with the code may know before joining. */
export interface RoomInfo {
  readonly game: GameId;
  readonly phase: 'lobby' | 'playing' | 'over';
  readonly locked: boolean;
  /** Names are made up here, so there is no need to ask for one. */
  readonly nicknames: boolean;
}

/** Brings a client up to the entry `seq`, by the entries that it lacks or by the whole state. */
export interface Update {
  readonly seq: number;
  readonly entries: readonly Entry[];
  readonly state?: RoomState;
  /** The id of the person who asked. */
  readonly person: number;
  /** The server's clock. */
  readonly now: number;
}

/** `later` means that the same message should be sent again in a moment. */
export type Reply<Result = Update | RoomInfo> =
  { readonly result: Result } | { readonly refused: Note } | { readonly later: Note };

export interface ServerEvents {
  entry(entry: Entry): void;
  /** Who is not connected, as of the entry `seq`. */
  away(people: readonly number[], seq: number): void;
}
