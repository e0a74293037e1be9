// A worker for one long solve. Hints go on beside it, and ending it gives its memory back.
import { expose, transfer } from 'comlink';
import { finishInSlices } from '../../../engine/long-work.ts';
import { formatSolution } from '../../../engine/solver/solution-file.ts';
import { solve } from '../../../engine/solver/solve.ts';
import type { Size } from '../../../rules/gameboard.ts';
import { eachPercent } from './news.ts';

export async function solveToBytes(
  size: Size,
  report: (done: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const solution = await finishInSlices(solve(size), { onProgress: eachPercent(report) });
  const bytes = formatSolution(solution);
  return transfer(bytes, [bytes.buffer]);
}

expose(solveToBytes);
