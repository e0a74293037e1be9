// Networks of random weights, and both kinds of network as docs/internals/engine.md describes them,
// with none of the kernel's code.
import { type Board, exponentsOf, tileValue } from '#2048/rules/board';
import { seededRandom } from '#core/chance';
import { type Network, STAGES } from '../network/file.ts';
import {
  BIAS_COUNT,
  createKernel,
  STACK_FLOATS,
  UNITS,
  VECTORS,
  WIDTH,
} from '../network/kernel.ts';
import { meanOverTiles, slidesOf } from './oracles.ts';

const TINY = {
  tuples: [
    { cells: '012456', view: '0123333333333333' },
    { cells: '9d0a37', view: '0011112222333344' },
  ],
  horizon: 50,
};

/** A small network of random weights, whose values are survivals. */
export async function randomNetwork(seed: string): Promise<Network> {
  const kernel = await createKernel(TINY);
  const random = seededRandom(seed);
  kernel.weights.set(kernel.weights.map(() => random.below(4001) - 2000));
  return { header: { ...TINY, step: 8, points: Array(STAGES).fill(1) }, kernel };
}

const turn = (cells: number[]) => cells.map((_, at) => cells[(3 - (at % 4)) * 4 + (at >> 2)]);
const flip = (cells: number[]) => cells.map((_, at) => cells[at ^ 3]);

function naiveTuples({ header, kernel: { weights } }: Network, board: Board): number {
  const turns = [exponentsOf(board)];
  while (turns.length < 4) turns.push(turn(turns.at(-1)));
  const sum = board.items.reduce((total, item) => total + tileValue(item), 0);
  let total = weights[weights.length - BIAS_COUNT + Math.floor(sum / 8)];
  let first = 0;
  for (const { cells, view } of header.tuples) {
    const radix = Number.parseInt(view[15], 16) + 1;
    for (const exponents of [...turns, ...turns.map(flip)]) {
      const digits = Array.from(cells, (cell) => view[exponents[Number.parseInt(cell, 16)]]);
      total += weights[first + Number.parseInt(digits.join(''), radix)];
    }
    first += radix ** 6;
  }
  return 1 / (1 + Math.exp(-total / 4096));
}

export function naiveExpectimax(network: Network, slid: Board, depth: number): number {
  if (depth === 1) return ('layers' in network.header ? naiveLayers : naiveTuples)(network, slid);
  const oneMove = 1 / network.header.horizon;
  return meanOverTiles(slid, (board) => {
    const replies = slidesOf(board).map((reply) =>
      naiveExpectimax(network, reply.board, depth - 1),
    );
    return replies.length === 0 ? 0 : oneMove + (1 - oneMove) * Math.max(...replies);
  });
}

const SHAPE = { layers: [WIDTH, UNITS], horizon: 50 };
const TUPLES =
  '0123 4567 89ab cdef 048c 159d 26ae 37bf 0145 1256 2367 4589 569a 67ab 89cd 9ade abef'.split(' ');

/** Random weights in the layers and in a share of the vectors. Its values are survivals. */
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

function naiveLayers({ kernel: { weights, stacks } }: Network, board: Board): number {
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
