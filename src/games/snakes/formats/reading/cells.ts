// Gets rows of cells from a file, for boards and questions alike: by choosing a sheet, or by splitting text.
import Papa from 'papaparse';
import { quote } from '#core/input';
import type { Note } from '#core/input-error';
import { refuse } from '#locales/board-files';
import {
  checkItemCount,
  checkMatchCount,
  checkRowCount,
  countLines,
  listNote,
  type Row,
  type Sheet,
} from './rows.ts';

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

export function splitRows(whole: string, separator: string): Row[] {
  const text = withoutBlankEnd(whole, separator);
  // Papa Parse builds a whole row, with an error for each stray quote, before we can refuse it.
  checkMatchCount(text, new RegExp(`[${separator}]`, 'g'));
  checkMatchCount(text, /"/g, 2);
  const rows: Row[] = [];
  let [line, start, items] = [1, 0, 0];
  Papa.parse<string[]>(text, {
    delimiter: separator,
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
