// From training's floats to a file of a given size. Each weight is kept as finely as it earns:
// exactly, on a fine grid, on a coarse one, or not at all, by how much error has flowed through it.
import { gzipSync } from 'node:zlib';
import type { LongWork } from '../long-work.ts';
import type { Network } from '../network/file.ts';
import type { Kernel } from '../network/kernel.ts';
import { BIAS_COUNT } from '../network/shape.ts';
import { encodeWeights } from '../network/weight-code.ts';
import { measurePoints } from './calibration.ts';
import type { Training } from './learner.ts';

/** As the kernel's WEIGHT_UNIT has it. */
const UNITS_PER_LOG_ODDS = 4096;
const LARGEST_WEIGHT = 32_767;
const STEP = 8;
/** Each grid that a weight may be rounded to, with about how many more bits than a 0 it takes. */
const GRIDS = [
  { step: STEP * 8, bits: 4 },
  { step: STEP, bits: 8 },
  { step: 1, bits: 20 },
];
/** The price of a bit is searched for between these powers of two. */
const PRICE_EXPONENTS = { least: -4, most: 28 };
const SEARCH_ROUNDS = 8;
/** Room for the file's header. */
const HEADER_BYTES = 1024;

/** Fills a new kernel with the trained network, to be written in at most `mostBytes`. */
export function* pack(
  training: Training,
  kernel: Kernel,
  mostBytes: number,
): LongWork<number, Network> {
  let { least, most } = PRICE_EXPONENTS;
  for (let round = 0; round < SEARCH_ROUNDS; round++) {
    yield round / (SEARCH_ROUNDS + 1);
    const middle = (least + most) / 2;
    quantize(training, kernel.weights, 2 ** middle);
    const { length } = gzipSync(encodeWeights(kernel.weights, STEP));
    if (length + HEADER_BYTES > mostBytes) least = middle;
    else most = middle;
  }
  yield SEARCH_ROUNDS / (SEARCH_ROUNDS + 1);
  quantize(training, kernel.weights, 2 ** most);
  return { header: { ...training.shape, step: STEP, points: measurePoints(kernel) }, kernel };
}

/** Gives each weight the value whose squared error, by its use, plus its bits' price is least. */
function quantize({ weights, coherences }: Training, into: Int16Array, price: number): void {
  const firstBias = weights.length - BIAS_COUNT;
  for (let index = 0; index < weights.length; index++) {
    const exact = weights[index] * UNITS_PER_LOG_ODDS;
    const use = index < firstBias ? coherences[index * 2 + 1] : Number.MAX_SAFE_INTEGER;
    let choice = 0;
    let lowest = use * exact * exact;
    for (const { step, bits } of GRIDS) {
      if (price * bits >= lowest) break;
      const rounded = Math.round(exact / step) * step;
      const cost = use * (exact - rounded) ** 2 + price * bits;
      if (cost >= lowest) continue;
      choice = rounded;
      lowest = cost;
    }
    into[index] = Math.max(-LARGEST_WEIGHT, Math.min(LARGEST_WEIGHT, choice));
  }
}
