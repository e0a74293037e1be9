// Questions in a file that gives their squares too: a board file, or a sheet with a column of squares.

import type { Note } from '#core/input-error';
import { refuse } from '#locales/board-files';
import { allQuestions, createBoard, questionsOf } from '#snakes/rules/board';
import type { Course } from '#snakes/rules/house-rules';
import { createCourse } from '#snakes/rules/house-rules';
import type { Question } from '#snakes/rules/question';
import { readBoard } from '../reading/board.ts';
import { findBoardTable, isBoardHeader } from '../reading/board-table.ts';
import type { Contents, Row } from '../reading/rows.ts';
import { guessRoles } from './columns.ts';
import { findNamedHeader, HEADER_ROWS } from './header.ts';
import type { QuestionTable } from './table.ts';
import { endsAsQuestion } from './words.ts';

interface Placed {
  readonly questions: readonly Question[];
  readonly course: Course;
  readonly notes: readonly Note[];
}

/** Data in braces that has a board's keys. */
const BOARD_DATA = /^[^]{0,200}?\{[^]*?["'{,\s](?:jumps|snakes|ladders)["']?\s*:\s*[[{]/;

export function isBoardText(text: string): boolean {
  if (/^\s*(?:\/\/|[[{])/.test(text)) return BOARD_DATA.test(text);
  return givesSquares(findBoardTable(text) ?? []) === 'board';
}

/**
 * Whether there are numbers of squares under a board's header. Such rows are a `list` if they have
 * more to a question than the reader of boards takes, such as choices.
 */
export function givesSquares(rows: readonly Row[]): 'board' | 'list' | undefined {
  const [header, listHeader] = [
    rows.slice(0, HEADER_ROWS).findIndex(isBoardHeader),
    findNamedHeader(rows),
  ];
  // A question with "from" and "to" in it can look like a header.
  if (
    header < 0 ||
    (listHeader >= 0 && listHeader < header) ||
    rows[header].cells.some(endsAsQuestion)
  )
    return undefined;
  const [{ cells: names }, under] = [rows[header], rows.slice(header + 1)];
  if (!under.some(({ cells }) => cells.some((cell) => /^\d+(?:[.,]0+)?$/.test(cell))))
    return undefined;
  if (listHeader !== header)
    return under.slice(0, 3).every(({ cells }) => cells.some(endsAsQuestion)) ? undefined : 'board';
  const { roles } = guessRoles(names, under, Math.min(names.length, 200));
  const isPlain = roles.every(
    (role) => role === 'question' || role === 'answer' || role === 'skip',
  );
  return isPlain && rows[header].line > 0 ? 'board' : 'list';
}

/** If the board has no questions, its labels are taken as questions. */
export function questionsOfBoard(
  contents: Contents,
  squares?: number,
): Placed & { readonly title: string } {
  const { course, notes } = readBoard(contents, squares);
  const [labels, placed] = [new Map(course.board.labels), new Map(questionsOf(course.board))];
  for (const [square, ask] of allQuestions(course.board).length === 0 ? course.board.labels : []) {
    if (square < course.board.squares && labels.delete(square)) placed.set(square, { ask });
  }
  const board = createBoard({ ...course.board, labels, questions: placed });
  const questions = allQuestions(board);
  if (questions.length === 0) throw refuse('no-questions');
  return { title: board.title, questions, course: createCourse(board, course.rules), notes };
}

/**
 * The board that a table's other columns describe, with the questions that were read from the given
 * lines. The reader of boards is shown only a name for each question.
 */
export function boardWithQuestions(
  { rows, roles, start }: QuestionTable,
  read: Omit<Placed, 'course'>,
  lines: readonly number[],
  squares?: number,
): Placed {
  const byName = new Map(lines.map((line, index) => [`q${line}`, read.questions[index]]));
  const shown = rows.map(({ cells, line }, index) => ({
    line: line + Number(rows[0].line === 0),
    cells: cells.flatMap((cell, column) => {
      if (roles[column] !== 'question') return roles[column] === 'skip' ? cell : [];
      return index >= start && cell ? `q${line}` : cell;
    }),
  }));
  const { course, notes } = readBoard([{ name: '', rows: shown, notes: [] }], squares);
  const placed = new Map(
    [...questionsOf(course.board)].map(([square, { ask }]) => [
      square,
      byName.get(ask) as Question,
    ]),
  );
  const onSquares = new Set(placed.values());
  const spareQuestions = read.questions.filter((question) => !onSquares.has(question));
  const board = createBoard({ ...course.board, questions: placed, spareQuestions });
  return {
    questions: allQuestions(board),
    course: createCourse(board, course.rules),
    // The reader of boards has its own account of the columns and rows that went unused.
    notes: [
      ...read.notes.filter(({ code }) => code !== 'unusedColumns' && code !== 'noQuestion'),
      ...notes,
    ],
  };
}
