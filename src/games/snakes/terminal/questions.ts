// `snakes questions`: shows how a file of questions is read, or writes it in another format.
import { printable } from '#core/input';
import { InputError, type Note } from '#core/input-error';
import { listText, refuse } from '#locales/snakes-terminal';
import { plainLine } from '#snakes/formats/log';
import { formatQuestions, type QuestionFormat } from '#snakes/formats/question-file';
import type { ColumnRole, ListOptions } from '#snakes/formats/questions/options';
import { inspectQuestions, type Reading } from '#snakes/formats/questions/read';
import { choiceLetter, type Question, rightAnswers } from '#snakes/rules/question';
import type { Context } from '#terminal/kit/command';
import { writeOutput } from '#terminal/kit/files';
import { readFile } from './course.ts';

/** `--columns` is the width of a board, so the columns of a list are given by `--roles`. */
export interface ListInput extends Omit<ListOptions, 'columns' | 'squares'> {
  readonly roles?: readonly ColumnRole[];
  readonly encoding?: string;
}

interface ShowInput extends ListInput {
  readonly operand: string;
  readonly format?: QuestionFormat;
  readonly out?: string;
}

/** Refuses a file in which anything is in doubt, and names the flags that would settle it. */
export function loadQuestions(path: string, input: ListInput, context: Context): Promise<Reading> {
  const { sheet, separator, header, roles: columns, key, answers } = input;
  return readFile(path, input.encoding, context, (contents) => {
    const reading = inspectQuestions(contents, { sheet, separator, header, columns, key, answers });
    if (reading.doubt) throw withFlags(reading.doubt, reading);
    return reading;
  });
}

function withFlags(cause: Note, { table, styles = [], unclear = [] }: Reading): InputError {
  const flags: Partial<Record<string, string>> = {
    'unclear-columns': `--roles ${table?.roles.join()}`,
    'unclear-key-style': styles.map((style) => `--key ${style}`).join(', '),
    'unclear-answer': `--answers ${unclear.at(0)?.number}=A, --answers rest=none, --key, --roles`,
    'unclear-brackets': '--separator brackets, --separator none',
    'extra-cells': '--separator, --header',
    'unclosed-quote': '--separator',
  };
  const named = flags[cause.code];
  if (!named) return new InputError(cause);
  return refuse('choose-by-flags', { cause, flags: named });
}

export async function showQuestions(input: ShowInput, context: Context): Promise<void> {
  const { title, questions, table } = await loadQuestions(input.operand, input, context);
  const { out, format = out && (/\.(?:gift|txt)$/i.test(out) ? 'gift' : 'csv') } = input;
  if (format) return writeOutput(out ?? '-', formatQuestions(questions, format));
  const text = listText(context.language);
  context.result({ title, questions }, () => [
    ...(title ? [printable(title)] : []),
    ...(table?.header === undefined ? [] : [text.roles({ roles: table.roles.join() })]),
    ...questions.flatMap((question, index) => linesOf(question, index + 1, text.noKey)),
  ]);
}

/** The right answers have a tick. */
function linesOf(question: Question, number: number, noKey: string): string[] {
  const { ask, choices, explain } = question;
  const right = rightAnswers(question);
  const answers =
    choices?.map(
      (choice, index) =>
        `${right.includes(choice) ? '✓' : ' '} ${choiceLetter(index)}. ${plainLine(choice)}`,
    ) ?? right.map((answer) => `✓ ${plainLine(answer)}`);
  const under = [
    ...answers,
    ...(right.length > 0 ? [] : [noKey]),
    ...(explain ? [plainLine(explain)] : []),
  ];
  return ['', `${number}. ${plainLine(ask)}`, ...under.map((line) => `   ${line}`)];
}
