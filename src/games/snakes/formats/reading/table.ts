// Tables with a header: CSV from any spreadsheet, Markdown, and columns lined up with spaces.

import Papa from 'papaparse';
import { LIMITS } from '#core/limits';
import { within } from '#core/place';
import { quote } from '#core/text';
import { refuse } from '#locales/board-files';
import { at, type Draft, settingOf } from './draft.ts';
import { jumpBetween } from './ends.ts';
import { type Column, type Header, headerOf, isHeader } from './header.ts';
import { numeral } from './numbers.ts';
import { countLines } from './tokens.ts';
import { isTotal, type Kind, kindNamed, meaningOf } from './vocabulary.ts';

const DELIMITERS = ['\t', ';', ',', '|', '，', '；', ' '];
/** The header is looked for in this much of the text. */
const OPENING = 20_000;
const COMMENT = /^(?:#(?!\d|N\/A|[A-Z/0]{3,9}[!?])|\/\/|```|sep=)/;
const EMPTY = /^[-–—:]*$/;

interface Row {
  readonly cells: readonly string[];
  readonly line: number;
  /** A quote that is never closed has swallowed the rows after it. */
  readonly isTorn: boolean;
}

/** The delimiter that shows a header with numbers below it. Undefined where this is no table. */
export function findDelimiter(text: string): string | undefined {
  return DELIMITERS.find((delimiter) => {
    const rows = rowsOf(text.slice(0, OPENING), delimiter);
    const header = rows.findIndex(({ cells }) => isHeader(cells, delimiter === ' '));
    // "3 -> 11" is no row of a table, even below "From To".
    const hasNumbers = ({ cells, isTorn }: Row): boolean =>
      isTorn ||
      (cells.filter(numeral).length >= 2 &&
        (delimiter !== ' ' || cells.length === rows[header].cells.length));
    return header >= 0 && rows.slice(header).some(hasNumbers);
  });
}

export function readTable(draft: Draft, text: string, delimiter: string): void {
  let header: Header | undefined;
  let section: Kind | undefined;
  let above: readonly string[] = [];
  for (const row of rowsOf(text, delimiter)) {
    const { cells, line } = row;
    if (row.isTorn) throw at(line, refuse('unclosed-quote'));
    const filled = cells.filter(Boolean);
    if (isHeader(cells, delimiter === ' ')) {
      header = within({ line }, () => headerOf(cells, above));
    } else if (
      filled.every(kindNamed) &&
      (filled.length > 1 ||
        !header?.types.some(({ index }) => cells[index]) ||
        /s\W*$|:/i.test(filled[0]))
    ) {
      section = filled.length === 1 ? kindNamed(filled[0]) : undefined;
    } else if (!readSetting(draft, row)) {
      if (header) readRow(draft, row, header, section);
      else readPreamble(draft, row);
    }
    above = cells;
  }
}

/** The rows that hold anything, each cell trimmed. */
function rowsOf(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let [line, start, items] = [1, 0, 0];
  Papa.parse<string[]>(text.slice(0, lengthWithoutEmptyRows(text)), {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text before the first row can be refused.
    fastMode: false,
    step({ data: parts, errors, meta }) {
      // Columns that are lined up have many spaces between them.
      const data = delimiter === ' ' ? parts.filter(Boolean) : parts;
      items += data.length || 1;
      if (items > LIMITS.boardItems)
        throw at(line, refuse('too-many-items', { most: LIMITS.boardItems }));
      const written = text.slice(start, meta.cursor);
      const isTorn = errors.length > 0 && written.trimEnd().includes('\n');
      const cells = data.map((cell) =>
        cell
          .trim()
          .replace(/^"([^"]*)"$/, '$1')
          .replace(EMPTY, ''),
      );
      const isComment =
        COMMENT.test(cells[0] ?? '') && !kindNamed(cells[0]) && !isHeader(cells, false);
      if (cells.some(Boolean) && !isComment) rows.push({ cells, line, isTorn });
      if (rows.length > LIMITS.boardLines)
        throw at(line, refuse('too-many-lines', { most: LIMITS.boardLines }));
      line += countLines(written);
      start = meta.cursor;
    },
  });
  return rows;
}

/** A spreadsheet may end with a million rows of nothing but delimiters. */
function lengthWithoutEmptyRows(text: string): number {
  let length = text.length;
  while (length > 0 && ',;\t\n '.includes(text[length - 1])) length--;
  return length;
}

function readSetting(draft: Draft, { cells, line }: Row): boolean {
  const filled = cells.filter(Boolean);
  const [name, text, ...more] = filled.length === 1 ? filled[0].split(/[:：=]/) : filled;
  const setting = settingOf(meaningOf(name).role);
  // A spreadsheet's "version" and "rows" are its own.
  if (!text || more.length > 0 || (setting !== 'squares' && setting !== 'title')) return false;
  draft.set(setting, { text: text.trim(), line });
  return true;
}

function readPreamble(draft: Draft, { cells, line }: Row): void {
  const filled = cells.filter(Boolean);
  if (filled.filter(numeral).length >= 2)
    throw at(line, refuse('unclear-jump', { text: quote(filled.join()) }));
  if (line === 1 && filled.length === 1) draft.caption = filled[0];
  if (filled.some((cell) => /\d/.test(cell))) draft.skipped.push(line);
}

function readRow(draft: Draft, row: Row, header: Header, section: Kind | undefined): void {
  const { cells, line } = row;
  const cellOf = ({ index }: Column): string => cells[index] ?? '';
  const named = (header.types.length > 0 ? header.types.map(cellOf) : cells).map(kindNamed);
  const hasNumbers = header.pairs
    .flat()
    .some((end) => /^\P{L}*\p{Nd}/u.test(cellOf(end)) || numeral(cellOf(end)));
  if (cells.some(isTotal) || (!hasNumbers && !named.some(Boolean))) {
    draft.skipped.push(line);
    return;
  }
  // Under "from,to", the row 3,11,5 may be a decimal comma.
  if (cells.slice(header.width).some(numeral))
    throw at(line, refuse('unclear-jump', { text: quote(cells.join()) }));
  const pairs =
    header.pairs.length > 1 ? header.pairs.filter((ends) => ends.some(cellOf)) : header.pairs;
  for (const ends of pairs) {
    const empty = ends.find((end) => !cellOf(end));
    if (empty) throw at(line, refuse('missing-number', { name: quote(empty.name) }));
    const own = header.pairs.length === 1 ? named.find(Boolean) : undefined;
    const typed =
      header.types.length === header.pairs.length ? named[header.pairs.indexOf(ends)] : own;
    const values = [cellOf(ends[0]), cellOf(ends[1])] as const;
    draft.addJump({ line, ...within({ line }, () => jumpBetween(ends, values, typed ?? section)) });
  }
}
