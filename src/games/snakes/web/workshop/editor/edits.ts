// Each edit gives a new, checked board, or throws an InputError.
import { type Board, createBoard } from '#snakes/rules/board';

/** Without `to`, the square loses its jump. */
export function withJump(board: Board, from: number, to?: number): Board {
  const others = [...board.jumps].filter(([start]) => start !== from);
  return createBoard({ ...board, jumps: to === undefined ? others : [...others, [from, to]] });
}

export function withLabel(board: Board, square: number, text: string): Board {
  return createBoard({ ...board, labels: new Map(board.labels).set(square, text.trim()) });
}

/** What no longer fits is dropped. A board of the usual shape keeps to it. */
export function resized(board: Board, squares: number): Board {
  const isUsualShape = board.columns === createBoard({ squares: board.squares }).columns;
  return createBoard({
    title: board.title,
    squares,
    columns: isUsualShape ? undefined : Math.min(board.columns, squares),
    jumps: [...board.jumps].filter(([from, to]) => from < squares && to <= squares),
    labels: [...board.labels].filter(([square]) => square <= squares),
  });
}

/** Where the jump starts that has an end on this square. One that starts here comes first. */
export function jumpAt({ jumps }: Board, square: number): number | undefined {
  return jumps.has(square) ? square : [...jumps].find(([, to]) => to === square)?.[0];
}

/** Moves the end of a jump that lies on `grabbed`, or else adds a jump from there. */
export function dragged(board: Board, grabbed: number, dropped: number): Board {
  const to = board.jumps.get(grabbed);
  if (to === undefined) return withJump(board, jumpAt(board, grabbed) ?? grabbed, dropped);
  const { jumps } = withJump(board, grabbed);
  return createBoard({ ...board, jumps: [...jumps, [dropped, to]] });
}
