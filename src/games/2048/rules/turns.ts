// The eight ways to turn or mirror a board. The game is the same in all of them.
import { type Cell, Gameboard, type Size } from './gameboard.ts';
import { DIRECTIONS, type Direction } from './lines.ts';

/** First rows and columns may swap. Then the board may be flipped left to right, and top to bottom. */
export interface Turn {
  readonly swaps: boolean;
  readonly flipsAcross: boolean;
  readonly flipsDown: boolean;
}

/** The first leaves the board as it is. */
export const TURNS: readonly Turn[] = Array.from({ length: 8 }, (_, bits) => ({
  swaps: (bits & 4) > 0,
  flipsAcross: (bits & 1) > 0,
  flipsDown: (bits & 2) > 0,
}));

export const CLOCKWISE: Turn = { swaps: true, flipsAcross: true, flipsDown: false };
export const MIRROR: Turn = { swaps: false, flipsAcross: true, flipsDown: false };

export function turnCell(cell: Cell, size: Size, turn: Turn): Cell {
  const { rows, columns } = turnSize(size, turn);
  const [row, column] = turn.swaps ? [cell.column, cell.row] : [cell.row, cell.column];
  return {
    row: turn.flipsDown ? rows - 1 - row : row,
    column: turn.flipsAcross ? columns - 1 - column : column,
  };
}

export function turnBoard<T>(board: Gameboard<T>, turn: Turn): Gameboard<T> {
  const cells = board.cellsWhere(() => true);
  return new Gameboard(turnSize(board, turn), board.items).withAll(
    cells.map((cell) => [turnCell(cell, board, turn), board.get(cell)]),
  );
}

export function turnDirection(direction: Direction, turn: Turn): Direction {
  // In DIRECTIONS the vertical pair comes first, and opposites are neighbours.
  const swapped = DIRECTIONS.indexOf(direction) ^ (turn.swaps ? 2 : 0);
  return DIRECTIONS[swapped ^ Number(swapped < 2 ? turn.flipsDown : turn.flipsAcross)];
}

/** The one turn that does both. Where a corner's neighbour goes tells the turns apart. */
export function turnAgain(first: Turn, second: Turn): Turn {
  const size = { rows: 4, columns: 4 };
  const cell = { row: 0, column: 1 };
  const { row, column } = turnCell(turnCell(cell, size, first), size, second);
  const swaps = first.swaps !== second.swaps;
  return { swaps, flipsAcross: column > 1, flipsDown: row > 1 };
}

function turnSize({ rows, columns }: Size, { swaps }: Turn): Size {
  return swaps ? { rows: columns, columns: rows } : { rows, columns };
}
