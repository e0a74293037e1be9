// The worker that does whatever could keep the page waiting.
import { expose } from 'comlink';
import { analyze } from '../../analysis/analyze.ts';
import { transitionCsv } from '../../analysis/csv.ts';
import { liveChances } from '../../analysis/live.ts';
import { carryInputErrors } from './input-errors.ts';

const analyst = { analyze, liveChances, transitionCsv };

export type Analyst = typeof analyst;

carryInputErrors();
expose(analyst);
