import { type Board, exponentsOf, tileValue } from '#2048/rules/board';
import { seededRandom } from '#core/chance';
import { type Network, STAGES } from '../network/file.ts';
import { createKernel } from '../network/kernel.ts';
import { BIAS_COUNT } from '../network/shape.ts';
import { naiveLayers } from './layers.ts';
import { meanOverTiles, slidesOf } from './oracles.ts';

const TINY = {
  tuples: [
    { cells: '012456', view: '0123333333333333' },
    { cells: '9d0a37', view: '0011112222333344' },
  ],
  horizon: 50,
};

/** A small network of random weights, whose values are outlooks. */
export async function randomNetwork(seed: string): Promise<Network> {
  const kernel = await createKernel(TINY);
  const random = seededRandom(seed);
  kernel.weights.set(kernel.weights.map(() => random.below(4001) - 2000));
  return { header: { ...TINY, step: 8, points: Array(STAGES).fill(1) }, kernel };
}

const turn = (cells: number[]) => cells.map((_, at) => cells[(3 - (at % 4)) * 4 + (at >> 2)]);
const flip = (cells: number[]) => cells.map((_, at) => cells[at ^ 3]);

/** The network as docs/internals/engine.md describes it, with none of the kernel's code. */
function naiveOutlook({ header, kernel: { weights } }: Network, board: Board): number {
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
  if (depth === 1) return ('layers' in network.header ? naiveLayers : naiveOutlook)(network, slid);
  const oneMove = 1 / network.header.horizon;
  return meanOverTiles(slid, (board) => {
    const replies = slidesOf(board).map((reply) =>
      naiveExpectimax(network, reply.board, depth - 1),
    );
    return replies.length === 0 ? 0 : oneMove + (1 - oneMove) * Math.max(...replies);
  });
}
