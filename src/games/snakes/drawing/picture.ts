// A whole board, as layers for the page and as an SVG file.
import { type Board, checkBoard } from '#snakes/rules/board';
import { plainFormulas } from '#snakes/rules/formulas';
import { choiceLetter, type Question } from '#snakes/rules/question';
import { type Direction, directionOf, directionOfChoices } from './direction.ts';
import { unwrittenQuestions } from './faces.ts';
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
import { drawLettering, drawStar, drawText, drawTrack, FONT, runningIn } from './squares.ts';
import { fitText, linesOf } from './text-fit.ts';

export interface DrawingOptions {
  /** Outlines on white, in place of colour. */
  readonly inkSaving?: boolean;
}

/** On a screen, a question that needs smaller type than this shows as its sign. */
const SMALLEST_ON_SCREEN = 10;
const NOTE_SPACING = 1.4;
/** In ems: the room for a square's number or a choice's letter, and the indent of the choices. */
const MARK_WIDTH = 3.5;
const CHOICE_INDENT = 1.5;
const RIGHT_TO_LEFT_MARK = '\u200f';

/** What every layer inherits from the element around it. */
export const BASE_STYLE = {
  'font-family': FONT,
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
} as const;

/**
 * The board under its title, as the text of an SVG file that needs nothing else. Questions that
 * their squares can't hold at 9 pt, with the picture as wide as A4, are listed below it. So are
 * those with choices, formulas or line breaks, and those that would hide a short snake or ladder.
 *
 * @example
 * writeFileSync('mini.svg', drawBoard(mini, { inkSaving: true }));
 */
export function drawBoard(board: Board, options: DrawingOptions = {}): string {
  const palette = paletteFor(options);
  const picture = padded(titledBox(checkBoard(board)), MARGIN);
  const size = smallestType(scaleToFit(picture, usableArea('a4')));
  const lines = unwrittenQuestions(board, size).flatMap(([square, question]) =>
    listQuestion(square, question, boardBox(board).width, size),
  );
  const notes = lines.map(({ text, attributes }, index) => {
    const y = rounded(picture.y + picture.height + (index + 0.5) * size * NOTE_SPACING);
    return shape('text', { ...attributes, y }, [text]);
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

interface ListLine {
  readonly text: string;
  readonly attributes: Shape['attributes'];
}

/** A question's lines in the list below the board. Each choice begins a line, under the question. */
function listQuestion(square: number, question: Question, width: number, size: number): ListLine[] {
  const list = (mark: string, text: string, direction: Direction, indent: number): ListLine[] => {
    const x = rounded(direction === 'rtl' ? width - indent * size : indent * size);
    // Without this sign, a Latin letter or word after the mark would be read before it.
    const after = direction === 'rtl' ? RIGHT_TO_LEFT_MARK : '';
    return plainFormulas(text)
      .trim()
      .split('\n')
      .flatMap((line) => linesOf(line, Math.max(1, width / size - indent - MARK_WIDTH)))
      .map((line, index) => ({
        text: index === 0 ? `${mark}.${after} ${line}` : line,
        attributes: { x, ...runningIn(direction) },
      }));
  };
  const choices = (question.choices ?? []).flatMap((choice, index) =>
    list(choiceLetter(index), choice, directionOfChoices(question), CHOICE_INDENT),
  );
  return [...list(String(square), question.ask, directionOf(question.ask), 0), ...choices];
}

export function paletteFor({ inkSaving = false }: DrawingOptions): Palette {
  return inkSaving ? INK_SAVING : COLOUR;
}

/** The layers under and over the jumps. They change with a jump only if a square has words or a sign. */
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
