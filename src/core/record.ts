import * as v from 'valibot';
import { refuse } from '#locales/core';
import type { Game } from './game.ts';
import { checkGame, checkHistory, checkMoveCount, History, MARKS } from './history.ts';
import { within } from './place.ts';
import { checkShape, checkVersion, count } from './shape.ts';
import { quote } from './text.ts';

export const RECORD_VERSION = 1;

const recordSchema = v.object({
  version: v.literal(RECORD_VERSION),
  game: v.string(),
  options: v.unknown(),
  seed: v.string(),
  /** Every move with its roll or new tile, separated by spaces. */
  moves: v.string(),
  /** How many of the last moves were taken back and can be redone. */
  undone: v.optional(count, 0),
  marks: v.optional(v.array(v.picklist(MARKS)), []),
  /** What a marked game had scored before its first mark. */
  scoreUnmarked: v.optional(count),
});

/** A game as JSON data. Its shape is checked; only `loadRecord` checks its moves. */
export type GameRecord = v.InferOutput<typeof recordSchema>;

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
  const { game, moves, scoreUnmarked } = checkHistory(history);
  return {
    version: RECORD_VERSION,
    game: game.id,
    options: game.formatOptions(history.options),
    seed: history.seed,
    moves: moves.map((move) => game.formatMove(move)).join(' '),
    undone: moves.length - history.cursor,
    marks: MARKS.filter((mark) => history.marks.has(mark)),
    ...(scoreUnmarked !== undefined && { scoreUnmarked }),
  };
}

/** Replays the whole record into a new history, so a bad one never replaces a game. */
export function loadRecord<Options, State, Move, Event>(
  game: Game<Options, State, Move, Event>,
  data: GameRecord,
): History<Options, State, Move, Event> {
  const record = checkRecord(data);
  if (record.game !== checkGame(game).id)
    throw refuse('wrong-game', { found: quote(record.game), wanted: quote(game.id) });
  const history = new History(game, game.parseOptions(record.options), record.seed);
  for (const [word] of record.moves.matchAll(/\S+/g)) {
    within({ move: history.cursor + 1 }, () => {
      if (!history.play(game.parseMove(word))) throw refuse('illegal-move', { move: quote(word) });
    });
  }
  if (record.undone > history.cursor)
    throw refuse('bad-undone', { undone: record.undone, moves: history.cursor });
  history.seek(history.cursor - record.undone);
  for (const mark of record.marks) history.marks.add(mark);
  if (history.marks.size > 0) history.scoreUnmarked = record.scoreUnmarked;
  return history;
}
