// `slideclimb/2048/endgame` in Node. A browser gets ../index.ts, with the same names.
import { type EndgamePlatform, EndgameSolver } from '../solver.ts';
import { nodePlatform } from './platform.ts';

export { gradeEndgames } from '../stretches.ts';

/** Without a `store`, it keeps what it solves in memory. */
export function createSolver(options: Partial<EndgamePlatform> = {}): EndgameSolver {
  const platform = nodePlatform();
  return new EndgameSolver({
    ...platform,
    ...options,
    threads: options.threads ?? platform.threads,
  });
}
