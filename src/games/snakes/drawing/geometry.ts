// The geometry of a drawing: SVG shapes, points and paths, and where things lie on a board. The
// origin is the board's top left corner.
import { printable } from '#core/input';
import {
  type Board,
  cellOf,
  questionsOf,
  rowCount,
  specialsOf,
  squareIn,
} from '#snakes/rules/board';

/** The side of a square, in the drawing's units. */
export const SQUARE = 100;
/** Room around the squares for the board's rim. */
export const MARGIN = 12;
/** For each face of a die, its pips on a grid of three by three that is numbered row by row. */
export const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point on a curve, and the curve's direction there in radians. */
export interface Pose extends Point {
  readonly angle: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** An SVG element as data: a file writes it as text, and a page turns it into nodes. */
export interface Shape {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly children: readonly (Shape | string)[];
}

export function shape(
  tag: string,
  attributes: Shape['attributes'] = {},
  children: Shape['children'] = [],
): Shape {
  return { tag, attributes, children };
}

/** A tenth of a unit is a thousandth of a square: finer than any printer. */
export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}

export function formatShape(node: Shape | string): string {
  if (typeof node === 'string') return escapeText(node);
  const { tag, attributes, children } = node;
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${escapeText(String(value))}"`,
  );
  const opening = `<${tag}${written.join('')}`;
  if (children.length === 0) return `${opening}/>`;
  return `${opening}>${children.map(formatShape).join('')}</${tag}>`;
}

function escapeText(text: string): string {
  return printable(text).replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function facing(from: Point, to: Point): Pose {
  return { x: from.x, y: from.y, angle: Math.atan2(to.y - from.y, to.x - from.x) };
}

/** The point that lies `ahead` of a pose, and `aside` to its right. */
export function offset({ x, y, angle }: Pose, ahead: number, aside: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x + ahead * cos - aside * sin, y: y + ahead * sin + aside * cos };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Path data, as in path`M${from}L${to}`. */
export function path(commands: TemplateStringsArray, ...values: (Point | number)[]): string {
  const written = values.map((value) =>
    typeof value === 'number' ? rounded(value) : `${rounded(value.x)} ${rounded(value.y)}`,
  );
  return String.raw(commands, ...written);
}

/** An open curve from the first point to the last that rounds off those between. */
export function smoothPath(points: readonly Point[]): string {
  const last = points.length - 1;
  const bends = points.slice(1, last).map((point, index) => {
    const next = points[index + 2];
    return path`Q${point} ${index + 2 === last ? next : between(point, next, 0.5)}`;
  });
  return path`M${points[0]}` + bends.join('');
}

export function boardBox(board: Board): Box {
  return { x: 0, y: 0, width: board.columns * SQUARE, height: rowCount(board) * SQUARE };
}

export function padded({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function contains({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

export function formatViewBox({ x, y, width, height }: Box): string {
  return `${x} ${y} ${width} ${height}`;
}

/** A point of a square, measured from its top left corner. */
export function pointIn(board: Board, square: number, x: number, y: number): Point {
  const { row, column } = cellOf(board, square);
  return { x: column * SQUARE + x, y: (rowCount(board) - 1 - row) * SQUARE + y };
}

export function squareAt(board: Board, { x, y }: Point): number | undefined {
  return squareIn(board, rowCount(board) - 1 - Math.floor(y / SQUARE), Math.floor(x / SQUARE));
}

/** A larger board's squares look smaller, so their numbers are drawn larger. */
export function numberSize(board: Board): number {
  const across = Math.max(board.columns, rowCount(board));
  const hasWords = board.labels.size + questionsOf(board).size > 0;
  return clamp(14 + 1.3 * across, 19, hasWords ? 22 : 27);
}

export function numberBox(board: Board, square: number): Box {
  const size = numberSize(board);
  const width = String(square).length * size * 0.66;
  return { ...pointIn(board, square, 12, 12), width, height: size * 0.76 };
}

export function labelBox(board: Board, square: number): Box {
  return { ...pointIn(board, square, 7, 35), width: 86, height: 57 };
}

/** Whether words or a sign take the middle of the square. */
export function isMarked(board: Board, square: number): boolean {
  return [board.labels, questionsOf(board), specialsOf(board)].some((marks) => marks.has(square));
}

/** Where snakes and ladders end in a square: clear of its number, and of its words. */
export function anchorOf(board: Board, square: number): Point {
  return isMarked(board, square) ? pointIn(board, square, 72, 25) : pointIn(board, square, 57, 60);
}
