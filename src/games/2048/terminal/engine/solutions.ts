// Solved small boards, kept between runs.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { finishInSlices } from '#2048/engine/long-work';
import { formatSolution, parseSolution, solutionName } from '#2048/engine/solver/solution-file';
import { type Solution, solve } from '#2048/engine/solver/solve';
import type { Size } from '#2048/rules/gameboard';
import { formatSize } from '#2048/rules/options';
import { InputError } from '#core/input-error';
import { printable } from '#core/text';
import { engineText } from '#locales/engine-terminal';
import type { Context } from '#terminal/kit/command';
import { homeFolder, usingFile, writeAtomically } from '#terminal/kit/files';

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
      engineText(voice.language).cacheUnused({
        path: printable(path),
        cause: error.text(voice.language),
      }),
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
  const say = engineText(voice.language);
  const onProgress = (done: number): void =>
    voice.progress(say.solving({ size: formatSize(size) }), done);
  const solution = await finishInSlices(solve(size, target), { onProgress });
  try {
    if (!stored.isNewer) writeAtomically(pathOf(size), formatSolution(solution));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    voice.note(say.notCached({ cause: error.text(voice.language) }));
  }
  return solution;
}
