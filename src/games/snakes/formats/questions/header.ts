// Finds the header of a table of questions, and reads what its names say of the choices and the keys.
import { filledCells, type Row } from '../reading/rows.ts';
import { areInOrder, foldLabel } from './choices.ts';
import type { ColumnRole, KeyStyle } from './options.ts';
import { bareName, endsAsQuestion, isNamed, namesLanguage } from './words.ts';

/** A header is among this many rows. */
export const HEADER_ROWS = 20;
/** What a column holds is judged from this many rows. */
export const SAMPLE = 100;

/** `Option B` has the stem `option` and the label `b`. The items of a JSON list have no label. */
export function splitName(name: string): { stem: string; label?: string } {
  if (name.endsWith('[]')) return { stem: bareName(name) };
  const bare = bareName(name.replace(/^\((.)\)$/, '$1').replace(/(?<=^.)\)$/, ''));
  const match =
    /^(?<stem>.* |.*\p{sc=Han}|option|choice|answer|opt|ans|)(?<label>[^\p{sc=Han}\s#]|\d\d)$/u.exec(
      bare,
    ) ?? /^(?<label>[a-h\d]) ?(?<stem>\p{sc=Han}+|(?<= )\p{L}{3,})$/u.exec(bare);
  if (!match?.groups) return { stem: bare };
  return { stem: match.groups.stem.trim(), label: foldLabel(match.groups.label) };
}

/** Columns that are counted off, such as A, B, C or Answer 1, Answer 2. */
export function seriesIn(names: readonly string[]): { stem: string; columns: number[] }[] {
  const split = names.map(splitName);
  const stems = new Map<string, number[]>();
  split.forEach(({ stem, label }, column) => {
    const isCounted = names[column].endsWith('[]') || (label && (stem || label !== 'q'));
    if (isCounted) stems.set(stem, [...(stems.get(stem) ?? []), column]);
  });
  return Array.from(stems, ([stem, columns]) => ({
    stem,
    columns: inLabelOrder(names, columns),
  })).filter(({ columns }) => {
    const labels = columns.slice(0, 9).map((column) => split[column].label);
    const inOrder = areInOrder(labels) || labels.every((label, index) => label === String(index));
    return columns.length > 1 && (inOrder || !labels[0]);
  });
}

/** Answer 2 is the second choice, wherever its column stands. */
export function inLabelOrder(names: readonly string[], columns: readonly number[]): number[] {
  const labelOf = (column: number): string => splitName(names[column] ?? '').label ?? '';
  const canSort = columns.every((column) => /^[a-z\d]$/.test(labelOf(column)));
  const sorted = columns.toSorted((first, second) => labelOf(first).localeCompare(labelOf(second)));
  return canSort ? sorted : [...columns];
}

export const isNumber = (cell: string): boolean => /^[-+]?[\d.,/% ]+$/.test(cell);
export const isShortKey = (cell: string): boolean => /^\p{L}$/u.test(cell) || isNumber(cell);

/** The index of a header that is known by its names, or -1. */
export function findNamedHeader(rows: readonly Row[]): number {
  const top = rows.slice(0, HEADER_ROWS);
  const isAnswers = (cell: string): boolean =>
    isNamed('answer', cell) || isNamed('choice', splitName(cell).stem) || bareName(cell) === 'a';
  const isSure = ({ cells }: Row): boolean => {
    const series = seriesIn(cells).filter(({ stem }) => isChoiceStem(stem) && !/\d/.test(stem));
    const hasQuestion = cells.some((cell) => isNamed('question', splitName(cell).stem || cell));
    const hasAnswers = cells.some(isAnswers);
    if (hasQuestion) return hasAnswers || series.length > 0;
    return cells.some((cell) => isNamed('answer', cell)) && series.length > 0;
  };
  const sure = top.findIndex((row) => !row.cells.some(endsAsQuestion) && isSure(row));
  if (sure >= 0) return sure;
  // One name alone could be a word in a vocabulary list, so it counts only in the first full row.
  const full = top.findIndex((row) => filledCells(row).length > 1);
  const cells = top[full]?.cells ?? [];
  const isName = (cell: string): boolean => isNamed('question', cell) || isNamed('answer', cell);
  if (cells.some((cell) => /^\d/.test(cell) || endsAsQuestion(cell))) return -1;
  const mayBeLanguages = cells.filter((cell) => /^[\p{L}\p{M}]+$/u.test(cell)).length >= 2;
  return cells.some(isName) || (mayBeLanguages && cells.filter(namesLanguage).length >= 2)
    ? full
    : -1;
}

/** Whether the first of these rows is unlike the rest: short names, one of them over numbers or letters. */
export function looksLikeHeader([first, ...rest]: readonly Row[]): boolean {
  if (!first || rest.length < 2) return false;
  const names = filledCells(first);
  if (names.some((cell) => endsAsQuestion(cell) || isNumber(cell) || cell.length > 40))
    return false;
  const hasSeries = seriesIn(first.cells).some(({ stem, columns }) => stem || columns.length > 2);
  if (names.length > 3 && hasSeries) return true;
  const isOverKeys = (name: string, column: number): boolean =>
    name.length > 1 && rest.slice(0, SAMPLE).every(({ cells }) => isShortKey(cells[column] ?? ''));
  return names.every((name) => name.split(' ').length <= 2) && first.cells.some(isOverKeys);
}

export function isChoiceStem(stem: string): boolean {
  return (
    !/tag|hint|image|img|media|pic|time|point|score|categor|topic|keyword|note|field|col|example/.test(
      stem,
    ) &&
    !(['question', 'explanation', 'accept', 'wrong', 'right'] as const).some((word) =>
      isNamed(word, stem),
    )
  );
}

/** The styles of key that a header allows, or that the template which it comes from has. */
export function statedStyles(names: readonly string[], roles: readonly ColumnRole[]): KeyStyle[] {
  // These are our own keys, under which an answer is always a text.
  if (names.includes('ask') && names.includes('choices[]')) return ['text'];
  const { label } = splitName(names[roles.indexOf('choice')] ?? '');
  const key = names[roles.indexOf('answer')] ?? '';
  // A program may count from 0 whatever its columns are called.
  if ((label !== '0' && label !== '1') || /ind[ei]|idx/i.test(key)) return [];
  // Kahoot, Blooket and Quizizz all have a column for the time, and their keys are never texts.
  const isTemplate = names.some((name) => /^time (?:limit|in sec)/i.test(name));
  return isTemplate || /#|num|\bno\b/i.test(key)
    ? [`from-${label}`]
    : [`from-${label}`, 'text', 'letter'];
}
