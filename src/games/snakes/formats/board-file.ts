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

/** A Western file read as Chinese has stray characters, but not those of a Chinese board. */
const CHINESE_BOARD = /[蛇梯棋起终从到格→，：]/;

export function formatBoard(course: Course): string {
  return `${JSON.stringify(toBoardData(checkCourse(course)), null, 2)}\n`;
}

/** `squares` is the size where the file gives none. */
export function parseBoard(
  input: Uint8Array | string,
  { squares }: { readonly squares?: number } = {},
): ReadBoard {
  if (squares !== undefined) checkSquares(squares);
  checkFileSize(input.length);
  const decoded = typeof input === 'string' ? input : decode(input);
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

function decode(bytes: Uint8Array): string {
  const chinese = decodeText(bytes, 'gb18030');
  return CHINESE_BOARD.test(chinese) ? chinese : decodeText(bytes);
}
