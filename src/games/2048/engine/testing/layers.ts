// The layered network as docs/internals/engine.md describes it, with none of the kernel's code.
import { type Board, exponentsOf } from '#2048/rules/board';
import { seededRandom } from '#core/chance';
import { type Network, STAGES } from '../network/file.ts';
import { createKernel } from '../network/kernel.ts';
import { STACK_FLOATS, UNITS, VECTORS, WIDTH } from '../network/shape.ts';

const SHAPE = { layers: [WIDTH, UNITS], horizon: 50 };
const TUPLES =
  '0123 4567 89ab cdef 048c 159d 26ae 37bf 0145 1256 2367 4589 569a 67ab 89cd 9ade abef'.split(' ');

/** Random weights in the layers and in a share of the vectors. Its values are outlooks. */
export async function randomLayers(seed: string, share = 1): Promise<Network> {
  const kernel = await createKernel(SHAPE);
  const random = seededRandom(seed);
  // Vectors are cut from one short run of numbers, since drawing them all would take seconds.
  const pool = Int16Array.from(
    { length: 50_000 },
    (_, at) => (random.below(601) - 300) * (at < 5000 ? 3 : 1),
  );
  for (let vector = 0; vector < VECTORS; vector += Math.round(1 / share)) {
    const from = (vector * 7919) % (pool.length - WIDTH);
    kernel.weights.set(pool.subarray(from, from + WIDTH), vector * WIDTH);
  }
  kernel.stacks.set(kernel.stacks.map(() => (random.fraction() - 0.5) / 4));
  kernel.calls.useLayers();
  return { header: { ...SHAPE, points: Array(STAGES).fill(1) }, kernel };
}

const total = (numbers: number[]) => numbers.reduce((sum, each) => sum + each, 0);
const value = (exponent: number) => (exponent === 0 ? 0 : 2 ** exponent);
const leak = (sum: number) => Math.max(sum, sum / 8);

function turned(cells: number[]): number[] {
  const across = total(cells.map((each, at) => value(each) * ((at % 4) - 1.5)));
  const down = total(cells.map((each, at) => value(each) * ((at >> 2) - 1.5)));
  if (across > 0) return turned(cells.map((_, at) => cells[at ^ 3]));
  if (down > 0) return turned(cells.map((_, at) => cells[at ^ 12]));
  return across < down ? cells.map((_, at) => cells[(at % 4) * 4 + (at >> 2)]) : cells;
}

function vectorsOf(cells: number[], large: number[]): number[] {
  const fine = cells.map((each) => (each < 10 ? each : 10 + Math.min(2, large.indexOf(each))));
  const coarse = cells.map((each) =>
    each < 10 ? Number('0112223344'[each]) : 9 - Math.min(4, large.toReversed().indexOf(each)),
  );
  const entry = (symbols, tuple) =>
    Array.from(tuple).reduce((index, cell) => index * 13 + symbols[Number.parseInt(cell, 16)], 0);
  const entries = [
    ...TUPLES.map((each) => entry(fine, each)),
    ...TUPLES.slice(0, 4).map((each) => entry(coarse, each)),
  ];
  const from256 = cells.filter((each) => each >= 8);
  const smallSum = total(cells.filter((each) => each < 8).map(value));
  const whole = 21 * 13 ** 4;
  return [
    ...entries.map((index, table) => table * 13 ** 4 + index),
    whole + total(Array.from(new Set(from256), value)) / 256,
    whole + 256 + Math.min(9, from256.length) * 256 + Math.min(255, smallSum / 2),
    whole + 256 + 2560 + Math.min(1039, total(cells.map(value)) >> 6),
  ];
}

export function naiveLayers({ kernel: { weights, stacks } }: Network, board: Board): number {
  const cells = turned(exponentsOf(board));
  const large = [10, 11, 12, 13, 14, 15].filter((size) => cells.includes(size));
  const vectors = vectorsOf(cells, large);
  const inputs = Array.from({ length: WIDTH }, (_, at) =>
    leak(total(vectors.map((vector) => weights[vector * WIDTH + at])) / 2048),
  );
  const stack = stacks.subarray(large.length * STACK_FLOATS);
  const row = (unit) => total(inputs.map((input, at) => input * stack[unit * WIDTH + at]));
  const rest = stack.subarray((UNITS + 1) * WIDTH);
  const units = Array.from(
    { length: UNITS },
    (_, unit) => leak(row(unit) + rest[unit]) * rest[UNITS + unit],
  );
  return 1 / (1 + Math.exp(-(total(units) + row(UNITS) + rest[2 * UNITS])));
}
