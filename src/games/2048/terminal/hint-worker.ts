// One game's engine, on a thread of its own. It starts with a language, and is sent position codes of one size.

import { parentPort, workerData } from 'node:worker_threads';
import type { Advice, Advisor } from '#2048/engine/advisor';
import { generalAdvisor } from '#2048/engine/general/general-advisor';
import { parseBoard } from '#2048/formats/position';
import type { Size } from '#2048/rules/gameboard';
import { InputError } from '#core/input-error';
import { advisorFor } from './engine/advisors.ts';
import { SILENT } from './engine/solutions.ts';

export interface Answer {
  readonly advice: Advice;
  /** Why the general search stands in for a better engine. Only the first answer has it. */
  readonly trouble?: string;
}

async function choose(size: Size): Promise<{ advisor: Advisor; trouble?: string }> {
  try {
    return { advisor: await advisorFor(size, {}, SILENT) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { advisor: generalAdvisor(), trouble: error.text(workerData) };
  }
}

let chosen: Advisor | undefined;

parentPort?.on('message', async (code: string) => {
  const board = parseBoard(code);
  const { advisor, trouble } = chosen ? { advisor: chosen } : await choose(board);
  chosen = advisor;
  parentPort?.postMessage({ advice: advisor.advise(board), trouble } satisfies Answer);
});
