// Bad moves, made on purpose, to learn the boards that beginners make.
import { slide } from './bitboard';
import { below } from './random';

export function randomMove(board: u64): u64 {
  const after = slide(board, below(4));
  return after === board ? randomMove(board) : after;
}

/** Down and left while they move anything, as most people learn to play; then right; then up. */
export function cornerMove(board: u64): u64 {
  const first = 1 + below(2);
  let after = slide(board, first);
  if (after === board) after = slide(board, 3 - first);
  if (after === board) after = slide(board, 3);
  return after === board ? slide(board, 0) : after;
}
