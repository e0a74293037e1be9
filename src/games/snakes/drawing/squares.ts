// Draws the squares: the road that winds up the board, and the numbers, labels, questions and signs
// on it.
import { type Board, cellOf, rowCount, squaresOf } from '#snakes/rules/board';
import type { Direction } from './direction.ts';
import { type Disc, type Face, facesOf, SIGN_RADIUS, type Sign } from './faces.ts';
import {
  type Box,
  between,
  facing,
  labelBox,
  numberBox,
  numberSize,
  offset,
  type Point,
  path,
  pointIn,
  rounded,
  type Shape,
  SQUARE,
  shape,
} from './geometry.ts';
import type { Palette, SignKind } from './palette.ts';
import { type FittedText, LINE_HEIGHT } from './text-fit.ts';

export const FONT =
  "ui-rounded, 'Segoe UI', Roboto, Helvetica, Arial, 'Noto Sans', 'PingFang SC', 'Noto Sans CJK SC', sans-serif";

/** Half of the wall between two rows. */
const WALL = 2.5;
const BEND_RADIUS = 26;
/** Clockwise from the top: the way out through each side of a square. */
const SIDES: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** A number's outline fills the holes in its digits, and lets a snake show through. */
const HALO = { 'paint-order': 'stroke', 'stroke-width': 11, 'stroke-opacity': 0.8 };

const MARKS = {
  miss: 'M-7-11V11M7-11V11',
  again: 'M12 4A12.5 12.5 0 1 1 9-9L13-4M14-14V-3H3',
  question: 'M-9-7C-9-18 9-18 9-7C9-1 0-1 0 6M0 15v.1',
} as const;
const ARROW = 'M-10 12H10M5 7L10 12L5 17';

/** One winding road, so that the direction of play is plain to see. */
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

function tintOf(
  board: Board,
  square: number,
  { bands: stretches, tints, finish }: Palette,
): string {
  if (tints) return tints[square];
  if (square === board.squares) return finish;
  const rows = rowCount(board);
  const climbed =
    rows < 3 ? (square - 1) / board.squares : (cellOf(board, square).row + 0.5) / rows;
  return stretches[Math.floor(climbed * stretches.length)][square % 2];
}

function sideTowards(board: Board, square: number, neighbour: number): number {
  if (neighbour < 1 || neighbour > board.squares) return -1;
  const [here, there] = [cellOf(board, square), cellOf(board, neighbour)];
  return SIDES.findIndex(
    ({ x, y }) => there.column - here.column === x && here.row - there.row === y,
  );
}

/** A square's outline has no wall where the road enters and leaves, and is rounded at bends. */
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

/** Lies over the snakes and ladders. No question is written in smaller type than `smallest`. */
export function drawLettering(board: Board, palette: Palette, smallest: number): Shape {
  const numbers = squaresOf(board).map((square) => {
    const { x, y, height } = numberBox(board, square);
    const stroke = tintOf(board, square, palette);
    return shape('text', { x, y: rounded(y + height), stroke }, [String(square)]);
  });
  const faces = Array.from(facesOf(board, smallest), ([square, face]) =>
    drawFace(board, square, face, palette),
  );
  const words = faces.flatMap((face) => face.words);
  const type = { 'font-size': rounded(numberSize(board)), 'font-weight': 700 };
  return shape('g', { fill: palette.ink }, [
    shape('g', { class: 'labels' }, words),
    ...faces.flatMap(({ signs }) => signs),
    shape('g', { class: 'numbers', ...type, ...HALO }, numbers),
  ]);
}

function drawFace(
  board: Board,
  square: number,
  { words, plate, signs }: Face,
  palette: Palette,
): { words: Shape[]; signs: Shape[] } {
  const tint = tintOf(board, square, palette);
  // The plate's outline makes a jump seem to pass behind it.
  const outline = { stroke: palette.ink, 'stroke-width': 0.8, 'stroke-opacity': 0.35 };
  const halo = plate ? {} : { ...HALO, stroke: tint, 'stroke-width': 4 };
  const heading = cellOf(board, square).row % 2 === 0 ? 1 : -1;
  return {
    words: [
      ...(plate ? [shape('rect', { ...plate, rx: 7, fill: tint, ...outline })] : []),
      ...(words ? [drawText(words, labelBox(board, square), halo)] : []),
    ],
    signs: signs.map(({ sign, ...place }) => drawSign(sign, { ...place, heading }, palette)),
  };
}

/** Centred in the box. */
export function drawText(
  { lines, size, direction }: FittedText,
  box: Box,
  attributes: Shape['attributes'] = {},
): Shape {
  const x = rounded(box.x + box.width / 2);
  const firstMiddle = box.y + box.height / 2 - ((lines.length - 1) * size * LINE_HEIGHT) / 2;
  const spans = lines.map((line, index) => {
    const baseline = firstMiddle + size * (index * LINE_HEIGHT + 0.35);
    return shape('tspan', { x, y: rounded(baseline) }, [line]);
  });
  const type = { 'font-size': Math.floor(size * 10) / 10, 'text-anchor': 'middle' };
  return shape('text', { ...attributes, ...type, ...runningIn(direction) }, spans);
}

/** The attributes of a `text` that runs this way. It starts at its `x`, so on the right if `rtl`. */
export function runningIn(direction: Direction): Shape['attributes'] {
  return direction === 'rtl' ? { direction, 'unicode-bidi': 'embed' } : {};
}

function kindOf(sign: Sign): SignKind {
  if (typeof sign !== 'number') return sign;
  return sign > 0 ? 'forward' : 'back';
}

/** `heading` is 1 where the road runs to the right, and -1 where it runs to the left. */
export function drawSign(
  sign: Sign,
  { x, y, radius, heading = 1 }: Disc & { readonly heading?: number },
  palette: Palette,
): Shape {
  const kind = kindOf(sign);
  const { body, pattern, outline } = palette.signs[kind];
  const line = { fill: 'none', stroke: pattern };
  const mark =
    typeof sign === 'number'
      ? [
          drawDistance(sign, pattern),
          shape('path', {
            ...line,
            d: ARROW,
            'stroke-width': 3.5,
            transform: `scale(${heading * Math.sign(sign)} 1)`,
          }),
        ]
      : [shape('path', { ...line, d: MARKS[sign], 'stroke-width': sign === 'miss' ? 7 : 5.5 })];
  const transform = `translate(${x} ${y}) scale(${rounded((100 * radius) / SIGN_RADIUS) / 100})`;
  return shape('g', { class: `sign ${kind}`, transform }, [
    shape('circle', { r: SIGN_RADIUS, fill: body, stroke: outline, 'stroke-width': 2.2 }),
    ...mark,
  ]);
}

function drawDistance(squares: number, fill: string): Shape {
  const text = `${squares > 0 ? '+' : '−'}${Math.abs(squares)}`;
  const size = Math.min(23, rounded(56 / text.length));
  const type = { 'font-size': size, 'font-weight': 700, 'text-anchor': 'middle' };
  return shape('text', { ...type, y: 2, fill }, [text]);
}
