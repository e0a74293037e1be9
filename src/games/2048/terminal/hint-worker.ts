// One game's engine and coach, on a thread of their own. It starts with a language.

import { parentPort, workerData } from 'node:worker_threads';
import { answerHint, type HintRequest } from '#2048/coach/hint';
import type { Advice, Advisor } from '#2048/engine/advisor';
import { generalAdvisor } from '#2048/engine/general/general-advisor';
import { finishNow } from '#2048/engine/long-work';
import { parseBoard } from '#2048/formats/position';
import type { Size } from '#2048/rules/gameboard';
import { InputError } from '#core/input-error';
import { advisorFor } from './engine/advisors.ts';
import { SILENT } from './engine/solutions.ts';

/** A position code asks the engine. The game's size never changes. */
export type Question = string | HintRequest;

export interface Answer<Result> {
  readonly advice: Result;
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

parentPort?.on('message', async (question: Question) => {
  if (typeof question !== 'string')
    return parentPort?.postMessage({ advice: finishNow(answerHint(question)) });
  const board = parseBoard(question);
  const { advisor, trouble } = chosen ? { advisor: chosen } : await choose(board);
  chosen = advisor;
  parentPort?.postMessage({ advice: advisor.advise(board), trouble } satisfies Answer<Advice>);
});
