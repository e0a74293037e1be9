// Files of boards and of questions, in any of the forms that people write and spreadsheets save.
// Bytes become text or a workbook's sheets here, and the readers in reading/ take it from there.
import { decodeDocument } from '#core/decode';
import { checkEncoding } from '#core/encodings';
import type { Note } from '#core/input-error';
import { type ReadBoard, readBoard } from './reading/board.ts';
import { type ListOptions, type ReadQuestions, readQuestions } from './reading/questions.ts';
import { type Contents, isWorkbook } from './reading/rows.ts';
import { readWorkbook } from './reading/workbook.ts';

export type { ReadBoard, ReadQuestions };

interface FileOptions {
  /** A label that TextDecoder takes, such as `gbk`. Without it, the encoding of bytes is detected. */
  readonly encoding?: string;
}

export interface QuestionOptions extends FileOptions, ListOptions {}

/**
 * Reads a board from JSON, a table, a workbook or typed lines. `squares` is the size to use if the
 * file gives none.
 *
 * @example
 * const { course, notes } = parseBoard('Ladders: 3 -> 11\nSnakes: 14 to 4', { squares: 25 });
 */
export function parseBoard(
  input: Uint8Array | string,
  { squares, encoding }: FileOptions & { readonly squares?: number } = {},
): ReadBoard {
  const { contents, notes } = openFile(input, encoding);
  const read = readBoard(contents, squares);
  return { ...read, notes: [...notes, ...read.notes] };
}

/**
 * Reads questions from a typed list, a table or a workbook.
 *
 * @example
 * const { questions, notes } = parseQuestions('Question,Answer\n7 × 8?,56');
 */
export function parseQuestions(
  input: Uint8Array | string,
  options: QuestionOptions = {},
): ReadQuestions {
  const { contents, notes } = openFile(input, options.encoding);
  const read = readQuestions(contents, options);
  return { ...read, notes: [...notes, ...read.notes] };
}

/** The notes name the encoding, if it had to be guessed. */
export function openFile(
  input: Uint8Array | string,
  encoding?: string,
): { contents: Contents; notes: readonly Note[] } {
  // A string or a workbook has no use for an encoding, but a mistake in it should still be told.
  if (encoding !== undefined) checkEncoding(encoding);
  if (typeof input === 'string') return { contents: input, notes: [] };
  if (input instanceof Uint8Array && isWorkbook(input)) {
    return { contents: readWorkbook(input), notes: [] };
  }
  const { text, notes } = decodeDocument(input, encoding);
  return { contents: text, notes };
}
