// The worker that does whatever could keep the page waiting.
import { expose } from 'comlink';
import { carryInputErrors } from '#core/worker-errors';
import { analyze, distributionCsv, transitionCsv } from '#snakes/analysis/analyze';
import { chanceAhead } from '#snakes/analysis/luck';
import { liveChances } from '#snakes/analysis/model';
import type { ListOptions } from '#snakes/formats/questions/options';
import type { Contents } from '#snakes/formats/reading/rows';
import { generateBoard } from '#snakes/generator/generate';

/** Text, or the bytes of a workbook. */
type Input = string | Uint8Array;

async function contentsOf(input: Input): Promise<Contents> {
  if (typeof input === 'string') return input;
  return (await import('#snakes/formats/reading/workbook')).readWorkbook(input);
}

const analyst = {
  analyze,
  liveChances,
  chanceAhead,
  distributionCsv,
  transitionCsv,
  generateBoard,
  // A game uses this worker too, and has no need of the readers.
  loadReaders: async () => {
    await import('#snakes/formats/questions/read');
  },
  readBoard: async (input: Input, squares?: number) =>
    (await import('#snakes/formats/reading/board')).readBoard(await contentsOf(input), squares),
  inspectQuestions: async (input: Input, options: ListOptions) =>
    (await import('#snakes/formats/questions/read')).inspectQuestions(
      await contentsOf(input),
      options,
    ),
};

export type Analyst = typeof analyst;

carryInputErrors();
expose(analyst);
