import { type Board, squaresOf } from '#snakes/rules/board';
import { type Box, labelBox, numberBox, numberSize } from './geometry.ts';
import type { Palette } from './palette.ts';
import { rounded, type Shape, shape } from './shape.ts';
import { type FittedText, fitText, LINE_HEIGHT } from './text-fit.ts';
import { tintOf } from './track.ts';

export const FONT =
  "ui-rounded, 'Segoe UI', Roboto, Helvetica, Arial, 'PingFang SC', 'Noto Sans CJK SC', sans-serif";

const LARGEST_LABEL = 16;
/** Wide enough to fill the holes in the digits, and sheer enough not to cut a snake in two. */
const HALO = { 'stroke-width': 11, 'stroke-opacity': 0.8 };

/** Lies over the snakes and ladders, backed by each square's colour so that it can be read. */
export function drawLettering(board: Board, palette: Palette): Shape {
  const numbers = squaresOf(board).map((square) => {
    const { x, y, height } = numberBox(board, square);
    const stroke = tintOf(board, square, palette);
    return shape('text', { x, y: rounded(y + height), stroke }, [String(square)]);
  });
  const labels = [...board.labels].flatMap(([square, text]) =>
    drawLabel(text, labelBox(board, square), tintOf(board, square, palette)),
  );
  const type = { 'font-size': rounded(numberSize(board)), 'font-weight': 700 };
  const halo = { 'paint-order': 'stroke', ...HALO };
  return shape('g', { fill: palette.ink }, [
    shape('g', { class: 'labels' }, labels),
    shape('g', { class: 'numbers', ...type, ...halo }, numbers),
  ]);
}

/** On a plate through which a snake or ladder still shows faintly. */
function drawLabel(text: string, box: Box, tint: string): Shape[] {
  const fitted = fitText(text, box.width, box.height, LARGEST_LABEL);
  const width = rounded(fitted.width + 4);
  const height = rounded(fitted.lines.length * fitted.size * LINE_HEIGHT + 4);
  const x = rounded(box.x + (box.width - width) / 2);
  const y = rounded(box.y + (box.height - height) / 2);
  const plate = shape('rect', { x, y, width, height, rx: 7, fill: tint, opacity: 0.84 });
  return [plate, drawText(fitted, box)];
}

/** Centred in the box. */
export function drawText(
  { lines, size }: FittedText,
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
  return shape('text', { ...attributes, ...type }, spans);
}
