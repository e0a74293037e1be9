// Solved small boards, kept between runs.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../../../core/input-error.ts';
import { printable } from '../../../../core/text.ts';
import type { Context } from '../../../../terminal/command.ts';
import { usingFile } from '../../../../terminal/file-errors.ts';
import { homeFolder, writeAtomically } from '../../../../terminal/files.ts';
import { finishInSlices } from '../../engine/long-work.ts';
import { formatSolution, parseSolution, solutionName } from '../../engine/solver/solution-file.ts';
import { type Solution, solve } from '../../engine/solver/solve.ts';
import type { Size } from '../../rules/gameboard.ts';
import { formatSize } from '../../rules/options.ts';
import { messages } from './messages.ts';

/** All that choosing an engine needs to say. */
export type Voice = Pick<Context, 'language' | 'note' | 'progress'>;

/** For threads, which don't own the screen. */
export const SILENT: Voice = { language: 'en', note() {}, progress() {} };

export interface Stored {
  readonly solution?: Solution;
  /** A newer release wrote the file, so it must be left as it is. */
  readonly isNewer?: boolean;
}

function pathOf(size: Size): string {
  return join(homeFolder('cache'), solutionName(size));
}

export function readSolution(size: Size, voice: Voice): Stored {
  const path = pathOf(size);
  if (!existsSync(path)) return {};
  try {
    return { solution: parseSolution(usingFile(path, () => readFileSync(path))) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    voice.note(
      messages[voice.language].cacheUnused(printable(path), error.messages[voice.language]),
    );
    return { isNewer: error.code === 'newer-version' };
  }
}

/** Ctrl-C may end this at any moment: the file appears whole or not at all. */
export async function solveAndStore(
  size: Size,
  target: number | undefined,
  stored: Stored,
  voice: Voice,
): Promise<Solution> {
  const say = messages[voice.language];
  const onProgress = (done: number): void => voice.progress(say.solving(formatSize(size)), done);
  const solution = await finishInSlices(solve(size, target), { onProgress });
  try {
    if (!stored.isNewer) writeAtomically(pathOf(size), formatSolution(solution));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    voice.note(say.notCached(error.messages[voice.language]));
  }
  return solution;
}
