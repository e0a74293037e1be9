import { formatBoard } from '#snakes/formats/board-file';
import { parseRules, type RuleFlags } from '#snakes/formats/rule-flags';
import { generateBoard, type Wish } from '#snakes/generator/generate';
import { writeOutput } from '#terminal/kit/files';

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
