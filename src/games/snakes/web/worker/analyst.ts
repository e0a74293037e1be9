// The worker that does whatever could keep the page waiting.
import { expose } from 'comlink';
import { analyze } from '#snakes/analysis/analyze';
import { distributionCsv, transitionCsv } from '#snakes/analysis/csv';
import { liveChances } from '#snakes/analysis/live';
import { parseBoardText } from '#snakes/formats/board-file';
import { generateBoard } from '#snakes/generator/generate';
import { carryInputErrors } from '#web/kit/worker-errors';

const analyst = {
  analyze,
  liveChances,
  distributionCsv,
  transitionCsv,
  generateBoard,
  parseBoardText,
};

export type Analyst = typeof analyst;

carryInputErrors();
expose(analyst);
