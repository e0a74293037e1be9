import type { Point } from '#snakes/drawing/plane';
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
import type { Room } from '#terminal/kit/layout';
import { DOTS_ACROSS, DOTS_DOWN, ladderDots, snakeDots, withDot } from './dots.ts';
import {
  FINISH,
  LABELLED,
  LADDER,
  NUMBER,
  QUESTION,
  SNAKES,
  SPECIAL,
  SQUARES,
  tokenOf,
} from './palette.ts';

interface Glyph {
  readonly character: string;
  readonly ink: Ink;
}

/** More would hide the board. Where each jump leads is written on its square all the same. */
const MOST_JUMPS_DRAWN = 120;
const SQUARE_HEIGHTS = [5, 4, 3, 2];
const WIDTH_PER_LINE = 2.5;

/** A board in characters at one size. It is drawn once; only tokens change between frames. */
class Picture {
  readonly board: Board;
  readonly square: Room;
  readonly #glyphs: Glyph[][];

  constructor(board: Board, square: Room) {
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

  /** As much as fits in `room`, with the square `focus` near the middle. */
  window(room: Room, focus: number): { corner: Point; glyphs: Glyph[][] } {
    const { x, y } = this.cornerOf(Math.max(1, focus));
    const start = (at: number, step: number, shown: number, whole: number): number =>
      Math.max(0, Math.min(whole - shown, at - step * Math.floor((shown - 1) / 2 / step)));
    const corner = {
      x: start(x, this.square.width, room.width, this.#glyphs[0].length),
      y: start(y, this.square.height, room.height, this.#glyphs.length),
    };
    const rows = this.#glyphs.slice(corner.y, corner.y + room.height);
    return { corner, glyphs: rows.map((row) => row.slice(corner.x, corner.x + room.width)) };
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

  /** In dots, and right of the middle, where no text is. */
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

let latest: Picture | undefined;

function pictureFor(board: Board, room: Room): Picture {
  const narrowest = Math.max(4, String(board.squares).length + 1);
  const across = Math.floor(room.width / board.columns);
  const height =
    SQUARE_HEIGHTS.find((lines) => lines * rowCount(board) <= room.height && lines * 2 <= across) ??
    2;
  const width = Math.max(narrowest, Math.min(across, Math.ceil(height * WIDTH_PER_LINE)));
  if (latest?.board !== board || latest.square.width !== width || latest.square.height !== height) {
    latest = new Picture(board, { width, height });
  }
  return latest;
}

/** `squares` is where each seat's token is. A board too large for the room follows seat `focus`. */
export function drawBoard(
  board: Board,
  tokens: { readonly squares: readonly number[]; readonly focus: number },
  room: Room,
  paint?: Paint,
): string[] {
  const picture = pictureFor(board, room);
  const { corner, glyphs } = picture.window(room, tokens.squares[tokens.focus]);
  const { width, height } = picture.square;
  tokens.squares.forEach((square, seat) => {
    if (square === 0) return;
    const place = tokens.squares.slice(0, seat).filter((other) => other === square).length;
    // Two columns each where there is room, since many fonts draw these shapes wide.
    const span = tokens.squares.filter((other) => other === square).length * 2 <= width ? 2 : 1;
    const { x, y } = picture.cornerOf(square);
    const row = glyphs[y + height - 1 - Math.floor(place / width) - corner.y];
    const column = x + (place % width) * span - corner.x;
    const token = tokenOf(seat);
    [token, { ...token, character: ' ' }].slice(0, span).forEach((glyph, offset) => {
      if (row?.[column + offset]) row[column + offset] = glyph;
    });
  });
  return glyphs.map((row) =>
    row.map(({ character, ink }) => paint?.(character, ink) ?? character).join(''),
  );
}
