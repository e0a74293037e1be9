// Finds what separates the columns of a text, if it has any, and splits it into rows.

import { splitRows } from '../reading/cells.ts';
import { checkMatchCount, checkRowCount, filledCells, type Row } from '../reading/rows.ts';
import { cutAtChoices, splitLabel } from './choices.ts';
import { findNamedHeader } from './header.ts';
import { ALTERNATE_LINES, BRACKETS, DELIMITERS, DIVIDERS, NO_SEPARATOR } from './options.ts';
import { endsAsQuestion, isNamed, MOST, shareOf, truthOf } from './words.ts';

/** The separator is guessed from this many characters. */
const SAMPLE = 30_000;
/** The line under a header in Markdown. */
const DECORATION = /^\|?(?::?---[-:|]*|\|*)$/;

/** Not the slashes of an address, the sign of C#, or the power in 2 ** 3. */
const OWN_DIVIDER =
  /(?<![:/\\#@~%*|>])(?:[/\\#@~%*|>]{3,20}|[\\#@~%|>]{2}|\/\/|(?<=\S)[#@~](?=\S)| [#@~] )/g;

const MARKS = /\d ?(?:marks?|points?|pts|分)/;
const IN_BRACKETS = /[(（]([^()（）]{1,60})[)）]\.?$/;

export interface Line {
  readonly text: string;
  readonly line: number;
}

/** The lines that are not blank, trimmed at their ends. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  for (let [start, line] = [0, 1]; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const written = text.slice(start, end).trimEnd();
    if (written) checkRowCount(line, lines.push({ text: written, line }));
    start = end + 1;
  }
  return lines;
}

export function splitText(text: string, separator: string): Row[] {
  if (DELIMITERS.includes(separator)) return splitCells(text, separator);
  const lines = linesOf(text).map(({ text: written, line }) => ({ written: written.trim(), line }));
  if (separator !== ALTERNATE_LINES) {
    return lines.map(({ written, line }) => ({ cells: divide(written, separator), line }));
  }
  return lines.flatMap(({ written, line }, index) =>
    index % 2 === 0 ? { cells: [written, lines[index + 1]?.written ?? ''], line } : [],
  );
}

function splitCells(text: string, separator: string): Row[] {
  const rows = splitRows(text, separator);
  const isMisquoted = rows.some(
    ({ cells, badQuote }) => badQuote ?? cells.some((cell) => cell[0] === '"'),
  );
  const quoted = isMisquoted ? splitRows(mendQuotes(text, separator), separator) : rows;
  const kept = quoted.filter(({ cells }) => cells.length > 50 || !DECORATION.test(cells.join('|')));
  return separator === ',' ? mendCommas(text, kept) : mendStrays(kept);
}

/** In a long list, a few lines may have been typed with a comma in place of the separator. */
function mendStrays(rows: Row[]): Row[] {
  if (usualWidth(rows) !== 2 || shareOf(rows, ({ cells }) => cells.length === 1) > 0.1) return rows;
  return rows.map((row) => {
    const cells = row.cells.length === 1 ? row.cells[0].split(/,(?![\s\d])/, 3) : [];
    return cells.length === 2 ? { ...row, cells } : row;
  });
}

/**
 * People put spaces around a quoted cell, and a spreadsheet copies a cell that begins with a
 * quotation without quoting it. Both are rewritten as CSV has them.
 */
function mendQuotes(text: string, separator: string): string {
  checkMatchCount(text, /"/g);
  const [start, end] = [`(?<=^|[${separator}])`, `(?=[${separator}]|$)`];
  const cell = new RegExp(
    `${start} *("[^"]*(?:""[^"]*){0,999}") *${end}|${start}("[^${separator}\\n]*)`,
    'gm',
  );
  return text.replace(cell, (whole, quoted?: string, bare = '') => {
    if (quoted) return quoted;
    const isText = separator === '\t' || bare.split('"').length % 2 === 1;
    // In "A 12" disc", only the mark of inches was not doubled.
    const inner = isText ? bare : /^"(.+)"$/.exec(bare)?.[1];
    return inner === undefined ? whole : `"${inner.replaceAll('"', '""')}"`;
  });
}

/** In a row that is too long, a comma with a space after it is a sentence's, if that makes it fit. */
function mendCommas(text: string, rows: Row[]): Row[] {
  const width = rows[findNamedHeader(rows)]?.cells.length ?? usualWidth(rows);
  if (width < 2 || !rows.some(({ cells }) => cells.length > width)) return rows;
  const lines = new Map(linesOf(text).map((each) => [each.line, each.text]));
  return rows.map((row) => {
    const written = lines.get(row.line) ?? '';
    if (row.cells.length <= width || /(?:^|,) *"/.test(written)) return row;
    const cells = written.split(/,(?! )/).map((cell) => cell.trim());
    return cells.length === width ? { ...row, cells } : row;
  });
}

export function usualWidth(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return (
    [...counts].sort((first, second) => second[1] - first[1] || first[0] - second[0])[0]?.[0] ?? 0
  );
}

/** A line is cut once: where its question ends, or else at the first divider. */
function divide(line: string, divider: string): string[] {
  const ended = Math.max(line.lastIndexOf('?'), line.lastIndexOf('？'));
  if (divider === '?' && ended >= 0) {
    return [
      line.slice(0, ended + 1),
      line
        .slice(ended + 1)
        .trim()
        .replace(/^\((.*)\)$/, '$1'),
    ];
  }
  if (divider === BRACKETS) {
    const found = IN_BRACKETS.exec(line);
    return found ? [line.slice(0, found.index).trim(), found[1].trim()] : [line];
  }
  // A word processor lengthens some dashes. One between spaces divides, where a hyphen would not.
  const isDash = /^[-–—]$/.test(divider.trim()) && / [-–—] /.test(line);
  const [searched, mark] = isDash ? [line.replace(/ [–—] /g, ' - '), ' - '] : [line, divider];
  const afterEnd = searched.indexOf(mark, ended + 1);
  const at = afterEnd >= 0 ? afterEnd : searched.indexOf(mark);
  return at < 0 ? [line] : [line.slice(0, at).trim(), line.slice(at + mark.length).trim()];
}

export function guessSeparator(text: string): string {
  const cut = text.lastIndexOf('\n', SAMPLE);
  const opening = text.length > SAMPLE ? text.slice(0, cut > 0 ? cut : SAMPLE) : text;
  const splits = DELIMITERS.filter((mark) => opening.includes(mark))
    .map((mark) => ({ mark, rows: splitText(opening, mark) }))
    .filter(
      ({ mark, rows }) =>
        mark === '\t' || !rows.slice(0, 1).some(({ cells }) => cells.join().includes('\t')),
    );
  const lines = linesOf(opening).map((each) => each.text.trim());
  const isTyped = hasTypedParts(lines);
  const headed = splits.find(({ rows }) => {
    const header = findNamedHeader(rows);
    const under = rows.slice(header + 1, header + 30);
    const isFilled = shareOf(under, ({ cells }) => cells.length > 1) >= (isTyped ? MOST : 0);
    // A table far down a typed list is its key.
    if (header < 0 || (isTyped && header > 4)) return false;
    return rows[header].cells.filter(Boolean).length > 1 && isFilled;
  });
  if (headed) return headed.mark;
  // The line "Question" says that each line under it is whole.
  if (lines.slice(0, 3).some((line) => isNamed('question', line))) return NO_SEPARATOR;
  const tables = splits.filter(({ mark, rows }) => separatesCells(mark, rows, lines, isTyped));
  const widest = tables.find(({ rows }) => usualWidth(rows) > 3 && !opening.includes('\t'));
  const table = widest ?? tables.at(0);
  if (table) return table.mark;
  const dividers = isTyped ? [] : [...ownDividers(lines), ...DIVIDERS, BRACKETS];
  return dividers.find((mark) => dividesAnswers(mark, lines)) ?? NO_SEPARATOR;
}

/** Quizlet lets people make up a divider, such as ///// or @. It stands once in nearly every line. */
function ownDividers(lines: readonly string[]): string[] {
  const marksIn = (line: string): string[] => line.match(OWN_DIVIDER) ?? [];
  const marks = new Set(lines.slice(0, 3).flatMap((line) => marksIn(line).slice(0, 5)));
  return [...marks].filter(
    (mark) => shareOf(lines, (line) => line.split(mark, 3).length === 2) >= MOST,
  );
}

/** Whether choices or answers are written under or after their questions. */
function hasTypedParts(lines: readonly string[]): boolean {
  const labels = lines.map((line) => splitLabel(line.replace(/^[-*\s]+/, '')).label);
  const hasAnswer = (line: string): boolean =>
    isNamed(
      'answer',
      /([\p{L}\p{M}]+)\**\s?[:：]/u.exec(line.slice(line.search(/[?？]/) + 1))?.[1] ?? '',
    );
  return (
    lines.some((line) => /^(?:```|<variant)/.test(line)) ||
    labels.some(
      (label, at) => at > 0 && label === 'a' && (labels[at + 1] === 'b' || labels[at - 1] === 'q'),
    ) ||
    shareOf(lines, (line) => hasAnswer(line) || cutAtChoices(line).length > 2) > 0.1
  );
}

/** Whether a mark separates cells in these rows, or is only the punctuation of their sentences. */
function separatesCells(
  mark: string,
  rows: readonly Row[],
  lines: readonly string[],
  isTyped: boolean,
): boolean {
  const first = rows.findIndex(({ cells }) => cells.length > 1);
  const body = rows.slice(rows.length > 2 && first < 5 ? Math.max(0, first) : 0);
  // A word processor copies a tab after each number and letter of a list.
  const isListed = ({ cells }: Row): boolean =>
    /^[(（]?[\p{L}\d]{1,3}[.)）、]$|^[•·▪◦]?$/u.test(cells[0]) && cells.length === 2;
  const split = body.filter((row) => row.cells.length > 1 && !isListed(row));
  const share = split.length / (body.length || 1);
  if (mark === '\t') return share >= (isTyped ? MOST : 0.3);
  if (split.length === 0 || (isTyped && share < MOST)) return false;
  const answered = split.filter(({ cells }) => cells.slice(0, -1).some(endsAsQuestion));
  if (2 * answered.length >= body.length) return true;
  // The bars of |-3| and the comma of "Half of 3,5?" or "1,000 + 250" belong to their numbers.
  const isBars = (line: string): boolean => /(?:^|\s)\|\S(?:[^|]*\S)?\|(?![\p{L}\d|])/u.test(line);
  if (mark === '|' && shareOf(lines, isBars) > 0.5) return false;
  if (split.every(({ cells }) => /\d$/.test(cells[0]) && /^\d+(?:\?| ?[-+×x÷*=] )/.test(cells[1])))
    return false;
  if (share < MOST || shareOf(split, (row) => endsAsQuestion(filledCells(row).at(-1) ?? '')) > 0.5)
    return false;
  const width = usualWidth(split);
  const isEven = shareOf(split, ({ cells }) => cells.length === width) >= MOST;
  const isTight = (line: string): boolean => new RegExp(`[${mark}](?! )`).test(line);
  if (mark === '|' || (mark !== '，' && shareOf(lines, isTight) >= MOST))
    return isEven || width > 3;
  // After a comma and a space, only something as short as an answer is taken for one.
  const isShort = ({ cells }: Row): boolean =>
    mark === '，'
      ? /^[\da-z]+$/i.test(cells[width - 1] ?? '')
      : /^(?:\S+ ){0,2}\S*[^.!]$/.test(cells[width - 1] ?? '');
  return isEven && !isTyped && shareOf(split, isShort) >= MOST;
}

/** Whether nearly every line is a question, this divider and an answer. */
function dividesAnswers(divider: string, lines: readonly string[]): boolean {
  const all = lines.map((line) => divide(line, divider));
  const rows = all.slice(Number(all.length > 2 && !all[0][1]));
  const isAnswered = ([ask, answer]: readonly string[]): boolean => {
    if (!ask || !answer || /^[\s_.…]*$/.test(answer)) return false;
    // A question may be translated by another.
    if (endsAsQuestion(answer) && !(endsAsQuestion(ask) && divider === ' - ')) return false;
    if (divider === BRACKETS)
      return truthOf(answer) !== undefined || (/__|…|\.{3}/.test(ask) && !MARKS.test(answer));
    const bare = ask.replace(/^\d+[.)] /, '');
    // "Solve 2x + 5 = 17" and "12 - 5" are whole questions.
    if (divider === '=') {
      return /^[\d\s+\-−×x*÷/:.,()²³^√%]+$/.test(bare)
        ? !/x(?! ?\d)|(?<!\d ?)x/.test(bare) && /^[-\d\s.,/]+$/.test(answer)
        : !/[\d+*/^_]/.test(bare + answer);
    }
    if (divider === '?')
      return answer.split(' ').length <= 5 && !/[.!:]$/.test(answer) && !MARKS.test(answer);
    const isSum = /[\d)]$|\b[a-z]$/.test(ask) && /^[\d(]|^[a-z]\b(?! \p{L}{2})/u.test(answer);
    const isOperator = divider.trim().length === 1 || divider === '//';
    return !(isSum && isOperator) && !/^(?:q|question) ?\d*$/i.test(ask);
  };
  // "Translate: dog" and "Translate: cat" begin alike, as no two questions do.
  const isVaried =
    new Set(rows.map(([ask]) => ask.replace(/^\d+[.)] /, ''))).size > rows.length * MOST - 1 / 2;
  const isWeak = divider === ':' || divider === '：';
  return shareOf(rows, isAnswered) >= MOST && isVaried && (!isWeak || rows.length > 2);
}
