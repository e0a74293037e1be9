import { InputError } from '#core/input-error';
import { locate } from '#core/place';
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
    return namingFlags(() => withRuleFlags(createCourse(builtIn), input));
  }
  const { course, notes } = await readInput(name, (bytes) => parseBoard(bytes, { squares }));
  for (const note of notes) context.note(wordNote(note, context.language));
  return namingFlags(() => withRuleFlags(course, input));
}

/** The page shows these refusals too, so their sentences name no flag. */
const FLAGS_AT_FAULT: Readonly<Record<string, string>> = {
  'jump-loop': '--chain',
  'weights-with-cycle': '--weights',
  'weights-count': '--weights',
  'bad-weights': '--weights',
  'six-without-six': '--again',
  'doubles-with-one-die': '--again',
  'always-again': '--again',
  'third-without-again': '--third',
  'enter-with-start': '--enter',
  'enter-impossible': '--enter',
};

export function namingFlags<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    const named = error instanceof InputError && FLAGS_AT_FAULT[error.code];
    throw named ? locate(error, { named }) : error;
  }
}
