// Text measured as a terminal shows it: colours take no room, and Chinese takes two columns.
import stringWidth from 'string-width';

export type Alignment = 'left' | 'right' | 'center';

export function pad(text: string, width: number, alignment: Alignment = 'left'): string {
  const room = Math.max(0, width - stringWidth(text));
  const before = { left: 0, right: room, center: Math.floor(room / 2) }[alignment];
  return ' '.repeat(before) + text + ' '.repeat(room - before);
}

export function widthOf(lines: readonly string[]): number {
  return lines.reduce((widest, line) => Math.max(widest, stringWidth(line)), 0);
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
