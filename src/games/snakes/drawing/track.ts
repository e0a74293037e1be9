// The squares, drawn as one road that winds up the board so that its direction is plain to see.
import { type Board, cellOf, rowCount, squaresOf } from '#snakes/rules/board';
import { pointIn, SQUARE } from './geometry.ts';
import type { Palette } from './palette.ts';
import { between, facing, offset, type Point, path } from './plane.ts';
import { type Shape, shape } from './shape.ts';

/** Half of the wall between two rows. */
const WALL = 2.5;
const BEND_RADIUS = 26;

export function tintOf(
  board: Board,
  square: number,
  { stretches, tints, finish }: Palette,
): string {
  if (tints) return tints[square];
  if (square === board.squares) return finish;
  const rows = rowCount(board);
  const climbed =
    rows < 3 ? (square - 1) / board.squares : (cellOf(board, square).row + 0.5) / rows;
  return stretches[Math.floor(climbed * stretches.length)][square % 2];
}

export function drawTrack(board: Board, palette: Palette): Shape {
  const squares = squaresOf(board);
  const outlines = squares.map((square) => squareOutline(board, square));
  const tiles = squares.map((square) => {
    const tint = tintOf(board, square, palette);
    // Without a stroke, the rim would show through between squares as a hairline.
    return shape('path', { d: outlines[square - 1], fill: tint, stroke: palette.seam ?? tint });
  });
  const rim = { stroke: palette.rim, 'stroke-width': palette.rimWidth };
  return shape('g', { class: 'track' }, [
    shape('path', { ...rim, d: outlines.join(''), fill: 'none' }),
    ...tiles,
  ]);
}

/** Clockwise from the top: the way out through each side of a square. */
const SIDES: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

function sideTowards(board: Board, square: number, neighbour: number): number {
  if (neighbour < 1 || neighbour > board.squares) return -1;
  const [here, there] = [cellOf(board, square), cellOf(board, neighbour)];
  return SIDES.findIndex(
    ({ x, y }) => there.column - here.column === x && here.row - there.row === y,
  );
}

/** Open where the road enters and leaves, and rounded at bends. */
function squareOutline(board: Board, square: number): string {
  const exit = sideTowards(board, square, square + 1);
  const entry = sideTowards(board, square, square - 1);
  const walled = SIDES.map((_, side) => side !== exit && side !== entry);
  const [top, right, bottom, left] = walled.map((wall) => (wall ? WALL : 0));
  const corners = [
    pointIn(board, square, left, top),
    pointIn(board, square, SQUARE - right, top),
    pointIn(board, square, SQUARE - right, SQUARE - bottom),
    pointIn(board, square, left, SQUARE - bottom),
  ];
  const sides = corners.map((corner, side) => {
    const next = (side + 1) % 4;
    const [end, onward] = [corners[next], SIDES[(side + 2) % 4]];
    if (!walled[side] || !walled[next]) return path`L${end}`;
    const before = offset(facing(end, corner), BEND_RADIUS, 0);
    const after = { x: end.x + onward.x * BEND_RADIUS, y: end.y + onward.y * BEND_RADIUS };
    return path`L${before}A${BEND_RADIUS} ${BEND_RADIUS} 0 0 1 ${after}`;
  });
  return `${path`M${between(corners[0], corners[1], 0.4)}`}${sides.join('')}Z`;
}

export function drawStar(board: Board, { star, wood }: Palette): Shape {
  const centre = pointIn(board, board.squares, 54, 65);
  const points = Array.from({ length: 10 }, (_, tip) => {
    const angle = (tip / 5 - 0.5) * Math.PI;
    return path`${offset({ ...centre, angle }, tip % 2 === 0 ? 27 : 13.5, 0)}`;
  });
  const d = `M${points.join('L')}Z`;
  return shape('path', { d, fill: star, stroke: wood.outline, 'stroke-width': 2.2 });
}
