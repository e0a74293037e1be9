// A worker for one long solve. Hints go on beside it, and ending it gives its memory back.
import { expose, transfer } from 'comlink';
import { finishInSlices } from '#2048/engine/long-work';
import { formatSolution } from '#2048/engine/solver/solution-file';
import { solve } from '#2048/engine/solver/solve';
import type { Size } from '#2048/rules/gameboard';
import { eachPercent } from './progress.ts';

export async function solveToBytes(
  size: Size,
  report: (done: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const solution = await finishInSlices(solve(size), { onProgress: eachPercent(report) });
  const bytes = formatSolution(solution);
  return transfer(bytes, [bytes.buffer]);
}

expose(solveToBytes);
