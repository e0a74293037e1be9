// A board from text or from a workbook's sheets. It leaves the decoding of bytes to its caller.

import type { Note } from '#core/input-error';
import { checkFileSize } from '#core/text';
import { note, refuse } from '#locales/board-files';
import { checkSquares } from '#snakes/rules/board';
import { type BoardPlan, readOwnJson } from '../board-data.ts';
import { fullest, type Sheet } from '../sheet.ts';
import { Draft } from './draft.ts';
import { readLines } from './lines.ts';
import { listNote } from './notes.ts';
import { plainText } from './rows.ts';
import { findTable, isHeader, readTable } from './table.ts';

export interface ReadBoard extends BoardPlan {
  /** What was assumed or passed over, which the person who brought the file should hear. */
  readonly notes: readonly Note[];
}

/** `squares` is the size where the file gives none. */
export function readBoard(input: string | readonly Sheet[], squares?: number): ReadBoard {
  if (squares !== undefined) checkSquares(squares);
  if (typeof input !== 'string') return readSheets(input, squares);
  checkFileSize(input.length);
  const text = plainText(input);
  const own = readOwnJson(text);
  if (own) {
    const size = own.course.board.squares;
    const differs = squares !== undefined && squares !== size;
    return { ...own, notes: differs ? [note('ownSize', { own: size, given: squares })] : [] };
  }
  if (/^\s*<[?!a-z]/i.test(text)) throw refuse('xml');
  const draft = new Draft();
  const rows = findTable(text);
  if (rows) readTable(draft, rows);
  else readLines(draft, text);
  return draft.assemble(squares);
}

function readSheets(sheets: readonly Sheet[], squares?: number): ReadBoard {
  const sheet = sheets.find(({ rows }) => rows.some(isHeader)) ?? fullest(sheets);
  const draft = new Draft();
  if (sheet.rows.some(isHeader)) readTable(draft, sheet.rows);
  else {
    const lines = Array<string>(sheet.rows[sheet.rows.length - 1].line).fill('');
    for (const { cells, line } of sheet.rows)
      lines[line - 1] = cells.join('\t').replaceAll('\n', ' ');
    readLines(draft, lines.join('\n'));
  }
  const others = sheets.filter((other) => other !== sheet).map(({ name }) => name);
  const { course, notes } = draft.assemble(squares);
  return { course, notes: [...listNote('otherSheets', others), ...notes] };
}
