import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Advisor } from '#2048/engine/advisor';
import { generalAdvisor } from '#2048/engine/general/general-advisor';
import { methodFor, NETWORK_FILE } from '#2048/engine/method';
import { loadNetwork } from '#2048/engine/network/advisor';
import { ExactAdvisor } from '#2048/engine/solver/exact-advisor';
import { canSolve, checkSolvable } from '#2048/engine/solver/solve';
import type { Size } from '#2048/rules/gameboard';
import { withinAsync } from '#core/input-error';
import { printable } from '#core/text';
import { usingFile } from '#terminal/kit/files';
import { readSolution, solveAndStore, type Voice } from './solutions.ts';

export interface EngineChoice {
  /** Solve the size first, however long that takes. */
  readonly exact?: boolean;
  /** A network file to use in place of the package's own. */
  readonly network?: string;
}

/** The best engine there is for a size. */
export async function advisorFor(size: Size, choice: EngineChoice, voice: Voice): Promise<Advisor> {
  if (choice.exact) checkSolvable(size);
  if (choice.network !== undefined) return readNetwork(choice.network);
  const stored = canSolve(size) ? readSolution(size, voice) : {};
  switch (methodFor(size, choice.exact === true || stored.solution !== undefined)) {
    case 'exact':
      return new ExactAdvisor(
        stored.solution ?? (await solveAndStore(size, undefined, stored, voice)),
      );
    case 'network':
      return readNetwork(shippedNetworkPath());
    case 'general':
      return generalAdvisor();
  }
}

/** The app's copy is the only one in the package. */
function shippedNetworkPath(): string {
  const manifest = createRequire(import.meta.url).resolve('slideclimb/package.json');
  return join(manifest, '../dist/app', NETWORK_FILE);
}

function readNetwork(path: string): Promise<Advisor> {
  const bytes = usingFile(path, () => readFileSync(path));
  return withinAsync({ named: printable(path) }, () => loadNetwork(bytes));
}
