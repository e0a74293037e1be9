// Reads a file of questions. The page shows the whole reading, doubts and all. The command and the
// library take its questions only if nothing is in doubt.
import { LIMITS, quote } from '#core/input';
import { InputError, type Note } from '#core/input-error';
import { note, refuse } from '#locales/board-files';
import type { Course } from '#snakes/rules/house-rules';
import type { Question } from '#snakes/rules/question';
import { chooseSheet } from '../reading/cells.ts';
import { atLine, type Contents, plainText, type Row, type Sheet } from '../reading/rows.ts';
import { boardWithQuestions, givesSquares, isBoardText, questionsOfBoard } from './boards.ts';
import { findNamedHeader } from './header.ts';
import { itemsOf } from './items.ts';
import { BRACKETS, checkListOptions, type ListOptions } from './options.ts';
import { type Settled, settleKeys } from './questions.ts';
import { type QuestionTable, tableOfCells, tableOfText } from './table.ts';
import { truthOf } from './words.ts';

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

export interface Reading
  extends ReadQuestions,
    Partial<Pick<Settled, 'styles' | 'example' | 'unclear'>> {
  /** With only its first rows. Absent for a board, and for a text that could not be split. */
  readonly table?: QuestionTable;
  /** The refusal that stands until the person has made a choice or mended the file. */
  readonly doubt?: Note;
}

/** A reading holds this many rows of its table, for a person to check the columns by. */
const ROWS_SHOWN = 30;

const STYLE_NOTES = {
  text: 'keyIsText',
  letter: 'keyIsLetter',
  'from-1': 'keyIsFromOne',
  'from-0': 'keyIsFromZero',
} as const;

/** Throws if anything is in doubt. */
export function readQuestions(contents: Contents, options: ListOptions = {}): ReadQuestions {
  const { title, questions, notes, course, sheets, sheet, doubt } = inspectQuestions(
    contents,
    options,
  );
  if (doubt) throw new InputError(doubt);
  return { title, questions, notes, ...(course && { course }), ...(sheets && { sheets, sheet }) };
}

export function inspectQuestions(contents: Contents, options: ListOptions): Reading {
  checkListOptions(options);
  if (typeof contents !== 'string') return inspectSheets(contents, options);
  // A chat program puts what it writes between code fences.
  const text = plainText(contents).replace(
    /^\s*```\w*\n([^`]*(?:`(?!``)[^`]*){0,999})```\s*$/,
    '\n$1',
  );
  const isChosen = options.columns ?? options.separator ?? options.header;
  if (isChosen === undefined && isBoardText(text)) return questionsOfBoard(text, options.squares);
  return inspectTable(tableOfText(text, options), options);
}

function inspectSheets(sheets: readonly Sheet[], options: ListOptions): Reading {
  const hasHeader = (rows: readonly Row[]): boolean =>
    findNamedHeader(rows) >= 0 || givesSquares(rows) === 'board';
  const { sheet, notes } = chooseSheet(sheets, hasHeader, options.sheet);
  const isBoard =
    (options.columns ?? options.header) === undefined && givesSquares(sheet.rows) === 'board';
  const read = isBoard
    ? questionsOfBoard([sheet], options.squares)
    : inspectTable(tableOfCells(sheet.rows, options), options);
  return {
    ...read,
    sheets: sheets.map(({ name }) => name),
    sheet: sheet.name,
    notes: [...new Set([...notes, ...read.notes, ...sheet.notes])],
  };
}

/** A fault in the rows comes back with the table, since another choice of columns may mend it. */
function inspectTable(table: QuestionTable, options: ListOptions): Reading {
  const shown = {
    title: (table.title ?? '').slice(0, LIMITS.titleLength).replace(/\s+/g, ' '),
    table: { ...table, rows: table.rows.slice(0, ROWS_SHOWN) },
  };
  try {
    const listed = itemsOf(table);
    const { questions, notes, ...keys } = settleKeys(listed.items, table.stated, options);
    if (questions.length === 0) throw refuse('no-questions');
    const doubt = doubtOf(table, keys, options)?.toJSON();
    const { ask, answer } = questions.find((question) => question.answer) ?? {};
    const isGuess = table.certainty === 'likely' && !doubt && answer;
    const guess = isGuess
      ? [note('guessedAnswers', { ask: quote(ask), answer: quote(answer) })]
      : [];
    const read = { questions, notes: [...table.notes, ...guess, ...listed.notes, ...notes] };
    const isPlaced = givesSquares(table.rows) === 'list' && !options.columns && !doubt;
    const lines = listed.items.map(({ line }) => line);
    return {
      ...shown,
      ...read,
      ...(isPlaced && boardWithQuestions(table, read, lines, options.squares)),
      ...keys,
      doubt,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...shown, questions: [], notes: table.notes, doubt: error.toJSON() };
  }
}

function doubtOf(
  table: QuestionTable,
  { styles, unclear }: Pick<Settled, 'styles' | 'unclear'>,
  { separator }: ListOptions,
): InputError | undefined {
  // In "She ___ home. (go)", the word is a hint.
  const mayBeHint = ({ cells }: Row): unknown => cells[1] && truthOf(cells[1]) === undefined;
  if (!separator && table.separator === BRACKETS && table.rows.some(mayBeHint))
    return refuse('unclear-brackets');
  if (table.certainty === 'unsure') return refuse('unclear-columns');
  if (styles.length > 1) {
    const [first, second] = styles.map((style) => note(STYLE_NOTES[style]));
    return refuse('unclear-key-style', { first, second });
  }
  const [first] = unclear;
  return (
    first &&
    atLine(
      first.line,
      refuse('unclear-answer', {
        key: quote(first.key),
        number: first.number,
        others: unclear.length - 1,
      }),
    )
  );
}
