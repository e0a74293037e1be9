// Finds each move's chance of a goal. It runs in the engine's worker.
import { type Chances, ExactChances, estimateChances, exactChances } from '#2048/analysis/chances';
import { eachPercent } from '#2048/coach/advisors';
import type { JobTools } from '#2048/coach/worker';
import { canSolve } from '#2048/engine/solver/solve';
import { parseBoard } from '#2048/formats/notation';
import { finishInSlices, type LongWork } from '#play/long-work';

const REPORT_MS = 250;
/** To spare a phone's battery, a distant goal gets fewer games, and so a wider margin. */
const LONGEST_ESTIMATE_MS = 20_000;

const solver = new ExactChances();

/** Its progress is the share of an exact solve that is done, or the estimate so far. */
export async function findChances(
  { code, goal }: { readonly code: string; readonly goal: number },
  { advisorFor, report, signal }: JobTools<Chances | number>,
): Promise<Chances> {
  const board = parseBoard(code);
  if (canSolve(board)) {
    const onProgress = eachPercent(report);
    return finishInSlices(exactChances(board, goal, solver), { onProgress, signal });
  }
  const estimating = estimateChances(board, goal, await advisorFor(board));
  return finishInSlices(untilTimeIsUp(estimating, report), { signal });
}

function* untilTimeIsUp(
  estimating: LongWork<Chances, Chances>,
  report: (chances: Chances) => void,
): LongWork<void, Chances> {
  const stopAt = performance.now() + LONGEST_ESTIMATE_MS;
  for (let reportAt = 0; ; yield) {
    const { done, value } = estimating.next();
    const now = performance.now();
    if (done || now > stopAt) return value;
    if (now < reportAt) continue;
    report(value);
    reportAt = now + REPORT_MS;
  }
}
