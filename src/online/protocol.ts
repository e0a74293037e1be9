// What a client and the server say to each other. Each message names its room and its seat, so
// any server process can answer it, and sending it twice does no harm.
import * as v from 'valibot';
import { count } from '#core/input';
import type { Note } from '#core/input-error';
import { ROOM_LIMITS } from './limits.ts';
import type { Change, GameId, Quiz, Race, RoomConfig, RoomState, Stamp } from './state.ts';

/** Raise it when a page of the last release could no longer play with this server. */
export const PROTOCOL_VERSION = 4;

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

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.gtValue(0), v.maxValue(most));

const liveQuizSchema = v.strictObject({ minutes: upTo(ROOM_LIMITS.quizMinutes) });
const homeworkSchema = v.strictObject({
  days: upTo(ROOM_LIMITS.homeworkDays),
  questions: between(1, ROOM_LIMITS.answersInQuiz),
});
/** Unlike a union, this names the key that is wrong. */
const quizSchema: v.GenericSchema<Quiz> = v.lazy((wanted) =>
  'minutes' in Object(wanted) ? liveQuizSchema : homeworkSchema,
);

const playSchema = v.strictObject({
  kind: v.literal('play'),
  /** Requests such as `roll` and `left`. Only a racer sends more than one. */
  words: v.pipe(v.array(word), v.minLength(1), v.maxLength(ROOM_LIMITS.movesInMessage)),
  /** Where given, the move is meant only for the round with that id, and for that position. */
  round: v.optional(word),
  after: v.optional(count),
  /** The group in which the host says right or wrong. */
  group: v.optional(count),
  said: v.optional(v.string()),
});

const actionSchema = v.variant('kind', [
  playSchema,
  v.strictObject({ kind: v.literal('start'), countdown: v.optional(between(0, 60), 0) }),
  v.strictObject({ kind: v.literal('end') }),
  v.strictObject({ kind: v.literal('add'), name, computer: flag }),
  v.strictObject({ kind: v.literal('remove'), person: count }),
  v.strictObject({ kind: v.literal('admit'), person: count }),
  v.strictObject({ kind: v.literal('rename'), person: count, name }),
  v.strictObject({ kind: v.literal('sit'), name }),
  v.strictObject({ kind: v.literal('skip'), person: count }),
  v.strictObject({ kind: v.literal('delete') }),
  v.strictObject({ kind: v.literal('pause'), paused: v.boolean() }),
  v.strictObject({ kind: v.literal('extend'), minutes: v.pipe(v.number(), v.gtValue(0)) }),
  v.strictObject({ kind: v.literal('teams'), count: between(0, ROOM_LIMITS.teams), chosen: flag }),
  v.strictObject({ kind: v.literal('team'), person: count, team: between(1, ROOM_LIMITS.teams) }),
  v.strictObject({
    kind: v.literal('settle'),
    round: count,
    question: count,
    said: v.string(),
    mark: v.picklist(['right', 'wrong']),
  }),
  v.strictObject({
    kind: v.literal('set'),
    locked: v.optional(v.boolean()),
    nicknames: v.optional(v.boolean()),
  }),
]);

/** 128 random bits that the client chooses, so that a repeated join finds the same seat. */
export const seatSchema = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));
const seated = { code: word, seat: seatSchema };
/** The latest entry that the client has heard of. */
const known = v.optional(v.strictObject({ seq: count, at: v.number() }));
/** A tab and the number that it gave an action. A tab sends its numbered actions one at a time. */
const actionIdSchema = v.strictTuple([word, count]);

/** The kinds are tried in order, so the commonest comes first. */
export const messageSchema = v.variant('kind', [
  v.strictObject({
    kind: v.literal('act'),
    ...seated,
    known,
    /** A racer's moves need none: their position tells whether they are stored already. */
    id: v.optional(actionIdSchema),
    action: actionSchema,
  }),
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
    quiz: v.optional(quizSchema),
  }),
  v.strictObject({ kind: v.literal('peek'), code: word }),
  v.strictObject({ kind: v.literal('join'), ...seated, name, watch: flag }),
  v.strictObject({
    kind: v.literal('sync'),
    ...seated,
    known,
    /** The person is at the screen, so their turns should no longer pass by themselves. */
    back: flag,
  }),
]);

/** A racer's unsent moves may be more than one message holds. */
export const unsentSchema = v.array(
  v.object({
    action: v.object({ ...playSchema.entries, words: v.array(word) }),
    id: v.optional(actionIdSchema),
  }),
);

export type Message = v.InferInput<typeof messageSchema>;
export type ActionInput = v.InferInput<typeof actionSchema>;
export type Action<Kind = string> = v.InferOutput<typeof actionSchema> & { kind: Kind };
export type ParsedMessage<Kind = string> = v.InferOutput<typeof messageSchema> & { kind: Kind };

/** A move that the server may not have yet, as plain JSON. */
export interface Unsent<Wanted = Extract<ActionInput, { kind: 'play' }>> {
  readonly action: Wanted;
  readonly id?: [tab: string, number: number];
}

/** What someone with the code may know before joining. */
export interface RoomInfo {
  readonly game: GameId;
  readonly phase: 'lobby' | 'playing' | 'over';
  readonly locked: boolean;
  /** Names are made up here, so there is no need to ask for one. */
  readonly nicknames: boolean;
  /** Only in a quiz. */
  readonly isQuiz?: true;
}

/** The answer to every message but `peek`. */
export interface Seated {
  /** The id of the person who asked. */
  readonly device: number;
  /** The server's clock. */
  readonly now: number;
}

/** What a client is told of its room. A connection brings these in order, beginning with a state. */
export type Update =
  | ({
      readonly kind: 'state';
      readonly state: Omit<RoomState, keyof RoomConfig>;
      /** Left out for a client that has it, since it may hold a large board. */
      readonly config?: RoomConfig;
    } & Stamp)
  | ({ readonly kind: 'changes'; readonly changes: readonly Change[] } & Stamp)
  | { readonly kind: 'away'; readonly devices: readonly number[] }
  /** The stored room is no longer what the client was told, so it must ask again. */
  | { readonly kind: 'stale' };

/** `later` means that the same message should be sent again in a moment. */
export type Outcome<Result = Seated | RoomInfo> =
  { readonly result: Result } | { readonly refused: Note } | { readonly later: Note };

/** A reply brings the updates that came up while its message waited. */
export type Reply<Result = Seated | RoomInfo> = Outcome<Result> & {
  readonly updates: readonly Update[];
};

export interface ServerEvents {
  update(update: Update): void;
}
