// The worker that does whatever could keep the page waiting.
import { expose } from 'comlink';
import { analyze } from '#snakes/analysis/analyze';
import { distributionCsv, transitionCsv } from '#snakes/analysis/csv';
import { liveChances } from '#snakes/analysis/live';
import type { QuestionOptions } from '#snakes/formats/questions/read';
import type { Sheet } from '#snakes/formats/sheet';
import { generateBoard } from '#snakes/generator/generate';
import { carryInputErrors } from '#web/kit/worker-errors';

/** Text, or the bytes of a workbook. */
type Input = string | Uint8Array;

async function contentsOf(input: Input): Promise<string | Sheet[]> {
  if (typeof input === 'string') return input;
  return (await import('#snakes/formats/workbook')).readWorkbook(input);
}

const analyst = {
  analyze,
  liveChances,
  distributionCsv,
  transitionCsv,
  generateBoard,
  // A game uses this worker too, and has no need of the readers.
  readBoard: async (input: Input, squares?: number) =>
    (await import('#snakes/formats/reading/board')).readBoard(await contentsOf(input), squares),
  readQuestions: async (input: Input, options: QuestionOptions) =>
    (await import('#snakes/formats/questions/read')).readQuestions(
      await contentsOf(input),
      options,
    ),
};

export type Analyst = typeof analyst;

carryInputErrors();
expose(analyst);
