// The weights while they learn, by temporal coherence: each weight keeps the sum of its errors
// and the sum of their sizes, and slows down as they come to cancel out.
// Threads share these without locks. A lost update is rare and harmless.
import { biasIndex, indexBytes, weightCount } from './tuples';

/** Each visit fades a weight's past errors, so that it can speed up again when play changes. */
const FADING: f32 = 0.9999;
const BIAS_RATE: f32 = 0.01;

/** All weights as f32, then two f32 of coherence for each. */
export function weightsAddress(): usize {
  return __heap_base;
}

export function logOdds(indices: usize, sum: u32): f32 {
  let even = load<f32>(weightsAddress() + biasIndex(sum) * 4);
  let odd: f32 = 0;
  for (const end = indices + indexBytes(); indices < end; indices += 16) {
    even +=
      load<f32>(weightsAddress() + load<u32>(indices) * 4) +
      load<f32>(weightsAddress() + load<u32>(indices, 4) * 4);
    odd +=
      load<f32>(weightsAddress() + load<u32>(indices, 8) * 4) +
      load<f32>(weightsAddress() + load<u32>(indices, 12) * 4);
  }
  return even + odd;
}

/** Moves a board's weights by up to `rate` times the error. Gives the change in its log odds. */
export function adjust(indices: usize, sum: u32, error: f32, rate: f32): f32 {
  const coherences = weightsAddress() + weightCount() * 4;
  const share = (rate * error * 4) / f32(indexBytes());
  let change = BIAS_RATE * error;
  add(weightsAddress() + biasIndex(sum) * 4, change);
  for (const end = indices + indexBytes(); indices < end; indices += 4) {
    const index = load<u32>(indices);
    const coherence = coherences + index * 8;
    const errors = load<f32>(coherence);
    const sizes = load<f32>(coherence, 4);
    const step = (share * (abs(errors) + 1e-20)) / (sizes + 1e-20);
    store<f32>(coherence, errors * FADING + error);
    store<f32>(coherence, sizes * FADING + abs(error), 4);
    inline.always(add(weightsAddress() + index * 4, step));
    change += step;
  }
  return change;
}

function add(address: usize, amount: f32): void {
  store<f32>(address, load<f32>(address) + amount);
}
