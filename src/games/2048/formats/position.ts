import {
  type Board,
  boardFromExponents,
  checkBoard,
  checkSize,
  exponentsOf,
  isTileValue,
} from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { checkOptions, formatSize } from '#2048/rules/options';
import { checkText } from '#core/arguments';
import { inputErrors } from '#core/input-error';
import { LIMITS } from '#core/limits';
import { checkLength, quote } from '#core/text';
import { splitRows } from './tile-rows.ts';

const refuse = inputErrors({
  en: {
    'bad-size': (text: string) => `${text} is not a size: write rows x columns, such as 4x4.`,
    'bad-code-character': (character: string, place: number) =>
      `Character ${place} of the position code is ${character}, but a code has only 0-9 and a-z.`,
    'bad-code-length': (length: number) =>
      `A position code of ${length} characters has no usual size (4x4 has 16). ` +
      'Write the size before it, as in 4x2:00110000.',
    'wrong-cell-count': (size: string, cells: number, found: number) =>
      `A ${size} board has ${cells} cells, but the position has ${found}.`,
    'bad-tile': (text: string, row: number) =>
      `${text} in row ${row} is not a tile: use 0 for empty, or 2, 4, 8 and so on.`,
    'ragged-rows': (row: number, found: number, expected: number) =>
      `Row ${row} has ${found} cells, but the first row has ${expected}.`,
  },
  zh: {
    'bad-size': (text) => `${text} 不是有效的大小：请写成“行x列”，如 4x4。`,
    'bad-code-character': (character, place) =>
      `局面代码的第 ${place} 个字符是 ${character}，但代码只能包含 0-9 和 a-z。`,
    'bad-code-length': (length) =>
      `${length} 个字符的局面代码不对应常用大小（4x4 是 16 个）。请在前面写上大小，如 4x2:00110000。`,
    'wrong-cell-count': (size, cells, found) =>
      `${size} 棋盘有 ${cells} 格，但局面有 ${found} 格。`,
    'bad-tile': (text, row) => `第 ${row} 行的 ${text} 不是方块：空格写 0，方块写 2、4、8 等。`,
    'ragged-rows': (row, found, expected) =>
      `第 ${row} 行有 ${found} 格，但第一行有 ${expected} 格。`,
  },
});

const LINK = /^(?:https?:\/\/)?(?:www\.)?2048verse\.com\/p\/([^/?#]*).*$/i;
const USUAL_RECTANGLES = new Map<number, Size>([
  [6, { rows: 2, columns: 3 }],
  [8, { rows: 2, columns: 4 }],
  [12, { rows: 3, columns: 4 }],
]);

/** `4x5`, or `4` for a square. */
export function parseSize(text: string): Size {
  const match = /^(\d{1,4})(?:\s*[x×*]\s*(\d{1,4}))?$/i.exec(
    checkText('size', '4x4', text).normalize('NFKC').trim(),
  );
  if (!match) throw refuse('bad-size', quote(text));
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
  const code = plain.trim().replace(LINK, '$1').replace(/: +/, ':');
  const given = size === undefined ? undefined : checkSize(size);
  const board = /[\s,;/|]/.test(code) ? parseRows(plain, given) : parseCode(code, given);
  checkOptions({ board, size });
  return board;
}

function parseCode(text: string, given?: Size): Board {
  const colon = text.indexOf(':');
  const code = text.slice(colon + 1);
  const stray = /[^0-9a-zA-Z]/u.exec(code);
  if (stray) throw refuse('bad-code-character', quote(stray[0]), stray.index + 1);
  const exponents = Array.from(code, (digit) => Number.parseInt(digit, 36));
  return fill(exponents, colon < 0 ? given : parseSize(text.slice(0, colon)));
}

function parseRows(text: string, given?: Size): Board {
  const rows = splitRows(text).map((cells, index) =>
    cells.map((cell) => parseExponent(cell, index + 1)),
  );
  if (rows.length < 2) return fill(rows.flat(), given);
  const columns = rows[0].length;
  const ragged = rows.findIndex((row) => row.length !== columns);
  if (ragged >= 0) throw refuse('ragged-rows', ragged + 1, rows[ragged].length, columns);
  return fill(rows.flat(), { rows: rows.length, columns });
}

function parseExponent(cell: string, row: number): number {
  if (/^(?:[.·_-]?|0(?:\.0+)?)$/.test(cell)) return 0;
  const isTile = /^\d+(?:\.0+)?$/.test(cell) && isTileValue(Number(cell));
  if (!isTile) throw refuse('bad-tile', quote(cell), row);
  return Math.round(Math.log2(Number(cell)));
}

function fill(exponents: readonly number[], size = usualSize(exponents.length)): Board {
  if (!size) throw refuse('bad-code-length', exponents.length);
  const cells = size.rows * size.columns;
  if (cells !== exponents.length) {
    throw refuse('wrong-cell-count', formatSize(size), cells, exponents.length);
  }
  return boardFromExponents(size, exponents);
}

function usualSize(cells: number): Size | undefined {
  const side = Math.sqrt(cells);
  const isSquare = Number.isInteger(side) && side > 1;
  return isSquare ? { rows: side, columns: side } : USUAL_RECTANGLES.get(cells);
}
