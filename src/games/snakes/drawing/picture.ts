// A whole board, as layers for the page and as an SVG file.
import { type Board, checkBoard, questionsOf } from '#snakes/rules/board';
import {
  type Box,
  boardBox,
  clamp,
  formatShape,
  formatViewBox,
  MARGIN,
  padded,
  rounded,
  type Shape,
  shape,
} from './geometry.ts';
import { drawJumps } from './jumps.ts';
import { COLOUR, INK_SAVING, type Palette } from './palette.ts';
import { scaleToFit, smallestType, usableArea } from './paper.ts';
import { drawLettering, drawStar, drawText, drawTrack, FONT, fitQuestion } from './squares.ts';
import { fitText, linesOf } from './text-fit.ts';

export interface DrawingOptions {
  /** Outlines on white, in place of colour. */
  readonly inkSaving?: boolean;
}

/** On a screen, a question that needs smaller type than this shows as its sign. */
const SMALLEST_ON_SCREEN = 10;
const NOTE_SPACING = 1.4;

/** What every layer inherits from the element around it. */
export const BASE_STYLE = {
  'font-family': FONT,
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
} as const;

/**
 * The board under its title, as the text of an SVG file that needs nothing else. Questions that
 * their squares can't hold at 9 pt, with the picture as wide as A4, are listed below it.
 *
 * @example
 * writeFileSync('mini.svg', drawBoard(mini, { inkSaving: true }));
 */
export function drawBoard(board: Board, options: DrawingOptions = {}): string {
  const palette = paletteFor(options);
  const picture = padded(titledBox(checkBoard(board)), MARGIN);
  const size = smallestType(scaleToFit(picture, usableArea('a4')));
  const lines = [...questionsOf(board)]
    .filter(([square]) => !fitQuestion(board, square, size))
    .flatMap(([square, { ask }]) => linesOf(`${square}. ${ask}`, boardBox(board).width / size));
  const notes = lines.map((line, index) => {
    const y = rounded(picture.y + picture.height + (index + 0.5) * size * NOTE_SPACING);
    return shape('text', { y }, [line]);
  });
  const type = { class: 'questions', 'font-family': FONT, 'font-size': size, fill: palette.ink };
  const box = {
    ...picture,
    height: Math.ceil(picture.height + lines.length * size * NOTE_SPACING),
  };
  const { width, height } = box;
  const root = { xmlns: 'http://www.w3.org/2000/svg', viewBox: formatViewBox(box), width, height };
  const parts = [
    ...(board.title === '' ? [] : [shape('title', {}, [board.title])]),
    shape('rect', { ...box, fill: palette.paper }),
    ...(notes.length > 0 ? [shape('g', type, notes)] : []),
    drawTitled(board, palette, size),
  ];
  return `${formatShape(shape('svg', root, parts))}\n`;
}

export function paletteFor({ inkSaving = false }: DrawingOptions): Palette {
  return inkSaving ? INK_SAVING : COLOUR;
}

/** The layers under and over the jumps. Neither changes when a jump does. */
export function drawSquares(
  board: Board,
  palette: Palette,
  smallest = SMALLEST_ON_SCREEN,
): { under: Shape; over: Shape } {
  const star = board.labels.has(board.squares) ? [] : [drawStar(board, palette)];
  const over = shape('g', {}, [...star, drawLettering(board, palette, smallest)]);
  return { under: drawTrack(board, palette), over };
}

function titleBox(board: Board): Box {
  const { width } = boardBox(board);
  const height = board.title === '' ? 0 : Math.round(clamp(width * 0.1, 56, 400));
  return { x: 0, y: -height - MARGIN, width, height };
}

/** The box around the board and its title. */
export function titledBox(board: Board): Box {
  const [squares, { height }] = [boardBox(board), titleBox(board)];
  return padded({ ...squares, y: -height, height: squares.height + height }, MARGIN);
}

/** The board under its title. No question is written in smaller type than `smallest`. */
export function drawTitled(board: Board, palette: Palette, smallest: number): Shape {
  const box = titleBox(board);
  const type = { fill: palette.ink, 'font-weight': 700 };
  // Bold type is wider than the widths that fitText knows.
  const fit = (): Shape =>
    drawText(
      fitText(board.title, { ...box, width: box.width * 0.88 }, box.height * 0.56),
      box,
      type,
    );
  const { under, over } = drawSquares(board, palette, smallest);
  const title = board.title === '' ? [] : [fit()];
  return shape('g', BASE_STYLE, [...title, under, drawJumps(board, palette), over]);
}
