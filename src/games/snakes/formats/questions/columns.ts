// Guesses what each column of a table of questions holds: from its name where that is known, and
// otherwise from its cells.
import { filledCells, type Row } from '../reading/rows.ts';
import { cutAtChoices } from './choices.ts';
import {
  inLabelOrder,
  isChoiceStem,
  isNumber,
  isShortKey,
  SAMPLE,
  seriesIn,
  splitName,
} from './header.ts';
import { countFitting } from './keys.ts';
import type { ColumnRole } from './options.ts';
import { bareName, endsAsQuestion, isNamed, MOST, namesLanguage, shareOf } from './words.ts';

export interface Guess {
  readonly roles: readonly ColumnRole[];
  /** Whether the answers were named, were likely, or could be in several places. */
  readonly certainty: 'sure' | 'likely' | 'unsure';
}

/** What is known of the columns while their roles are being worked out. */
interface Columns {
  readonly names: readonly string[];
  /** The cells of each, blank ones too. */
  readonly cells: readonly (readonly string[])[];
  readonly roles: (ColumnRole | undefined)[];
}

export function guessRoles(names: readonly string[], rows: readonly Row[], width: number): Guess {
  const full = rows.filter((row) => filledCells(row).length > 1);
  const all = full.length > 0 ? full : rows;
  // The first rows alone may all be of one lesson or one kind.
  const step = Math.max(1, all.length / SAMPLE);
  const judged = Array.from(
    { length: Math.min(SAMPLE, all.length) },
    (_, at) => all[Math.floor(at * step)],
  );
  const cells = Array.from({ length: width }, (_, at) => judged.map((row) => row.cells[at] ?? ''));
  const columns: Columns = {
    names,
    cells,
    roles: cells.map((_, at) => namedRole(names[at] ?? '')),
  };
  nameSeries(columns);
  findQuestions(columns);
  const found = findAnswers(columns);
  // One number in every row, or none, can't be the questions: no better column was found.
  const asks = cells[columns.roles.indexOf('question')] ?? [];
  const isLastResort = asks.length > 2 && new Set(asks).size === 1 && /^\d*$/.test(asks[0]);
  const certainty = isLastResort ? 'unsure' : found;
  return { roles: columns.roles.map((role) => role ?? 'skip'), certainty };
}

function namedRole(name: string): ColumnRole | undefined {
  const { stem } = splitName(name);
  if (isNamed('number', name)) return 'skip';
  if (isNamed('question', name)) return 'question';
  if (isNamed('wrong', stem)) return 'wrong';
  if (isNamed('accept', stem)) return 'accept';
  if (isNamed('answer', name) || (isNamed('right', stem) && isNamed('answer', stem)))
    return 'answer';
  if (isNamed('explanation', name)) return 'explanation';
  return isNamed('choice', stem) ? 'choice' : undefined;
}

function nameSeries({ names, roles }: Columns): void {
  const series = seriesIn(names);
  const asks = series.find(({ stem }) => isNamed('question', stem));
  const choices = series.filter(({ stem }) => isChoiceStem(stem));
  const isKnown = ({ stem }: { stem: string }): boolean =>
    !stem || isNamed('choice', stem) || isNamed('answer', stem);
  const chosen = choices.find(isKnown) ?? (roles.includes('choice') ? undefined : choices.at(0));
  // Question 1, Answer 1, Question 2, Answer 2 are lists side by side.
  const arePairs =
    asks && !roles.includes('question') && asks.columns.length === chosen?.columns.length;
  for (const column of arePairs ? asks.columns : []) roles[column] = 'question';
  for (const column of chosen?.columns ?? []) roles[column] = arePairs ? 'answer' : 'choice';
  // A is short for the answer, unless it is the first of the choices.
  const lone = names.findIndex((name, column) => bareName(name) === 'a' && !roles[column]);
  if (lone >= 0 && !roles.includes('answer')) roles[lone] = 'answer';
  const explains = roles.indexOf('explanation');
  roles.forEach((role, column) => {
    if (role === 'explanation' && column > explains) roles[column] = 'skip';
  });
}

const withRole = ({ roles }: Columns, role: ColumnRole | undefined): number[] =>
  [...roles.keys()].filter((column) => roles[column] === role);

/** The columns that hold something and have no role yet. */
const unknown = (columns: Columns): number[] =>
  withRole(columns, undefined).filter((column) => columns.cells[column].some(Boolean));

/** Such as 1, 2, 3, or Q1, Q2, or AA01, AA02. */
export function isNumbering(cells: readonly string[]): boolean {
  const numbers = cells
    .filter(Boolean)
    .map((cell) => Number(/^\D{0,9}?(\d+)[.)]?$/.exec(cell)?.[1]));
  return shareOf(numbers, (number, at) => number > (numbers[at - 1] ?? -1)) >= MOST;
}

/** A few values, again and again, as in a column of topics. */
function isCategory(cells: readonly string[]): boolean {
  return cells.length > 2 && new Set(cells).size <= cells.length / 2;
}

function findQuestions(columns: Columns): void {
  const { names, cells, roles } = columns;
  const asking = (column: number): number =>
    shareOf(cells[column], (cell) => endsAsQuestion(cell) || cell.includes('__'));
  const length = (column: number): number => cells[column].join('').length;
  const named = withRole(columns, 'question');
  if (named.length > 1 && withRole(columns, 'answer').length !== named.length) {
    const best = named.reduce((most, each) => (length(each) > 2 * length(most) ? each : most));
    for (const column of named) if (column !== best) roles[column] = 'skip';
  }
  const open = unknown(columns);
  if (named.length === 1) {
    // "Question" may head their numbers, with their words in the next column.
    const [only] = named;
    const hasWordsBeside =
      open.includes(only + 1) && roles.includes('answer') && length(only + 1) > length(only);
    if (!hasWordsBeside || !isNumbering(cells[only])) return;
    roles[only] = 'skip';
  } else if (named.length > 1) return;
  const limit = roles.includes('choice') ? roles.indexOf('choice') : Infinity;
  const early = open.some((column) => column < limit)
    ? open.filter((column) => column < limit)
    : open;
  const spare = open.length - Number(!roles.includes('answer'));
  const plain = early.filter((column) => !isNumbering(cells[column]) && !isCategory(cells[column]));
  const first = (spare > 1 ? plain.at(0) : undefined) ?? early.at(0);
  if (first === undefined) return;
  // In a list of sums or of words nothing ends with a question mark, and the first column asks.
  const next = early[early.indexOf(first) + 1];
  const isLabel =
    next !== undefined &&
    (open.length > 3 || (names.length > 0 && limit < Infinity)) &&
    length(next) > 2 * length(first);
  const asked = early.find(
    (column) => asking(column) >= 0.5 || (spare > 1 && asking(column) > 0.2),
  );
  roles[asked ?? (isLabel ? next : first)] = 'question';
}

function findAnswers(columns: Columns): Guess['certainty'] {
  const { names, cells, roles } = columns;
  if (withRole(columns, 'question').length > 1) return 'sure';
  const ask = roles.indexOf('question');
  const [named, choices] = [withRole(columns, 'answer'), withRole(columns, 'choice')];
  if (choices.length > 0) return findKeysOf(columns, inLabelOrder(names, choices));
  const after = unknown(columns).filter((column) => column > ask);
  const holdsChoices = (cell: string): boolean => cutAtChoices(cell)[0] === '' || cell[0] === '[';
  const together = after.find(
    (column) => shareOf(cells[column].filter(Boolean), holdsChoices) >= MOST,
  );
  if (together !== undefined) {
    roles[together] = 'choice';
    return findKeysOf(columns, [together]);
  }
  if (roles.includes('wrong') && named.length > 0) return 'sure';
  const found = (named.length > 0 ? named : after).flatMap((key) =>
    choicesFor(columns, key, after),
  );
  const [best, rival] = found.sort((first, second) => second.weight - first.weight);
  if (best) {
    for (const column of named) roles[column] = 'skip';
    for (const column of best.choices) roles[column] = 'choice';
    roles[best.key] = 'answer';
    const isRivalled = rival && (rival.weight === best.weight || best.choices.includes(rival.key));
    if (best.weight === 0 || isRivalled) return 'unsure';
    return named.length > 0 ? 'sure' : 'likely';
  }
  return named.length > 0 ? keepOneAnswer(columns, named) : findPlainAnswers(columns, after);
}

/** "Answer" and "Correct", or "Definition" and "Translation", can't both be the key. */
function keepOneAnswer(
  { names, cells, roles }: Columns,
  named: readonly number[],
): Guess['certainty'] {
  const filled = named.filter((column) => cells[column].some(Boolean));
  const others = filled.filter(
    (at) => splitName(names[at]).stem !== splitName(names[filled[0]]).stem,
  );
  for (const column of others) roles[column] = 'skip';
  return others.length > 0 ? 'unsure' : 'sure';
}

/** With no name and no choices to go by, the answers are the first texts after the questions. */
function findPlainAnswers(
  { names, cells, roles }: Columns,
  after: readonly number[],
): Guess['certainty'] {
  const texts = after.filter((column) => !isCategory(cells[column]) && !isNumbering(cells[column]));
  const answers = after.length > 1 ? (texts.at(0) ?? after[0]) : after.at(0);
  if (answers === undefined) return 'sure';
  // Under a name that isn't known, a column beside one that is known may hold anything.
  const isAside = /mark|point|topic|categor|level|type|note|hint|time/i.test(names[answers] ?? '');
  if (isAside && isNamed('question', names[roles.indexOf('question')] ?? '')) return 'sure';
  roles[answers] = 'answer';
  // Several more columns may be choices, with the right one first or with no key at all.
  const isOpen = after.length > 2 || answers !== after[0];
  if (!isOpen || namesLanguage(names[answers] ?? '')) return 'likely';
  const mayBeChoices = names.length === 0 && texts.length === after.length && texts.length <= 5;
  for (const column of mayBeChoices ? texts.slice(1) : []) roles[column] = 'wrong';
  return 'unsure';
}

/** The share of the rows in which one column's cell names one of the choices in those columns. */
function fit({ cells, names }: Columns, key: number, choices: readonly number[]): number {
  const labels = choices.map((column) => splitName(names[column] ?? '').label);
  const items = cells[key].flatMap((cell, row) => {
    const texts = choices.map((column) => cells[column][row]);
    const split = choices.length === 1 ? cutAtChoices(texts[0]).slice(1) : texts;
    const own = split.map((text, index) => ({ text, label: labels[index] }));
    return cell && split.some(Boolean) ? { keys: [cell], choices: own } : [];
  });
  return countFitting(items) / (items.length || 1);
}

/** With the choices known, the key is the column that names them best. */
function findKeysOf(columns: Columns, choices: readonly number[]): Guess['certainty'] {
  const { names, cells, roles } = columns;
  const named = withRole(columns, 'answer').filter((column) => cells[column].some(Boolean));
  if (named.length > 0) {
    const fits = new Map(named.map((column) => [column, fit(columns, column, choices)]));
    const best = named.reduce((most, each) =>
      Number(fits.get(each)) > Number(fits.get(most)) ? each : most,
    );
    const { stem } = splitName(names[best]);
    for (const column of named) {
      if (splitName(names[column]).stem === stem) continue;
      // Beside a letter, a "Solution" is the working.
      const explains = Number(fits.get(column)) < 0.5 && !roles.includes('explanation');
      roles[column] = explains ? 'explanation' : 'skip';
    }
    // If the answer is never among the other columns, those hold the wrong choices.
    const isApart =
      fits.get(best) === 0 && choices.length > 1 && shareOf(cells[best], isShortKey) < MOST;
    for (const column of isApart ? choices : []) roles[column] = 'wrong';
    return isApart ? 'likely' : 'sure';
  }
  const fitting = unknown(columns).filter((column) => fit(columns, column, choices) >= MOST);
  const worded = fitting.filter((column) => shareOf(cells[column], isNumber) < MOST);
  const key = worded.at(0) ?? fitting.at(0);
  // With no key, the choices may carry marks, which are found later.
  if (key === undefined) return 'sure';
  roles[key] = 'answer';
  // Small numbers under an unknown name may as well be points or levels.
  return worded.length === 1 ? 'likely' : 'unsure';
}

interface Layout {
  readonly key: number;
  readonly choices: readonly number[];
  /** 2 for letters or texts, 1 for numbers, and 0 for a poor fit or for what could be levels. */
  readonly weight: number;
}

/** Unnamed choices stand between the question and their key, or else just after the key. */
function choicesFor(columns: Columns, key: number, open: readonly number[]): Layout[] {
  const { cells } = columns;
  const isChoices = (column: number): boolean =>
    new Set(cells[column]).size > 1 || cells[column].length < 3 || open.length < 4;
  const before = open.filter((column) => column < key && isChoices(column));
  const following = open.filter((column) => column > key);
  const end = following.findIndex((column) => isCategory(cells[column].filter(Boolean)));
  const choices = before.length > 1 ? before : following.slice(0, end < 0 ? undefined : end);
  if (choices.length < 2 || choices.length > 8) return [];
  const keys = cells[key].filter(Boolean);
  const [fitting, areNumbers] = [fit(columns, key, choices), shareOf(keys, isNumber) >= MOST];
  // In a short list one slip is a large share.
  const mayFit = fitting >= 0.6 && !areNumbers && !columns.roles[key];
  if (fitting < MOST) return mayFit ? [{ key, choices, weight: 0 }] : [];
  if (!areNumbers) return [{ key, choices, weight: 2 }];
  const isText = cells[key].every((cell, row) =>
    choices.some((column) => cells[column][row] === cell),
  );
  if (isText) return [{ key, choices, weight: 2 }];
  const areVaried = new Set(keys).size > 1 || keys.length < 3;
  const areSure =
    areVaried &&
    choices.length > 2 &&
    choices.length <= 5 &&
    !choices.slice(0, 2).some((column) => isCategory(cells[column]));
  return [{ key, choices, weight: Number(areSure) }];
}
