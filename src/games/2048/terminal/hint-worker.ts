// One game's engine, on a thread of its own. It is sent position codes, all of one size.
import { parentPort } from 'node:worker_threads';
import { InputError } from '../../../core/input-error.ts';
import type { Translated } from '../../../core/language.ts';
import type { Advice, Advisor } from '../engine/advisor.ts';
import { generalAdvisor } from '../engine/general/general-advisor.ts';
import { parseBoard } from '../formats/position.ts';
import type { Size } from '../rules/gameboard.ts';
import { advisorFor } from './engine/advisors.ts';
import { SILENT } from './engine/solutions.ts';

export interface Answer {
  readonly advice: Advice;
  /** Why the general search stands in for a better engine. Only the first answer has it. */
  readonly trouble?: Translated;
}

async function choose(size: Size): Promise<{ advisor: Advisor; trouble?: Translated }> {
  try {
    return { advisor: await advisorFor(size, {}, SILENT) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { advisor: generalAdvisor(), trouble: error.messages };
  }
}

let chosen: Advisor | undefined;

parentPort?.on('message', async (code: string) => {
  const board = parseBoard(code);
  const { advisor, trouble } = chosen ? { advisor: chosen } : await choose(board);
  chosen = advisor;
  parentPort?.postMessage({ advice: advisor.advise(board), trouble } satisfies Answer);
});
