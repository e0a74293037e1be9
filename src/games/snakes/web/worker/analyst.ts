// The worker that does whatever could keep the page waiting.
import { expose } from 'comlink';
import { analyze } from '../../analysis/analyze.ts';
import { distributionCsv, transitionCsv } from '../../analysis/csv.ts';
import { liveChances } from '../../analysis/live.ts';
import { parseBoard } from '../../formats/board-file.ts';
import { generateBoard } from '../../generator/generate.ts';
import { carryInputErrors } from './input-errors.ts';

const analyst = { analyze, liveChances, distributionCsv, transitionCsv, generateBoard, parseBoard };

export type Analyst = typeof analyst;

carryInputErrors();
expose(analyst);
