// Draws a board and its tokens in characters.

import type { Point } from '#snakes/drawing/geometry';
import { crowdOf } from '#snakes/drawing/movement';
import {
  type Board,
  cellOf,
  questionsOf,
  rowCount,
  type Special,
  specialsOf,
  squaresOf,
} from '#snakes/rules/board';
import type { Ink, Paint } from '#terminal/kit/colors';
import type { Area } from '#terminal/kit/layout';

interface Glyph {
  readonly character: string;
  readonly ink: Ink;
}

/** More jumps would hide the board, so then each square only says where its jump leads. */
const MOST_JUMPS_DRAWN = 120;
const SQUARE_HEIGHTS = [5, 4, 3, 2];
const WIDTH_PER_LINE = 2.5;

const SQUARES = [0x14152b, 0x272a4a];
const FINISH = 0x5f3f00;
const NUMBER = 0xafb4d7;
const LABELLED = 0xffffff;
const QUESTION = 0xffe14d;
const SPECIAL = 0x87ffff;
const LADDER = 0xe9a957;
const SNAKES = [0x5fd787, 0xff6b6b, 0x5fafff, 0xd787ff, 0x2fd7d7, 0xff87c3];

/** Tokens differ by shape as well as by colour. */
const TOKENS: readonly (readonly [shape: string, background: number])[] = [
  ['●', 0xffffff],
  ['▲', 0xffe14d],
  ['■', 0x5fffff],
  ['◆', 0xff87d7],
  ['★', 0x87ff5f],
  ['▼', 0xffaf5f],
  ['✚', 0xafafff],
  ['✦', 0xff8787],
];

/** Jumps are drawn in braille dots. A character holds two across and four down, so they are square. */
const DOTS_ACROSS = 2;
const DOTS_DOWN = 4;
const BRAILLE_BLANK = 0x2800;
const BRAILLE_BITS = [
  [0x01, 0x02, 0x04, 0x40],
  [0x08, 0x10, 0x20, 0x80],
];

const RAIL_OFFSET = 1.5;
const RUNG_SPACING = 4;
const WAVE_LENGTH = 22;
const WAVE_HEIGHT = 2;
const HEAD_RADIUS = 1.5;

let lastPicture: Picture | undefined;

/** `squares` is where each seat's token is. A board too large for the area follows seat `focus`. */
export function drawBoard(
  board: Board,
  tokens: { readonly squares: readonly number[]; readonly focus: number },
  area: Area,
  paint?: Paint,
): string[] {
  const picture = pictureFor(board, area);
  const { corner, glyphs } = picture.window(area, tokens.squares[tokens.focus]);
  const { width, height } = picture.square;
  tokens.squares.forEach((square, seat) => {
    if (square === 0) return;
    const { count, index } = crowdOf(tokens.squares, seat);
    // Two columns each where there is room, since many fonts draw these shapes wide.
    const span = count * 2 <= width ? 2 : 1;
    const { x, y } = picture.cornerOf(square);
    const row = glyphs[y + height - 1 - Math.floor(index / width) - corner.y];
    const column = x + (index % width) * span - corner.x;
    const token = tokenOf(seat);
    [token, { ...token, character: ' ' }].slice(0, span).forEach((glyph, offset) => {
      if (row?.[column + offset]) row[column + offset] = glyph;
    });
  });
  return glyphs.map((row) =>
    row.map(({ character, ink }) => paint?.(character, ink) ?? character).join(''),
  );
}

function pictureFor(board: Board, area: Area): Picture {
  const narrowest = Math.max(4, String(board.squares).length + 1);
  const across = Math.floor(area.width / board.columns);
  const height =
    SQUARE_HEIGHTS.find((lines) => lines * rowCount(board) <= area.height && lines * 2 <= across) ??
    2;
  const width = Math.max(narrowest, Math.min(across, Math.ceil(height * WIDTH_PER_LINE)));
  if (
    lastPicture?.board !== board ||
    lastPicture.square.width !== width ||
    lastPicture.square.height !== height
  ) {
    lastPicture = new Picture(board, { width, height });
  }
  return lastPicture;
}

export function tokenOf(seat: number): Glyph {
  const [character, background] = TOKENS[seat];
  return { character, ink: { color: 0x000000, background } };
}

/** A board in characters at one size. It is drawn once; only tokens change between frames. */
class Picture {
  readonly board: Board;
  readonly square: Area;
  readonly #glyphs: Glyph[][];

  constructor(board: Board, square: Area) {
    this.board = board;
    this.square = square;
    this.#glyphs = Array.from({ length: rowCount(board) * square.height }, () =>
      Array<Glyph>(board.columns * square.width).fill({ character: ' ', ink: {} }),
    );
    const numbers = squaresOf(board);
    for (const number of numbers) this.#fill(number);
    const jumps = [...board.jumps].map(([from, to], index) => ({
      from,
      to,
      color: to > from ? LADDER : SNAKES[index % SNAKES.length],
    }));
    if (jumps.length <= MOST_JUMPS_DRAWN) {
      for (const { from, to, color } of jumps) this.#stroke(from, to, color);
    }
    for (const number of numbers) {
      if (questionsOf(board).has(number))
        this.#write(number, 0, `${number}?`, { color: QUESTION, bold: true });
      else if (board.labels.has(number)) this.#write(number, 0, `${number}*`, { color: LABELLED });
      else this.#write(number, 0, `${number}`, { color: NUMBER });
    }
    for (const { from, to, color } of jumps) {
      this.#write(from, square.height - 1, `${to > from ? '↑' : '↓'}${to}`, { color, bold: true });
    }
    for (const [number, special] of specialsOf(board)) {
      this.#write(number, square.height - 1, signOf(special), { color: SPECIAL, bold: true });
    }
  }

  cornerOf(number: number): Point {
    const { row, column } = cellOf(this.board, number);
    const { width, height } = this.square;
    return { x: column * width, y: (rowCount(this.board) - 1 - row) * height };
  }

  /** As much as fits in `area`, with the square `focus` near the middle. */
  window(area: Area, focus: number): { corner: Point; glyphs: Glyph[][] } {
    const { x, y } = this.cornerOf(Math.max(1, focus));
    const start = (at: number, step: number, shown: number, whole: number): number =>
      Math.max(0, Math.min(whole - shown, at - step * Math.floor((shown - 1) / 2 / step)));
    const corner = {
      x: start(x, this.square.width, area.width, this.#glyphs[0].length),
      y: start(y, this.square.height, area.height, this.#glyphs.length),
    };
    const rows = this.#glyphs.slice(corner.y, corner.y + area.height);
    return { corner, glyphs: rows.map((row) => row.slice(corner.x, corner.x + area.width)) };
  }

  #fill(number: number): void {
    const { x, y } = this.cornerOf(number);
    const background = number === this.board.squares ? FINISH : SQUARES[number % 2];
    for (const row of this.#glyphs.slice(y, y + this.square.height)) {
      row.fill({ character: ' ', ink: { background } }, x, x + this.square.width);
    }
  }

  #stroke(from: number, to: number, color: number): void {
    const dots = (to > from ? ladderDots : snakeDots)(this.#anchorOf(from), this.#anchorOf(to));
    for (const dot of dots) {
      const row = this.#glyphs[Math.floor(dot.y / DOTS_DOWN)];
      const column = Math.floor(dot.x / DOTS_ACROSS);
      if (!row?.[column]) continue;
      const { character, ink } = row[column];
      row[column] = { character: withDot(character, dot), ink: { ...ink, color } };
    }
  }

  /** Where a jump ends in a square, in dots. It is right of the middle, clear of the text. */
  #anchorOf(number: number): Point {
    const { x, y } = this.cornerOf(number);
    const { width, height } = this.square;
    return { x: (x + width * 0.7) * DOTS_ACROSS, y: (y + height / 2) * DOTS_DOWN };
  }

  #write(number: number, line: number, text: string, ink: Ink): void {
    const { x, y } = this.cornerOf(number);
    const row = this.#glyphs[y + line];
    text.split('').forEach((character, index) => {
      row[x + index] = { character, ink: { background: row[x + index].ink.background, ...ink } };
    });
  }
}

function signOf(special: Special): string {
  if (typeof special === 'number') return special > 0 ? `+${special}` : `${special}`;
  return special === 'miss' ? 'zZ' : '↻';
}

/** The dots of a line. `offsetsAt` gives their distances to one side, for each step along it. */
function along(
  from: Point,
  to: Point,
  offsetsAt: (distance: number, length: number) => number[],
): Point[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return Array.from({ length: Math.floor(length) + 1 }, (_, distance) =>
    offsetsAt(distance, length).map((offset) => ({
      x: Math.floor(from.x + dx * distance - dy * offset),
      y: Math.floor(from.y + dy * distance + dx * offset),
    })),
  ).flat();
}

function ladderDots(foot: Point, top: Point): Point[] {
  return along(foot, top, (distance) => [
    -RAIL_OFFSET,
    RAIL_OFFSET,
    ...(distance % RUNG_SPACING === 2 ? [-0.5, 0.5] : []),
  ]);
}

/** A wave that tapers from head to tail. */
function snakeDots(head: Point, tail: Point): Point[] {
  return along(head, tail, (distance, length) => {
    const halfWaves = Math.max(2, Math.round((2 * length) / WAVE_LENGTH));
    const middle = WAVE_HEIGHT * Math.sin((Math.PI * halfWaves * distance) / length);
    const radius = distance < 3 ? HEAD_RADIUS : 0.8 * (1 - distance / length);
    return [-1, -0.5, 0, 0.5, 1].map((side) => middle + side * radius);
  });
}

/** The character with one more dot. Anything but braille counts as blank. */
function withDot(character: string, { x, y }: Point): string {
  const code = Math.max(BRAILLE_BLANK, character.charCodeAt(0));
  return String.fromCharCode(code | BRAILLE_BITS[x % DOTS_ACROSS][y % DOTS_DOWN]);
}
