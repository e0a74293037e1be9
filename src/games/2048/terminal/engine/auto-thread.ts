// One thread of `slideclimb 2048 auto`, in which the engine plays.
import type { Advisor, Effort } from '#2048/engine/advisor';
import { selfPlay } from '#2048/engine/self-play';
import type { Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import { advisorFor, type EngineChoice } from './advisors.ts';
import { serveParent } from './threads.ts';

let advisor: Advisor;

const api = {
  async load(size: Size, choice: EngineChoice): Promise<void> {
    // The main thread has loaded the same engine, and shown whatever there was to say.
    advisor = await advisorFor(size, choice, { language: 'en', note() {}, progress() {} });
  },
  play: (size: Size, seed: string, effort: Effort, directions?: Direction[]) => ({
    result: selfPlay(advisor, size, seed, effort, directions),
    directions,
  }),
};

export type AutoThread = typeof api;

serveParent(api);
