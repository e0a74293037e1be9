// Files of boards and of questions, in any of the forms that people write and spreadsheets save.
// Bytes become text or a workbook's sheets here, and the readers in reading/ take it from there.
import { decodeDocument } from '#core/decode';
import { checkEncoding } from '#core/encodings';
import type { Note } from '#core/input-error';
import type { ListOptions } from './questions/options.ts';
import { type ReadQuestions, readQuestions } from './questions/read.ts';
import { type ReadBoard, readBoard } from './reading/board.ts';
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
  return readFile(input, encoding, (contents) => readBoard(contents, squares));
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
  return readFile(input, options.encoding, (contents) => readQuestions(contents, options));
}

function readFile<Read extends { readonly notes: readonly Note[] }>(
  input: Uint8Array | string,
  encoding: string | undefined,
  read: (contents: Contents) => Read,
): Read {
  // A string or a workbook has no use for an encoding, but a mistake in it should still be told.
  if (encoding !== undefined) checkEncoding(encoding);
  if (typeof input === 'string') return read(input);
  if (input instanceof Uint8Array && isWorkbook(input)) return read(readWorkbook(input));
  const { text, notes } = decodeDocument(input, encoding);
  const result = read(text);
  return { ...result, notes: [...notes, ...result.notes] };
}
