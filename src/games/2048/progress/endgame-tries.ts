// A player's tries at endgames, with the mistakes that become puzzles. Each try is an item of its
// own, so two tabs or two devices never write over each other's results.
import * as v from 'valibot';
import { type EndgameGrade, gradeMove, keptBy, worstOf } from '#2048/endgame/grades';
import {
  checkPosition,
  type EndgamePosition,
  formatGoalCell,
  formatWithLocks,
  keyOf,
  offeredMoves,
  parseGoalCell,
  turnPosition,
  withLocks,
} from '#2048/endgame/position';
import { formatBoard, parseBoard } from '#2048/formats/notation';
import type { Board } from '#2048/rules/board';
import { DIRECTIONS } from '#2048/rules/lines';
import { TURNS } from '#2048/rules/turns';
import { InputError } from '#core/input-error';
import { type ItemStore, putUnlessNewer } from '#play/backup';

const KIND = 'endgame-try';

const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const direction = v.picklist(DIRECTIONS);

const trySchema = v.object({
  version: v.literal(1),
  /** What was drilled: a position, or a formation with nothing in its free cells. */
  board: v.string(),
  goal: v.number(),
  at: v.optional(v.string()),
  /** Absent until the try ends. */
  outcome: v.optional(v.picklist(['made', 'missed'])),
  /** Absent unless every move was graded. */
  kept: v.optional(share),
  mistakes: v.array(
    v.object({ board: v.string(), played: direction, chances: v.record(direction, share) }),
  ),
});

type StoredTry = v.InferOutput<typeof trySchema>;

export interface EndgameTry extends Pick<StoredTry, 'outcome' | 'kept'> {
  readonly position: EndgamePosition;
  readonly mistakes: readonly EndgameMistake[];
}

/** As a puzzle. `board` is a code whose locks are LOCK. */
export interface EndgameMistake extends EndgameGrade, Omit<EndgamePosition, 'board'> {
  readonly board: string;
  readonly updated: number;
}

export interface PlayedTry {
  readonly seed: string;
  readonly position: EndgamePosition;
  readonly outcome?: 'made' | 'missed';
  /** Each move with the board that it was played on, or undefined where it has no grade. */
  readonly moves: readonly ((EndgameGrade & { readonly board: Board }) | undefined)[];
}

export function storeTry(
  store: ItemStore,
  { seed, position, outcome, moves }: PlayedTry,
): Promise<void> {
  const graded = moves.filter((move) => move !== undefined);
  const data: StoredTry = {
    version: 1,
    board: formatWithLocks(position.board),
    goal: position.goal,
    at: position.at && formatGoalCell(position.at),
    outcome,
    kept: graded.length === moves.length ? keptBy(graded) : undefined,
    mistakes: worstOf(graded).map(({ board, played, chances }) => ({
      board: formatWithLocks(board),
      played,
      chances,
    })),
  };
  return putUnlessNewer(store, { kind: KIND, key: seed, updated: Date.now(), data });
}

/** The latest first. Those that can't be read are left out, and stay stored. */
export async function readTries(store: ItemStore): Promise<EndgameTry[]> {
  const items = (await store.list(KIND)).sort((one, other) => other.updated - one.updated);
  return items.flatMap(({ data, updated }) => {
    try {
      return v.is(trySchema, data) ? [openTry(data, updated)] : [];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

function openTry(
  { board, goal, at: cell, outcome, kept, mistakes }: StoredTry,
  updated: number,
): EndgameTry {
  const at = cell === undefined ? undefined : parseGoalCell(cell);
  const open = (code: string): EndgamePosition =>
    checkPosition({ board: withLocks(parseBoard(code)), goal, at });
  return {
    position: open(board),
    outcome,
    kept,
    mistakes: mistakes.flatMap(({ board: code, played, chances }) => {
      const { board } = open(code);
      const graded = gradeMove(chances, played);
      // A puzzle whose answer can't be played would never end.
      return offeredMoves(board).includes(graded.best)
        ? { ...graded, board: formatBoard(board), goal, at, updated }
        : [];
    }),
  };
}

export interface TryResults {
  readonly made: number;
  readonly tries: number;
  /** The mean of the graded tries. */
  readonly kept?: number;
}

/** Of the ended tries at this position or formation, in any turn. */
export function resultsAt(tries: readonly EndgameTry[], position: EndgamePosition): TryResults {
  const names = new Set(TURNS.map((turn) => keyOf(turnPosition(position, turn))));
  const ended = tries.filter((each) => each.outcome && names.has(keyOf(each.position)));
  const shares = ended.flatMap(({ kept }) => kept ?? []);
  return {
    made: ended.filter(({ outcome }) => outcome === 'made').length,
    tries: ended.length,
    kept: shares.length > 0 ? shares.reduce((sum, each) => sum + each) / shares.length : undefined,
  };
}
