// Gradient descent on the layered network. Each vector is updated after every board, by Adagrad
// with decay. The layers are updated in batches, by RMSProp. Every weight is held as a float, and
// also rounded for play. Threads share the weights without locks: a lost update is rare and harmless.
import { FEATURES, findFeatures, STACK_AT, STACKS, VECTOR_SHIFT, VECTORS } from './features';
import {
  addFloats,
  addVectors,
  applyLayers,
  BIASES,
  FIRST_LAYER,
  LEAK,
  OUTPUT_BIAS,
  OUTPUTS,
  PASS_BYTES,
  PER_PRODUCT,
  ROW_BYTES,
  roundStack,
  SECOND_LAYER,
  STACK_BYTES,
  stackAddress,
  UNITS,
  unitsAt,
  VECTOR_ONE,
  vectorsAddress,
  WIDTH,
} from './layers';
import { fraction } from './random';
import { fromLogOdds } from './rating';

const VECTOR_RATE: f32 = 0.01;
const LAYER_RATE: f32 = 0.001;
const VECTOR_DECAY: f32 = 0.9999;
/** Added to a vector's sum of squared gradients, so that its first steps are not too large. */
const FIRST_SQUARES: f32 = 0.001;
const LAYER_DECAY: f32 = 0.99;
/** The layers have few weights and see every board, so a sample of the boards is enough. */
const LAYER_SAMPLING: u32 = 4;
const LAYER_BATCH: f32 = 128;
/** Adding this to a float leaves it, rounded, in the low bits. */
const ROUNDER: f32 = 12_582_912;

// Offsets in a thread's own memory, which begins with a pass.
const UNIT_GRADIENTS: u32 = PASS_BYTES;
const INPUTS: u32 = UNIT_GRADIENTS + UNITS * 4 + 64;
const INPUT_GRADIENTS: u32 = INPUTS + ROW_BYTES;
const BATCH_SIZES: u32 = INPUT_GRADIENTS + ROW_BYTES;
const BATCH_GRADIENTS: u32 = BATCH_SIZES + 64;
export const DESCENT_BYTES: u32 = (BATCH_GRADIENTS + STACKS * STACK_BYTES + 63) & ~63;

let boardsSeen: u32 = 0;

/** The mean square of each layer weight's gradients. It follows the stacks. */
function stackSquares(stack: u32): usize {
  return stackAddress(STACKS + stack);
}

export function exactVectorsAddress(): usize {
  return (stackSquares(STACKS) + 255) & ~255;
}

/** For each vector, two sums of squared gradients: one decays, and the other measures its use. */
export function squaresAddress(): usize {
  return exactVectorsAddress() + VECTORS * ROW_BYTES;
}

function squaresOf(offset: u32): usize {
  return squaresAddress() + (offset >> VECTOR_SHIFT) * 8;
}

/** Vectors start at zero, so that one that training never uses has no effect. */
export function randomizeLayers(): void {
  for (let at: u32 = 0; at < OUTPUT_BIAS; at += 4) {
    const weight: f32 = at >= BIASES && at < OUTPUTS ? 0 : (fraction() - 0.5) * 0.4;
    for (let stack: u32 = 0; stack < STACKS; stack++) store<f32>(stackAddress(stack) + at, weight);
  }
}

/** Updates the rounded copy of a vector whose floats were loaded from a file. */
export function roundVector(index: u32): void {
  const offset = index << VECTOR_SHIFT;
  for (let at: u32 = 0; at < WIDTH * 2; at += 16) {
    const exact = exactVectorsAddress() + (offset + at) * 2;
    v128.store(vectorsAddress() + offset + at, roundEight(v128.load(exact), v128.load(exact, 16)));
  }
}

function roundEight(low: v128, high: v128): v128 {
  const rounder = f32x4.splat(ROUNDER);
  return i16x8.narrow_i32x4_s(
    i32x4.sub(f32x4.add(low, rounder), rounder),
    i32x4.sub(f32x4.add(high, rounder), rounder),
  );
}

/** Moves the network's survival for a board toward the target. */
export function learnFrom(board: u64, target: f32, rate: f32, work: usize): void {
  findFeatures(board, work);
  fetchVectors(work);
  addVectors(work);
  const survival = fromLogOdds(applyLayers(work));
  // Cross-entropy alone would neglect safe boards, where the errors are small but many.
  const error = (target - survival) / sqrt<f32>(survival * (1 - survival) + 0.002);
  const stack = load<u32>(work, STACK_AT);
  const square = backPropagate(error, stackAddress(stack), work);
  if (++boardsSeen % LAYER_SAMPLING === 0) addToBatch(error, stack, rate, work);
  for (let feature = work; feature < work + FEATURES * 4; feature += 4) {
    inline.always(moveVector(load<u32>(feature), square, rate, work));
  }
}

/** WebAssembly has no prefetch. Reading each cache line in one tight loop overlaps the misses. */
function fetchVectors(work: usize): void {
  let bits: u32 = 0;
  for (let feature = work; feature < work + FEATURES * 4; feature += 4) {
    const exact = exactVectorsAddress() + load<u32>(feature) * 2;
    bits |= load<u32>(exact) | load<u32>(exact, 64) | load<u32>(exact, 128) | load<u32>(exact, 192);
    bits |= load<u32>(squaresOf(load<u32>(feature)));
  }
  store<u32>(work, bits, INPUTS);
}

/** Writes the gradients at both layers. Gives the mean square of the first layer's. */
function backPropagate(error: f32, weights: usize, work: usize): f32 {
  const errors = f32x4.splat(error);
  for (let at: u32 = 0; at < UNITS * 4; at += 16) {
    const gradients = f32x4.mul(errors, v128.load(weights + at, OUTPUTS));
    v128.store(
      work + at,
      throughLeak(gradients, v128.load(work + at, SECOND_LAYER)),
      UNIT_GRADIENTS,
    );
  }
  // The skip connection is one more row, whose gradient is the error itself.
  store<f32>(work, error, UNIT_GRADIENTS + UNITS * 4);
  for (let at: u32 = 0; at < ROW_BYTES; at += 64) {
    let s0 = f32x4.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    for (let unit: u32 = 0, row = weights + at; unit <= UNITS; unit++, row += ROW_BYTES) {
      const gradient = v128.load32_splat(work + unit * 4, UNIT_GRADIENTS);
      s0 = f32x4.add(s0, f32x4.mul(gradient, v128.load(row)));
      s1 = f32x4.add(s1, f32x4.mul(gradient, v128.load(row, 16)));
      s2 = f32x4.add(s2, f32x4.mul(gradient, v128.load(row, 32)));
      s3 = f32x4.add(s3, f32x4.mul(gradient, v128.load(row, 48)));
    }
    v128.store(work + at, s0, INPUT_GRADIENTS);
    v128.store(work + at, s1, INPUT_GRADIENTS + 16);
    v128.store(work + at, s2, INPUT_GRADIENTS + 32);
    v128.store(work + at, s3, INPUT_GRADIENTS + 48);
  }
  let squares = f32x4.splat(0);
  for (let at: u32 = 0; at < ROW_BYTES; at += 16) {
    const inputs = v128.load16x4_s(work + (at >> 1), FIRST_LAYER);
    const gradients = throughLeak(v128.load(work + at, INPUT_GRADIENTS), inputs);
    v128.store(work + at, gradients, INPUT_GRADIENTS);
    v128.store(work + at, f32x4.convert_i32x4_s(inputs), INPUTS);
    squares = f32x4.add(squares, f32x4.mul(gradients, gradients));
  }
  return addFloats(squares) / f32(WIDTH);
}

function throughLeak(gradients: v128, sums: v128): v128 {
  return v128.bitselect(f32x4.mul(gradients, f32x4.splat(LEAK)), gradients, i32x4.shr_s(sums, 31));
}

function moveVector(offset: u32, square: f32, rate: f32, work: usize): void {
  const sums = squaresOf(offset);
  const squares = load<f32>(sums) * VECTOR_DECAY + square;
  store<f32>(sums, squares);
  store<f32>(sums, load<f32>(sums, 4) + square, 4);
  const step = f32x4.splat((rate * VECTOR_RATE * VECTOR_ONE) / sqrt<f32>(squares + FIRST_SQUARES));
  let exact = exactVectorsAddress() + offset * 2;
  let rounded = vectorsAddress() + offset;
  for (let at = work; at < work + ROW_BYTES; at += 32, exact += 32, rounded += 16) {
    const low = f32x4.add(v128.load(exact), f32x4.mul(step, v128.load(at, INPUT_GRADIENTS)));
    const high = f32x4.add(
      v128.load(exact, 16),
      f32x4.mul(step, v128.load(at, INPUT_GRADIENTS + 16)),
    );
    v128.store(exact, low);
    v128.store(exact, high, 16);
    v128.store(rounded, inline.always(roundEight(low, high)));
  }
}

function addToBatch(error: f32, stack: u32, rate: f32, work: usize): void {
  const batch = work + BATCH_GRADIENTS + stack * STACK_BYTES;
  for (let unit: u32 = 0; unit <= UNITS; unit++) {
    const gradient = f32x4.splat(load<f32>(work + unit * 4, UNIT_GRADIENTS) / VECTOR_ONE);
    const row = batch + unit * ROW_BYTES;
    for (let at: u32 = 0; at < ROW_BYTES; at += 32) {
      add(row + at, f32x4.mul(gradient, v128.load(work + at, INPUTS)));
      add(row + at + 16, f32x4.mul(gradient, v128.load(work + at, INPUTS + 16)));
    }
  }
  for (let at: u32 = 0; at < UNITS * 4; at += 16) {
    add(batch + BIASES + at, v128.load(work + at, UNIT_GRADIENTS));
    add(batch + OUTPUTS + at, f32x4.mul(f32x4.splat(error * PER_PRODUCT), unitsAt(work + at)));
  }
  add(batch + OUTPUT_BIAS, f32x4(error, 0, 0, 0));
  const size = load<f32>(work + stack * 4, BATCH_SIZES) + 1;
  store<f32>(work + stack * 4, size < LAYER_BATCH ? size : 0, BATCH_SIZES);
  if (size === LAYER_BATCH) moveStack(stack, batch, rate);
}

function moveStack(stack: u32, batch: usize, rate: f32): void {
  for (let at: u32 = 0; at < STACK_BYTES; at += 16) {
    const gradients = v128.load(batch + at);
    const squares = f32x4.add(
      f32x4.mul(v128.load(stackSquares(stack) + at), f32x4.splat(LAYER_DECAY)),
      f32x4.mul(f32x4.mul(gradients, gradients), f32x4.splat(1 - LAYER_DECAY)),
    );
    v128.store(stackSquares(stack) + at, squares);
    const scale = f32x4.sqrt(f32x4.add(squares, f32x4.splat(1e-12)));
    add(
      stackAddress(stack) + at,
      f32x4.div(f32x4.mul(gradients, f32x4.splat(rate * LAYER_RATE)), scale),
    );
  }
  memory.fill(batch, 0, STACK_BYTES);
  roundStack(stack);
}

function add(address: usize, amounts: v128): void {
  v128.store(address, f32x4.add(v128.load(address), amounts));
}
