// What the page and the terminal both need in order to show a move.
import { type Board, cellOf, rowCount } from '#snakes/rules/board';
import type { GameEvent, GameState } from '#snakes/rules/play';

/** How long a computer waits so that people can read its question, or the words on its square. */
export const READING_MS = 3000;

/** The seat to watch: the one that made these events, or else the one whose turn it is. */
export function moverOf({ current }: GameState, events: readonly GameEvent[] = []): number {
  return events.at(0)?.player ?? current;
}

/** The squares that a token steps on, in order. `turnsAt` is where it bounces back, if it does. */
export function squaresWalked(move: { from: number; to: number; turnsAt?: number }): number[] {
  const { from, to, turnsAt = to } = move;
  const run = (start: number, end: number): number[] =>
    Array.from(
      { length: Math.abs(end - start) },
      (_, index) => start + Math.sign(end - start) * (index + 1),
    );
  return [...run(from, turnsAt), ...run(turnsAt, to)];
}

/** How many tokens stand on this seat's square, and which of them it is, counted from 0. */
export function crowdOf(
  squares: readonly number[],
  seat: number,
): { count: number; index: number } {
  const seats = [...squares.keys()].filter((other) => squares[other] === squares[seat]);
  return { count: seats.length, index: seats.indexOf(seat) };
}

/** A card or a banner goes over the other half of the board, so that it doesn't hide the token. */
export function isInUpperHalf(board: Board, square: number): boolean {
  return cellOf(board, square).row >= rowCount(board) / 2;
}
