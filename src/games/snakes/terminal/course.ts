import { describe } from '#core/input-error';
import { refuse } from '#locales/snakes-terminal';
import type { BoardPlan } from '#snakes/formats/board-data';
import { parseBoard } from '#snakes/formats/board-file';
import { type RuleFlags, withRuleFlags } from '#snakes/formats/rule-flags';
import { BUILT_IN_BOARDS } from '#snakes/rules/built-in';
import { createCourse } from '#snakes/rules/house-rules';
import type { Context } from '#terminal/kit/command';
import { readInput } from '#terminal/kit/files';
import { namingFlags } from './flags.ts';

export type CourseInput = RuleFlags & { readonly operand: string; readonly squares?: number };

/** The board that BOARD names, with the rule flags laid over its own rules, and whom it was made for. */
export async function loadPlan(input: CourseInput, context: Context): Promise<BoardPlan> {
  const { squares } = input;
  const name = input.operand || 'classic';
  const builtIn = BUILT_IN_BOARDS.get(name);
  if (builtIn) {
    if (squares !== undefined && squares !== builtIn.squares) {
      throw refuse('squares-of-built-in', { board: name, squares: builtIn.squares });
    }
    return { course: namingFlags(() => withRuleFlags(createCourse(builtIn), input)) };
  }
  const { course, pace, notes } = await readInput(name, (bytes) => parseBoard(bytes, { squares }));
  for (const note of notes) context.note(describe(note, context.language));
  return { course: namingFlags(() => withRuleFlags(course, input)), pace };
}
