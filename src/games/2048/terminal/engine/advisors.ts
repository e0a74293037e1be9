import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { withinAsync } from '../../../../core/input-error.ts';
import { printable } from '../../../../core/text.ts';
import { usingFile } from '../../../../terminal/file-errors.ts';
import type { Advisor } from '../../engine/advisor.ts';
import { generalAdvisor } from '../../engine/general/general-advisor.ts';
import { methodFor, NETWORK_FILE } from '../../engine/method.ts';
import { loadNetwork } from '../../engine/network/advisor.ts';
import { ExactAdvisor } from '../../engine/solver/exact-advisor.ts';
import { canSolve, checkSolvable } from '../../engine/solver/solve.ts';
import type { Size } from '../../rules/gameboard.ts';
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
