import { type Board, exponentsOf, LARGEST_TILE, largestTile } from '#2048/rules/board';
import { DIRECTIONS } from '#2048/rules/lines';
import { formatSize } from '#2048/rules/options';
import { legalMoves } from '#2048/rules/slide';
import { refuse } from '#locales/engine';
import { type Advice, type Advisor, adviceFrom, checkEffort, type Effort } from '../advisor.ts';
import { downgrade, KNOWN_SUM } from './downgrade.ts';
import { type Network, parseNetwork, stageOf } from './file.ts';
import { FATE, NO_ANSWER, searchMoves } from './search.ts';

const DEFAULT_EFFORT: Effort = { depth: 3 };

/** The learned 4x4 engine. */
export class NetworkAdvisor implements Advisor {
  readonly method = 'network';
  readonly network: Network;

  constructor(network: Network) {
    this.network = network;
  }

  advise(board: Board, effort: Effort = DEFAULT_EFFORT): Advice {
    checkEffort(effort);
    if (formatSize(board) !== '4x4') throw refuse('network-size', { size: formatSize(board) });
    const { kernel, header } = this.network;
    const cells = Uint8Array.from(exponentsOf(board));
    const seen = downgrade(cells, 'layers' in header ? Infinity : KNOWN_SUM);
    kernel.cells.set(seen);
    const points = header.points[stageOf(kernel.calls.readCells())];
    let outlooks = searchMoves(kernel, effort);
    // Halved tiles can make merges that the board doesn't have, and so hide a danger.
    if (seen !== cells) {
      outlooks = outlooks.map((outlook, move) => Math.min(outlook, FATE.chanceToLive(cells, move)));
    }
    outlooks = FATE.shunDeath(cells, outlooks);
    // The kernel would merge two of the largest tile.
    const legal = largestTile(board) === LARGEST_TILE ? legalMoves(board) : DIRECTIONS;
    const values = DIRECTIONS.flatMap((direction, move) =>
      outlooks[move] !== NO_ANSWER && legal.includes(direction)
        ? [{ direction, value: outlooks[move] * points }]
        : [],
    );
    return adviceFrom(this.method, values);
  }
}

/** From the bytes of a network file. The package's own is `slideclimb/network`. */
export async function loadNetwork(bytes: Uint8Array): Promise<NetworkAdvisor> {
  return new NetworkAdvisor(await parseNetwork(bytes));
}
