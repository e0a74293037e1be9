// A game of 2048: its options, its state, and the move that takes one state to the next.

import {
  type Chance,
  freshSeed,
  type Random,
  randomFrom,
  type Seed,
  seededRandom,
} from '#core/chance';
import type { Transition } from '#core/game';
import { badArgument, checkOptionNames } from '#core/input';
import { refuse } from '#locales/2048';
import {
  type Board,
  checkBoard,
  checkSize,
  emptyBoard,
  emptyCells,
  isTileValue,
  largestTile,
  tile,
} from './board.ts';
import type { Cell, Size } from './gameboard.ts';
import { DIRECTIONS, type Direction } from './lines.ts';
import type { MoveOrder } from './merge.ts';
import { canSlide, slide } from './slide.ts';

export interface GameOptions {
  readonly size: Size;
  readonly target: number;
  /** A position to start from, in place of two random tiles. */
  readonly board?: Board;
}

export const OPTION_NAMES = ['size', 'target', 'board'] as const;
export const DEFAULT_SIZE: Size = { rows: 4, columns: 4 };
export const DEFAULT_TARGET = 2048;
export const SMALLEST_TARGET = 8;

/** Fills in the defaults and refuses what can't be played. */
export function checkOptions(options: Partial<GameOptions> = {}): GameOptions {
  const {
    board,
    size: wanted = board === undefined ? DEFAULT_SIZE : checkBoard(board),
    target = DEFAULT_TARGET,
  } = checkOptionNames(options, OPTION_NAMES);
  const size = checkSize(wanted);
  if (board && formatSize(checkBoard(board)) !== formatSize(size)) {
    throw refuse('size-mismatch', { board: formatSize(board), size: formatSize(size) });
  }
  return { size, target: checkTarget(target), ...(board && { board }) };
}

export function checkTarget(target: number): number {
  if (typeof target !== 'number') throw badArgument('target', '2048', target);
  if (!isTileValue(target) || target < SMALLEST_TARGET) throw refuse('bad-target', { target });
  return target;
}

export function openingBoard({ board, size }: GameOptions): Board {
  return board ?? emptyBoard(size);
}

export function formatSize({ rows, columns }: Size): string {
  return `${rows}x${columns}`;
}

/** One new tile in this many is a 4; the rest are 2s. */
export const TILES_PER_FOUR = 10;

export interface GameState {
  readonly board: Board;
  readonly target: number;
  readonly score: number;
  readonly moves: number;
  /** The target has been made. Play may go on. */
  readonly won: boolean;
  /** No move is left. */
  readonly over: boolean;
  readonly chance: Chance;
}

export interface NewTile {
  readonly cell: Cell;
  readonly value: number;
}

export interface Move {
  readonly direction: Direction;
  /** Given by records and replays; otherwise chance decides. */
  readonly tile?: NewTile;
}

export type GameEvent =
  | {
      readonly kind: 'slid';
      readonly direction: Direction;
      readonly orders: readonly MoveOrder<Cell>[];
      readonly gained: number;
    }
  | ({ readonly kind: 'inserted' } & NewTile)
  | { readonly kind: 'won'; readonly target: number }
  | { readonly kind: 'lost' };

export function newGame(given: Partial<GameOptions> & { seed?: Seed } = {}): GameState {
  const { seed = freshSeed(), ...wanted } = checkOptionNames(given, ['seed', ...OPTION_NAMES]);
  const options = checkOptions(wanted);
  const random = seededRandom(seed);
  let board = openingBoard(options);
  if (largestTile(board) === 0) {
    board = insert(board, drawTile(board, random));
    board = insert(board, drawTile(board, random));
  }
  const { target } = options;
  const won = largestTile(board) >= target;
  return { board, target, score: 0, moves: 0, won, over: isStuck(board), chance: random.chance() };
}

/** Slides, checks for a win, adds a tile and checks for a loss. Undefined if nothing moves. */
export function play(
  state: GameState,
  move: Move | Direction,
): Transition<GameState, Required<Move>, GameEvent> | undefined {
  if (!state?.chance) throw badArgument('state', 'newGame()', state);
  const { direction, tile: given }: Move =
    move && typeof move === 'object' ? move : { direction: move };
  const { board: slid, gained, orders } = slide(state.board, direction);
  if (orders.length === 0) return undefined;

  const { target } = state;
  const wins = !state.won && orders.some((order) => order.value >= target);
  // Draw even when the tile is given, so that a loaded game goes on as the original would have.
  const random = randomFrom(state.chance);
  const drawn = drawTile(slid, random);
  const newTile = given ?? drawn;
  const board = insert(slid, newTile);
  const over = isStuck(board);

  const events: GameEvent[] = [{ kind: 'slid', direction, orders, gained }];
  if (wins) events.push({ kind: 'won', target });
  events.push({ kind: 'inserted', cell: newTile.cell, value: newTile.value });
  if (over) events.push({ kind: 'lost' });
  return {
    state: {
      board,
      target,
      score: state.score + gained,
      moves: state.moves + 1,
      won: state.won || wins,
      over,
      chance: random.chance(),
    },
    events,
    move: { direction, tile: newTile },
  };
}

function drawTile(board: Board, random: Random): NewTile {
  const free = emptyCells(board);
  const cell = free[random.below(free.length)];
  return { cell, value: random.below(TILES_PER_FOUR) === 0 ? 4 : 2 };
}

function insert(board: Board, { cell, value }: NewTile): Board {
  if (value !== 2 && value !== 4) throw refuse('bad-new-tile', { value });
  if (!cell) throw badArgument('cell', '{ row: 0, column: 0 }', cell);
  if (!board.contains(cell) || board.get(cell).kind !== 'empty') {
    throw refuse('cell-not-free', { row: cell.row + 1, column: cell.column + 1 });
  }
  return board.with(cell, tile(value));
}

export function isStuck(board: Board): boolean {
  return (
    board.items.every((object) => object.kind === 'tile') &&
    !DIRECTIONS.some((direction) => canSlide(board, direction))
  );
}
