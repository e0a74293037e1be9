// Questions and answers in the columns of a table, with a header or none.

import type { Note } from '#core/input-error';
import { quote } from '#core/text';
import { note, refuse } from '#locales/board-files';
import { listNote } from '../reading/notes.ts';
import { at } from '../reading/rows.ts';
import type { Row } from '../sheet.ts';

/** A question as it was found, before it is checked. */
export interface Item {
  ask: string;
  answer?: string;
  readonly line: number;
}

export interface Found {
  readonly items: readonly Item[];
  /** The rows that hold no question. */
  readonly others: readonly Row[];
  readonly notes: readonly Note[];
}

/** A header says no more than this, since any question may have the word "question" in it. */
const QUESTION =
  /^(?:the )?(?:questions?(?: text)?|q|ask|prompts?|problems?|tasks?|clues?|terms?|fragen?|preguntas?|问题|問題|题目|題目|题干)$/;
const ANSWER =
  /^(?:the |correct |right |model )?(?:answers?(?: key)?|ans|solutions?|definitions?|réponses?|antwort(?:en)?|respuestas?|(?:正[确確]|[参參]考|标准|標準)?答案)$/;
const ORDINAL = /^(?:(?:q|question) ?)?(?:#|no|nr|n°|number|id|[序题題编編][号號])$/;
/** The header is among this many rows. */
const OPENING = 20;

function says(pattern: RegExp, cell = ''): boolean {
  const bare = cell.slice(0, 60).replace(/[(（][^()（）]*[)）]|[*:：._]/g, ' ');
  return pattern.test(bare.toLowerCase().replace(/\s+/g, ' ').trim());
}

export const namesAnswers = (cell?: string): boolean => says(ANSWER, cell);
export const endsInQuery = (text: string): boolean => /[?？=]$/.test(text);
export const filledOf = ({ cells }: Row): string[] => cells.filter(Boolean);

/** One name alone could be a word in a list, so it makes a header only of the first full row. */
export function findHeader(rows: readonly Row[]): number {
  const opening = rows.slice(0, OPENING);
  const both = opening.findIndex(
    ({ cells }) =>
      cells.some((cell) => says(QUESTION, cell)) &&
      cells.some((cell) => namesAnswers(cell) || says(/^a$/, cell)),
  );
  if (both >= 0) return both;
  const full = opening.findIndex((row) => filledOf(row).length > 1);
  return opening
    .slice(0, full < 0 ? 3 : full + 1)
    .findIndex(
      ({ cells }, index) =>
        index >= full &&
        cells.some((cell) => says(QUESTION, cell) || (full >= 0 && namesAnswers(cell))) &&
        !cells.some((cell) => /^\d/.test(cell) || endsInQuery(cell)),
    );
}

/** `isText` where marks part the cells, and so may have parted a question. */
export function readColumns(all: readonly Row[], isText: boolean): Found {
  const headed = findHeader(all);
  const header = all[headed]?.cells ?? [];
  const first = headed < 0 ? countTitleRows(all) : headed + 1;
  // A long table may repeat its header.
  const rows = all.slice(first).filter(({ cells }) => cells.join() !== header.join());
  const overlong = rows.find(({ cells }) => cells.slice(header.length).some(Boolean));
  if (isText && headed >= 0 && overlong) {
    throw at(overlong.line, refuse('extra-cells', { text: quote(overlong.cells.join()) }));
  }
  const { pairs, unused, isGuess } = chooseColumns(header, rows);
  const others = new Set(all.slice(0, headed < 0 ? first : headed));
  const items = pairs.flatMap(([asks, answers]) =>
    rows.flatMap((row): Item[] => {
      const [ask, answer] = [row.cells[asks], row.cells[answers]];
      if (!ask && (answer || pairs.length === 1)) others.add(row);
      return ask ? [{ ask, answer, line: row.line }] : [];
    }),
  );
  const example = isGuess ? items.find(({ answer }) => answer) : undefined;
  const notes = [
    ...(example
      ? [note('guessedColumns', { ask: quote(example.ask), answer: quote(example.answer) })]
      : []),
    ...listNote(
      'unusedColumns',
      unused.map((column) => header[column] || `#${column + 1}`),
    ),
  ];
  return { items, others: [...others], notes };
}

/** Lone cells above the first full row, if a gap follows them or the only one asks nothing. */
function countTitleRows(rows: readonly Row[]): number {
  const full = rows.findIndex((row) => filledOf(row).length > 1);
  const hasGap = full > 0 && rows[full].line > rows[full - 1].line + 1;
  return hasGap || (full === 1 && !endsInQuery(filledOf(rows[0])[0])) ? full : 0;
}

/** Each column of questions with that of its answers, which is -1 where there is none. */
function chooseColumns(
  header: readonly string[],
  rows: readonly Row[],
): { pairs: [number, number][]; unused: number[]; isGuess: boolean } {
  const filled = rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : [])));
  const columns = [...new Set(filled)].sort((left, right) => left - right);
  // Beside a B, an A is one of the choices.
  const letter = header.some((cell) => says(/^b$/, cell)) ? ANSWER : /^a$/;
  const answers = columns.filter(
    (column) => namesAnswers(header[column]) || says(letter, header[column]),
  );
  const [leftmost, next] = columns;
  const numbers = rows.flatMap(({ cells }) =>
    cells[leftmost] ? Number(cells[leftmost].replace(/^q|[.)]$/gi, '')) : [],
  );
  const counts = numbers.every((number, index) => number === index + 1);
  const rises = numbers.every(
    (number, index) => Number.isInteger(number) && !(number <= numbers[index - 1]),
  );
  const isBeforeWords =
    columns.length > 2 || rows.some(({ cells }) => endsInQuery(cells[next] ?? ''));
  const isNumbering =
    next !== undefined && !answers.includes(next) && (counts || (rises && isBeforeWords));
  const rest = columns.filter(
    (column) =>
      !says(ORDINAL, header[column]) &&
      !(column === leftmost && isNumbering) &&
      !answers.includes(column),
  );
  const named = rest.filter((column) => says(QUESTION, header[column]));
  const asks = named.length > 0 ? named : rest.slice(0, 1);
  const isGuess =
    answers.length === 0 && asks[0] === rest[0] && rest.length > 1 && !header[rest[1]];
  const pairs = asks.map((ask, index): [number, number] => {
    const isBeside = (column: number): boolean => column > ask && !(column > asks[index + 1]);
    const beside = asks.length > 1 ? answers.find(isBeside) : answers.at(0);
    return [ask, isGuess ? rest[1] : (beside ?? -1)];
  });
  const used = new Set([...pairs.flat(), ...(counts ? [leftmost] : [])]);
  return { pairs, unused: columns.filter((column) => !used.has(column)), isGuess };
}
