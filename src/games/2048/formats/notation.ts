// 2048 as text: sizes, positions (as codes, links or rows of tile values), moves, and a link's options.
import {
  type Board,
  boardFromExponents,
  checkBoard,
  checkSize,
  exponentsOf,
  isTileValue,
} from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import {
  checkOptions,
  DEFAULT_SIZE,
  DEFAULT_TARGET,
  formatSize,
  type GameOptions,
  type Move,
} from '#2048/rules/play';
import { badArgument, checkLength, checkText, LIMITS, quote } from '#core/input';
import { within } from '#core/input-error';
import type { Query } from '#core/packed-text';
import { refuse } from '#locales/2048';

const LINK = /^(?:https?:\/\/)?(?:www\.)?2048verse\.com\/p\/([^/?#]*).*$/i;
/** A 4x4 code with its rows set apart. Without a letter, it could be four tile values. */
const GROUPED_CODE =
  /^(?=.*[a-f])([\da-f]{4})[\s,/|-]+([\da-f]{4})[\s,/|-]+([\da-f]{4})[\s,/|-]+([\da-f]{4})$/is;
const USUAL_RECTANGLES = new Map<number, Size>([
  [6, { rows: 2, columns: 3 }],
  [8, { rows: 2, columns: 4 }],
  [12, { rows: 3, columns: 4 }],
]);

const INNERMOST_LIST = /[[({]([^[\](){}]*)[\])}]/g;
/** NumPy and PyTorch add the type of an array's numbers. */
const DTYPE = /dtype=[\w.]+/;
const SEPARATOR = /[,;|│]/;
/** The top, the bottom or an inner line of a drawn table. */
const RULE = /^(?=.*(?:---|===|─))[\s+|:=\-─-╿]+$/;

const BY_LETTER: Readonly<Record<string, Direction>> = {
  U: 'up',
  D: 'down',
  L: 'left',
  R: 'right',
};
const COLUMNS = 'abcdefgh';
/** There are only 516 different moves. Caching them lets a file's millions of moves share objects. */
const known = new Map<string, Move>();

/** `4x5`, or `4` for a square. */
export function parseSize(text: string): Size {
  const match = /^(\d{1,4})(?:\s*[x×*]\s*(\d{1,4}))?$/i.exec(
    checkText('size', '4x4', text).normalize('NFKC').trim(),
  );
  if (!match) throw refuse('bad-size', { text: quote(text) });
  return checkSize({ rows: Number(match[1]), columns: Number(match[2] ?? match[1]) });
}

/** The position code, with its size in front where its length wouldn't tell. */
export function formatBoard(board: Board): string {
  const code = exponentsOf(checkBoard(board))
    .map((exponent) => exponent.toString(36))
    .join('');
  return usualSize(code.length)?.rows === board.rows ? code : `${formatSize(board)}:${code}`;
}

/** Reads a position code, a 2048verse link to one, or rows of tile values. */
export function parseBoard(text: string, size?: Size): Board {
  checkLength(checkText('position', '1120000000000000', text), LIMITS.positionLength);
  // A Chinese keyboard gives wide digits and commas, and a file may begin with a byte order mark.
  const plain = text.normalize('NFKC').replace('\ufeff', '');
  const code = plain
    .trim()
    .replace(LINK, '$1')
    .replace(/: +/, ':')
    .replace(GROUPED_CODE, '$1$2$3$4');
  const given = size === undefined ? undefined : checkSize(size);
  const board = /[\s,;/|]/.test(code) ? parseRows(plain, given) : parseCode(code, given);
  checkOptions({ board, size });
  return board;
}

function parseCode(text: string, given?: Size): Board {
  const colon = text.indexOf(':');
  const size = colon < 0 ? given : parseSize(text.slice(0, colon));
  const code = withoutHexMark(text.slice(colon + 1), size);
  const stray = /[^0-9a-zA-Z]/u.exec(code);
  if (stray)
    throw refuse('bad-code-character', { character: quote(stray[0]), place: stray.index + 1 });
  const exponents = Array.from(code, (digit) => Number.parseInt(digit, 36));
  return fill(exponents, size);
}

/**
 * Programs print a 4x4 board as `0x` and 16 digits. But x is also a tile, so the `0x` stays where
 * the code fits a board with it.
 */
function withoutHexMark(code: string, size = usualSize(code.length)): string {
  const digits = /^0x([0-9a-f]+)$/i.exec(code)?.[1];
  if (digits === undefined || (size && size.rows * size.columns === code.length)) return code;
  if (digits.length !== 16) throw refuse('short-hex', { found: digits.length });
  return digits;
}

function parseRows(text: string, given?: Size): Board {
  const rows = splitRows(text).map((cells, index) =>
    cells.map((cell) => parseExponent(cell, index + 1)),
  );
  if (rows.length < 2) return fill(rows.flat(), given);
  const columns = rows[0].length;
  const ragged = rows.findIndex((row) => row.length !== columns);
  if (ragged >= 0)
    throw refuse('ragged-rows', { row: ragged + 1, found: rows[ragged].length, expected: columns });
  return fill(rows.flat(), { rows: rows.length, columns });
}

function parseExponent(cell: string, row: number): number {
  // NumPy writes a float as `2.` or as `2.048e+03`.
  const value = /^\d+(?:\.\d*)?(?:e\+?\d+)?$/.test(cell) ? Number(cell) : Number.NaN;
  if (value === 0 || /^[.·_-]*$/.test(cell)) return 0;
  if (!isTileValue(value)) throw refuse('bad-tile', { text: quote(cell), row });
  return Math.round(Math.log2(value));
}

function fill(exponents: readonly number[], size = usualSize(exponents.length)): Board {
  if (!size) throw refuse('bad-code-length', { length: exponents.length });
  const cells = size.rows * size.columns;
  if (cells !== exponents.length) {
    throw refuse('wrong-cell-count', { size: formatSize(size), cells, found: exponents.length });
  }
  return boardFromExponents(size, exponents);
}

function usualSize(cells: number): Size | undefined {
  const side = Math.sqrt(cells);
  const isSquare = Number.isInteger(side) && side > 1;
  return isSquare ? { rows: side, columns: side } : USUAL_RECTANGLES.get(cells);
}

/**
 * The cells of each row, which may be typed, pasted from code or a spreadsheet, or drawn as a table.
 * A blank between separators is a cell, as in a spreadsheet.
 */
function splitRows(text: string): string[][] {
  const lists = Array.from(text.matchAll(INNERMOST_LIST), ([, list]) => list);
  const isCode =
    lists.length > 0 && !/\d/.test(text.replace(INNERMOST_LIST, '').replace(DTYPE, ''));
  if (isCode) return lists.map((list) => splitCells(list.replace(/,\s*$/, '')));
  return splitLines(text)
    .filter((line) => /[^ ]/.test(line) && !RULE.test(line))
    .map(splitCells);
}

/** In a board on one line, bars and semicolons separate rows. On several lines they separate cells. */
function splitLines(text: string): string[] {
  if (/[\r\n]/.test(text.trim()) || text.includes('\t')) return text.split(/[\r\n/]+/);
  return text.trim().split(/[/;|]/);
}

function splitCells(line: string): string[] {
  const unframed = line.replace(/^ *[|│]|[|│] *$/g, '');
  return unframed
    .split(SEPARATOR.test(unframed) ? SEPARATOR : '\t')
    .flatMap((field) => field.trim().split(/\s+/))
    .map((cell) => cell.replace(/^"(.*)"$/, '$1'));
}

/** `L2b3`: left, then a 2 appeared in column b, row 3 from the top. */
export function formatMove(move: Move): string {
  if (!DIRECTIONS.includes(move?.direction))
    throw badArgument('move', '{ direction: "left" }', move);
  const { direction, tile } = move;
  const letter = direction[0].toUpperCase();
  return tile ? `${letter}${tile.value}${COLUMNS[tile.cell.column]}${tile.cell.row + 1}` : letter;
}

export function parseMove(text: string): Move {
  const move = known.get(text) ?? parseUncached(text);
  known.set(text, move);
  return move;
}

function parseUncached(text: string): Move {
  const match = /^([UDLR])(?:([24])([a-h])([1-8]))?$/.exec(checkText('move', 'L2b3', text));
  if (!match) throw refuse('bad-move', { text: quote(text) });
  const [, letter, value, column, row] = match;
  const direction = BY_LETTER[letter];
  if (!value) return { direction };
  const cell = { row: Number(row) - 1, column: COLUMNS.indexOf(column) };
  return { direction, tile: { cell, value: Number(value) } };
}

/** `LURD` or `left up`, in either case, with spaces or commas as people like. */
export function parseDirections(words: string): Direction[] {
  // Padded, so that a stray character keeps its place.
  const text = checkText('moves', 'LURD', words).replace(/\b(?:up|down|left|right)\b/gi, (word) =>
    word[0].padEnd(word.length),
  );
  const stray = /[^udlrUDLR\s,]/u.exec(text);
  if (stray) throw refuse('bad-move-letter', { letter: quote(stray[0]), place: stray.index + 1 });
  return Array.from(text.toUpperCase().replace(/[\s,]/g, ''), (letter) => BY_LETTER[letter]);
}

/** A game's options, from the query of a link. */
export function parseLink(query: URLSearchParams): GameOptions {
  const read = <T>(named: string, parse: (text: string) => T): T | undefined => {
    const text = query.get(named);
    return text === null ? undefined : within({ named }, () => parse(text));
  };
  const size = read('size', parseSize);
  const board = read('board', (text) => parseBoard(text, size));
  return checkOptions({ size, board, target: read('target', parseTile) });
}

/** Leaves out the defaults, and the size where the position tells it. */
export function formatLink({ size, target, board }: GameOptions): Query {
  return {
    ...(board && { board: formatBoard(board) }),
    ...(!board && formatSize(size) !== formatSize(DEFAULT_SIZE) && { size: formatSize(size) }),
    ...(target !== DEFAULT_TARGET && { target }),
  };
}

export function parseTile(text: string): number {
  if (!/^\d{1,15}$/.test(text.trim())) throw refuse('not-a-tile', { text: quote(text) });
  return Number(text);
}
