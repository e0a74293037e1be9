// Where tokens stand.
import { anchorOf, type Box, boardBox, MARGIN, padded, pointIn } from '#snakes/drawing/geometry';
import { offset, type Point } from '#snakes/drawing/plane';
import type { Board } from '#snakes/rules/board';

export interface Place extends Point {
  readonly scale: number;
}

/** The strip under the board where tokens wait on square 0, at a token's usual size. */
const TRAY_HEIGHT = 58;
const TRAY_GAP = 56;
/** On a board that is more units across than this, tokens outgrow their squares to stay in sight. */
const LEGIBLE_SPAN = 1500;

function magnification(board: Board): number {
  const { width, height } = boardBox(board);
  return Math.max(1, Math.max(width, height) / LEGIBLE_SPAN);
}

/** The board with its rim, and with the tray if tokens begin there. */
export function stageBox(board: Board, withTray: boolean): Box {
  const box = padded(boardBox(board), MARGIN);
  return { ...box, height: box.height + (withTray ? TRAY_HEIGHT * magnification(board) : 0) };
}

/** Where a token has a square to itself. On words or a sign it stands aside, as the jumps do. */
export function placeOn(board: Board, square: number): Place {
  const isWritten = [board.labels, board.questions, board.specials].some((map) => map?.has(square));
  const scale = magnification(board) * (isWritten ? 0.8 : 1);
  return { ...anchorOf(board, square), scale };
}

/** Each player's place. Tokens that share a square shrink and stand in a ring. */
export function placesOf(board: Board, squares: readonly number[]): Place[] {
  return squares.map((square, seat) => {
    if (square === 0) return placeInTray(board, seat, squares.length);
    const sharing = squares.filter((other) => other === square).length;
    if (sharing === 1) return placeOn(board, square);
    const earlier = squares.slice(0, seat).filter((other) => other === square).length;
    const angle = Math.PI * (0.85 + (2 * earlier) / sharing);
    const size = magnification(board);
    const radius = Math.min(31, 16 + 2.5 * sharing) * size;
    const centre = { ...pointIn(board, square, 52, 57), angle };
    return { ...offset(centre, radius, 0), scale: size * (0.9 - 0.057 * sharing) };
  });
}

function placeInTray(board: Board, seat: number, players: number): Place {
  const { width, height } = boardBox(board);
  const size = magnification(board);
  const gap = Math.min(TRAY_GAP * size, width / players);
  const y = height + MARGIN + (TRAY_HEIGHT * size) / 2;
  return { x: gap * (seat + 0.5), y, scale: (0.8 * gap) / TRAY_GAP };
}
