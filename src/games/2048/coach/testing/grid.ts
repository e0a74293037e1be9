import { type Board, tileValue } from '#2048/rules/board';

/** A board as the checker takes it, which knows nothing of the project's types. */
export function gridOf(board: Board): number[][] {
  return Array.from({ length: board.rows }, (_, row) =>
    Array.from({ length: board.columns }, (_, column) => tileValue(board.get({ row, column }))),
  );
}
