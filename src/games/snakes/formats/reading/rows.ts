// What every reader starts from: text or a workbook's sheets, rows that know their line, and the
// refusals and notes that name those lines.

import { checkFileSize, LIMITS, quote } from '#core/input';
import { type InputError, locate, type Note } from '#core/input-error';
import { note, refuse } from '#locales/board-files';

/** A row that is not blank, with each cell trimmed. */
export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
  /** Set if its quotation marks don't pair up. A `multiline` one has swallowed the lines after it. */
  readonly badQuote?: 'inline' | 'multiline';
}

/** A sheet of a workbook, with at least one row. */
export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
  /** Of cells that may not hold what their author meant: dates, and formulas with no result. */
  readonly notes: readonly Note[];
}

/** A file once it is decoded or unpacked. */
export type Contents = string | readonly Sheet[];

/** The notes that take a list. */
type ListCode =
  | 'skipped'
  | 'unknownKeys'
  | 'remarks'
  | 'otherSheets'
  | 'dates'
  | 'uncalculated'
  | 'formulas'
  | 'noQuestion'
  | 'joined'
  | 'severalRight'
  | 'unusedColumns'
  | 'unreadable'
  | 'unplayable'
  | 'needsMedia'
  | 'tooLong'
  | 'lostMedia'
  | 'noRightChoice'
  | 'tolerance'
  | 'range'
  | 'partCredit'
  | 'wildcard'
  | 'longExplanation'
  | 'answerFeedback';

const MOST_NAMED = 10;

/** By the first bytes of a zip file, or those of an older .xls or a workbook with a password. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return ['80,75,3,4', '208,207,17,224'].includes(bytes.subarray(0, 4).join());
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** The text without its byte order mark, and with every line ending in \n. */
export function plainText(text: string): string {
  checkFileSize(text.length);
  // A spreadsheet may save all of its million rows, however few are filled.
  checkMatchCount(text, /\r/g, 4);
  // On a million empty lines, `replace` takes four times as long as this.
  return text
    .replace(/^\ufeff/, '')
    .split('\r\n')
    .join('\n')
    .split('\r')
    .join('\n');
}

export function atLine(line: number, error: InputError): InputError {
  return locate(error, { line });
}

/** Call this before building that many cells or tokens, since a small file can hold millions. */
export function checkItemCount(line: number, count: number): void {
  const most = LIMITS.boardItems;
  if (count > most) throw atLine(line, refuse('too-many-items', { most }));
}

/**
 * Call this before splitting or replacing at a global pattern, which takes memory for every match.
 * `perItem` is how many matches one cell or token may account for.
 */
export function checkMatchCount(text: string, pattern: RegExp, perItem = 1): void {
  for (let count = 1; pattern.test(text); count++) {
    if (count <= perItem * LIMITS.boardItems) continue;
    checkItemCount(1 + countLines(text.slice(0, pattern.lastIndex)), count);
  }
}

export function checkRowCount(line: number, count: number): void {
  const most = LIMITS.boardLines;
  if (count > most) throw atLine(line, refuse('too-many-lines', { most }));
}

/** A note that names the first few of some lines or names, or no note if there are none. */
export function listNote(code: ListCode, items: Iterable<number | string>): Note[] {
  const all = [...items];
  const named = all
    .slice(0, MOST_NAMED)
    .map((item) => (typeof item === 'string' ? quote(item) : item));
  const list = named.join(', ') + (all.length > MOST_NAMED ? '…' : '');
  return all.length > 0 ? [note(code, { list, count: all.length })] : [];
}
