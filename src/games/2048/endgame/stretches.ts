// Endgames in real games. Where a board has six or more different large tiles, they can be taken as
// locked, with the smallest of them as the goal. Leaving them in place is one way to play on, so
// the endgame's exact chance is the least that the real board has.
import type { History2048 } from '#2048/game';
import { type Board, largestTile, tileValue } from '#2048/rules/board';
import { SMALLEST_TARGET } from '#2048/rules/play';
import { TURNS, turnBoard } from '#2048/rules/turns';
import type { Locale } from '#i18n/text';
import { endgameText } from '#locales/endgame';
import type { WorkOptions } from '#play/long-work';
import { type EndgameGrade, formatExact, gradeMove, keptBy } from './grades.ts';
import {
  type Endgame,
  type EndgamePosition,
  emptyPosition,
  formatWithLocks,
  LARGEST_GOAL,
  LOCK,
  MOST_FREE_CELLS,
  offeredMoves,
  turnPosition,
  withLocks,
} from './position.ts';
import type { EndgameSolver } from './solver.ts';

/** Large tiles pass through all kinds of shapes for a move or two, on their way to merge. */
const FEWEST_MOVES = 5;
/** Every hard endgame has a locked tile at least this large. */
const LEAST_HARD_TILE = 8192;

/** Moves in a row that one solved endgame covers. Moves count from 1. */
export interface Stretch {
  /** The first position, with `f` for each locked tile. */
  readonly board: string;
  readonly goal: number;
  readonly moves: readonly (EndgameGrade & { readonly move: number })[];
}

/** The endgames that a real board can be taken for, the one with the fewest locks first. */
export function endgamesIn(board: Board): EndgamePosition[] {
  if (board.rows !== 4 || board.columns !== 4) return [];
  const values = board.items.map(tileValue).sort((one, other) => other - one);
  // The tiles before the first one that has an equal are all different.
  const different = values.findIndex((value, rank) => value === values[rank + 1]);
  return values
    .slice(16 - MOST_FREE_CELLS - 1, different < 0 ? undefined : different)
    .filter((goal) => goal >= SMALLEST_TARGET && goal <= LARGEST_GOAL)
    .map((goal) => ({ board: withLocks(board, (object) => tileValue(object) >= goal), goal }));
}

/** Its endgame with the fewest locks, if those are packed into a corner as in the usual formations. */
export function formationIn(board: Board): EndgamePosition | undefined {
  return endgamesIn(board).find(({ board: locked }) =>
    TURNS.some((turn) =>
      turnBoard(locked, turn).items.every(
        (object, cell, all) =>
          object !== LOCK ||
          ((cell < 4 || all[cell - 4] === LOCK) && (cell % 4 === 0 || all[cell - 1] === LOCK)),
      ),
    ),
  );
}

/** Whether perfect play has a real risk in it: 256 in ten free cells, 128 in nine, and so on. */
export function isHard({ board, goal }: EndgamePosition): boolean {
  return 4 * goal >= 2 ** board.items.filter((object) => object !== LOCK).length;
}

export function mayHaveHardEndgame({ state: { board } }: History2048): boolean {
  return board.rows === 4 && board.columns === 4 && largestTile(board) >= LEAST_HARD_TILE;
}

interface EndgameTurn {
  readonly position: EndgamePosition;
  readonly move: number;
}

/** The runs of moves in one endgame, as `find` sees them. */
function runsOf(
  history: History2048,
  find: (board: Board) => EndgamePosition | undefined,
): EndgameTurn[][] {
  const runs: EndgameTurn[][] = [];
  let { board } = history.stateAt(0);
  let move = 0;
  for (const { state, move: played } of history.transitions()) {
    const position = find(board);
    board = state.board;
    move++;
    // A move that shifts the large tiles leaves the endgame, and its table has no value for that.
    if (!position || !offeredMoves(position.board).includes(played.direction)) continue;
    const last = runs.at(-1)?.at(-1);
    const goesOn = last?.move === move - 1 && shapeOf(last.position) === shapeOf(position);
    if (!goesOn) runs.push([]);
    runs[runs.length - 1].push({ position, move });
  }
  return runs.filter(({ length }) => length >= FEWEST_MOVES);
}

/** The first position of the hard endgame in which the game stayed longest, if it met any. */
export function longestEndgame(history: History2048): EndgamePosition | undefined {
  if (!mayHaveHardEndgame(history)) return undefined;
  const runs = runsOf(history, formationIn).filter(([{ position }]) => isHard(position));
  return runs.sort((one, other) => other.length - one.length).at(0)?.[0].position;
}

/** Grades the moves of a game that the solver's kept endgames cover. It solves nothing new. */
export async function gradeEndgames(
  history: History2048,
  solver: EndgameSolver,
  { onProgress, signal }: WorkOptions<number> = {},
): Promise<Stretch[]> {
  const solved = shapesOf((await solver.kept()).map(({ endgame }) => endgame));
  if (solved.size === 0) return [];
  const findSolved = (board: Board): EndgamePosition | undefined => {
    const found = endgamesIn(board).find((each) => solved.has(shapeOf(each)));
    return found && { ...found, at: solved.get(shapeOf(found)) };
  };
  const stretches: Stretch[] = [];
  for (const run of runsOf(history, findSolved)) {
    const moves = [];
    for (const { position, move } of run) {
      signal?.throwIfAborted();
      onProgress?.(move / history.cursor);
      // A solve goes backward from the goal, so it may cover only the later moves.
      if (moves.length === 0 && !(await solver.isSolved(position))) continue;
      const chances = await solver.chances(position);
      moves.push({ move, ...gradeMove(chances, history.moves[move - 1].direction) });
    }
    if (moves.length === 0) continue;
    const { board, goal } = run[run.length - moves.length].position;
    stretches.push({ board: formatWithLocks(board), goal, moves });
  }
  return stretches;
}

/** Each turn of each endgame, with its goal's cell. One with no such cell is preferred, as it asks less. */
function shapesOf(endgames: readonly Endgame[]): Map<string, EndgamePosition['at']> {
  const positions = endgames
    .filter(({ large }) => large.length === 0)
    .sort((one, other) => Number(one.at === undefined) - Number(other.at === undefined))
    .flatMap((endgame) => TURNS.map((turn) => turnPosition(emptyPosition(endgame), turn)));
  return new Map(positions.map((position) => [shapeOf(position), position.at]));
}

function shapeOf({ board, goal }: EndgamePosition): string {
  return `${board.items.map((object) => Number(object === LOCK)).join('')} ${goal}`;
}

export function describeStretch({ goal, moves }: Stretch, language: Locale): string {
  const [first, last] = [moves[0].move, moves[moves.length - 1].move];
  const kept = formatExact(keptBy(moves), language);
  return endgameText(language).stretch({ first, last, goal, kept });
}
