// `snakes generate`: designs a board, for a file of questions if one is given.
import { playText } from '#locales/snakes-terminal';
import { formatBoard } from '#snakes/formats/board-data';
import type { ReadQuestions } from '#snakes/formats/board-file';
import { parseRules, type RuleFlags } from '#snakes/formats/rule-flags';
import { type BoardRequest, generateBoard } from '#snakes/generator/generate';
import type { Context } from '#terminal/kit/command';
import { writeOutput } from '#terminal/kit/files';
import { namingFlags, readFile } from './course.ts';

type GenerateInput = RuleFlags &
  Partial<Omit<BoardRequest, 'questions'>> & {
    /** A file, and its sheet if it is a workbook. */
    readonly questions?: string;
    readonly sheet?: string;
    readonly encoding?: string;
    readonly out?: string;
  };

export async function generate(input: GenerateInput, context: Context): Promise<void> {
  const { squares, columns, seed, turns, minutes } = input;
  const { players, secondsPerTurn, secondsPerQuestion, right } = input;
  const rules = namingFlags(() => parseRules(input));
  const read = await loadQuestions(input, context);
  const { title = read?.title } = input;
  const pace = { players, secondsPerTurn, secondsPerQuestion, right };
  const questions = read?.questions ?? [];
  const course = generateBoard({
    squares,
    columns,
    title,
    seed,
    rules,
    questions,
    turns,
    minutes,
    ...pace,
  });
  // Without questions the pace is left out, so that the file stays at version 1.
  writeOutput(input.out ?? '-', formatBoard(course, read && { pace }));
}

async function loadQuestions(
  { questions, sheet, encoding }: GenerateInput,
  context: Context,
): Promise<ReadQuestions | undefined> {
  if (questions === undefined) return undefined;
  const { readQuestions } = await import('#snakes/formats/reading/questions');
  const read = await readFile(questions, encoding, context, (contents) =>
    readQuestions(contents, { sheet }),
  );
  if (read.course) context.note(playText(context.language).ownSquares);
  return read;
}
