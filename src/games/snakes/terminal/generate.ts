import { describe } from '#core/input-error';
import { playText } from '#locales/snakes-terminal';
import { formatBoard } from '#snakes/formats/board-data';
import type { ReadQuestions } from '#snakes/formats/board-file';
import { parseRules, type RuleFlags } from '#snakes/formats/rule-flags';
import { generateBoard, type Wish } from '#snakes/generator/generate';
import type { Context } from '#terminal/kit/command';
import { readInput, writeOutput } from '#terminal/kit/files';
import { namingFlags } from './flags.ts';

type GenerateInput = RuleFlags &
  Partial<Omit<Wish, 'questions'>> & {
    /** A file, and its sheet if it is a workbook. */
    readonly questions?: string;
    readonly sheet?: string;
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
  // A board without questions stays a file that the first release reads.
  writeOutput(input.out ?? '-', formatBoard(course, read && { pace }));
}

async function loadQuestions(
  { questions, sheet }: GenerateInput,
  context: Context,
): Promise<ReadQuestions | undefined> {
  if (questions === undefined) return undefined;
  // The readers take longer to load than most boards take to design.
  const { parseQuestions } = await import('#snakes/formats/board-file');
  const read = await readInput(questions, (bytes) => parseQuestions(bytes, { sheet }));
  for (const note of read.notes) context.note(describe(note, context.language));
  if (read.course) context.note(playText(context.language).ownSquares);
  return read;
}
