import type { Advisor, Effort } from '../../engine/advisor.ts';
import { selfPlay } from '../../engine/self-play.ts';
import type { Size } from '../../rules/gameboard.ts';
import { advisorFor, type EngineChoice } from './advisors.ts';
import { SILENT } from './solutions.ts';
import { serveParent } from './threads.ts';

let advisor: Advisor;

const api = {
  async load(size: Size, choice: EngineChoice): Promise<void> {
    advisor = await advisorFor(size, choice, SILENT);
  },
  play: (size: Size, seed: string, effort: Effort) => selfPlay(advisor, size, seed, effort),
};

export type AutoThread = typeof api;

serveParent(api);
