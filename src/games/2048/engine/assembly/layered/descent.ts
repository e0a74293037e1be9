// Gradient descent on the layered network. Each vector learns at once, by Adagrad with a fading
// memory; the layers learn in batches, by RMSProp. Floats are kept beside the rounded weights.
// Threads share them without locks. A lost update is rare and harmless.
import { fromLogOdds } from '../outlook';
import { fraction } from '../random';
import { describe, FEATURES, STACK_AT, STACKS, VECTOR_SHIFT, VECTORS } from './features';
import { addFloats } from './lanes';
import {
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

const VECTOR_RATE: f32 = 0.01;
const LAYER_RATE: f32 = 0.001;
const VECTOR_FADING: f32 = 0.9999;
/** As if each vector had met some errors already, so that its first steps aren't leaps. */
const FIRST_SQUARES: f32 = 0.001;
const LAYER_FADING: f32 = 0.99;
/** The layers have few weights and see every board, so a sample of the boards is enough. */
const LAYER_SAMPLING: u32 = 4;
const LAYER_BATCH: f32 = 128;
/** Adding this to a float leaves it, rounded, in the low bits. */
const ROUNDER: f32 = 12_582_912;

// A thread's own memory: a pass, then these.
const UNIT_SLOPES: u32 = PASS_BYTES;
const INPUTS: u32 = UNIT_SLOPES + UNITS * 4 + 64;
const INPUT_SLOPES: u32 = INPUTS + ROW_BYTES;
const BATCH_SIZES: u32 = INPUT_SLOPES + ROW_BYTES;
const BATCH_SLOPES: u32 = BATCH_SIZES + 64;
export const DESCENT_BYTES: u32 = (BATCH_SLOPES + STACKS * STACK_BYTES + 63) & ~63;

let lessons: u32 = 0;

/** The mean square of each layer weight's slopes. It follows the stacks. */
function stackSquares(stack: u32): usize {
  return stackAddress(STACKS + stack);
}

export function exactVectorsAddress(): usize {
  return (stackSquares(STACKS) + 255) & ~255;
}

/** For each vector, two sums of its slopes' squares: one that fades, and its use, which doesn't. */
export function squaresAddress(): usize {
  return exactVectorsAddress() + VECTORS * ROW_BYTES;
}

function squaresOf(offset: u32): usize {
  return squaresAddress() + (offset >> VECTOR_SHIFT) * 8;
}

/** Vectors start at zero, so that one that is never met says nothing. */
export function randomizeLayers(): void {
  for (let at: u32 = 0; at < OUTPUT_BIAS; at += 4) {
    const weight: f32 = at >= BIASES && at < OUTPUTS ? 0 : (fraction() - 0.5) * 0.4;
    for (let stack: u32 = 0; stack < STACKS; stack++) store<f32>(stackAddress(stack) + at, weight);
  }
}

/** For a vector that has been read from a checkpoint. */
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

/** Moves the network's outlook for a board toward the target. */
export function teach(board: u64, target: f32, rate: f32, room: usize): void {
  describe(board, room);
  fetchVectors(room);
  addVectors(room);
  const outlook = fromLogOdds(applyLayers(room));
  // Cross-entropy alone would neglect safe boards, where the errors are small but many.
  const error = (target - outlook) / sqrt<f32>(outlook * (1 - outlook) + 0.002);
  const stack = load<u32>(room, STACK_AT);
  const square = backPropagate(error, stackAddress(stack), room);
  if (++lessons % LAYER_SAMPLING === 0) addToBatch(error, stack, rate, room);
  for (let feature = room; feature < room + FEATURES * 4; feature += 4) {
    inline.always(moveVector(load<u32>(feature), square, rate, room));
  }
}

/** WebAssembly has no prefetch. Reading each cache line in one tight loop overlaps the misses. */
function fetchVectors(room: usize): void {
  let bits: u32 = 0;
  for (let feature = room; feature < room + FEATURES * 4; feature += 4) {
    const exact = exactVectorsAddress() + load<u32>(feature) * 2;
    bits |= load<u32>(exact) | load<u32>(exact, 64) | load<u32>(exact, 128) | load<u32>(exact, 192);
    bits |= load<u32>(squaresOf(load<u32>(feature)));
  }
  store<u32>(room, bits, INPUTS);
}

/** Writes the slopes at both layers. Gives the mean square of the first layer's. */
function backPropagate(error: f32, weights: usize, room: usize): f32 {
  const errors = f32x4.splat(error);
  for (let at: u32 = 0; at < UNITS * 4; at += 16) {
    const slopes = f32x4.mul(errors, v128.load(weights + at, OUTPUTS));
    v128.store(room + at, throughLeak(slopes, v128.load(room + at, SECOND_LAYER)), UNIT_SLOPES);
  }
  // The skip connection is one more row, whose slope is the error itself.
  store<f32>(room, error, UNIT_SLOPES + UNITS * 4);
  for (let at: u32 = 0; at < ROW_BYTES; at += 64) {
    let s0 = f32x4.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    for (let unit: u32 = 0, row = weights + at; unit <= UNITS; unit++, row += ROW_BYTES) {
      const slope = v128.load32_splat(room + unit * 4, UNIT_SLOPES);
      s0 = f32x4.add(s0, f32x4.mul(slope, v128.load(row)));
      s1 = f32x4.add(s1, f32x4.mul(slope, v128.load(row, 16)));
      s2 = f32x4.add(s2, f32x4.mul(slope, v128.load(row, 32)));
      s3 = f32x4.add(s3, f32x4.mul(slope, v128.load(row, 48)));
    }
    v128.store(room + at, s0, INPUT_SLOPES);
    v128.store(room + at, s1, INPUT_SLOPES + 16);
    v128.store(room + at, s2, INPUT_SLOPES + 32);
    v128.store(room + at, s3, INPUT_SLOPES + 48);
  }
  let squares = f32x4.splat(0);
  for (let at: u32 = 0; at < ROW_BYTES; at += 16) {
    const inputs = v128.load16x4_s(room + (at >> 1), FIRST_LAYER);
    const slopes = throughLeak(v128.load(room + at, INPUT_SLOPES), inputs);
    v128.store(room + at, slopes, INPUT_SLOPES);
    v128.store(room + at, f32x4.convert_i32x4_s(inputs), INPUTS);
    squares = f32x4.add(squares, f32x4.mul(slopes, slopes));
  }
  return addFloats(squares) / f32(WIDTH);
}

function throughLeak(slopes: v128, sums: v128): v128 {
  return v128.bitselect(f32x4.mul(slopes, f32x4.splat(LEAK)), slopes, i32x4.shr_s(sums, 31));
}

function moveVector(offset: u32, square: f32, rate: f32, room: usize): void {
  const kept = squaresOf(offset);
  const squares = load<f32>(kept) * VECTOR_FADING + square;
  store<f32>(kept, squares);
  store<f32>(kept, load<f32>(kept, 4) + square, 4);
  const step = f32x4.splat((rate * VECTOR_RATE * VECTOR_ONE) / sqrt<f32>(squares + FIRST_SQUARES));
  let exact = exactVectorsAddress() + offset * 2;
  let rounded = vectorsAddress() + offset;
  for (let at = room; at < room + ROW_BYTES; at += 32, exact += 32, rounded += 16) {
    const low = f32x4.add(v128.load(exact), f32x4.mul(step, v128.load(at, INPUT_SLOPES)));
    const high = f32x4.add(v128.load(exact, 16), f32x4.mul(step, v128.load(at, INPUT_SLOPES + 16)));
    v128.store(exact, low);
    v128.store(exact, high, 16);
    v128.store(rounded, inline.always(roundEight(low, high)));
  }
}

function addToBatch(error: f32, stack: u32, rate: f32, room: usize): void {
  const batch = room + BATCH_SLOPES + stack * STACK_BYTES;
  for (let unit: u32 = 0; unit <= UNITS; unit++) {
    const slope = f32x4.splat(load<f32>(room + unit * 4, UNIT_SLOPES) / VECTOR_ONE);
    const row = batch + unit * ROW_BYTES;
    for (let at: u32 = 0; at < ROW_BYTES; at += 32) {
      add(row + at, f32x4.mul(slope, v128.load(room + at, INPUTS)));
      add(row + at + 16, f32x4.mul(slope, v128.load(room + at, INPUTS + 16)));
    }
  }
  for (let at: u32 = 0; at < UNITS * 4; at += 16) {
    add(batch + BIASES + at, v128.load(room + at, UNIT_SLOPES));
    add(batch + OUTPUTS + at, f32x4.mul(f32x4.splat(error * PER_PRODUCT), unitsAt(room + at)));
  }
  add(batch + OUTPUT_BIAS, f32x4(error, 0, 0, 0));
  const size = load<f32>(room + stack * 4, BATCH_SIZES) + 1;
  store<f32>(room + stack * 4, size < LAYER_BATCH ? size : 0, BATCH_SIZES);
  if (size === LAYER_BATCH) moveStack(stack, batch, rate);
}

function moveStack(stack: u32, batch: usize, rate: f32): void {
  for (let at: u32 = 0; at < STACK_BYTES; at += 16) {
    const slopes = v128.load(batch + at);
    const squares = f32x4.add(
      f32x4.mul(v128.load(stackSquares(stack) + at), f32x4.splat(LAYER_FADING)),
      f32x4.mul(f32x4.mul(slopes, slopes), f32x4.splat(1 - LAYER_FADING)),
    );
    v128.store(stackSquares(stack) + at, squares);
    const scale = f32x4.sqrt(f32x4.add(squares, f32x4.splat(1e-12)));
    add(
      stackAddress(stack) + at,
      f32x4.div(f32x4.mul(slopes, f32x4.splat(rate * LAYER_RATE)), scale),
    );
  }
  memory.fill(batch, 0, STACK_BYTES);
  roundStack(stack);
}

function add(address: usize, amounts: v128): void {
  v128.store(address, f32x4.add(v128.load(address), amounts));
}
