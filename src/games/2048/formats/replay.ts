// What the readers of other programs' replays share: they give a start, and then moves with tiles.
import { game2048, type History2048 } from '#2048/game';
import { type Board, tile } from '#2048/rules/board';
import type { Cell, Size } from '#2048/rules/gameboard';
import { checkOptions, type Move, type NewTile } from '#2048/rules/play';
import { History } from '#core/history';
import { LIMITS } from '#core/input';
import { within } from '#core/input-error';
import { refuse } from '#locales/2048-files';

export interface TimedMove {
  readonly move: Required<Move>;
  /** In milliseconds, where it is known. */
  readonly time?: number;
}

/** A replay brings its own tiles. The seed matters only to someone who plays on from it. */
export function openReplay(board: Board, seed: string): History2048 {
  const history = new History(game2048, checkOptions({ board }), seed);
  history.mark('imported');
  return history;
}

/** Whatever `read` or the rules refuse is reported with the move's number. */
export function addMove(history: History2048, read: () => TimedMove): void {
  within({ move: history.cursor + 1 }, () => {
    const { move, time } = read();
    if (history.play(move, { time })) return;
    throw refuse('illegal-move', { move: move.direction });
  });
}

/** Call this before playing the moves, so that a huge replay is refused at once. */
export function checkReplayLength(moves: number): void {
  if (moves > LIMITS.moves) throw refuse('too-many-moves', { most: LIMITS.moves });
}

export function placeOpeningTile(board: Board, { cell, value }: NewTile): Board {
  const free = board.contains(cell) && board.get(cell).kind === 'empty';
  if (!free || value > 4) throw refuse('bad-opening');
  return board.with(cell, tile(value));
}

/** Cells count from 0 in reading order. */
export function cellAt(index: number, { columns }: Size): Cell {
  return { row: Math.floor(index / columns), column: index % columns };
}

export function bytesOf(latin1: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(latin1, (character) => character.charCodeAt(0));
}
