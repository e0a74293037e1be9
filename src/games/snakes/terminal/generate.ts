import { writeOutput } from '../../../terminal/files.ts';
import { formatBoard } from '../formats/board-file.ts';
import { parseRules, type RuleFlags } from '../formats/rule-flags.ts';
import { generateBoard, type Wish } from '../generator/generate.ts';

export function generate(input: RuleFlags & Wish & { readonly out?: string }): void {
  const { squares, columns, title, seed, turns, minutes, players, secondsPerTurn } = input;
  const length = { turns, minutes, players, secondsPerTurn };
  const course = generateBoard({
    squares,
    columns,
    title,
    seed,
    rules: parseRules(input),
    ...length,
  });
  writeOutput(input.out ?? '-', formatBoard(course));
}
