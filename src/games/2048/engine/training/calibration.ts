import { newGame } from '#2048/rules/play';
import { STAGES, stageOf } from '../network/file.ts';
import type { Kernel } from '../network/kernel.ts';
import { pointsToBuild, quickPlay } from '../network/quick-play.ts';

const GAMES = 500;
/** A stage that no game reaches is worth about what playing through one stage scores. */
const UNREACHED_POINTS = 10_000;

/**
 * For each stage, the points still to come for each unit of outlook, measured by playing.
 * This only turns outlooks into points for people to read. It changes no choice of move.
 */
export function measurePoints(kernel: Kernel): number[] {
  const toCome = new Float64Array(STAGES).fill(UNREACHED_POINTS);
  const outlooks = new Float64Array(STAGES).fill(1);
  for (let game = 0; game < GAMES; game++) {
    const visits: [stage: number, built: number][] = [];
    quickPlay(kernel, newGame({ seed: `calibration ${game}` }), { depth: 1 }, (sum, outlook) => {
      visits.push([stageOf(sum), pointsToBuild(kernel.cells)]);
      outlooks[stageOf(sum)] += outlook;
    });
    const final = pointsToBuild(kernel.cells);
    for (const [stage, built] of visits) toCome[stage] += final - built;
  }
  return Array.from(toCome, (points, stage) => Math.max(1, Math.round(points / outlooks[stage])));
}
