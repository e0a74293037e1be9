import { writeOutput } from '../../../terminal/files.ts';
import { formatBoard } from '../formats/board-file.ts';
import { parseRules, type RuleFlags } from '../formats/rule-flags.ts';
import { generateBoard, type Wish } from '../generator/generate.ts';

export function generate(input: RuleFlags & Wish & { readonly out?: string }): void {
  writeOutput(input.out ?? '-', formatBoard(generateBoard({ ...input, rules: parseRules(input) })));
}
