// Tables with a header: workbooks, CSV, Markdown, and columns lined up with spaces.
import { within } from '#core/input-error';
import { quote } from '#core/text';
import { note, refuse } from '#locales/board-files';
import type { Row } from '../sheet.ts';
import type { Draft } from './draft.ts';
import { endsAmong, isWords, type Named, pairEnds, readFields, sideOf } from './fields.ts';
import { at, rowsOf } from './rows.ts';
import { columnMeaning, isTotal, type Kind, kindNamed, meaningOf, numeral } from './vocabulary.ts';

const DELIMITERS = ['\t', ';', ',', '|', '，', '；', ' '];
/** The header is looked for in this much of the text. */
const OPENING = 20_000;
const COMMENT = /^(?:#(?!\d|N\/A|[A-Z/0]{3,9}[!?])|\/\/|```|sep=)/;

function tidied(row: Row): Row {
  return { ...row, cells: row.cells.map((cell) => cell.replace(/^"([^"]*)"$|^[-–—:]*$/, '$1')) };
}

export function isHeader({ cells }: Row): boolean {
  if (cells.some((cell) => /^[^(（]*[\d{[]/.test(cell) && !/^\p{L}[\p{L} _]*\d$/u.test(cell))) {
    return false;
  }
  const columns = cells.map(columnMeaning);
  const ends = endsAmong(columns);
  return ends.length >= 2 || (ends.some((end) => sideOf(end) === 'start') && columns.some(isWords));
}

/** The rows, where a delimiter shows a header with numbers below it. */
export function findTable(text: string): Row[] | undefined {
  const delimiter = DELIMITERS.find((mark) => {
    const rows = rowsOf(text.slice(0, OPENING), mark).map(tidied);
    // Where only spaces part the cells, any sentence is a row, so every word must belong.
    const belongs = ({ cells }: Row): boolean =>
      mark !== ' ' || (cells.length <= 4 && cells.every((cell) => meaningOf(cell).role));
    const first = rows.findIndex((row) => isHeader(row) && belongs(row));
    if (first < 0) return false;
    const header = rows[first].cells;
    const needed = mark !== ' ' && header.map(columnMeaning).some(isWords) ? 1 : 2;
    // "3 -> 11" is no row of a table, even below "From To".
    const hasNumbers = ({ cells, quotes }: Row): boolean =>
      quotes === 'torn' ||
      (cells.filter(numeral).length >= needed && (mark !== ' ' || cells.length === header.length));
    return rows.slice(first).some(hasNumbers);
  });
  return delimiter === undefined ? undefined : rowsOf(text, delimiter);
}

export function readTable(draft: Draft, rows: readonly Row[]): void {
  /** Empty under a header that isn't a board's. */
  let columns: Named[] | undefined;
  let kind: Kind | undefined;
  let above: readonly string[] = [];
  rows.forEach((row, index) => {
    const { line } = row;
    if (row.quotes === 'torn') throw at(line, refuse('unclosed-quote'));
    const { cells } = tidied(row);
    const filled = cells.filter(Boolean);
    const standsApart =
      (line - rows[index - 1]?.line > 1 || !above[1]) && rows[index + 1]?.line === line + 1;
    const isTyped = columns?.some(({ role }, column) => role === 'type' && cells[column]);
    if (isHeader({ cells, line })) {
      const header = columnsOf(cells, above);
      within({ line }, () => pairEnds(header));
      columns = header;
    } else if (filled.length === 0 || (COMMENT.test(cells[0]) && !kindNamed(cells[0]))) return;
    else if (
      filled.every(kindNamed) &&
      (filled.length > 1 || !isTyped || /s\W*$|:/i.test(filled[0]))
    ) {
      kind = filled.length === 1 ? kindNamed(filled[0]) : undefined;
    } else if (readSetting(draft, filled, line)) return;
    else if (!columns) readPreamble(draft, filled, line);
    else if (isOtherHeader(filled, standsApart)) {
      draft.note(note('otherTable', { line, header: quote(filled.join()) }));
      columns = [];
    } else if (columns.length > 0) readRow(draft, { cells, line }, columns, kind);
    above = cells;
  });
}

/** `above` is the row before, where "Ladders" and "Snakes" may each span their columns. */
function columnsOf(cells: readonly string[], above: readonly string[]): Named[] {
  const spans = above.filter(kindNamed).length > 1 ? above : [];
  let spanning: Kind | undefined;
  return cells.map((name, index) => {
    if (spans[index]) spanning = kindNamed(spans[index]);
    const { role, kind = spanning } = columnMeaning(name);
    return { name: name || `#${index + 1}`, role, kind };
  });
}

/** Names with no number among them, that stand apart from the table or name a part of a board. */
function isOtherHeader(filled: readonly string[], standsApart: boolean): boolean {
  if (filled.length < 2 || filled.some((cell) => /\d/.test(cell) || kindNamed(cell))) return false;
  return standsApart || filled.some((cell) => sideOf(columnMeaning(cell)));
}

function readSetting(draft: Draft, filled: readonly string[], line: number): boolean {
  const [name, text, ...more] = filled.length === 1 ? filled[0].split(/[:：=]/) : filled;
  const { role } = meaningOf(name);
  // A spreadsheet's "version" and "rows" are its own.
  if (!text || more.length > 0 || (role !== 'squares' && role !== 'title')) return false;
  draft.set(role, { value: text.trim(), line });
  return true;
}

function readPreamble(draft: Draft, filled: readonly string[], line: number): void {
  if (filled.filter(numeral).length >= 2) {
    throw at(line, refuse('unclear-jump', { text: quote(filled.join()) }));
  }
  if (line === 1 && filled.length === 1) draft.caption = filled[0];
  else if (filled.some((cell) => /\d/.test(cell))) draft.skipped.add(line);
}

function readRow(draft: Draft, { cells, line }: Row, columns: Named[], kind?: Kind): void {
  const fields = columns.map((column, index) => ({ ...column, text: cells[index] ?? '' }));
  const plain = fields.filter((field) => !isWords(field) && field.role !== 'answer');
  const hasNumbers = endsAmong(fields).some(
    ({ text }) => /^\P{L}*\p{Nd}/u.test(text) || numeral(text),
  );
  const isJump = hasNumbers || plain.some(({ text }) => kindNamed(text));
  const beyond = cells.slice(columns.length);
  if (!isJump || plain.some(({ text }) => isTotal(text))) draft.skipped.add(line);
  // Under "from,to", the row 3,11,5 may be a decimal comma, and a question may have lost its quotes.
  else if (beyond.some(numeral) || (beyond.some(Boolean) && columns.some(isWords))) {
    const code = columns.some(isWords) ? 'extra-cells' : 'unclear-jump';
    throw at(line, refuse(code, { text: quote(cells.join()) }));
  } else {
    const unnamed = beyond.map((text, index) => ({ name: `#${columns.length + index + 1}`, text }));
    readFields(draft, [...fields, ...unnamed], { line, kind });
  }
}
