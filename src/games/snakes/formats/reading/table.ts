// Turns a file into a table with named columns, for boards and questions alike: it chooses the
// sheet or the separator, finds the header and names the columns. A table is plain data that
// records each of those choices. What headers and columns mean is in layouts.ts.
import Papa from 'papaparse';
import { quote } from '#core/input';
import type { Note } from '#core/input-error';
import { refuse } from '#locales/board-files';
import {
  checkItemCount,
  checkMatchCount,
  checkRowCount,
  countLines,
  filledCells,
  listNote,
  type Row,
  type Sheet,
} from './rows.ts';
import { endsAsQuestion } from './vocabulary.ts';

/** Rows, and where among them the header and the data are. */
export interface Grid {
  readonly rows: readonly Row[];
  /** The index of the header, or -1 if there is none. */
  readonly header: number;
  /** The index of the first row of data. Titles and the header come before it. */
  readonly start: number;
}

/** A column is named by its header, or else by its position, as in `#3`. */
type Column<Meaning> = Meaning & { readonly name: string };

export interface Table<Meaning> extends Grid {
  readonly columns: readonly Column<Meaning>[];
  /** What the text was split at. Absent for a sheet of a workbook. */
  readonly separator?: string;
}

/** What one kind of table looks like. */
export interface Layout<Meaning> {
  /** In the order in which they are tried. */
  readonly separators: readonly string[];
  split(text: string, separator: string): readonly Row[];
  /** The rows without what is only decoration. */
  tidy(rows: readonly Row[]): readonly Row[];
  /** The index of the header, or -1. */
  findHeader(rows: readonly Row[]): number;
  /** Whether text that was split at this separator shows such a table, with its header. */
  isTable(rows: readonly Row[], separator: string): boolean;
  /** What each column holds. */
  meanings(grid: Grid): readonly Meaning[];
}

/** A header is looked for in this many characters at the start of a text. */
const HEADER_SEARCH = 20_000;

/** The sheet with this name, else the first that `hasHeader`, else the one with the most rows. */
export function chooseSheet(
  sheets: readonly Sheet[],
  hasHeader: (rows: readonly Row[]) => boolean,
  name?: string,
): { sheet: Sheet; notes: Note[] } {
  const sheet =
    name === undefined
      ? (sheets.find(({ rows }) => hasHeader(rows)) ??
        sheets.reduce((most, each) => (each.rows.length > most.rows.length ? each : most)))
      : sheets.find((each) => each.name === name);
  const others = sheets.filter((each) => each !== sheet).map((each) => each.name);
  if (sheet) return { sheet, notes: listNote('otherSheets', others) };
  throw refuse('no-such-sheet', { name: quote(name), sheets: others.map(quote).join(', ') });
}

/** The table in a text, if one of the separators shows a header of this layout. */
export function findTable<Meaning>(
  text: string,
  layout: Layout<Meaning>,
): Table<Meaning> | undefined {
  const opening = text.slice(0, HEADER_SEARCH);
  const separator = layout.separators.find((each) =>
    layout.isTable(layout.tidy(layout.split(opening, each)), each),
  );
  return separator === undefined ? undefined : splitTable(text, separator, layout);
}

export function splitTable<Meaning>(
  text: string,
  separator: string,
  layout: Layout<Meaning>,
): Table<Meaning> {
  return { ...toTable(layout.split(text, separator), layout), separator };
}

export function toTable<Meaning>(written: readonly Row[], layout: Layout<Meaning>): Table<Meaning> {
  const rows = layout.tidy(written);
  const header = layout.findHeader(rows);
  const grid = { rows, header, start: header < 0 ? countTitleRows(rows) : header + 1 };
  return { ...grid, columns: nameColumns(grid, layout) };
}

export function nameColumns<Meaning>(grid: Grid, layout: Layout<Meaning>): Column<Meaning>[] {
  const header: Row | undefined = grid.rows[grid.header];
  // Every row is read under every name, however few cells it has itself.
  if (header) checkItemCount(header.line, header.cells.length * grid.rows.length);
  return layout
    .meanings(grid)
    .map((meaning, index) => ({ ...meaning, name: header?.cells[index] || `#${index + 1}` }));
}

/** The rows of data, without the repeats of the header that a long table may have. */
export function dataRows({ rows, header, start }: Grid): Row[] {
  const names = rows[header]?.cells.join();
  return rows.slice(start).filter(({ cells }) => cells.join() !== names);
}

/**
 * In a table with no header, the rows of one cell at the top are titles if a blank line follows
 * them, or if there is only one and it asks nothing.
 */
function countTitleRows(rows: readonly Row[]): number {
  const full = rows.findIndex((row) => filledCells(row).length > 1);
  const hasGap = full > 0 && rows[full].line > rows[full - 1].line + 1;
  return hasGap || (full === 1 && !endsAsQuestion(filledCells(rows[0])[0] ?? '')) ? full : 0;
}

export function splitRows(whole: string, separator: string, quoteChar = '"'): Row[] {
  const text = withoutBlankEnd(whole, separator);
  // Papa Parse builds a whole row, with an error for each stray quote, before we can refuse it.
  checkMatchCount(text, new RegExp(`[${separator}]`, 'g'));
  checkMatchCount(text, /"/g, 2);
  const rows: Row[] = [];
  let [line, start, items] = [1, 0, 0];
  Papa.parse<string[]>(text, {
    delimiter: separator,
    quoteChar,
    newline: '\n',
    // The fast mode splits the whole text before the first row can be refused.
    fastMode: false,
    step({ data, errors, meta }) {
      // Columns that are lined up have many spaces between them.
      const cells = (separator === ' ' ? data.filter(Boolean) : data).map((cell) => cell.trim());
      const written = text.slice(start, meta.cursor);
      const badQuote = written.trimEnd().includes('\n') ? 'multiline' : 'inline';
      if (cells.some(Boolean)) rows.push({ cells, line, ...(errors.length > 0 && { badQuote }) });
      items += cells.length || 1;
      checkItemCount(line, items);
      checkRowCount(line, rows.length);
      line += countLines(written);
      start = meta.cursor;
    },
  });
  return rows;
}

/** A spreadsheet may end with a million rows of nothing but separators. */
function withoutBlankEnd(text: string, separator: string): string {
  let length = text.length;
  while (length > 0 && `${separator}\n `.includes(text[length - 1])) length--;
  const lineEnd = text.indexOf('\n', length);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}
