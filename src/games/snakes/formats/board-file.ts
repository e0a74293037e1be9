// Board files: written in one form, and read in any that people write.
import { decodeText } from '#core/decode';
import { checkFileSize } from '#core/text';
import { checkSquares } from '#snakes/rules/board';
import { type Course, checkCourse } from '#snakes/rules/house-rules';
import { toBoardData } from './board-data.ts';
import { assemble, type ReadBoard } from './reading/assembly.ts';
import { Draft } from './reading/draft.ts';
import { readLines } from './reading/lines.ts';
import { findDelimiter, readTable } from './reading/table.ts';

export type { ReadBoard };

export function formatBoard(course: Course): string {
  return `${JSON.stringify(toBoardData(checkCourse(course)), null, 2)}\n`;
}

/** `squares` is the size where the file gives none. */
export function parseBoard(
  input: Uint8Array | string,
  options: { readonly squares?: number } = {},
): ReadBoard {
  return parseBoardText(
    typeof input === 'string' ? input : decodeText(input, { chinese: true }),
    options,
  );
}

export function parseBoardText(
  decoded: string,
  { squares }: { readonly squares?: number } = {},
): ReadBoard {
  if (squares !== undefined) checkSquares(squares);
  checkFileSize(decoded.length);
  const text = unifyLineEnds(decoded.replace(/^\ufeff/, ''));
  const draft = new Draft();
  const delimiter = findDelimiter(text);
  if (delimiter) readTable(draft, text, delimiter);
  else readLines(draft, text);
  return assemble(draft, squares);
}

/** On millions of empty lines, `replace` takes four times as long as this. */
function unifyLineEnds(text: string): string {
  return text.split('\r\n').join('\n').split('\r').join('\n');
}
