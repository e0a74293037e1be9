// The table of a board, such as `from,to,label`: how it is found in a text, what its header looks
// like, and what its columns hold.

import { splitRows } from './cells.ts';
import { endsAmong, isSquareText, type Named, sideOf } from './fields.ts';
import { checkItemCount, filledCells, type Row } from './rows.ts';
import {
  columnMeaning,
  type Kind,
  kindNamed,
  type Meaning,
  meaningOf,
  numeral,
} from './vocabulary.ts';

/** #3 is a square, and #N/A and #REF! are a spreadsheet's errors. */
const COMMENT = /^(?:#(?!\d|N\/A|[A-Z/0]{3,9}[!?])|\/\/|```|sep=)/;
const NUMBER_COLUMN = /^(?:#|no|nr|n°|№|num(?:ber)?|[序编編][号號])\.?$/i;
const GOES_TO = /^(?:(?:(?:go|lead|jump|move)e?s? )?to(?: square)?|destination|终点|終點|跳到)$/i;
/** In the order in which they are tried. The last is for columns that are lined up with spaces. */
const SEPARATORS = ['\t', ';', ',', '|', '，', '；', ' '];
/** A header is looked for in this many characters at the start of a text. */
const HEADER_SEARCH = 20_000;

/** The rows of the table in a text, if one of the separators shows a board's header. */
export function findBoardTable(text: string): Row[] | undefined {
  const opening = text.slice(0, HEADER_SEARCH);
  const separator = SEPARATORS.find((each) =>
    isBoardTable(tidyBoard(splitRows(opening, each)), each),
  );
  return separator === undefined ? undefined : tidyBoard(splitRows(text, separator));
}

/** It names both ends of a jump, or a square and something that is written on it. */
export function isBoardHeader({ cells }: Row): boolean {
  const isData = (cell: string): boolean =>
    /^[^(（]*[\d{[]/.test(cell) && !/^\p{L}[\p{L} _]*\d$/u.test(cell);
  if (cells.some(isData)) return false;
  const columns = headerMeanings(cells);
  const ends = endsAmong(columns);
  const hasSquare = ends.some((end) => sideOf(end) === 'start');
  return ends.length >= 2 || (hasSquare && columns.some(isSquareText));
}

/** `No.` usually counts the rows. But beside `Goes to`, and no other start, it is the square. */
function headerMeanings(cells: readonly string[]): Meaning[] {
  const columns = cells.map(columnMeaning);
  const lacksStart = endsAmong(columns).length === 1 && cells.some((cell) => GOES_TO.test(cell));
  return columns.map((meaning, index) =>
    lacksStart && NUMBER_COLUMN.test(cells[index]) ? { role: 'square' } : meaning,
  );
}

/**
 * Takes off quotes that a space hid from the parser, and empties the dashes that stand for "none".
 * Beside a question, a lone - or : is its answer.
 */
export function tidyBoard(written: readonly Row[]): Row[] {
  const isDash = (cell = ''): boolean => /^[-–—:]*$/.test(cell);
  const rows = written.map((row) => ({
    ...row,
    cells: row.cells.map((cell) => cell.replace(/^"([^"]*)"$/, '$1')),
  }));
  const roles = rows.find(isBoardHeader)?.cells.map((name) => columnMeaning(name).role) ?? [];
  const asks = roles.indexOf('question');
  return rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell, column) => {
      const isAnswer = roles[column] === 'answer' && cell.length === 1 && !isDash(row.cells[asks]);
      return isDash(cell) && !isAnswer ? '' : cell;
    }),
  }));
}

/** An empty row, such as the line of dashes in Markdown, or a comment. */
export function isIgnored({ cells }: Row): boolean {
  return !cells.some(Boolean) || (COMMENT.test(cells[0]) && !kindNamed(cells[0]));
}

/** Only a size or a title is taken, since "version" and "rows" may describe the sheet itself. */
export function settingIn(row: Row): { role: 'squares' | 'title'; value: string } | undefined {
  const filled = filledCells(row);
  const [name, text, ...more] = filled.length === 1 ? filled[0].split(/[:：=]/, 3) : filled;
  if (!text || more.length > 0) return undefined;
  const { role } = meaningOf(name);
  return role === 'squares' || role === 'title' ? { role, value: text.trim() } : undefined;
}

function isBoardTable(rows: readonly Row[], separator: string): boolean {
  const isSpaced = separator === ' ';
  // Split at spaces, any sentence is a row, so every word of the header must be a known name.
  const isAllNames = ({ cells }: Row): boolean =>
    cells.length <= 4 && cells.every((cell) => meaningOf(cell).role);
  const first = rows.findIndex((row) => (!isSpaced || isAllNames(row)) && isBoardHeader(row));
  if (first < 0) return false;
  const header = rows[first].cells;
  const needed = !isSpaced && header.map(columnMeaning).some(isSquareText) ? 1 : 2;
  // "3 -> 11" is not a row of a table, even below "From To".
  const hasNumbers = ({ cells, badQuote }: Row): boolean =>
    badQuote === 'multiline' ||
    (cells.filter(numeral).length >= needed && (!isSpaced || cells.length === header.length));
  return rows.slice(first).some(hasNumbers);
}

/** In the row above the header, "Ladders" and "Snakes" may each span several columns. */
export function boardColumns(rows: readonly Row[], header: number): Named[] {
  const { cells, line } = rows[header];
  // Every row is read under every name, however few cells it has itself.
  checkItemCount(line, cells.length * rows.length);
  let before = header - 1;
  while (before >= 0 && (isIgnored(rows[before]) || settingIn(rows[before]))) before--;
  const above = rows[before]?.cells ?? [];
  const spans = above.filter(kindNamed).length > 1 ? above : [];
  let spanning: Kind | undefined;
  return headerMeanings(cells).map((meaning, index) => {
    if (spans[index]) spanning = kindNamed(spans[index]);
    const { role, kind = spanning } = meaning;
    return { role, kind, name: cells[index] || `#${index + 1}` };
  });
}
