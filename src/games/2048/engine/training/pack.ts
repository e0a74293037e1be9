// Packing turns a checkpoint into a network that fits a file of a given size. The weights that were
// used most keep the most precision, and the rarest are left out. How coarsely all are rounded is
// set by one number, the price: how much error is accepted to save a bit.
import { gzipSync } from 'node:zlib';
import { newGame } from '#2048/rules/play';
import type { LongWork } from '#play/long-work';
import { addEntries } from '../network/book.ts';
import { COARSEST_STEP, encodeWeights, type Network, STAGES, stageOf } from '../network/file.ts';
import { BIAS_COUNT, type Kernel, WIDTH } from '../network/kernel.ts';
import { pointsToBuild, quickPlay } from '../self-play.ts';
import type { Checkpoint, TupleCheckpoint } from './checkpoint.ts';
import { type Training, usedVectors } from './training.ts';

const SEARCH_ROUNDS = 8;
/** Room for the file's header. */
const HEADER_BYTES = 1024;
const LARGEST_WEIGHT = 32_767;
const CALIBRATION_GAMES = 500;
/** A stage that no game reaches is worth about what playing through one stage scores. */
const UNREACHED_POINTS = 10_000;

/** The inverse of the kernel's WEIGHT_UNIT. */
const UNITS_PER_LOG_ODDS = 4096;
const TUPLE_STEP = 8;
/** The steps that a tuple's weight may be rounded to, with about how many more bits than a 0 it takes. */
const TUPLE_ROUNDINGS = [
  { step: TUPLE_STEP * 8, bits: 4 },
  { step: TUPLE_STEP, bits: 8 },
  { step: 1, bits: 20 },
];

/** Fills a new kernel of the checkpoint's shape. The work yields the share of it that is done. */
export function* pack(
  checkpoint: Checkpoint,
  kernel: Kernel,
  mostBytes: number,
): LongWork<number, Network> {
  if ('errorSums' in checkpoint) {
    yield* fitInto(mostBytes, { least: -4, most: 28 }, (price) => {
      roundTuples(checkpoint, kernel.weights, price);
      return encodeWeights(kernel, TUPLE_STEP);
    });
    const header = { ...checkpoint.shape, step: TUPLE_STEP, points: measurePoints(kernel) };
    return { header, kernel };
  }
  kernel.stacks.set(checkpoint.stacks);
  kernel.calls.useLayers();
  const { book } = checkpoint;
  if (book) addEntries(kernel.calls, book);
  const bookBytes = book ? gzipSync(book).length : 0;
  yield* fitInto(mostBytes - bookBytes, { least: -2, most: 22 }, (price) => {
    roundVectors(checkpoint, kernel.weights, price);
    return encodeWeights(kernel);
  });
  return { header: { ...checkpoint.shape, points: measurePoints(kernel) }, kernel, book };
}

/**
 * Searches, between two powers of two, for the lowest price at which the weights fit.
 * `encode` rounds them for a price, and is last called with the one that was found.
 */
function* fitInto(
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

/** The error of rounding is a vector's use times its step squared. This makes it the same for all. */
function roundVectors({ vectors, squares }: Training, into: Int16Array, price: number): void {
  into.fill(0);
  for (const index of usedVectors(squares)) {
    const step = Math.max(1, Math.round(Math.sqrt(price / squares[index * 2 + 1])));
    if (step > COARSEST_STEP) continue;
    for (let at = index * WIDTH; at < (index + 1) * WIDTH; at++) {
      into[at] = clamp(Math.round(vectors[at] / step) * step);
    }
  }
}

/** Gives each weight its cheapest rounding: its use times its squared error, plus its bits' price. */
function roundTuples(
  { weights, errorSums }: TupleCheckpoint,
  into: Int16Array,
  price: number,
): void {
  const firstBias = weights.length - BIAS_COUNT;
  for (let index = 0; index < weights.length; index++) {
    const exact = weights[index] * UNITS_PER_LOG_ODDS;
    const use = index < firstBias ? errorSums[index * 2 + 1] : Number.MAX_SAFE_INTEGER;
    let choice = 0;
    let lowest = use * exact * exact;
    for (const { step, bits } of TUPLE_ROUNDINGS) {
      if (price * bits >= lowest) break;
      const rounded = Math.round(exact / step) * step;
      const cost = use * (exact - rounded) ** 2 + price * bits;
      if (cost >= lowest) continue;
      choice = rounded;
      lowest = cost;
    }
    into[index] = clamp(choice);
  }
}

function clamp(weight: number): number {
  return Math.max(-LARGEST_WEIGHT, Math.min(LARGEST_WEIGHT, weight));
}

/**
 * For each stage, the points still to come for each unit of survival, measured by playing.
 * This only turns survival into points for people to read. It changes no choice of move.
 */
function measurePoints(kernel: Kernel): number[] {
  const toCome = new Float64Array(STAGES).fill(UNREACHED_POINTS);
  const survivals = new Float64Array(STAGES).fill(1);
  for (let game = 0; game < CALIBRATION_GAMES; game++) {
    const visits: [stage: number, built: number][] = [];
    const onMove = (sum: number, survival: number): void => {
      visits.push([stageOf(sum), pointsToBuild(kernel.cells)]);
      survivals[stageOf(sum)] += survival;
    };
    quickPlay(kernel, newGame({ seed: `calibration ${game}` }), { depth: 1 }, { onMove });
    const final = pointsToBuild(kernel.cells);
    for (const [stage, built] of visits) toCome[stage] += final - built;
  }
  return Array.from(toCome, (points, stage) => Math.max(1, Math.round(points / survivals[stage])));
}
