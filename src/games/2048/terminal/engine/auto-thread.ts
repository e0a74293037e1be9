import type { Advisor, Effort } from '#2048/engine/advisor';
import { selfPlay } from '#2048/engine/self-play';
import type { Size } from '#2048/rules/gameboard';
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
