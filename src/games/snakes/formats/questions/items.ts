// Takes the parts of each question from a table's row, by the roles of its columns. Its keys are
// still as they were written.
import { checkLength, LIMITS, quote } from '#core/input';
import { type Note, within } from '#core/input-error';
import { refuse } from '#locales/board-files';
import { LONGEST_QUESTION, MOST_CHOICES } from '#snakes/rules/question';
import { atLine, filledCells, listNote, type Row } from '../reading/rows.ts';
import {
  areInOrder,
  choicesInCell,
  cutAtChoices,
  splitLabel,
  unmarked,
  withLabels,
} from './choices.ts';
import { isNumbering } from './columns.ts';
import { inLabelOrder, splitName } from './header.ts';
import type { Keyed } from './keys.ts';
import type { ColumnRole } from './options.ts';
import { usualWidth } from './separators.ts';
import { dataRows, type QuestionTable } from './table.ts';
import { MOST, shareOf } from './words.ts';

export interface Item extends Keyed {
  readonly line: number;
  readonly ask: string;
  readonly explain: string;
  /** Its keys are the right answers themselves, and name no choice by letter or number. */
  readonly isExact?: boolean;
  /** Choices that are wrong, listed apart from the right ones. */
  readonly wrong: readonly string[];
}

const LONGEST_CELL = 5 * LONGEST_QUESTION;
const FORMULA = /^(?:#[A-Z/0]{3,9}[!?]|#N\/A|=[A-Z]+[\d(].*)$/;
/** Quizizz and Blooket put the answers to such a question in the columns of choices. */
const TYPED_KIND = /^(?:fill.in.the.blanks?|short.answer|typing|typed|type.answer)$/i;
/** The key in a stem, as in 蜘蛛有（B）条腿. */
const KEY_IN_STEM = /[(（]\s*([A-H]{1,6}|[√×])\s*[)）]/;
const NUMBERED = /^(?:(?:Q\.?|Question|Câu(?: hỏi)?) ?)?\d{1,4}(?:[)、]|[.:](?!\d))\s*/;

const MEDIA_FILE = /\.(?:png|jpe?g|gif|webp|svg|mp3)(?:\?\S*)?$/i;
/** What people write in the columns that a question with fewer choices doesn't need. */
const NO_CHOICE = /^(?:n\/a|[-–—]+)$/i;

export function itemsOf(table: QuestionTable): { items: Item[]; notes: Note[] } {
  const { roles, rows, header = -1 } = table;
  const data = dataRows(table);
  checkRows(table, data);
  const names = rows[header]?.cells ?? [];
  const lists = listsIn(roles).map((list) => ({
    ...list,
    choice: inLabelOrder(names, list.choice),
  }));
  const skipped = new Set(
    rows
      .slice(Number(Boolean(table.title)), Math.max(0, header < 0 ? table.start : header))
      .map(({ line }) => line),
  );
  const found = lists.flatMap((list) => {
    const labels = list.choice.map((column) => splitName(names[column] ?? '').label);
    return data.flatMap((row, index) => {
      const item = within({ line: row.line }, () => toItem(row, list, labels, table.isExact));
      // Quizizz's template has a row of help under its header.
      const isHelp = index === 0 && header >= 0 && /\s\(required\)$/.test(item.ask);
      const isUnfilled =
        item.keys.length === 0 &&
        !item.choices.some(({ text }) => text) &&
        (lists.length > 1 || filledCells(row).every((cell) => /^\d+$/.test(cell)));
      if (isHelp || (!item.ask && !isUnfilled)) skipped.add(row.line);
      return item.ask && !isHelp ? item : [];
    });
  });
  if (found.length > LIMITS.questions) throw refuse('too-many-listed', { most: LIMITS.questions });
  const items = table.isExact
    ? found
    : withMarkedKeys(withMatches(withoutFillers(withoutNumbers(found))));
  const unused = roles.flatMap((role, column) => {
    const cells = role === 'skip' ? data.map((row) => row.cells[column] ?? '') : [];
    return cells.some(Boolean) && !(column === 0 && isNumbering(cells))
      ? names[column] || `#${column + 1}`
      : [];
  });
  const formulas = items.filter(({ ask, keys }) =>
    [ask, ...keys].some((text) => FORMULA.test(text)),
  );
  const long = items.filter(({ explain }) => explain.length > LONGEST_QUESTION);
  const pictured = data.filter(({ cells }) =>
    cells.some((cell, column) => roles[column] === 'skip' && MEDIA_FILE.test(cell.slice(0, 500))),
  );
  const linesOf = (some: readonly { line: number }[]): number[] => some.map(({ line }) => line);
  return {
    items: items.map((item) =>
      item.explain.length > LONGEST_QUESTION ? { ...item, explain: '' } : item,
    ),
    notes: [
      ...listNote('unusedColumns', new Set(unused)),
      ...listNote('noQuestion', skipped),
      ...listNote('lostMedia', linesOf(pictured)),
      ...listNote('formulas', table.isExact ? [] : linesOf(formulas)),
      ...listNote('longExplanation', linesOf(long)),
    ],
  };
}

/** A stray quotation mark or comma moves cells into the wrong columns. */
function checkRows(
  { rows, header = -1, separator, roles, certainty }: QuestionTable,
  data: readonly Row[],
): void {
  const misquoted = rows.find(({ badQuote }) => badQuote);
  if (misquoted) throw atLine(misquoted.line, refuse('unclosed-quote'));
  // With no header, a longer row is suspect only if the last column was guessed to be the answers.
  const isOpen = header < 0 && (certainty === 'sure' || roles[usualWidth(data) - 1] !== 'answer');
  if (!separator || separator === '\t' || isOpen) return;
  const width = rows[header]?.cells.length ?? usualWidth(data);
  const long = data.find(({ cells }) => cells.slice(width).some((cell) => /[^\s,;]/.test(cell)));
  if (long)
    throw atLine(long.line, refuse('extra-cells', { text: quote(long.cells.join(separator)) }));
}

type List = Record<ColumnRole, number[]>;

/** The columns of each role. If several lists stand side by side, each begins at its questions. */
function listsIn(roles: readonly ColumnRole[]): List[] {
  const asks = roles.flatMap((role, column) => (role === 'question' ? column : []));
  return asks.map((ask, index) => {
    const list: List = {
      question: [],
      answer: [],
      choice: [],
      wrong: [],
      accept: [],
      explanation: [],
      skip: [],
    };
    for (let column = index === 0 ? 0 : ask; column < (asks[index + 1] ?? roles.length); column++) {
      list[roles[column]].push(column);
    }
    return list;
  });
}

function toItem(
  { cells, line }: Row,
  list: List,
  labels: readonly (string | undefined)[],
  isExact = false,
): Item {
  const texts = (role: ColumnRole): string[] =>
    list[role].map((column) => (isExact ? (cells[column] ?? '') : tidy(cells[column] ?? '', role)));
  const [ask] = texts('question');
  const item = {
    line,
    ask,
    keys: [...texts('answer'), ...texts('accept')].filter(Boolean),
    choices: texts('choice').map((text, index) => ({ text, label: labels[index] })),
    wrong: texts('wrong').filter(Boolean),
    explain: texts('explanation').filter(Boolean).join('\n'),
    isExact,
  };
  if (isExact) return item;
  const filled = item.choices.map(({ text }) => text).filter(Boolean);
  if (list.choice.length === 1 && filled[0]) return { ...item, choices: choicesInCell(filled[0]) };
  if (
    (filled.length === 1 && /^[1A]?$/.test(item.keys.join())) ||
    list.skip.some((column) => TYPED_KIND.test(cells[column] ?? ''))
  ) {
    if (filled.length > 0) return { ...item, keys: filled, choices: [], isExact: true };
  }
  if (filled.length > 0) return { ...item, choices: withLabels(item.choices) };
  const [stem, ...inside] = cutAtChoices(ask);
  const hasOwn = stem && inside.length > 1 && item.wrong.length === 0;
  return hasOwn
    ? { ...item, ask: stem, choices: withLabels(inside.map((text) => ({ text }))) }
    : { ...item, choices: [] };
}

/** Collapses spaces, except those that indent a line of code. */
function tidy(cell: string, role: ColumnRole): string {
  // The length is checked first: replacing millions of spaces would fill the memory.
  if (role === 'explanation' && cell.length > LONGEST_QUESTION) return cell;
  // One cell may hold a question and all its choices.
  if (cell.length > LONGEST_CELL) checkLength(cell, LONGEST_QUESTION);
  return cell.replace(/(?<=\S)[^\S\n]+/g, ' ').replace(/ ?\n\s*\n| \n/g, '\n');
}

/** If the questions begin 1., 2., 3., those are not their words. */
function withoutNumbers(items: Item[]): Item[] {
  const isNumbered = items.length > 1 && shareOf(items, ({ ask }) => NUMBERED.test(ask)) >= MOST;
  return isNumbered
    ? items.map((item) => ({ ...item, ask: item.ask.replace(NUMBERED, '') || item.ask }))
    : items;
}

/** Drops the N/A after a question's last choice. Among signs a dash stays, as does a file's only N/A. */
function withoutFillers(items: Item[]): Item[] {
  const trimmed = items.map(({ choices }) => {
    const kept = choices.slice(
      0,
      choices.findLastIndex(({ text }) => text && !NO_CHOICE.test(text)) + 1,
    );
    const areWords = kept.length > 1 && kept.every(({ text }) => /[\p{L}\d]/u.test(text));
    return areWords && choices.slice(kept.length).some(({ text }) => text) ? kept : undefined;
  });
  if (trimmed.filter(Boolean).length < 2) return items;
  return items.map((item, index) => ({ ...item, choices: trimmed[index] ?? item.choices }));
}

/** In a matching exercise, what stands beside each question is one of the choices of them all. */
function withMatches(items: Item[]): Item[] {
  if (items.length < 3 || items.length > MOST_CHOICES) return items;
  if (items.some(({ choices }) => choices.length > 0)) return items;
  const halves = items.map(({ ask, keys }) => {
    const [, left, right] = /^(.+?) (\(?\p{L}[.)] .+)$/u.exec(ask) ?? [];
    return right ? { ask: left, keys, right } : { ask, keys: [], right: keys[0] ?? '' };
  });
  const choices = halves.map(({ right }) => splitLabel(right));
  if (choices[0].label === '1' || !areInOrder(choices.map(({ label }) => label))) return items;
  return items.map((item, at) => ({
    ...item,
    ask: halves[at].ask,
    keys: halves[at].keys,
    choices,
  }));
}

/** Takes keys from marks on the choices and from the stem, where a pupil would otherwise see them. */
function withMarkedKeys(items: readonly Item[]): Item[] {
  const marksIn = ({ choices }: Item, takesWeak: boolean): (string | undefined)[] => {
    const marks = choices.map(({ text }) => unmarked(text, takesWeak));
    return choices.some(({ text }, index) => text && !marks[index]) ? marks : [];
  };
  // A star may be part of a choice, so it is a mark only where most questions have one.
  const takesWeak =
    shareOf(
      items.filter(({ choices }) => choices.length > 0),
      (item) => marksIn(item, true).some(Boolean),
    ) > 0.6;
  return items.map((item) => {
    const marks = marksIn(item, takesWeak);
    const choices = item.choices.map((choice, index) => ({
      ...choice,
      text: marks[index] ?? choice.text,
    }));
    const marked = marks.filter((text) => text !== undefined);
    const [written, inStem] = KEY_IN_STEM.exec(item.ask) ?? [];
    const isInStem =
      written &&
      marked.length === 0 &&
      (choices.length > 0 || /[√×]/.test(inStem)) &&
      (item.keys[0] ?? inStem) === inStem;
    const ask = (isInStem ? item.ask.replace(written, '( )') : item.ask).replace(
      /(?<=[?？])\s*[(（]\s*[)）]$/,
      '',
    );
    if (item.keys.length > 0) return { ...item, ask, choices };
    return {
      ...item,
      ask,
      choices,
      keys: isInStem ? [inStem] : marked,
      isExact: marked.length > 0,
    };
  });
}
