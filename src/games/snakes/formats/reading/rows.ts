// The rows of a table, from text with any delimiter.
import Papa from 'papaparse';
import { type InputError, locate } from '#core/input-error';
import { LIMITS } from '#core/limits';
import { refuse } from '#locales/board-files';
import type { Row } from '../sheet.ts';

export function at(line: number, error: InputError): InputError {
  return locate(error, { line });
}

export function countLines(text: string): number {
  let count = 0;
  for (let index = text.indexOf('\n'); index >= 0; index = text.indexOf('\n', index + 1)) count++;
  return count;
}

/** Without its byte order mark, and with every line ending alike. */
export function plainText(text: string): string {
  // On millions of empty lines, `replace` takes four times as long as this.
  return text
    .replace(/^\ufeff/, '')
    .split('\r\n')
    .join('\n')
    .split('\r')
    .join('\n');
}

export function rowsOf(text: string, delimiter: string, quoteChar = '"'): Row[] {
  // A spreadsheet may end with a million rows of nothing but delimiters.
  let length = text.length;
  while (length > 0 && `${delimiter}\n `.includes(text[length - 1])) length--;
  const lineEnd = text.indexOf('\n', length);
  const rows: Row[] = [];
  let [line, start, items] = [1, 0, 0];
  Papa.parse<string[]>(lineEnd < 0 ? text : text.slice(0, lineEnd), {
    delimiter,
    quoteChar,
    newline: '\n',
    // The fast mode splits the whole text before the first row can be refused.
    fastMode: false,
    step({ data, errors, meta }) {
      // Columns that are lined up have many spaces between them.
      const cells = (delimiter === ' ' ? data.filter(Boolean) : data).map((cell) => cell.trim());
      const written = text.slice(start, meta.cursor);
      const quotes = written.trimEnd().includes('\n') ? 'torn' : 'stray';
      if (cells.some(Boolean)) rows.push({ cells, line, ...(errors.length > 0 && { quotes }) });
      items += cells.length || 1;
      checkTableSize(line, rows.length, items);
      line += countLines(written);
      start = meta.cursor;
    },
  });
  return rows;
}

export function checkTableSize(line: number, rows: number, cells: number): void {
  const { boardLines, boardItems } = LIMITS;
  if (cells > boardItems) throw at(line, refuse('too-many-items', { most: boardItems }));
  if (rows > boardLines) throw at(line, refuse('too-many-lines', { most: boardLines }));
}
