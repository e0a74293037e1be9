// Reads questions from a file's contents: a typed list, the columns of a table, or a board that has
// some.
import * as v from 'valibot';
import { checkLength, LIMITS, quote } from '#core/input';
import { type Note, within } from '#core/input-error';
import { note, refuse } from '#locales/board-files';
import { createBoard, questionsOf } from '#snakes/rules/board';
import { type Course, createCourse } from '#snakes/rules/house-rules';
import { checkQuestion, LONGEST_QUESTION, type Question } from '#snakes/rules/question';
import { readBoard } from './board.ts';
import { BOARD_LAYOUT, guessSeparator, QUESTION_LAYOUT, type QuestionColumn } from './layouts.ts';
import {
  atLine,
  type Contents,
  checkItemCount,
  filledCells,
  listNote,
  plainText,
  type Row,
  type Sheet,
} from './rows.ts';
import { chooseSheet, dataRows, findTable, splitTable, type Table, toTable } from './table.ts';
import { endsAsQuestion, namesColumn } from './vocabulary.ts';

export interface ReadQuestions {
  /** The line above the list, or nothing. */
  readonly title: string;
  /** In the order of the list, or in the order of their squares if the file gives those. */
  readonly questions: readonly Question[];
  /** The board with the questions on it, if the file gives their squares. */
  readonly course?: Course;
  /** A workbook's sheets, and the one that was read. */
  readonly sheets?: readonly string[];
  readonly sheet?: string;
  /** What was assumed or skipped. Show these to the person who brought the file. */
  readonly notes: readonly Note[];
}

export interface ListOptions {
  /** Without it, the first sheet of a workbook that has a header is read, or else the fullest. */
  readonly sheet?: string;
  /** The size of the board, if the file gives squares but no size. */
  readonly squares?: number;
}

/** A question as it was found, before it is checked. */
interface Item {
  ask: string;
  answer?: string;
  readonly line: number;
}

interface Found {
  readonly items: readonly Item[];
  /** The rows that hold no question. */
  readonly others: readonly Row[];
  readonly notes: readonly Note[];
}

const FORMULA = /^(?:#[A-Z/0]{3,9}[!?]|#N\/A|=[A-Z]+[\d(].*)$/;
/** JSON or XML, which is left to the board reader to read or refuse. */
const DATA = /^\s*(?:\{\s*["'/]|\[\s*["{[]|<(?:[?!]|html|table))/;
const MOST_JSON = { length: 2 ** 20, keys: 100 };

/** "1.", "(1)", "Q1:" or a bullet, but not the 3. of 3.5, nor the minus of "- 3 + 5". */
const NUMBERED =
  /^(?:(?:q|question|问题) ?\d{0,4} ?[.):：、]|第 ?\d{1,4} ?[题題][.:：、]?|[(（]?\d{1,4}(?:[)）、．]|\.(?!\d))|[•·▪◦‣]|[-*](?= \p{L}))\s*/iu;
const ANSWERED = /^(?:a|ans|answer|答案?) ?\d{0,4} ?[:：]\s*/i;
const CHOICE = /^[(（]?[a-e][.)）、．]/i;

export function readQuestions(contents: Contents, options: ListOptions = {}): ReadQuestions {
  if (typeof contents !== 'string') return readSheets(contents, options);
  // A chat program puts what it writes between code fences.
  const text = plainText(contents).replace(/^```\w*$/gm, '');
  const listed = jsonRows(text);
  if (listed && !givesSquares(listed)) return readTable(toTable(listed, QUESTION_LAYOUT));
  if (DATA.test(text) || givesSquares(findTable(text, BOARD_LAYOUT)?.rows ?? [])) {
    return readFromBoard(text, options.squares);
  }
  return readTable(
    findTable(text, QUESTION_LAYOUT) ?? splitTable(text, guessSeparator(text), QUESTION_LAYOUT),
  );
}

function readSheets(sheets: readonly Sheet[], options: ListOptions): ReadQuestions {
  const hasHeader = (rows: readonly Row[]): boolean =>
    QUESTION_LAYOUT.findHeader(rows) >= 0 || givesSquares(rows);
  const { sheet, notes } = chooseSheet(sheets, hasHeader, options.sheet);
  const read = givesSquares(sheet.rows)
    ? readFromBoard([sheet], options.squares)
    : readTable(toTable(sheet.rows, QUESTION_LAYOUT));
  return {
    ...read,
    sheets: sheets.map(({ name }) => name),
    sheet: sheet.name,
    notes: [...new Set([...notes, ...read.notes, ...sheet.notes])],
  };
}

/** A JSON list of texts, or of flat records, as the rows of a table. */
function jsonRows(text: string): Row[] | undefined {
  const cell = v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.toString());
  const list = v.union([v.array(v.string()), v.array(v.record(v.string(), cell))]);
  const json = v.pipe(v.string(), v.maxLength(MOST_JSON.length), v.parseJson(), list);
  const read = v.safeParse(json, text, { abortEarly: true });
  if (!read.success) return undefined;
  const keys = [
    ...new Set(read.output.flatMap((item) => (typeof item === 'string' ? [] : Object.keys(item)))),
  ].slice(0, MOST_JSON.keys);
  checkItemCount(1, keys.length * read.output.length);
  const rows = read.output.map((item) =>
    typeof item === 'string' ? [item] : keys.map((key) => item[key] ?? ''),
  );
  return [keys, ...rows]
    .map((cells, line) => ({ cells, line }))
    .filter((row) => filledCells(row).length > 0);
}

/**
 * Whether the rows are a board's, with numbers of squares under its header. A question with "from"
 * and "to" in it can look like such a header, but it ends as a question or follows a list's header.
 */
function givesSquares(rows: readonly Row[]): boolean {
  const [header, listHeader] = [BOARD_LAYOUT.findHeader(rows), QUESTION_LAYOUT.findHeader(rows)];
  if (header < 0 || (listHeader >= 0 && listHeader < header)) return false;
  const hasSquare = ({ cells }: Row): boolean =>
    cells.some((cell) => /^\d+(?:[.,]0+)?$/.test(cell));
  return !rows[header].cells.some(endsAsQuestion) && rows.slice(header + 1).some(hasSquare);
}

/** If the board has no questions, its labels are taken as questions. */
function readFromBoard(contents: Contents, squares: number | undefined): ReadQuestions {
  const { course, notes } = readBoard(contents, squares);
  const [labels, placed] = [new Map(course.board.labels), new Map(questionsOf(course.board))];
  for (const [square, ask] of placed.size === 0 ? course.board.labels : []) {
    if (square < course.board.squares && labels.delete(square)) placed.set(square, { ask });
  }
  const questions = [...placed.values(), ...(course.board.spareQuestions ?? [])];
  if (questions.length === 0) throw refuse('no-questions');
  const board = createBoard({ ...course.board, labels, questions: placed });
  return { title: board.title, questions, course: createCourse(board, course.rules), notes };
}

function readTable(table: Table<QuestionColumn>): ReadQuestions {
  const { rows } = table;
  const misquoted = rows.find(({ badQuote }) => badQuote);
  if (misquoted) throw atLine(misquoted.line, refuse('unclosed-quote'));
  if (rows.length === 0) throw refuse('no-questions');
  const isList = rows.every((row) => filledCells(row).length === 1);
  const { items, others, notes } = isList ? readList(table) : readColumns(table);
  if (items.length === 0) throw refuse('no-questions');
  if (items.length > LIMITS.questions) throw refuse('too-many-listed', { most: LIMITS.questions });
  const hasTitle =
    others.length > 0 && others[0].line < items[0].line && filledCells(others[0]).length === 1;
  const skipped = others.slice(Number(hasTitle)).map(({ line }) => line);
  const formulas = items
    .filter(({ ask, answer = '' }) => FORMULA.test(ask) || FORMULA.test(answer))
    .map(({ line }) => line);
  return {
    title: hasTitle ? oneLine(filledCells(others[0])[0].slice(0, LIMITS.titleLength)) : '',
    questions: items.map(({ ask, answer, line }) =>
      within({ line }, () => checkQuestion({ ask: oneLine(ask), answer: oneLine(answer) })),
    ),
    notes: [...notes, ...listNote('noQuestion', skipped), ...listNote('formulas', formulas)],
  };
}

/** The length is checked first: replacing millions of spaces would fill the memory. */
function oneLine(text = ''): string {
  return checkLength(text, LONGEST_QUESTION).replace(/\s+/g, ' ');
}

/** Takes the questions and answers from the columns that have those roles. */
function readColumns(table: Table<QuestionColumn>): Found {
  const { columns } = table;
  const header: Row | undefined = table.rows[table.header];
  const rows = dataRows(table);
  // In CSV, an unquoted comma may have split a question in two.
  const tooLong =
    header && rows.find(({ cells }) => cells.slice(header.cells.length).some(Boolean));
  if (table.separator && tooLong) {
    throw atLine(tooLong.line, refuse('extra-cells', { text: quote(tooLong.cells.join()) }));
  }
  const pairs = pairColumns(columns);
  const others = new Set(table.rows.slice(0, table.start).filter((row) => row !== header));
  const items = pairs.flatMap(([asks, answers]) =>
    rows.flatMap((row): Item[] => {
      const [ask, answer] = [row.cells[asks], row.cells[answers]];
      if (!ask && (answer || pairs.length === 1)) others.add(row);
      return ask ? [{ ask, answer, line: row.line }] : [];
    }),
  );
  const used = new Set(pairs.flat());
  const unused = columns
    .filter(({ role }, column) => !used.has(column) && role !== 'numbering' && role !== 'empty')
    .map(({ name }) => name);
  const example = columns.some(({ isGuess }) => isGuess) && items.find(({ answer }) => answer);
  const guess = example
    ? [note('guessedColumns', { ask: quote(example.ask), answer: quote(example.answer) })]
    : [];
  return { items, others: [...others], notes: [...guess, ...listNote('unusedColumns', unused)] };
}

/**
 * Each column of questions with its column of answers, or with -1. If several lists stand side by
 * side, each has its answers to its right.
 */
function pairColumns(columns: readonly QuestionColumn[]): [asks: number, answers: number][] {
  const asks = columns.flatMap(({ role }, column) => (role === 'question' ? column : []));
  return asks.map((ask, index) => {
    const from = asks.length > 1 ? ask : 0;
    const found = columns.slice(from, asks[index + 1]).findIndex(({ role }) => role === 'answer');
    return [ask, found < 0 ? -1 : from + found];
  });
}

/**
 * Questions typed one under another: bare, numbered, or with their answers below. In a numbered
 * list, the lines just under a question are part of it.
 */
function readList({ rows, header }: Table<QuestionColumn>): Found {
  const texts = rows.map((row) => filledCells(row)[0]);
  const follows = (index: number): boolean => rows[index]?.line === rows[index - 1]?.line + 1;
  const isNumbered =
    texts.filter((text) => NUMBERED.test(text)).length >= Math.min(2, texts.length);
  const isSpaced = rows.every((_, index) => !follows(index));
  const hasTitle = !isNumbered && !isSpaced && !follows(1) && !endsAsQuestion(texts[0]);
  // Letters mark the choices of a question, unless the first question has one too.
  const hasChoices = !CHOICE.test(texts[Math.max(header + 1, Number(hasTitle))] ?? '');
  const [items, others, joined]: [Item[], Row[], number[]] = [[], [], []];
  /** Once a heading such as "Answers" is passed, the questions that still need one. */
  let unanswered: Item[] | undefined;
  texts.forEach((text, index) => {
    const { line } = rows[index];
    const [last, isChoice] = [items.at(-1), hasChoices && CHOICE.test(text)];
    const words = isNumbered ? text.replace(NUMBERED, '') : text;
    const headsAnswers =
      namesColumn('answer', text) && (!follows(index) || /[:：]$/.test(text) || isNumbered);
    if (index === header) return;
    if (index < header || (index === 0 && hasTitle)) others.push(rows[index]);
    else if (last && headsAnswers) unanswered = [...items];
    else if (unanswered) {
      const number = Number(/\d+/.exec(text.slice(0, text.length - words.length))?.[0]);
      const item = number ? items.at(number - 1) : unanswered.shift();
      if (!item || item.answer) throw atLine(line, refuse('answer-alone', { text: quote(text) }));
      item.answer = words;
    } else if (last && !last.answer && ANSWERED.test(text)) {
      last.answer = text.replace(ANSWERED, '');
    } else if (words && (isNumbered ? words !== text : !isChoice)) items.push({ ask: words, line });
    else if (last && words && (follows(index) || isChoice)) {
      last.ask += ` ${text}`;
      joined.push(line);
    } else others.push(rows[index]);
  });
  return { items, others, notes: listNote('joined', joined) };
}
