// What each game provides so that it can be played, listed and ranked, and the marks that a game starts with.
import * as v from 'valibot';
import { freshSeed } from '#core/chance';
import type { Game } from '#core/game';
import { type AnyHistory, History, type Mark, ROOM_GAME_PREFIX } from '#core/history';
import { loadRecord, toRecord } from '#core/record';

export const summarySchema = v.object({
  /** Games of one kind compare fairly: a size in 2048, a board in Snakes & Ladders. */
  kind: v.string(),
  /** What it takes to win, where the player chooses that. */
  target: v.optional(v.number()),
  moves: v.number(),
  /** Absent in a game that keeps no score. */
  score: v.optional(v.number()),
  won: v.boolean(),
  /** Nothing is left to play. A game may be won and still go on. */
  over: v.boolean(),
  /** The position as text, in a game that gives hints. */
  position: v.optional(v.string()),
  marked: v.boolean(),
  /** Practice, or someone else's game. It counts in no statistics. */
  unranked: v.optional(v.boolean()),
  /** What a marked game had scored before its first mark. */
  scoreUnmarked: v.optional(v.number()),
  /** Nothing has been played in it yet, so no list shows it. */
  untouched: v.optional(v.boolean()),
});

/** What a list of games shows of one, stored with its save so that listing needs no replay. */
export type Summary = v.InferOutput<typeof summarySchema>;

/** A game with what the page, the terminal and the server all need to know beyond its rules. */
export interface Playable<Options = unknown, State = unknown, Move = unknown, Event = unknown> {
  readonly game: Game<Options, State, Move, Event>;
  /** Runs after every move, so its cost must not grow with the game. */
  standing(state: State): Pick<Summary, 'kind' | 'target' | 'moves' | 'won' | 'position'>;
  /** The move without its new tile or roll, so that playing it draws them from the seed. */
  leaveToChance(move: Move, options: Options): Move;
  /** Games with these options are marked as practice. */
  isPractice?(options: Options): boolean;
  /** Only the first try at such a game counts. */
  isDaily?(options: Options, seed: string): boolean;
  /** The part of these options that becomes the default for later games, such as a size. */
  preferences?(options: Options): Options;
  /** Whether a saved game is the one that was asked for, as its players went on to set it up. */
  isSetUpFrom?(asked: Options, saved: Options): boolean;
  /** False where computers have every seat. */
  hasPerson?(options: Options): boolean;
}

export function isUnranked(marks: Iterable<Mark>): boolean {
  return [...marks].some((mark) => mark === 'practice' || mark === 'imported');
}

/** A game from a room is over wherever it stopped. Only a practice copy of it can be played on. */
export function isRoomGame(identity: string | undefined): boolean {
  return identity?.startsWith(ROOM_GAME_PREFIX) ?? false;
}

export function summarize(playable: Playable, history: AnyHistory): Summary {
  const { game, state, marks, moves, scoreUnmarked, identity, won } = history;
  return {
    ...playable.standing(state),
    ...(game.score && { score: game.score(state) }),
    ...(won !== undefined && { won }),
    over: game.isOver(state) || isRoomGame(identity?.id),
    marked: marks.size > 0,
    ...(isUnranked(marks) && { unranked: true }),
    ...(scoreUnmarked !== undefined && { scoreUnmarked }),
    ...(moves.length === 0 && { untouched: true }),
  };
}

/** By the day in UTC, so that everyone has the same game at the same moment. */
export function dailySeed(now: Date): string {
  return `daily-${now.toISOString().slice(0, 10)}`;
}

export function startGame<Options, State, Move, Event>(
  playable: Playable<Options, State, Move, Event>,
  options: Options,
  seed = freshSeed(),
): History<Options, State, Move, Event> {
  const history = new History(playable.game, options, seed);
  if (playable.isPractice?.(options)) history.mark('practice');
  return history;
}

/** A new game, marked as practice, that goes on from a position of another. */
export function practiceCopy(history: AnyHistory, cursor: number): AnyHistory {
  const record = toRecord(history);
  return loadRecord(history.game, {
    ...record,
    id: undefined,
    won: undefined,
    undone: history.moves.length - cursor,
    marks: [...record.marks, 'practice'],
  });
}

/** Anyone can edit a file. One whose tiles or rolls are not its seed's is marked as imported. */
export function markChosenLuck(playable: Playable, history: AnyHistory): void {
  if (isUnranked(history.marks)) return;
  const { game, options, moves } = history;
  let state = history.stateAt(0);
  for (const move of moves) {
    const drawn = game.play(state, playable.leaveToChance(move, options));
    if (!drawn || game.formatMove(drawn.move) !== game.formatMove(move)) {
      history.mark('imported');
      return;
    }
    state = drawn.state;
  }
}
