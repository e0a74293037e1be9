// Makes any file of questions into one kind of table, with a role for each column. The table records
// every choice that was made on the way, so that a person can see each and make it differently.
import { type Note, within } from '#core/input-error';
import { note, refuse } from '#locales/board-files';
import { NEEDS_GUARD } from '../question-file.ts';
import { checkItemCount, filledCells, listNote, type Row } from '../reading/rows.ts';
import { type Guess, guessRoles } from './columns.ts';
import type { Entries } from './entries.ts';
import { isGift, readGift } from './gift.ts';
import { findNamedHeader, looksLikeHeader, statedStyles } from './header.ts';
import { plainFromHtml } from './html.ts';
import { readJson } from './json.ts';
import { isMoodleXml, readMoodleXml } from './moodle.ts';
import { type ColumnRole, type KeyStyle, type ListOptions, NO_SEPARATOR } from './options.ts';
import { guessSeparator, splitText } from './separators.ts';
import { readTypedList } from './typed-list.ts';
import { endsAsQuestion, MOST, shareOf } from './words.ts';

export interface QuestionTable extends Guess {
  readonly rows: readonly Row[];
  /** The index of the header, or -1. Absent if the format has no rows that could be one. */
  readonly header?: number;
  /** The index of the first row of questions. Titles and the header come before it. */
  readonly start: number;
  /** Absent unless the file is plain text. */
  readonly separator?: string;
  /** The styles of key that the format allows, if it says. */
  readonly stated?: readonly KeyStyle[];
  /** Its cells are final: no letter, number or mark in them is to be interpreted. */
  readonly isExact?: boolean;
  readonly title?: string;
  readonly notes: readonly Note[];
}

/** More than any list needs. Cells further right are not read. */
const MOST_COLUMNS = 200;
/** Comments, or the name of a variable, may come before it. */
const BEFORE_JSON =
  /^(?:\s*\/\/.*\n){0,20}\s*(?:(?:export|const|let|var)\b[\w $]{1,60}=)?(?=\s*(?:\{\s*["'/]|\[\s*["{[]))/;
/** Lines above a table that set it up, as Anki's and Excel's do, or that are comments. */
const PREAMBLE = /^(?:(?:#[a-z ]+:.*|sep=.|#(?: (?!of )[^\t,;\n]*)?|)\n)*/;
/** A question about HTML has tags too, but not in these places. */
const MARKUP =
  /\S<br ?\/?>\S|\S&nbsp;|<\/div><div>|\[sound:|^<img src=.*>$|^<p>.{8,}[?:？：]<\/p>$/;
const ANKI_SEPARATORS: Partial<Record<string, string>> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
};

export function tableOfText(text: string, options: ListOptions): QuestionTable {
  if (options.separator === undefined) {
    if (isMoodleXml(text))
      return { ...tableOfEntries(readMoodleXml(text), options), isExact: true };
    if (/^\s*<(?:[?!]|html|table)/.test(text)) throw refuse('xml');
    const beforeJson = BEFORE_JSON.exec(text)?.[0];
    if (beforeJson !== undefined)
      return tableOfJson(text.slice(beforeJson.length).trimEnd().replace(/;$/, ''), options);
    if (isGift(text)) return { ...tableOfEntries(readGift(text), options), isExact: true };
  }
  const [preamble] = PREAMBLE.exec(text.slice(0, 5000)) ?? [''];
  const body = preamble.replace(/[^\n]/g, '') + withoutEmptyCells(text.slice(preamble.length));
  const named = /^(?:#separator:|sep=)(.+)/m.exec(preamble)?.[1];
  const separator =
    options.separator ??
    ANKI_SEPARATORS[named?.toLowerCase() ?? ''] ??
    named ??
    guessSeparator(body);
  if (separator === NO_SEPARATOR)
    return { ...tableOfEntries(readTypedList(text), options), separator };
  const isAnki = /^#(?:separator|html|\w+ column):/m.test(preamble);
  const table = tableOfCells(
    splitText(body, separator).map(withoutGuards),
    isAnki ? { header: false, ...options } : options,
    /^#html:true/m.test(preamble),
  );
  return {
    ...table,
    ...(isAnki &&
      !options.columns && { roles: ankiRoles(preamble, table.roles.length), certainty: 'sure' }),
    title: /^# (.+)/m.exec(preamble)?.[1] ?? table.title,
    separator,
  };
}

/** The cells of a text or of a workbook's sheet. */
export function tableOfCells(
  cells: readonly Row[],
  options: ListOptions,
  isHtml = false,
): QuestionTable {
  const { rows, notes } = withoutMarkup(cells, isHtml);
  const table = tableOfRows(rows, options);
  return { ...table, notes: [...table.notes, ...notes] };
}

/** A spreadsheet that splits at semicolons pads each line of a comma-separated file with them. */
function withoutEmptyCells(text: string): string {
  const opening = text.slice(0, 5000).split('\n').slice(0, -1);
  const isPadded = shareOf(opening, (line) => /^[^;]*,[^;]*;+$/.test(line)) >= MOST;
  return isPadded && opening.some((line) => line.endsWith(';;'))
    ? text.replace(/(?<!;);+$/gm, '')
    : text;
}

/** Takes off the apostrophes that keep a spreadsheet from running a cell as a formula. */
function withoutGuards(row: Row): Row {
  const cells = row.cells.map((cell) =>
    cell[0] === "'" && NEEDS_GUARD.test(cell) ? cell.slice(1) : cell,
  );
  return { ...row, cells };
}

/** The first two fields are the front and the back. The preamble numbers the columns that aren't fields. */
function ankiRoles(preamble: string, width: number): ColumnRole[] {
  const others = Array.from(
    preamble.matchAll(/^#\w+ column:(\d+)/gm),
    ([, number]) => Number(number) - 1,
  );
  const fields: ColumnRole[] = ['question', 'answer'];
  return Array.from({ length: width }, (_, column) =>
    others.includes(column) ? 'skip' : (fields.shift() ?? 'skip'),
  );
}

/** Anki and many quiz programs write HTML, and most don't say so. */
function withoutMarkup(
  rows: readonly Row[],
  isHtml: boolean,
): Pick<QuestionTable, 'rows' | 'notes'> {
  const hasMarkup = ({ cells }: Row): boolean => cells.some((cell) => MARKUP.test(cell));
  if (!isHtml && shareOf(rows.slice(0, 200), hasMarkup) < 0.1) return { rows, notes: [] };
  const [lost, needed]: number[][] = [[], []];
  const plain = rows.flatMap(({ cells, ...row }) => {
    const read = cells.map((cell) => within({ line: row.line }, () => plainFromHtml(cell)));
    const isPicture =
      read.some(({ text, hasMedia }) => hasMedia && !text) &&
      read.filter(({ text }) => text).length < 2;
    if (read.some(({ hasMedia }) => hasMedia)) (isPicture ? needed : lost).push(row.line);
    return isPicture ? [] : { ...row, cells: read.map(({ text }) => text) };
  });
  return {
    rows: plain,
    notes: [...listNote('needsMedia', needed), ...listNote('lostMedia', lost)],
  };
}

function tableOfJson(text: string, options: ListOptions): QuestionTable {
  const json = readJson(text);
  if (!json) throw refuse('bad-json');
  const table = tableOfRows(json.rows, { ...options, header: json.hasHeader ? 0 : options.header });
  return { ...table, title: json.title ?? table.title };
}

/** The format says what each part is, so the table is made to show that. */
function tableOfEntries(
  { title, entries, notes, isGuess }: Entries,
  { columns }: ListOptions,
): QuestionTable {
  const most = (part: 'right' | 'choices'): number =>
    Math.max(0, ...entries.map((each) => each[part].length));
  const [keys, choices] = [Math.max(1, most('right')), Math.min(MOST_COLUMNS, most('choices'))];
  const padded = (texts: readonly string[], length: number): string[] =>
    Array.from({ length }, (_, index) => texts[index] ?? '');
  const hasExplanations = entries.some(({ explain }) => explain);
  const roles: ColumnRole[] = [
    'question',
    'answer',
    ...Array<ColumnRole>(keys - 1).fill('accept'),
    ...Array<ColumnRole>(choices).fill('choice'),
    ...(hasExplanations ? (['explanation'] as const) : []),
  ];
  const rows = entries.map((entry) => ({
    line: entry.line,
    cells: [
      entry.ask,
      ...padded(entry.right, keys),
      ...padded(entry.choices, choices),
      ...(hasExplanations ? [entry.explain ?? ''] : []),
    ],
  }));
  const certainty = isGuess && !columns ? 'likely' : 'sure';
  return { rows, start: 0, roles: withChosen(roles, columns), certainty, title, notes };
}

function tableOfRows(all: readonly Row[], options: ListOptions): QuestionTable {
  const rows = all.map((row) =>
    row.cells.length > MOST_COLUMNS ? { ...row, cells: row.cells.slice(0, MOST_COLUMNS) } : row,
  );
  const titles = countTitles(rows);
  const named =
    options.header === undefined ? findNamedHeader(rows) : chosenHeader(rows, options.header);
  const isGuessed =
    options.header === undefined && named < 0 && looksLikeHeader(rows.slice(titles));
  const header = isGuessed ? titles : named;
  const start = header >= 0 ? header + 1 : titles;
  const names = rows[header]?.cells ?? [];
  const width = rows.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1),
    0,
  );
  checkItemCount(rows.at(-1)?.line ?? 1, width * rows.length);
  const guess = guessRoles(names, dataRows({ rows, header, start }), width);
  const roles = withChosen(guess.roles, options.columns);
  const [title] = start > Number(header >= 0) ? filledCells(rows[0]) : [];
  return {
    rows,
    header,
    isExact: !options.columns && isOwnExport(rows),
    start,
    roles,
    certainty: options.columns ? 'sure' : guess.certainty,
    stated: statedStyles(names, roles),
    // A template's own name is no title for a quiz.
    title: /template$/i.test(title ?? '') ? undefined : title,
    notes: isGuessed ? [note('guessedHeader', { line: rows[header].line })] : [],
  };
}

/** Our own CSV, unless someone has since typed a letter for a key. */
function isOwnExport([header, ...rows]: readonly Row[]): boolean {
  const names = header?.cells ?? [];
  const isChoice = (column: number): boolean => names[column]?.startsWith('Choice');
  const hasItsKeys = ({ cells }: Row): boolean => {
    const choices = cells.filter((cell, column) => cell && isChoice(column));
    const keys = cells.filter((cell, column) => cell && names[column]?.startsWith('A'));
    return choices.length === 0 || keys.every((key) => choices.includes(key));
  };
  const isOurs = /^Question,Answer(?:,Choice [A-Z]|,Also accepted \d+|,Explanation)+$/.test(
    names.join(),
  );
  return isOurs && rows.every(hasItsKeys);
}

function withChosen(
  guessed: readonly ColumnRole[],
  chosen?: readonly ColumnRole[],
): readonly ColumnRole[] {
  return chosen ? guessed.map((_, column) => chosen[column] ?? 'skip') : guessed;
}

function chosenHeader(rows: readonly Row[], header: boolean | number): number {
  const full = rows.findIndex((row) => filledCells(row).length > 1);
  if (typeof header === 'boolean') return header ? Math.max(0, full) : -1;
  const index = rows.findIndex(({ line }) => line === header);
  if (index < 0) throw refuse('no-such-row', { line: header });
  return index;
}

/**
 * The rows of one cell at the top are titles if a blank line follows them. So is a single one that
 * asks nothing, unless other questions too are without an answer.
 */
function countTitles(rows: readonly Row[]): number {
  const isAlone = (row: Row): boolean => filledCells(row).length === 1;
  const full = rows.findIndex((row) => !isAlone(row));
  if (full <= 0) return 0;
  const hasGap =
    rows[full].line > rows[full - 1].line + 1 && !(rows[full + 1]?.line > rows[full].line + 1);
  const isTitle =
    full === 1 && !endsAsQuestion(filledCells(rows[0])[0]) && !rows.slice(1).some(isAlone);
  return hasGap || isTitle ? full : 0;
}

/** The rows of questions, without the repeats of the header that a long table may have. */
export function dataRows({
  rows,
  header = -1,
  start,
}: Pick<QuestionTable, 'rows' | 'header' | 'start'>): Row[] {
  const names = rows[header]?.cells.join();
  return rows.slice(start).filter(({ cells }) => names === undefined || cells.join() !== names);
}
