// Writes questions out again, for a spreadsheet or for Moodle.
import Papa from 'papaparse';
import { badArgument } from '#core/input';
import { checkQuestions, choiceLetter, type Question, rightAnswers } from '#snakes/rules/question';

export type QuestionFormat = 'csv' | 'gift';

/**
 * What a spreadsheet would run as a formula, which a plain number such as -2 is not. Apostrophes
 * before it are guarded too, so that a reader can always take one off.
 */
export const NEEDS_GUARD = /^(?![-+]\d+(?:\.\d+)?$)'*[=+\-@\t\r]/;

/**
 * The text of a file of questions.
 *
 * @example
 * writeFileSync('quiz.csv', formatQuestions([{ ask: '7 × 8?', answer: '56' }], 'csv'));
 */
export function formatQuestions(questions: readonly Question[], format: QuestionFormat): string {
  const checked = checkQuestions(questions);
  if (format === 'csv') return toCsv(checked);
  if (format === 'gift') return checked.map(toGift).join('\n');
  throw badArgument('format', '"csv" or "gift"', format);
}

function toCsv(questions: readonly Question[]): string {
  const columns: [name: string, cell: (question: Question) => string | undefined][] = [
    ['Question', ({ ask }) => ask],
    ['Answer', ({ answer }) => answer],
  ];
  const addColumns = (part: 'choices' | 'accept', name: (index: number) => string): void => {
    for (let index = 0; questions.some((each) => each[part]?.[index]); index++) {
      columns.push([name(index), (question) => question[part]?.[index]]);
    }
  };
  addColumns('choices', (index) => `Choice ${choiceLetter(index)}`);
  addColumns('accept', (index) => `Also accepted ${index + 1}`);
  if (questions.some(({ explain }) => explain))
    columns.push(['Explanation', ({ explain }) => explain]);
  const rows = questions.map((question) => columns.map(([, cell]) => cell(question) ?? ''));
  return formatCsv([columns.map(([name]) => name), ...rows]);
}

/** A table for a spreadsheet, with an apostrophe before each cell that needs a guard. */
export function formatCsv(rows: string[][], needsGuard = NEEDS_GUARD): string {
  const table = Papa.unparse(rows, {
    escapeFormulae: needsGuard,
    // Where a spreadsheet splits at semicolons or tabs, a bare one could begin a formula.
    quotes: (cell: string) => /[;\t]/.test(cell),
  });
  // Without a byte order mark, Excel takes the file for its own country's encoding.
  return `\ufeff${table}\r\n`;
}

function toGift(question: Question): string {
  const { ask, answer, choices, explain } = question;
  const right = rightAnswers(question);
  const format = formatFor([ask, ...(choices ?? []), explain ?? '']);
  const write = (text: string, isFirst = false): string => {
    // A tag also keeps the start of a text from being read as a tag, a weight or a comment.
    const isTagged = (isFirst && format !== 'moodle') || /^\s*[[%/$`]/.test(text);
    return (isTagged ? `[${format}]` : '') + escaped(format === 'html' ? toHtml(text) : text);
  };
  // Only a ~ makes a question multiple choice, so the other right choices are given by weight.
  const markOf = (choice: string, index: number): string => {
    if (choice === answer && choices?.indexOf(choice) === index) return '=';
    return right.includes(choice) ? '~%100%' : '~';
  };
  const isTrueFalse = choices?.join('\0') === 'True\0False' && right.length === 1;
  const answers = isTrueFalse
    ? [right[0].toUpperCase()]
    : (choices?.map((choice, index) => markOf(choice, index) + write(choice)) ??
      typedAnswers(right));
  const lines = [...answers, ...(explain ? [`####${write(explain)}`] : [])];
  return `::${escaped(nameOf(ask))}::${write(ask, true)} {${lines.map((line) => `\n\t${line}`).join('')}\n}\n`;
}

/** The name that Moodle lists a question by. */
function nameOf(ask: string): string {
  return Array.from(ask.replace(/[\s<>]+/g, ' ').trim())
    .slice(0, 60)
    .join('');
}

/** Moodle takes * for any text, and a question with both = and -> for one of matching. */
function typedAnswers(right: readonly string[]): string[] {
  return right.map((text) => {
    const mark = right.length === 1 && text.includes('->') ? '' : '=';
    const weight = /^\s*%|->/.test(text) ? '%100%' : '';
    const tag = /^\s*\[/.test(text) ? '[plain]' : '';
    return mark + weight + tag + escaped(text.replaceAll('*', '\\*'));
  });
}

/** Moodle reads < and & as HTML except in plain text, and in plain text it draws no formulas. */
function formatFor(texts: readonly string[]): 'moodle' | 'html' | 'plain' {
  if (!texts.some((text) => /[<&]/.test(text))) return 'moodle';
  return texts.some((text) => /\s\s|[^\S \n]|\[sound:/.test(text)) ? 'plain' : 'html';
}

function toHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('\n', '<br>');
}

function escaped(text: string): string {
  return text
    .trim()
    .replace(/[\\~=#{}:]/g, '\\$&')
    .replace(/\r\n?|\n/g, '\\n');
}
