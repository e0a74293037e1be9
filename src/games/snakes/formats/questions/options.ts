// The choices that a person can make about how a file of questions is read. The page offers them, the
// command has a flag for each, and `parseQuestions` takes them.
import { badArgument } from '#core/input';

/** `wrong` is a choice that is wrong, where the right one is only in the column of answers. */
export const COLUMN_ROLES = [
  'question',
  'answer',
  'choice',
  'wrong',
  'accept',
  'explanation',
  'skip',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

export const KEY_STYLES = ['text', 'letter', 'from-1', 'from-0'] as const;
export type KeyStyle = (typeof KEY_STYLES)[number];

/** These part any number of cells, which may be in quotes. */
export const DELIMITERS = ['\t', ';', ',', '|', '，'];
/** These part a question from its answer, as typed or as chosen in Quizlet's export. */
export const DIVIDERS = ['---', '::', '->', '=>', '→', ' - ', '=', '?', ':', '：'];
/** The text is a typed list, with no columns. */
export const NO_SEPARATOR = 'none';
/** Each question is on one line, and its answer on the next. */
export const ALTERNATE_LINES = 'lines';
/** Each line ends with its answer in brackets. */
export const BRACKETS = 'brackets';
export const SEPARATORS = [NO_SEPARATOR, ALTERNATE_LINES, BRACKETS, ...DELIMITERS, ...DIVIDERS];

export interface ListOptions {
  /** Without it, the first sheet of a workbook that has a header is read, or else the fullest. */
  readonly sheet?: string;
  /** What parts the columns of a text: any text, or `none`, `lines` or `brackets`. */
  readonly separator?: string;
  /** The number of the header's line or row. True means the first that has several cells. */
  readonly header?: boolean | number;
  /** What each column holds, from the left. Any further ones are skipped. */
  readonly columns?: readonly ColumnRole[];
  /** Whether a key is the text of a choice, its letter, or its number counted from 1 or from 0. */
  readonly key?: KeyStyle;
  /**
   * Keys in place of the file's, by the number of the question: the letter of a choice, `text` to
   * take a key as it is written, or `none`. `rest` stands for every other key that is in doubt.
   */
  readonly answers?: Readonly<Record<number | string, string>>;
  /** The size of the board, if the file gives squares but no size. */
  readonly squares?: number;
}

export function checkListOptions(options: ListOptions): void {
  const { separator, header, columns, key, answers = {} } = options;
  if (separator !== undefined && !(typeof separator === 'string' && separator))
    throw badArgument('separator', '";"', separator);
  if (!['undefined', 'boolean', 'number'].includes(typeof header))
    throw badArgument('header', 'true, false or 3', header);
  if (
    columns !== undefined &&
    !(Array.isArray(columns) && columns.every((role) => COLUMN_ROLES.includes(role)))
  ) {
    throw badArgument('columns', `a list of ${COLUMN_ROLES.join(', ')}`, columns);
  }
  if (key !== undefined && !KEY_STYLES.includes(key))
    throw badArgument('key', KEY_STYLES.join(', '), key);
  if (
    Object(answers) !== answers ||
    Object.values(answers).some((given) => typeof given !== 'string')
  ) {
    throw badArgument('answers', "{ 3: 'B', rest: 'none' }", answers);
  }
}
