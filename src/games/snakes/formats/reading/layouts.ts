// The two kinds of table that are read, a board's and a list of questions: what the header of each
// looks like, and what its columns hold.
import { endsAmong, isSquareText, sideOf } from './fields.ts';
import { filledCells, type Row } from './rows.ts';
import { dataRows, type Grid, type Layout, splitRows } from './table.ts';
import {
  columnMeaning,
  endsAsQuestion,
  type Kind,
  kindNamed,
  type Meaning,
  meaningOf,
  namesColumn,
  numeral,
} from './vocabulary.ts';

/** #3 is a square, and #N/A and #REF! are a spreadsheet's errors. */
const COMMENT = /^(?:#(?!\d|N\/A|[A-Z/0]{3,9}[!?])|\/\/|```|sep=)/;
const NUMBER_COLUMN = /^(?:#|no|nr|n°|№|num(?:ber)?|[序编編][号號])\.?$/i;
const GOES_TO = /^(?:(?:(?:go|lead|jump|move)e?s? )?to(?: square)?|destination|终点|終點|跳到)$/i;
/** Excel's line that names the separator, and the line under a header in Markdown. */
const DECORATION = /^(?:sep=|\|?:?---[-:|]*$)/;
/** A list's header is among this many rows. */
const HEADER_ROWS = 20;
/** With no header, the separator is guessed from this many characters. */
const SEPARATOR_SAMPLE = 50_000;

export interface QuestionColumn {
  /** `numbering` counts 1, 2, 3. A column with no role is not used. */
  readonly role?: 'question' | 'answer' | 'numbering' | 'empty';
  /** No header says that these are the answers. */
  readonly isGuess?: boolean;
}

/** Such as `from,to,label`, in a workbook, CSV, Markdown or columns lined up with spaces. */
export const BOARD_LAYOUT: Layout<Meaning> = {
  separators: ['\t', ';', ',', '|', '，', '；', ' '],
  split: splitRows,
  tidy: tidyBoard,
  findHeader: (rows) => rows.findIndex(isBoardHeader),
  isTable: isBoardTable,
  meanings: boardColumns,
};

/** Questions, with or without their answers beside them, and with or without a header. */
export const QUESTION_LAYOUT: Layout<QuestionColumn> = {
  separators: ['\t', ';', ',', '|', '，'],
  split(text, separator) {
    const rows = splitRows(text, separator);
    // Typed text, and the cells that a spreadsheet copies, may begin with a quotation of their own.
    const areQuotesText = separator === '\t' && rows.some(({ badQuote }) => badQuote);
    return areQuotesText ? splitRows(text, separator, '\0') : rows;
  },
  tidy: (rows) => rows.filter(({ cells }) => !DECORATION.test(cells.join('|'))),
  findHeader: findQuestionHeader,
  isTable: (rows) => rows[findQuestionHeader(rows)]?.cells.length >= 2,
  meanings: questionColumns,
};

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
function tidyBoard(written: readonly Row[]): Row[] {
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
function boardColumns({ rows, header }: Grid): Meaning[] {
  let before = header - 1;
  while (before >= 0 && (isIgnored(rows[before]) || settingIn(rows[before]))) before--;
  const above = rows[before]?.cells ?? [];
  const spans = above.filter(kindNamed).length > 1 ? above : [];
  let spanning: Kind | undefined;
  return headerMeanings(rows[header]?.cells ?? []).map((meaning, index) => {
    if (spans[index]) spanning = kindNamed(spans[index]);
    const { role, kind = spanning } = meaning;
    return { role, kind };
  });
}

function findQuestionHeader(rows: readonly Row[]): number {
  const top = rows.slice(0, HEADER_ROWS);
  const withBoth = top.findIndex(
    ({ cells }) =>
      cells.some((cell) => namesColumn('question', cell)) &&
      cells.some((cell) => namesColumn('answer', cell) || namesColumn('a', cell)),
  );
  if (withBoth >= 0) return withBoth;
  // One name alone could be a word in a vocabulary list. So it counts only in the first row that
  // has several cells, or in the first three rows if none has.
  const full = top.findIndex((row) => filledCells(row).length > 1);
  const isName = (cell: string): boolean =>
    namesColumn('question', cell) || (full >= 0 && namesColumn('answer', cell));
  return top.findIndex(
    ({ cells }, index) =>
      (full < 0 ? index < 3 : index === full) &&
      cells.some(isName) &&
      !cells.some((cell) => /^\d/.test(cell) || endsAsQuestion(cell)),
  );
}

/** What the header doesn't say is guessed: questions come first, and then their answers. */
function questionColumns(grid: Grid): QuestionColumn[] {
  const names = grid.rows[grid.header]?.cells ?? [];
  const rows = dataRows(grid);
  const filled = new Set(
    rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : []))),
  );
  const columns = [...filled].sort((left, right) => left - right);
  // Beside a B, an A is one of the choices.
  const hasChoices = names.some((name) => namesColumn('b', name));
  const isAnswer = (column: number): boolean =>
    namesColumn('answer', names[column]) || (!hasChoices && namesColumn('a', names[column]));

  const [first, second] = columns;
  const numbers = rows.flatMap(({ cells }) =>
    cells[first] ? Number(cells[first].replace(/^q|[.)]$/gi, '')) : [],
  );
  const countsFromOne = numbers.every((number, index) => number === index + 1);
  const rises = numbers.every(
    (number, index) => Number.isInteger(number) && !(number <= numbers[index - 1]),
  );
  const isBeforeQuestions =
    columns.length > 2 || rows.some(({ cells }) => endsAsQuestion(cells[second] ?? ''));
  const isFirstNumbering =
    second !== undefined && !isAnswer(second) && (countsFromOne || (rises && isBeforeQuestions));

  const rest = columns
    .slice(Number(isFirstNumbering))
    .filter((column) => !namesColumn('number', names[column]) && !isAnswer(column));
  const named = rest.filter((column) => namesColumn('question', names[column]));
  const questions = new Set(named.length > 0 ? named : rest.slice(0, 1));
  const guessesAnswers = !columns.some(isAnswer) && questions.has(rest[0]) && !names[rest[1]];

  return Array.from({ length: (columns.at(-1) ?? -1) + 1 }, (_, column): QuestionColumn => {
    if (!filled.has(column)) return { role: 'empty' };
    if (questions.has(column)) return { role: 'question' };
    if (isAnswer(column)) return { role: 'answer' };
    if (guessesAnswers && column === rest[1]) return { role: 'answer', isGuess: true };
    return column === first && countsFromOne ? { role: 'numbering' } : {};
  });
}

/**
 * The separator of questions whose columns no header names. For a plain list it is a tab, which
 * few sentences have, so that each line stays whole.
 */
export function guessSeparator(text: string): string {
  const opening = text.slice(0, SEPARATOR_SAMPLE);
  const rowsAt = (separator: string): readonly Row[] =>
    QUESTION_LAYOUT.tidy(QUESTION_LAYOUT.split(opening, separator));
  if (opening.includes('\t') || findQuestionHeader(rowsAt('\t')) >= 0) return '\t';
  const [tab, ...marks] = QUESTION_LAYOUT.separators;
  return marks.find((mark) => separatesColumns(mark, rowsAt(mark), opening)) ?? tab;
}

/** Whether a mark separates columns in this text, or is only the punctuation of its sentences. */
function separatesColumns(mark: string, rows: readonly Row[], text: string): boolean {
  const hasTitle = rows.length > 2 && rows[0].cells.length === 1;
  const body = rows.slice(Number(hasTitle));
  const split = body.filter(({ cells }) => cells.length > 1);
  if (split.length === 0) return false;
  const answered = split.filter(({ cells }) => cells.slice(0, -1).some(endsAsQuestion));
  if (2 * answered.length >= body.length) return true;
  const isEven = body.every(({ cells }) => cells.length === split[0].cells.length);
  const isProse =
    mark === '，' || (mark !== '|' && text.replace(/"[^"]*"/g, '').includes(`${mark} `));
  // The comma of "Half of 3,5?" or "1,000 + 250" is inside a number.
  const cutsNumber = split.every(
    ({ cells }) => /\d$/.test(cells[0]) && /^\d+(?:\?| ?[-+×x÷*=] )/.test(cells[1]),
  );
  return isEven && !isProse && !cutsNumber;
}
