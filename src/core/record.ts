// oxlint-disable no-restricted-globals -- Dates are only converted here. The clock is never read.
import * as v from 'valibot';
import { refuse } from '#locales/core';
import type { Game } from './game.ts';
import {
  checkGame,
  checkHistory,
  checkMoveCount,
  History,
  type Identity,
  MARKS,
} from './history.ts';
import { checkShape, checkVersion, count, instant, LIMITS, quote } from './input.ts';
import { within } from './input-error.ts';

const RECORD_VERSION = 2;
/** Of a file that lists several records, each with a version of its own. */
export const COLLECTION_VERSION = 1;

const UNKNOWN_TIME = '?';

/** Other programs' spellings of a date with its zone are read too. */
const date = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => v.is(instant, Date.parse(text))),
);

const recordSchema = v.object({
  version: v.picklist([1, RECORD_VERSION]),
  game: v.string(),
  /** The same in every copy of a game, however far each has gone. */
  id: v.optional(v.pipe(v.string(), v.nonEmpty(), v.maxLength(LIMITS.idLength))),
  started: v.optional(date),
  updated: v.optional(date),
  options: v.unknown(),
  seed: v.string(),
  /** Every move with its roll or new tile, separated by spaces. */
  moves: v.string(),
  /** How long each move took, in milliseconds or as `?`, separated by spaces. */
  times: v.optional(v.string()),
  /** How many of the last moves were taken back and can be redone. */
  undone: v.optional(count, 0),
  marks: v.optional(v.array(v.picklist(MARKS)), []),
  /** What a marked game had scored before its first mark. */
  scoreUnmarked: v.optional(count),
  /** For a game from a room: whether its player won there. */
  won: v.optional(v.boolean()),
});

/** A game as JSON data. Its shape is checked; only `loadRecord` checks its moves. */
export type GameRecord = v.InferOutput<typeof recordSchema>;

/** The lowest that can hold these moves, so that the earliest possible release reads them. */
export function recordVersion(moves: string): GameRecord['version'] {
  return moves.includes('unsure') ? 2 : 1;
}

export function checkRecord(data: unknown): GameRecord {
  const { version } = checkShape(v.object({ version: v.number() }), data);
  checkVersion('record', version, RECORD_VERSION);
  const record = checkShape(recordSchema, data);
  checkMoveCount(countWords(record.moves));
  return record;
}

/** Far quicker than playing them, and unlike `split` it keeps nothing. */
function countWords(text: string): number {
  const word = /\S+/g;
  let words = 0;
  while (word.test(text)) words++;
  return words;
}

export function toRecord<Options, State, Move, Event>(
  history: History<Options, State, Move, Event>,
): GameRecord {
  const { game, moves, times, identity, scoreUnmarked, won } = checkHistory(history);
  const words = moves.map((move) => game.formatMove(move)).join(' ');
  return {
    version: recordVersion(words),
    game: game.id,
    ...(identity && formatIdentity(identity)),
    options: game.formatOptions(history.options),
    seed: history.seed,
    moves: words,
    ...formatTimes(times),
    undone: moves.length - history.cursor,
    marks: MARKS.filter((mark) => history.marks.has(mark)),
    ...(scoreUnmarked !== undefined && { scoreUnmarked }),
    ...(won !== undefined && { won }),
  };
}

export function formatIdentity({
  id,
  started,
  updated,
}: Identity): Pick<GameRecord, 'id' | 'started' | 'updated'> {
  return {
    id,
    ...(started !== undefined && { started: new Date(started).toISOString() }),
    ...(updated !== undefined && { updated: new Date(updated).toISOString() }),
  };
}

export function identityOf({ id, started, updated }: GameRecord): Identity | undefined {
  if (id === undefined) return undefined;
  return {
    id,
    ...(started && { started: Date.parse(started) }),
    ...(updated && { updated: Date.parse(updated) }),
  };
}

/** A game with no known time has no `times`. */
export function formatTimes(
  times: readonly (number | string | undefined)[],
): Pick<GameRecord, 'times'> {
  const words = times.map((time) => time ?? UNKNOWN_TIME);
  return words.some((word) => word !== UNKNOWN_TIME) ? { times: words.join(' ') } : {};
}

function parseTime(word = UNKNOWN_TIME): number | undefined {
  if (word === UNKNOWN_TIME) return undefined;
  if (!/^\d{1,15}$/.test(word)) throw refuse('bad-time', { text: quote(word) });
  return Number(word);
}

/** Replays the whole record into a new history, so a bad one never replaces a game. */
export function loadRecord<Options, State, Move, Event>(
  game: Game<Options, State, Move, Event>,
  data: GameRecord,
): History<Options, State, Move, Event> {
  const record = checkRecord(data);
  if (record.game !== checkGame(game).id)
    throw refuse('wrong-game', { found: quote(record.game), wanted: quote(game.id) });
  const { seed, marks, scoreUnmarked, won } = record;
  const metadata = { identity: identityOf(record), marks, scoreUnmarked, won };
  const history = new History(game, game.parseOptions(record.options), seed, metadata);
  const times = record.times?.matchAll(/\S+/g);
  for (const [word] of record.moves.matchAll(/\S+/g)) {
    within({ move: history.cursor + 1 }, () => {
      const time = parseTime(times?.next().value?.[0]);
      if (!history.play(game.parseMove(word), { time }))
        throw refuse('illegal-move', { move: quote(word) });
    });
  }
  if (record.undone > history.cursor)
    throw refuse('bad-undone', { undone: record.undone, moves: history.cursor });
  history.seek(history.cursor - record.undone);
  return history;
}
