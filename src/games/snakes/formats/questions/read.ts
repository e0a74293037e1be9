// Questions as teachers keep them: a typed list, columns in a sheet, or a board that has some.
import * as v from 'valibot';
import type { Note } from '#core/input-error';
import { within } from '#core/input-error';
import { LIMITS } from '#core/limits';
import { checkFileSize, checkLength, quote } from '#core/text';
import { refuse } from '#locales/board-files';
import {
  checkQuestion,
  createBoard,
  LONGEST_QUESTION,
  type Question,
  questionsOf,
} from '#snakes/rules/board';
import { type Course, createCourse } from '#snakes/rules/house-rules';
import { readBoard } from '../reading/board.ts';
import { listNote } from '../reading/notes.ts';
import { at, plainText, rowsOf } from '../reading/rows.ts';
import { findTable, isHeader } from '../reading/table.ts';
import { fullest, type Row, type Sheet } from '../sheet.ts';
import { endsInQuery, filledOf, findHeader, readColumns } from './columns.ts';
import { readList } from './list.ts';

export interface ReadQuestions {
  /** The line above the list, or nothing. */
  readonly title: string;
  /** In the order of the list, or along the track where the file gives squares. */
  readonly questions: readonly Question[];
  /** The board with the questions on it, where the file gives their squares. */
  readonly course?: Course;
  /** A workbook's sheets, and the one that was read. */
  readonly sheets?: readonly string[];
  readonly sheet?: string;
  /** What was assumed or passed over, which the person who brought the file should hear. */
  readonly notes: readonly Note[];
}

export interface QuestionOptions {
  /** Without it, the first sheet of a workbook that has a header is read, or else the fullest. */
  readonly sheet?: string;
  /** The size of the board, where the file gives squares but no size. */
  readonly squares?: number;
}

const DELIMITERS = ['\t', ';', ',', '|', '，'];
const FORMULA = /^(?:#[A-Z/0]{3,9}[!?]|#N\/A|=[A-Z]+[\d(].*)$/;
/** A header or a delimiter is looked for in this much of the text. */
const OPENING = 50_000;

export function readQuestions(
  input: string | readonly Sheet[],
  { sheet: name, squares }: QuestionOptions = {},
): ReadQuestions {
  if (typeof input === 'string') return readText(input, squares);
  const sheets = input.map((each) => each.name);
  const usual =
    input.find(({ rows }) => findHeader(rows) >= 0 || givesSquares(rows)) ?? fullest(input);
  const sheet = name === undefined ? usual : input.find((each) => each.name === name);
  if (!sheet)
    throw refuse('no-such-sheet', { name: quote(name), sheets: sheets.map(quote).join(', ') });
  const read = givesSquares(sheet.rows)
    ? readPlaced([sheet], squares)
    : readRows(sheet.rows, false);
  const others = listNote(
    'otherSheets',
    sheets.filter((other) => other !== sheet.name),
  );
  return {
    ...read,
    sheets,
    sheet: sheet.name,
    notes: [...others, ...read.notes, ...listNote('dates', sheet.dated)],
  };
}

function readText(input: string, squares: number | undefined): ReadQuestions {
  checkFileSize(input.length);
  // A chat program fences what it writes.
  const text = plainText(input).replace(/^```\w*$/gm, '');
  const listed = jsonRows(text);
  if (listed && !givesSquares(listed)) return readRows(listed, false);
  const isData = /^\s*(?:\{\s*["'/]|\[\s*["{[]|<(?:[?!]|html|table))/.test(text);
  if (isData || givesSquares(findTable(text) ?? [])) return readPlaced(text, squares);
  const opening = text.slice(0, OPENING);
  const isHeaded = (delimiter: string, width: number): boolean => {
    const rows = cellsOf(opening, delimiter);
    return rows[findHeader(rows)]?.cells.length >= width;
  };
  // Split at tabs, which few sentences have, each line of a list stays whole.
  const delimiter =
    DELIMITERS.find((mark) => isHeaded(mark, 2)) ??
    (opening.includes('\t') || isHeaded('\t', 1)
      ? '\t'
      : DELIMITERS.find((mark) => partsColumns(opening, mark)));
  return readRows(cellsOf(text, delimiter ?? '\t'), true);
}

/** A JSON list of texts, or of flat records, as the rows of a table. */
function jsonRows(text: string): Row[] | undefined {
  const cell = v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.toString());
  const list = v.union([v.array(v.string()), v.array(v.record(v.string(), cell))]);
  const read = v.safeParse(v.pipe(v.string(), v.maxLength(2 ** 20), v.parseJson(), list), text);
  if (!read.success) return undefined;
  const keys = [
    ...new Set(read.output.flatMap((item) => (typeof item === 'string' ? [] : Object.keys(item)))),
  ].slice(0, 100);
  const rows = read.output.map((item) =>
    typeof item === 'string' ? [item] : keys.map((key) => item[key] ?? ''),
  );
  return [keys, ...rows]
    .map((cells, line) => ({ cells, line }))
    .filter((row) => filledOf(row).length > 0);
}

function cellsOf(text: string, delimiter: string): Row[] {
  const rows = rowsOf(text, delimiter);
  // Typed text, and what a spreadsheet copies, may begin a cell with a quotation of its own.
  if (delimiter === '\t' && rows.some(({ quotes }) => quotes)) return rowsOf(text, delimiter, '\0');
  const isRule = (line: string): boolean => /^(?:sep=|\|?:?---[-:|]*$)/.test(line);
  return rows.filter(({ cells }) => !isRule(cells.join('|')));
}

/** Whether a mark parts the cells of a table with no header, or is the punctuation of sentences. */
function partsColumns(text: string, mark: string): boolean {
  const rows = cellsOf(text, mark);
  const body = rows.slice(Number(rows.length > 2 && rows[0].cells.length === 1));
  const parted = body.filter(({ cells }) => cells.length > 1);
  if (parted.length === 0) return false;
  const answered = parted.filter(({ cells }) => cells.slice(0, -1).some(endsInQuery));
  if (2 * answered.length >= body.length) return true;
  const isEven = body.every(({ cells }) => cells.length === parted[0].cells.length);
  const isProse =
    mark === '，' || (mark !== '|' && text.replace(/"[^"]*"/g, '').includes(`${mark} `));
  // The comma of "Half of 3,5?" or "1,000 + 250" is inside a number.
  const cutsNumber = parted.every(
    ({ cells }) => /\d$/.test(cells[0]) && /^\d+(?:\?| ?[-+×x÷*=] )/.test(cells[1]),
  );
  return isEven && !isProse && !cutsNumber;
}

/** A question may have "from" and "to" in it too, but it comes below its list's own header. */
function givesSquares(rows: readonly Row[]): boolean {
  const [header, listed] = [rows.findIndex(isHeader), findHeader(rows)];
  if (header < 0 || (listed >= 0 && listed < header) || rows[header].cells.some(endsInQuery))
    return false;
  return rows
    .slice(header + 1)
    .some(({ cells }) => cells.some((cell) => /^\d+(?:[.,]0+)?$/.test(cell)));
}

/** Where a board has no questions, its labels are taken for them. */
function readPlaced(input: string | readonly Sheet[], squares: number | undefined): ReadQuestions {
  const { course, notes, spareQuestions = [] } = readBoard(input, squares);
  const [labels, placed] = [new Map(course.board.labels), new Map(questionsOf(course.board))];
  for (const [square, ask] of placed.size === 0 ? course.board.labels : []) {
    if (square < course.board.squares && labels.delete(square)) placed.set(square, { ask });
  }
  const questions = [...placed.values(), ...spareQuestions];
  if (questions.length === 0) throw refuse('no-questions');
  const board = createBoard({ ...course.board, labels, questions: placed });
  return { title: board.title, questions, course: createCourse(board, course.rules), notes };
}

/** The length is checked first: replacing millions of spaces would fill the memory. */
function oneLine(text = ''): string {
  return checkLength(text, LONGEST_QUESTION).replace(/\s+/g, ' ');
}

function readRows(rows: readonly Row[], isText: boolean): ReadQuestions {
  const unpaired = rows.find(({ quotes }) => quotes);
  if (unpaired) throw at(unpaired.line, refuse('unclosed-quote'));
  if (rows.length === 0) throw refuse('no-questions');
  const isList = rows.every((row) => filledOf(row).length === 1);
  const { items, others, notes } = isList ? readList(rows) : readColumns(rows, isText);
  if (items.length === 0) throw refuse('no-questions');
  if (items.length > LIMITS.questions) throw refuse('too-many-listed', { most: LIMITS.questions });
  const hasTitle =
    others.length > 0 && others[0].line < items[0].line && filledOf(others[0]).length === 1;
  const unsolved = items.filter(
    ({ ask, answer = '' }) => FORMULA.test(ask) || FORMULA.test(answer),
  );
  return {
    title: hasTitle ? oneLine(filledOf(others[0])[0].slice(0, LIMITS.titleLength)) : '',
    questions: items.map(({ ask, answer, line }) =>
      within({ line }, () => checkQuestion({ ask: oneLine(ask), answer: oneLine(answer) })),
    ),
    notes: [
      ...notes,
      ...listNote(
        'noQuestion',
        others.slice(Number(hasTitle)).map(({ line }) => line),
      ),
      ...listNote(
        'formulas',
        unsolved.map(({ line }) => line),
      ),
    ],
  };
}
