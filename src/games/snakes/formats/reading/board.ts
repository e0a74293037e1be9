// Reads a board from a file's contents. Our own JSON goes to its schema, a table is read here, and
// any other text goes to lines.ts.

import { quote } from '#core/input';
import { type Note, within } from '#core/input-error';
import { note, refuse } from '#locales/board-files';
import { checkSquares } from '#snakes/rules/board';
import { type BoardPlan, readOwnJson } from '../board-data.ts';
import {
  boardColumns,
  findBoardTable,
  isBoardHeader,
  isIgnored,
  settingIn,
  tidyBoard,
} from './board-table.ts';
import { BoardBuilder } from './builder.ts';
import { chooseSheet } from './cells.ts';
import { endsAmong, isSquareText, type Named, pairEnds, readFields, sideOf } from './fields.ts';
import { readLines } from './lines.ts';
import { atLine, type Contents, filledCells, plainText, type Row, type Sheet } from './rows.ts';
import { columnMeaning, isTotal, type Kind, kindNamed, numeral } from './vocabulary.ts';

const JSON_START = /^(?:\s*(?:\/\/|```).*\n)*\s*\{/;

export interface ReadBoard extends BoardPlan {
  /** What was assumed or skipped. Show these to the person who brought the file. */
  readonly notes: readonly Note[];
}

/** `squares` is the size to use if the file gives none. */
export function readBoard(contents: Contents, squares?: number): ReadBoard {
  if (squares !== undefined) checkSquares(squares);
  return typeof contents === 'string'
    ? readText(plainText(contents), squares)
    : readSheets(contents, squares);
}

function readText(text: string, squares?: number): ReadBoard {
  const own = readOwnJson(text);
  if (own) {
    const size = own.course.board.squares;
    const differs = squares !== undefined && squares !== size;
    return { ...own, notes: differs ? [note('ownSize', { own: size, given: squares })] : [] };
  }
  if (/^\s*<[?!a-z]/i.test(text)) throw refuse('xml');
  const builder = new BoardBuilder();
  // In JSON, the commas of a sentence could pass for those of a header.
  const table = JSON_START.test(text.slice(0, 5000)) ? undefined : findBoardTable(text);
  if (table) readTable(builder, table);
  else readLines(builder, text);
  return builder.build(squares);
}

function readSheets(sheets: readonly Sheet[], squares?: number): ReadBoard {
  const { sheet, notes } = chooseSheet(sheets, (rows) => rows.some(isBoardHeader));
  const builder = new BoardBuilder();
  const table = tidyBoard(sheet.rows);
  if (table.some(isBoardHeader)) readTable(builder, table);
  else readLines(builder, asText(sheet));
  const read = builder.build(squares);
  return { ...read, notes: [...notes, ...read.notes, ...sheet.notes] };
}

/** Each row on the line that has its number, with tabs between its cells. */
function asText({ rows }: Sheet): string {
  const lines = Array<string>(rows[rows.length - 1].line).fill('');
  for (const { cells, line } of rows) lines[line - 1] = cells.join('\t').replaceAll('\n', ' ');
  return lines.join('\n');
}

/** Among its jumps a table may have settings, headings such as "Snakes", and further headers. */
function readTable(builder: BoardBuilder, rows: readonly Row[]): void {
  /** Undefined above the first header, and empty under a header that isn't a board's. */
  let columns: readonly Named[] | undefined;
  let kind: Kind | undefined;
  let above: Row | undefined;
  rows.forEach((row, index) => {
    const { line } = row;
    if (row.badQuote === 'multiline') throw atLine(line, refuse('unclosed-quote'));
    const filled = filledCells(row);
    const followsGap = line - rows[index - 1]?.line > 1 || !above?.cells[1];
    const beginsBlock = followsGap && rows[index + 1]?.line === line + 1;
    const setting = settingIn(row);
    if (isBoardHeader(row)) {
      const named = boardColumns(rows, index);
      within({ line }, () => pairEnds(named));
      columns = named;
    } else if (isIgnored(row)) return;
    else if (isHeading(row, columns)) kind = filled.length === 1 ? kindNamed(filled[0]) : undefined;
    else if (setting) return builder.set(setting.role, { value: setting.value, line });
    else if (!columns) readAboveHeader(builder, filled, line);
    else if (isOtherHeader(filled, beginsBlock)) {
      builder.note(note('otherTable', { line, header: quote(filled.join()) }));
      columns = [];
    } else if (columns.length > 0) readRow(builder, row, columns, kind);
    above = row;
  });
}

/** "Snakes" heads the rows below it, but "snake" under Type is a jump whose numbers are missing. */
function isHeading(row: Row, columns: readonly Named[] = []): boolean {
  const filled = filledCells(row);
  const isUnderType = columns.some(({ role }, column) => role === 'type' && row.cells[column]);
  return (
    filled.every(kindNamed) && (filled.length > 1 || !isUnderType || /s\W*$|:/i.test(filled[0]))
  );
}

/** A row of names with no numbers, which begins a new block of rows or names a square. */
function isOtherHeader(filled: readonly string[], beginsBlock: boolean): boolean {
  if (filled.length < 2 || filled.some((cell) => /\d/.test(cell) || kindNamed(cell))) return false;
  return beginsBlock || filled.some((cell) => sideOf(columnMeaning(cell)));
}

function readAboveHeader(builder: BoardBuilder, filled: readonly string[], line: number): void {
  if (filled.filter(numeral).length >= 2) {
    throw atLine(line, refuse('unclear-jump', { text: quote(filled.join()) }));
  }
  if (line === 1 && filled.length === 1) builder.caption = filled[0];
  else if (filled.some((cell) => /\d/.test(cell))) builder.skipped.add(line);
}

function readRow(builder: BoardBuilder, row: Row, columns: readonly Named[], kind?: Kind): void {
  const { cells, line } = row;
  const fields = columns.map((column, index) => ({ ...column, text: cells[index] ?? '' }));
  const plain = fields.filter((field) => !isSquareText(field) && field.role !== 'answer');
  const hasNumbers = endsAmong(fields).some(
    ({ text }) => /^\P{L}*\p{Nd}/u.test(text) || numeral(text),
  );
  const isJump = hasNumbers || plain.some(({ text }) => kindNamed(text));
  const extra = cells.slice(columns.length);
  if (!isJump || plain.some(({ text }) => isTotal(text))) builder.skipped.add(line);
  // Under "from,to", the row 3,11,5 may have a decimal comma. And a comma may have split a question.
  else if (extra.some(numeral) || (extra.some(Boolean) && columns.some(isSquareText))) {
    const code = columns.some(isSquareText) ? 'extra-cells' : 'unclear-jump';
    throw atLine(line, refuse(code, { text: quote(cells.join()) }));
  } else {
    const unnamed = extra.map((text, index) => ({ name: `#${columns.length + index + 1}`, text }));
    readFields(builder, [...fields, ...unnamed], { line, kind });
  }
}
