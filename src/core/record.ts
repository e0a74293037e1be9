import * as v from 'valibot';
import type { Game } from './game.ts';
import { History, MARKS } from './history.ts';
import { inputErrors, within } from './input-error.ts';
import { checkShape, checkVersion } from './shape.ts';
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
  undone: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  marks: v.optional(v.array(v.picklist(MARKS)), []),
});

/** A game as JSON data. Its shape is checked; only `loadRecord` checks its moves. */
export type GameRecord = v.InferOutput<typeof recordSchema>;

const refuse = inputErrors({
  en: {
    'wrong-game': (found: string, wanted: string) =>
      `This is a record of ${found}, not of ${wanted}.`,
    'illegal-move': (move: string) => `${move} can't be played in that position.`,
    'bad-undone': (undone: number, moves: number) =>
      `The record takes back ${undone} moves, but has only ${moves}.`,
  },
  zh: {
    'wrong-game': (found, wanted) => `这是 ${found} 的记录，不是 ${wanted} 的。`,
    'illegal-move': (move) => `在当时的局面下不能走 ${move}。`,
    'bad-undone': (undone, moves) => `记录撤销了 ${undone} 步，但总共只有 ${moves} 步。`,
  },
});

export function checkRecord(data: unknown): GameRecord {
  const { version } = checkShape(v.object({ version: v.number() }), data);
  checkVersion('record', version, RECORD_VERSION);
  return checkShape(recordSchema, data);
}

export function toRecord<Options, State, Move, Event>(
  history: History<Options, State, Move, Event>,
): GameRecord {
  const { game, moves } = history;
  return {
    version: RECORD_VERSION,
    game: game.id,
    options: game.formatOptions(history.options),
    seed: history.seed,
    moves: moves.map((move) => game.formatMove(move)).join(' '),
    undone: moves.length - history.cursor,
    marks: MARKS.filter((mark) => history.marks.has(mark)),
  };
}

/** Replays the whole record into a new history, so a bad one never replaces a game. */
export function loadRecord<Options, State, Move, Event>(
  game: Game<Options, State, Move, Event>,
  record: GameRecord,
): History<Options, State, Move, Event> {
  if (record.game !== game.id) throw refuse('wrong-game', quote(record.game), quote(game.id));
  const history = new History(game, game.parseOptions(record.options), record.seed);
  for (const [word] of record.moves.matchAll(/\S+/g)) {
    within({ move: history.cursor + 1 }, () => {
      if (!history.play(game.parseMove(word))) throw refuse('illegal-move', quote(word));
    });
  }
  if (record.undone > history.cursor) throw refuse('bad-undone', record.undone, history.cursor);
  history.seek(history.cursor - record.undone);
  for (const mark of record.marks) history.marks.add(mark);
  return history;
}
