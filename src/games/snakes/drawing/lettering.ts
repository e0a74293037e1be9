import type { Board } from '../rules/board.ts';
import { type Box, labelBox, numberBox, numberSize } from './geometry.ts';
import type { Palette } from './palette.ts';
import { rounded, type Shape, shape } from './shape.ts';
import { fitText, LINE_HEIGHT } from './text-fit.ts';
import { squaresOf, tintOf } from './track.ts';

export const FONT =
  "ui-rounded, 'Segoe UI', Roboto, Helvetica, Arial, 'PingFang SC', 'Noto Sans CJK SC', sans-serif";

const LARGEST_LABEL = 16;

/** Lies over the snakes and ladders, each letter in a halo of its square's colour. */
export function drawLettering(board: Board, palette: Palette): Shape {
  const halo = (square: number): Shape['attributes'] => ({
    stroke: tintOf(board, square, palette),
  });
  const numbers = squaresOf(board).map((square) => {
    const { x, y, height } = numberBox(board, square);
    return shape('text', { ...halo(square), x, y: rounded(y + height) }, [String(square)]);
  });
  const labels = Array.from(board.labels, ([square, text]) =>
    drawText(text, labelBox(board, square), LARGEST_LABEL, halo(square)),
  );
  const type = { 'font-size': rounded(numberSize(board)), 'font-weight': 700 };
  return shape('g', { class: 'lettering', fill: palette.ink, 'paint-order': 'stroke' }, [
    shape('g', { class: 'labels', 'stroke-width': 3.5 }, labels),
    shape('g', { class: 'numbers', 'stroke-width': 5, ...type }, numbers),
  ]);
}

/** Centred in the box, wrapped and as large as fits. */
export function drawText(
  text: string,
  box: Box,
  largest: number,
  attributes: Shape['attributes'],
): Shape {
  const { lines, size } = fitText(text, box.width, box.height, largest);
  const x = rounded(box.x + box.width / 2);
  const firstMiddle = box.y + box.height / 2 - ((lines.length - 1) * size * LINE_HEIGHT) / 2;
  const spans = lines.map((line, index) => {
    const baseline = firstMiddle + size * (index * LINE_HEIGHT + 0.35);
    return shape('tspan', { x, y: rounded(baseline) }, [line]);
  });
  const type = { 'font-size': Math.floor(size * 10) / 10, 'text-anchor': 'middle' };
  return shape('text', { ...attributes, ...type }, spans);
}
