import { formatBoard } from '#snakes/formats/board-file';
import { parseRules, type RuleFlags } from '#snakes/formats/rule-flags';
import { generateBoard, type Wish } from '#snakes/generator/generate';
import { writeOutput } from '#terminal/kit/files';
import { namingFlags } from './course.ts';

type GenerateInput = RuleFlags &
  Partial<Omit<Wish, 'questions'>> & {
    /** A file, and its sheet if it is a workbook. */
    readonly questions?: string;
    readonly sheet?: string;
    readonly out?: string;
  };

export function generate(input: GenerateInput): void {
  const { squares, columns, seed, turns, minutes, title } = input;
  const { players, secondsPerTurn, secondsPerQuestion, right } = input;
  const rules = namingFlags(() => parseRules(input));
  const pace = { players, secondsPerTurn, secondsPerQuestion, right };
  const questions: never[] = [];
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
  writeOutput(input.out ?? '-', formatBoard(course));
}
