// `snakes generate`: designs a board, for a file of questions if one is given.
import { playText } from '#locales/snakes-terminal';
import { formatBoard } from '#snakes/formats/board-data';
import { parseRules, type RuleFlags } from '#snakes/formats/rule-flags';
import { type BoardRequest, generateBoard } from '#snakes/generator/generate';
import type { Context } from '#terminal/kit/command';
import { writeOutput } from '#terminal/kit/files';
import { namingFlags } from './course.ts';
import type { ListInput } from './questions.ts';

type GenerateInput = RuleFlags &
  ListInput &
  Partial<Omit<BoardRequest, 'questions'>> & {
    /** A file. */
    readonly questions?: string;
    readonly out?: string;
  };

export async function generate(input: GenerateInput, context: Context): Promise<void> {
  const { squares, columns, seed, turns, minutes } = input;
  const { players, secondsPerTurn, secondsPerQuestion, right } = input;
  // Unless the flags say otherwise, a wrong answer in a quiz costs something.
  const wrong = input.wrong ?? (input.questions === undefined ? undefined : 'back');
  const rules = namingFlags(() => parseRules({ ...input, wrong }));
  const read =
    input.questions === undefined
      ? undefined
      : await (await import('./questions.ts')).loadQuestions(input.questions, input, context);
  if (read?.course) context.note(playText(context.language).ownSquares);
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
