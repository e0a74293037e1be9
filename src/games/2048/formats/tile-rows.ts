// A board written as rows of tile values: typed, pasted from code or a spreadsheet, or drawn.

const INNERMOST_LIST = /[[({]([^[\](){}]*)[\])}]/g;
/** NumPy and PyTorch add the type of an array's numbers. */
const DTYPE = /dtype=[\w.]+/;
const SEPARATOR = /[,;|│]/;
/** The top, the bottom or an inner line of a drawn table. */
const RULE = /^(?=.*(?:---|===|─))[\s+|:=\-─-╿]+$/;

/** The cells of each row. A blank between separators is a cell, as in a spreadsheet. */
export function splitRows(text: string): string[][] {
  const lists = Array.from(text.matchAll(INNERMOST_LIST), ([, list]) => list);
  const isCode =
    lists.length > 0 && !/\d/.test(text.replace(INNERMOST_LIST, '').replace(DTYPE, ''));
  if (isCode) return lists.map((list) => splitCells(list.replace(/,\s*$/, '')));
  return splitLines(text)
    .filter((line) => /[^ ]/.test(line) && !RULE.test(line))
    .map(splitCells);
}

/** Bars and semicolons part the rows of a board on one line, but the cells of one on several. */
function splitLines(text: string): string[] {
  if (/[\r\n]/.test(text.trim()) || text.includes('\t')) return text.split(/[\r\n/]+/);
  return text.trim().split(/[/;|]/);
}

function splitCells(line: string): string[] {
  const unframed = line.replace(/^ *[|│]|[|│] *$/g, '');
  return unframed
    .split(SEPARATOR.test(unframed) ? SEPARATOR : '\t')
    .flatMap((field) => field.trim().split(/\s+/))
    .map((cell) => cell.replace(/^"(.*)"$/, '$1'));
}
