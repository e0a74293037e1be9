// What the commands start from: the board that BOARD names, or a file of questions, and the rule flags.
import { describe, InputError, locate, type Note } from '#core/input-error';
import { note, refuse } from '#locales/snakes-terminal';
import type { BoardPlan } from '#snakes/formats/board-data';
import { type Contents, isWorkbook } from '#snakes/formats/reading/rows';
import { type RuleFlags, withRuleFlags } from '#snakes/formats/rule-flags';
import { BUILT_IN_BOARDS } from '#snakes/rules/board';
import { createCourse } from '#snakes/rules/house-rules';
import type { Context } from '#terminal/kit/command';
import { readInput } from '#terminal/kit/files';

export type CourseInput = RuleFlags & {
  readonly operand: string;
  readonly squares?: number;
  readonly encoding?: string;
};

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

/** The board that BOARD names, with the rule flags laid over its own rules, and its pace. */
export async function loadPlan(input: CourseInput, context: Context): Promise<BoardPlan> {
  const { squares, encoding } = input;
  const name = input.operand || 'classic';
  const builtIn = BUILT_IN_BOARDS.get(name);
  if (builtIn) {
    if (squares !== undefined && squares !== builtIn.squares) {
      throw refuse('squares-of-built-in', { board: name, squares: builtIn.squares });
    }
    return { course: namingFlags(() => withRuleFlags(createCourse(builtIn), input)) };
  }
  const { readBoard } = await import('#snakes/formats/reading/board');
  const { course, pace } = await readFile(name, encoding, context, (contents) =>
    readBoard(contents, squares),
  );
  return { course: namingFlags(() => withRuleFlags(course, input)), pace };
}

/** Reads a file of a board or of questions, and prints its notes. */
export async function readFile<Read extends { readonly notes: readonly Note[] }>(
  path: string,
  encoding: string | undefined,
  context: Context,
  read: (contents: Contents) => Read,
): Promise<Read> {
  const print = (notes: readonly Note[]): void => {
    for (const each of notes) context.note(describe(each, context.language));
  };
  // The packages that unpack a workbook and those that decode text are both slow to load.
  const open = async (bytes: Uint8Array): Promise<Contents> => {
    if (isWorkbook(bytes)) {
      return (await import('#snakes/formats/reading/workbook')).readWorkbook(bytes);
    }
    const { text, notes } = (await import('#core/decode')).decodeDocument(bytes, encoding);
    // These come first, because a wrong guess at the encoding may be why the file is refused.
    if (notes.length > 0) print([...notes, note('chooseEncoding')]);
    return text;
  };
  const result = await readInput(path, async (bytes) => read(await open(bytes)));
  print(result.notes);
  return result;
}

/** Runs `read`, and adds the flag at fault to a refusal of the rules. */
export function namingFlags<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    const named = error instanceof InputError && FLAGS_AT_FAULT[error.code];
    throw named ? locate(error, { named }) : error;
  }
}
