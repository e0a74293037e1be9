// A position in an endgame: a 4x4 board with locked tiles, and a tile to make in the other cells.
// A locked tile never merges, and a move that would shift it is not offered.
import { formatBoard, parseBoard } from '#2048/formats/notation';
import {
  type Board,
  checkBoard,
  EMPTY,
  exponentsOf,
  LARGEST_TILE,
  largestPossible,
  type TileObject,
  tile,
  tileValue,
} from '#2048/rules/board';
import { type Cell, Gameboard } from '#2048/rules/gameboard';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import {
  checkTarget,
  DEFAULT_SIZE,
  formatSize,
  type GameState,
  type Move,
  play,
} from '#2048/rules/play';
import { legalMoves, slide } from '#2048/rules/slide';
import { TURNS, type Turn, turnBoard, turnCell } from '#2048/rules/turns';
import { refuse } from '#locales/endgame';

export const MOST_FREE_CELLS = 10;
export const LARGEST_GOAL = 512;
/** `f` in a code. It is locked, and so is any larger tile that a game can make. */
export const LOCKED_TILE = 32_768;

export interface EndgamePosition {
  readonly board: Board;
  /** The tile to make. */
  readonly goal: number;
  /** The cell that it must reach. Making a larger tile first then loses. */
  readonly at?: Cell;
}

/** All that a table depends on. One table serves every position of its endgame, in any turn. */
export interface Endgame {
  /** A bit for each locked cell, with the top left cell lowest. */
  readonly locked: number;
  readonly goal: number;
  /** An index in reading order. */
  readonly at?: number;
  /** The exponents of the free tiles that are too large to be made on the way, smallest first. */
  readonly large: readonly number[];
}

function isLocked(object: TileObject): boolean {
  const value = tileValue(object);
  return value === LARGEST_TILE || (value >= LOCKED_TILE && value <= largestPossible(DEFAULT_SIZE));
}

/** The rules never merge their largest tile, so on a board in play it stands for a locked one. */
export const LOCK = tile(LARGEST_TILE);

export function withLocks(board: Board, locks = isLocked): Board {
  return new Gameboard(
    board,
    board.items.map((object) => (locks(object) ? LOCK : object)),
  );
}

export function hasLocks(board: Board): boolean {
  return board.items.includes(LOCK) && readsAsEndgame(board);
}

/** A game may hold two 32768s. A 4x4 code with more is an endgame's, as the Tablebase writes them. */
export function readsAsEndgame(board: Board): boolean {
  return formatSize(board) === '4x4' && board.items.filter(isLocked).length > 2;
}

/** A board's code, with `f` for each locked tile of an endgame. */
export function formatWithLocks(board: Board): string {
  const code = formatBoard(board);
  return readsAsEndgame(board) ? code.replaceAll('z', 'f') : code;
}

/** The moves that change the board and shift no LOCK. */
export function offeredMoves(board: Board): Direction[] {
  if (!hasLocks(board)) return legalMoves(board);
  return DIRECTIONS.filter((direction) => {
    const { orders } = slide(board, direction);
    return orders.length > 0 && orders.every(({ source }) => board.get(source) !== LOCK);
  });
}

/** `play`, for a board that may have locks. The game is over when no move is offered. */
export function playOffered(state: GameState, move: Move): ReturnType<typeof play> {
  if (!hasLocks(state.board)) return play(state, move);
  const transition = offeredMoves(state.board).includes(move.direction)
    ? play(state, move)
    : undefined;
  return transition && { ...transition, state: withOffers(transition.state) };
}

export function withOffers(state: GameState): GameState {
  return { ...state, over: offeredMoves(state.board).length === 0 };
}

/** Refuses a position that is past the solver's limits. */
export function checkPosition(position: EndgamePosition): EndgamePosition {
  const { board, goal, at } = position;
  if (formatSize(checkBoard(board)) !== '4x4') {
    throw refuse('endgame-size', { size: formatSize(board) });
  }
  const free = board.items.filter((object) => !isLocked(object));
  const stray = free.find((object) => tileValue(object) >= LOCKED_TILE);
  // A letter past h is a slip of the finger, such as an O for a 0.
  if (stray) throw refuse('endgame-letter', { letter: Math.log2(tileValue(stray)).toString(36) });
  if (free.length > MOST_FREE_CELLS) {
    throw refuse('too-many-free-cells', { found: free.length, most: MOST_FREE_CELLS });
  }
  if (checkTarget(goal) > LARGEST_GOAL) throw refuse('goal-too-large', { most: LARGEST_GOAL });
  if (free.reduce((sum, object) => sum + tileValue(object), 0) >= LOCKED_TILE) {
    throw refuse('free-tiles-too-large');
  }
  if (at === undefined) return position;
  if (!board.contains(at)) throw refuse('goal-cell-outside');
  const place = { row: at.row + 1, column: at.column + 1 };
  if (isLocked(board.get(at))) throw refuse('goal-cell-locked', place);
  if (tileValue(board.get(at)) === goal) throw refuse('goal-made-already', { ...place, goal });
  return position;
}

/** A position that must be 4x4, so a code of another length has lost or gained a digit. */
export function parseEndgameBoard(text: string): Board {
  const code = text.trim();
  if (/^[0-9a-f]+$/i.test(code) && code.length !== 16)
    throw refuse('endgame-code-length', { found: code.length });
  return withLocks(parseBoard(text));
}

/** Row and column from 1, as in `3,4`. */
export function parseGoalCell(text: string): Cell {
  const match = /^\s*([1-4])\s*,\s*([1-4])\s*$/.exec(text.normalize('NFKC'));
  if (!match) throw refuse('goal-cell-outside');
  return { row: Number(match[1]) - 1, column: Number(match[2]) - 1 };
}

export function formatGoalCell({ row, column }: Cell): string {
  return `${row + 1},${column + 1}`;
}

/** Tells positions apart, as in `1120000000000000.64` or `zzzzzzzz11120011.256.3,4`. */
export function keyOf({ board, goal, at }: EndgamePosition): string {
  return [formatBoard(board), goal, ...(at ? [formatGoalCell(at)] : [])].join('.');
}

export function turnPosition({ board, goal, at }: EndgamePosition, turn: Turn): EndgamePosition {
  return { board: turnBoard(board, turn), goal, ...(at && { at: turnCell(at, board, turn) }) };
}

/** The position's endgame, and the turn that takes the position to it. */
export function endgameOf(position: EndgamePosition): { endgame: Endgame; turn: Turn } {
  checkPosition(position);
  const [first] = TURNS.map((turn) => ({
    endgame: asItLies(turnPosition(position, turn)),
    turn,
  })).sort(
    ({ endgame: one }, { endgame: other }) =>
      one.locked - other.locked || (one.at ?? 0) - (other.at ?? 0),
  );
  return first;
}

/** An endgame's own position: its locks, and nothing in its free cells. */
export function emptyPosition({ locked, goal, at }: Endgame): EndgamePosition {
  const items = Array.from({ length: 16 }, (_, cell) => ((locked >> cell) & 1 ? LOCK : EMPTY));
  const board = new Gameboard(DEFAULT_SIZE, items);
  return { board, goal, ...(at !== undefined && { at: { row: at >> 2, column: at & 3 } }) };
}

function asItLies({ board, goal, at }: EndgamePosition): Endgame {
  const isLarge = (exponent: number): boolean =>
    exponent > largestSmall({ goal, at }) && 2 ** exponent < LOCKED_TILE;
  return {
    locked: board.items.reduce(
      (bits, object, cell) => bits | (Number(isLocked(object)) << cell),
      0,
    ),
    goal,
    at: at && at.row * 4 + at.column,
    large: exponentsOf(board)
      .filter(isLarge)
      .sort((one, other) => one - other),
  };
}

/** The exponent of the largest tile that play can make without ending. */
export function largestSmall({ goal, at }: { goal: number; at?: unknown }): number {
  return Math.log2(goal) - (at === undefined ? 1 : 0);
}
