// Text measured as a terminal shows it: colours take no room, and Chinese takes two columns.
import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';

/** Space in columns and lines. */
export interface Area {
  readonly width: number;
  readonly height: number;
}

export type Alignment = 'left' | 'right' | 'center';

/** ASCII, minus, arrows, box drawing, blocks and braille: what boards are made of, one column each. */
const NARROW = /^[ -~−←-↓─-▟⠀-⣿]*$/;

function columnsOf(text: string): number {
  const shown = stripVTControlCharacters(text);
  return NARROW.test(shown) ? shown.length : stringWidth(shown);
}

export function pad(text: string, width: number, alignment: Alignment = 'left'): string {
  const spare = Math.max(0, width - columnsOf(text));
  const before = { left: 0, right: spare, center: Math.floor(spare / 2) }[alignment];
  return ' '.repeat(before) + text + ' '.repeat(spare - before);
}

export function widthOf(lines: readonly string[]): number {
  return lines.reduce((widest, line) => Math.max(widest, columnsOf(line)), 0);
}

/** Rows as aligned columns. A column is left-aligned unless `alignments` says otherwise. */
export function table(
  rows: readonly (readonly string[])[],
  alignments: readonly Alignment[] = [],
): string[] {
  const widths = (rows.at(0) ?? []).map((_, column) => widthOf(rows.map((row) => row[column])));
  return rows.map((row) =>
    row
      .map((cell, column) => pad(cell, widths[column], alignments[column]))
      .join('  ')
      .trimEnd(),
  );
}

const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

/** A bar that fills `fraction` of `width` columns, to an eighth of one. */
export function bar(fraction: number, width: number): string {
  const eighths = Math.round(Math.min(1, Math.max(0, fraction)) * width * 8);
  return '█'.repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8];
}

/** A line may break after a space, or after a Chinese character and the punctuation on it. */
const UNBREAKABLE = /[^\s\p{sc=Han}]*\p{sc=Han}\p{P}*\s*|\S+\s*/gu;

/** For text without colours. */
export function wrap(text: string, width: number): string[] {
  if (text.includes('\n')) return text.split('\n').flatMap((line) => wrap(line, width));
  const lines = [''];
  for (const [word] of text.matchAll(UNBREAKABLE)) {
    for (const piece of columnsOf(word.trimEnd()) > width ? word : [word]) {
      if (columnsOf(lines.at(-1) + piece.trimEnd()) > width) lines.push(piece);
      else lines[lines.length - 1] += piece;
    }
  }
  return lines.map((line) => line.trimEnd());
}

/** Moves the lines to the middle as one block. */
export function centered(lines: readonly string[], width: number): string[] {
  const margin = ' '.repeat(Math.max(0, Math.floor((width - widthOf(lines)) / 2)));
  return lines.map((line) => margin + line);
}

export function sideBySide(left: readonly string[], right: readonly string[]): string[] {
  const width = widthOf(left);
  const length = Math.max(left.length, right.length);
  return Array.from({ length }, (_, row) =>
    `${pad(left[row] ?? '', width)}  ${right[row] ?? ''}`.trimEnd(),
  );
}

/** Joins as many of the leading items as fit on one line. */
export function fitting(items: readonly string[], width: number, separator = '  '): string {
  const lines = items.map((_, index) => items.slice(0, index + 1).join(separator));
  return lines.findLast((line) => columnsOf(line) <= width) ?? '';
}
