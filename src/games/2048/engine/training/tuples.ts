// Training a sum of tuples, and packing it. Each weight is stored exactly, on a fine grid, on a
// coarse one, or not at all, by how much error has flowed through it.
import { BIAS_COUNT, type TupleShape, weightCount } from '../network/shape.ts';
import { encodeWeights } from '../network/weight-code.ts';
import { shareMemory, type Training } from './learner.ts';
import { fitInto, measurePoints } from './pack.ts';

/** A weight and its two sums of errors, each an f32. */
const BYTES_PER_WEIGHT = 12;
/** An untrained network is hopeful, which makes it try what it hasn't seen. */
const OPENING_LOG_ODDS = 2;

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

export async function trainTuples(shape: TupleShape): Promise<Training> {
  const count = weightCount(shape);
  const { buffer, calls, addSeat } = await shareMemory<{ weightsAddress(): number }>(
    shape,
    count * BYTES_PER_WEIGHT,
  );
  const address = calls.weightsAddress();
  const kept = new Uint8Array(buffer, address, count * BYTES_PER_WEIGHT);
  const weights = new Float32Array(buffer, address, count);
  /** For each weight, the fading sum of its errors and then of their sizes. */
  const coherences = new Float32Array(buffer, address + weights.byteLength, count * 2);
  weights.fill(OPENING_LOG_ODDS, count - BIAS_COUNT);
  return {
    shape,
    moves: 0,
    defaults: { rate: 4, faultRisk: 0.001 },
    addSeat,
    save: () => [kept],
    restore(bytes) {
      if (bytes.length !== kept.length) return false;
      kept.set(bytes);
      return true;
    },
    *pack(kernel, mostBytes) {
      yield* fitInto(mostBytes, { least: -4, most: 28 }, (price) => {
        quantize(weights, coherences, kernel.weights, price);
        return encodeWeights(kernel.weights, STEP);
      });
      return { header: { ...shape, step: STEP, points: measurePoints(kernel) }, kernel };
    },
  };
}

/** Gives each weight the value whose squared error, by its use, plus its bits' price is least. */
function quantize(
  weights: Float32Array,
  coherences: Float32Array,
  into: Int16Array,
  price: number,
): void {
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
