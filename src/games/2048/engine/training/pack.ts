// From training's floats to a file of a given size.
import { gzipSync } from 'node:zlib';
import { newGame } from '#2048/rules/play';
import type { LongWork } from '../long-work.ts';
import { STAGES, stageOf } from '../network/file.ts';
import type { Kernel } from '../network/kernel.ts';
import { pointsToBuild, quickPlay } from '../network/quick-play.ts';

const SEARCH_ROUNDS = 8;
/** Room for the file's header. */
const HEADER_BYTES = 1024;
const GAMES = 500;
/** A stage that no game reaches is worth about what playing through one stage scores. */
const UNREACHED_POINTS = 10_000;

/**
 * Searches, between two powers of two, for the lowest price of a bit at which the weights fit.
 * `encode` rounds them for a price, and is last called with the one that was found.
 */
export function* fitInto(
  mostBytes: number,
  { least, most }: { least: number; most: number },
  encode: (price: number) => Uint8Array,
): LongWork<number, void> {
  for (let round = 0; round < SEARCH_ROUNDS; round++) {
    yield round / (SEARCH_ROUNDS + 1);
    const middle = (least + most) / 2;
    if (gzipSync(encode(2 ** middle)).length + HEADER_BYTES > mostBytes) least = middle;
    else most = middle;
  }
  yield SEARCH_ROUNDS / (SEARCH_ROUNDS + 1);
  encode(2 ** most);
}

/**
 * For each stage, the points still to come for each unit of outlook, measured by playing.
 * This only turns outlooks into points for people to read. It changes no choice of move.
 */
export function measurePoints(kernel: Kernel): number[] {
  const toCome = new Float64Array(STAGES).fill(UNREACHED_POINTS);
  const outlooks = new Float64Array(STAGES).fill(1);
  for (let game = 0; game < GAMES; game++) {
    const visits: [stage: number, built: number][] = [];
    const onMove = (sum: number, outlook: number): void => {
      visits.push([stageOf(sum), pointsToBuild(kernel.cells)]);
      outlooks[stageOf(sum)] += outlook;
    };
    quickPlay(kernel, newGame({ seed: `calibration ${game}` }), { depth: 1 }, { onMove });
    const final = pointsToBuild(kernel.cells);
    for (const [stage, built] of visits) toCome[stage] += final - built;
  }
  return Array.from(toCome, (points, stage) => Math.max(1, Math.round(points / outlooks[stage])));
}
