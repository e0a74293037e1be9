// The layered network: the sum of a board's vectors, a leaky ReLU, a layer of 32 with another, and
// one output that sees both layers. Whole numbers make it about twice as fast as floats would.
// Each loop keeps four running sums in locals: with eight, V8 runs out of registers.
import { FEATURES, STACK_AT, STACKS, VECTOR_SHIFT, VECTORS } from './features';

export const WIDTH: u32 = 64;
export const UNITS: u32 = 32;
/** The whole numbers that stand for 1, in a vector and in a layer's weights. */
export const VECTOR_ONE: f32 = 2048;
const WEIGHT_ONE: f32 = 4096;
const PRODUCT_ONE: f32 = VECTOR_ONE * WEIGHT_ONE;
export const PER_PRODUCT: f32 = 1 / PRODUCT_ONE;
/** What a ReLU lets through below zero. */
const LEAK_SHIFT = 3;
export const LEAK: f32 = 1.0 / f32(1 << LEAK_SHIFT);

// Offsets in a stack of floats, which begins with a row of weights for each unit.
export const ROW_BYTES: u32 = WIDTH * 4;
const SKIP_ROW: u32 = UNITS * ROW_BYTES;
export const BIASES: u32 = SKIP_ROW + ROW_BYTES;
export const OUTPUTS: u32 = BIASES + UNITS * 4;
export const OUTPUT_BIAS: u32 = OUTPUTS + UNITS * 4;
export const STACK_BYTES: u32 = OUTPUT_BIAS + 16;

// Offsets in a rounded stack, which begins with each unit's two weights for each pair of inputs.
const ROUNDED_SKIP: u32 = WIDTH * UNITS * 2;
const ROUNDED_BIASES: u32 = ROUNDED_SKIP + WIDTH * 2;
const ROUNDED_BYTES: u32 = ROUNDED_BIASES + UNITS * 4;

// A pass is the working memory for one board: what `findFeatures` wrote, then each layer's activations.
export const FIRST_LAYER: u32 = 128;
export const SECOND_LAYER: u32 = FIRST_LAYER + WIDTH * 2;
export const PASS_BYTES: u32 = SECOND_LAYER + UNITS * 4;

export function vectorsAddress(): usize {
  return (__heap_base + 127) & ~127;
}

function roundedStack(stack: u32): usize {
  return vectorsAddress() + (VECTORS << VECTOR_SHIFT) + stack * ROUNDED_BYTES;
}

export function stackAddress(stack: u32): usize {
  return roundedStack(STACKS) + stack * STACK_BYTES;
}

/** Call this when a stack's floats have changed. */
export function roundStack(stack: u32): void {
  const from = stackAddress(stack);
  const to = roundedStack(stack);
  for (let input: u32 = 0; input < WIDTH; input++) {
    const pair = to + (input >> 1) * UNITS * 4 + (input & 1) * 2;
    for (let unit: u32 = 0; unit < UNITS; unit++) {
      store<i16>(pair + unit * 4, roundWeight(load<f32>(from + unit * ROW_BYTES + input * 4)));
    }
    store<i16>(to + input * 2, roundWeight(load<f32>(from + input * 4, SKIP_ROW)), ROUNDED_SKIP);
  }
  for (let at: u32 = 0; at < UNITS * 4; at += 4) {
    store<i32>(to + at, i32(load<f32>(from + at, BIASES) * PRODUCT_ONE), ROUNDED_BIASES);
  }
}

function roundWeight(weight: f32): i32 {
  return max(-32_767, min(32_767, i32(nearest(weight * WEIGHT_ONE))));
}

/** Replaces the offsets that `findFeatures` wrote with those of the places where the vectors lie. */
export function findPlaces(pass: usize, places: usize): void {
  for (let feature = pass; feature < pass + FEATURES * 4; feature += 4) {
    const place = load<u32>(places + (load<u32>(feature) >> VECTOR_SHIFT) * 4);
    store<u32>(feature, place << VECTOR_SHIFT);
  }
}

/** Computes the first layer from the offsets that `findFeatures` wrote. */
export function addVectors(pass: usize): void {
  inline.always(addHalves(pass, 0));
  inline.always(addHalves(pass, WIDTH));
}

function addHalves(pass: usize, half: u32): void {
  let s0 = i16x8.splat(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  for (let feature = pass; feature < pass + FEATURES * 4; feature += 8) {
    const a = vectorsAddress() + half + load<u32>(feature);
    const b = vectorsAddress() + half + load<u32>(feature, 4);
    s0 = i16x8.add_sat_s(s0, i16x8.add_sat_s(v128.load(a), v128.load(b)));
    s1 = i16x8.add_sat_s(s1, i16x8.add_sat_s(v128.load(a, 16), v128.load(b, 16)));
    s2 = i16x8.add_sat_s(s2, i16x8.add_sat_s(v128.load(a, 32), v128.load(b, 32)));
    s3 = i16x8.add_sat_s(s3, i16x8.add_sat_s(v128.load(a, 48), v128.load(b, 48)));
  }
  v128.store(pass + half, leak(s0), FIRST_LAYER);
  v128.store(pass + half, leak(s1), FIRST_LAYER + 16);
  v128.store(pass + half, leak(s2), FIRST_LAYER + 32);
  v128.store(pass + half, leak(s3), FIRST_LAYER + 48);
}

/** Half of the second layer's sums. */
function weighHalf(pass: usize, rounded: usize, half: u32): void {
  let row = rounded + half;
  let s0 = v128.load(row, ROUNDED_BIASES);
  let s1 = v128.load(row, ROUNDED_BIASES + 16);
  let s2 = v128.load(row, ROUNDED_BIASES + 32);
  let s3 = v128.load(row, ROUNDED_BIASES + 48);
  for (let pair = pass; pair < pass + WIDTH * 2; pair += 8, row += UNITS * 8) {
    const a = v128.load32_splat(pair, FIRST_LAYER);
    const b = v128.load32_splat(pair, FIRST_LAYER + 4);
    s0 = i32x4.add(s0, i32x4.add(dot(a, v128.load(row)), dot(b, v128.load(row, 128))));
    s1 = i32x4.add(s1, i32x4.add(dot(a, v128.load(row, 16)), dot(b, v128.load(row, 144))));
    s2 = i32x4.add(s2, i32x4.add(dot(a, v128.load(row, 32)), dot(b, v128.load(row, 160))));
    s3 = i32x4.add(s3, i32x4.add(dot(a, v128.load(row, 48)), dot(b, v128.load(row, 176))));
  }
  v128.store(pass + half, s0, SECOND_LAYER);
  v128.store(pass + half, s1, SECOND_LAYER + 16);
  v128.store(pass + half, s2, SECOND_LAYER + 32);
  v128.store(pass + half, s3, SECOND_LAYER + 48);
}

function dot(first: v128, second: v128): v128 {
  return i32x4.dot_i16x8_s(first, second);
}

function leak(sums: v128): v128 {
  return i16x8.max_s(sums, i16x8.shr_s(sums, LEAK_SHIFT));
}

/** The log odds of a board whose vectors have been added. */
export function applyLayers(pass: usize): f32 {
  const stack = load<u32>(pass, STACK_AT);
  const rounded = inline.always(roundedStack(stack));
  inline.always(weighHalf(pass, rounded, 0));
  inline.always(weighHalf(pass, rounded, UNITS * 2));

  const floats = inline.always(stackAddress(stack));
  let skipped = i32x4.splat(0);
  let total = f32x4.splat(0);
  for (let at: u32 = 0; at < UNITS * 4; at += 16) {
    const inputs = v128.load(pass + at, FIRST_LAYER);
    skipped = i32x4.add(skipped, dot(inputs, v128.load(rounded + at, ROUNDED_SKIP)));
    const units = inline.always(unitsAt(pass + at));
    total = f32x4.add(total, f32x4.mul(units, v128.load(floats + at, OUTPUTS)));
  }
  total = f32x4.add(total, f32x4.convert_i32x4_s(skipped));
  return load<f32>(floats, OUTPUT_BIAS) + inline.always(addFloats(total)) * PER_PRODUCT;
}

/** Four of the second layer's activations, in units of PER_PRODUCT. */
export function unitsAt(pass: usize): v128 {
  const sums = v128.load(pass, SECOND_LAYER);
  return f32x4.convert_i32x4_s(i32x4.max_s(sums, i32x4.shr_s(sums, LEAK_SHIFT)));
}

/** The sum of the four lanes. */
export function addFloats(lanes: v128): f32 {
  const halves = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}
