import { type Board, checkBoard } from '#snakes/rules/board';
import { type Box, boardBox, formatViewBox, MARGIN, padded } from './geometry.ts';
import { drawLadder } from './ladder.ts';
import { drawLettering, drawText, FONT } from './lettering.ts';
import { COLOUR, INK_SAVING, type Palette } from './palette.ts';
import { clamp } from './plane.ts';
import { routeOf } from './route.ts';
import { formatShape, type Shape, shape } from './shape.ts';
import { drawSnake } from './snake.ts';
import { fitText } from './text-fit.ts';
import { drawStar, drawTrack } from './track.ts';

export interface DrawingOptions {
  /** Outlines on white, in place of colour. */
  readonly inkSaving?: boolean;
}

export function paletteFor({ inkSaving = false }: DrawingOptions): Palette {
  return inkSaving ? INK_SAVING : COLOUR;
}

/** What every layer inherits from the element around it. */
export const BASE_STYLE = {
  'font-family': FONT,
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
} as const;

/** Snakes lie on ladders, and short jumps on long ones, so that few ends are buried. */
export function drawJumps(board: Board, palette: Palette): Shape {
  let snakes = 0;
  const layers = Array.from(board.jumps, ([from, to]) => {
    const route = routeOf(board, from, to);
    return to > from
      ? { depth: board.squares + to - from, drawn: drawLadder(route[0], route[1], palette) }
      : { depth: from - to, drawn: drawSnake(route, snakes++, palette) };
  });
  layers.sort((first, second) => second.depth - first.depth);
  return shape(
    'g',
    { class: 'jumps' },
    layers.map(({ drawn }) => drawn),
  );
}

/** What lies under the jumps and what lies over them. Neither depends on them. */
export function drawSquares(board: Board, palette: Palette): { under: Shape; over: Shape } {
  const star = board.labels.has(board.squares) ? [] : [drawStar(board, palette)];
  const over = shape('g', {}, [...star, drawLettering(board, palette)]);
  return { under: drawTrack(board, palette), over };
}

/** The squares with all that is on them, in the units of `boardBox`. */
export function drawLayers(board: Board, palette: Palette): Shape {
  const { under, over } = drawSquares(board, palette);
  return shape('g', BASE_STYLE, [under, drawJumps(board, palette), over]);
}

/** The board under its title, and the box that holds both. */
export function drawTitled(board: Board, palette: Palette): { drawn: Shape; box: Box } {
  const squares = boardBox(board);
  const heading = board.title === '' ? 0 : Math.round(clamp(squares.width * 0.1, 56, 400));
  const titleBox: Box = { ...squares, y: -heading - MARGIN, height: heading };
  const type = { ...BASE_STYLE, fill: palette.ink, 'font-weight': 700 };
  const title =
    heading > 0
      ? [drawText(fitText(board.title, titleBox.width, heading, heading * 0.56), titleBox, type)]
      : [];
  return {
    drawn: shape('g', {}, [...title, drawLayers(board, palette)]),
    box: padded({ ...squares, y: -heading, height: squares.height + heading }, 2 * MARGIN),
  };
}

/** The board under its title, as the text of an SVG file that needs nothing else. */
export function drawBoard(board: Board, options: DrawingOptions = {}): string {
  const palette = paletteFor(options);
  const { drawn, box } = drawTitled(checkBoard(board), palette);
  const { width, height } = box;
  const root = { xmlns: 'http://www.w3.org/2000/svg', viewBox: formatViewBox(box), width, height };
  const name = board.title === '' ? [] : [shape('title', {}, [board.title])];
  const paper = shape('rect', { ...box, fill: palette.paper });
  return `${formatShape(shape('svg', root, [...name, paper, drawn]))}\n`;
}
