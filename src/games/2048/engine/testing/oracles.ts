// Slow and plain: everything here runs on the readable rules.
import { formatBoard } from '#2048/formats/notation';
import { type Board, emptyCells, largestTile, tile } from '#2048/rules/board';
import { DIRECTIONS } from '#2048/rules/lines';
import { slide } from '#2048/rules/slide';

export function slidesOf(board: Board) {
  return DIRECTIONS.map((direction) => ({ direction, ...slide(board, direction) })).filter(
    ({ orders }) => orders.length > 0,
  );
}

export function meanOverTiles(slid: Board, measure: (board: Board) => number): number {
  const cells = emptyCells(slid);
  const values = cells.map(
    (cell) => 0.9 * measure(slid.with(cell, tile(2))) + 0.1 * measure(slid.with(cell, tile(4))),
  );
  return values.reduce((sum, value) => sum + value) / cells.length;
}

function memoised(measure: (board: Board) => number) {
  const known = new Map<string, number>();
  return (board: Board) => {
    const code = formatBoard(board);
    const value = known.get(code) ?? measure(board);
    known.set(code, value);
    return value;
  };
}

/** Gives a function from a slid board to the points still to come with perfect play. */
export function perfectScores() {
  const best = memoised((board) =>
    Math.max(0, ...slidesOf(board).map((move) => move.gained + after(move.board))),
  );
  const after: (slid: Board) => number = memoised((slid) => meanOverTiles(slid, best));
  return after;
}

/** Gives a function from a slid board to the best chance of making the target. */
export function perfectChances(target: number) {
  const best = memoised((board) =>
    Math.max(0, ...slidesOf(board).map((move) => after(move.board))),
  );
  const after: (slid: Board) => number = memoised((slid) =>
    largestTile(slid) >= target ? 1 : meanOverTiles(slid, best),
  );
  return after;
}
