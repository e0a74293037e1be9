import { refuse } from '#locales/snakes-terminal';
import { parseBoard } from '#snakes/formats/board-file';
import { wordNote } from '#snakes/formats/reading/notes';
import { type RuleFlags, withRuleFlags } from '#snakes/formats/rule-flags';
import { BUILT_IN_BOARDS } from '#snakes/rules/built-in';
import { type Course, createCourse } from '#snakes/rules/house-rules';
import type { Context } from '#terminal/kit/command';
import { readInput } from '#terminal/kit/files';

export type CourseInput = RuleFlags & { readonly operand: string; readonly squares?: number };

/** The board that BOARD names, with the rule flags laid over its own rules. */
export async function loadCourse(input: CourseInput, context: Context): Promise<Course> {
  const { squares } = input;
  const name = input.operand || 'classic';
  const builtIn = BUILT_IN_BOARDS.get(name);
  if (builtIn) {
    if (squares !== undefined && squares !== builtIn.squares) {
      throw refuse('squares-of-built-in', { board: name, squares: builtIn.squares });
    }
    return withRuleFlags(createCourse(builtIn), input);
  }
  const { course, notes } = await readInput(name, (bytes) => parseBoard(bytes, { squares }));
  for (const note of notes) context.note(wordNote(note, context.language));
  return withRuleFlags(course, input);
}
