// Files of boards and of questions, in any of the forms that people write and spreadsheets save.
import { decodeText } from '#core/decode';
import { type QuestionOptions, type ReadQuestions, readQuestions } from './questions/read.ts';
import { type ReadBoard, readBoard } from './reading/board.ts';
import { isWorkbook, type Sheet } from './sheet.ts';
import { readWorkbook } from './workbook.ts';

export { formatBoard } from './board-data.ts';
export type { QuestionOptions, ReadBoard, ReadQuestions };

/**
 * Reads a board from JSON, a table, a workbook or typed lines. `squares` is the size where the file
 * gives none.
 *
 * @example
 * const { course, notes } = parseBoard('Ladders: 3 -> 11\nSnakes: 14 to 4', { squares: 25 });
 */
export function parseBoard(
  input: Uint8Array | string,
  { squares }: { readonly squares?: number } = {},
): ReadBoard {
  return readBoard(contentsOf(input), squares);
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
  return readQuestions(contentsOf(input), options);
}

function contentsOf(input: Uint8Array | string): string | Sheet[] {
  if (typeof input === 'string') return input;
  return input instanceof Uint8Array && isWorkbook(input)
    ? readWorkbook(input)
    : decodeText(input, { chinese: true });
}
