// Advice from a network: the kernel's search, by depth or by time, on a board that it can hold.
// The kernel gives each move's survival, a share from 0 to 1: see ../assembly/rating.ts.
import { type Board, exponentsOf, LARGEST_TILE, largestTile } from '#2048/rules/board';
import { DIRECTIONS } from '#2048/rules/lines';
import { DEFAULT_SIZE, formatSize } from '#2048/rules/play';
import { legalMoves } from '#2048/rules/slide';
import { refuse } from '#locales/engine';
import { type Advice, type Advisor, adviceFrom, checkEffort, type Effort } from '../advisor.ts';
import { DeathCheck } from '../death-check.ts';
import { type Network, parseNetwork, stageOf } from './file.ts';
import type { Kernel } from './kernel.ts';

const DEFAULT_EFFORT: Effort = { depth: 3 };
const LARGEST_EXPONENT = 15;
/** Boards that add up to less than this can't make a tile that is too large for the kernel. */
export const KNOWN_SUM = 2 ** 16;
/** The survival of an illegal move, and of a search that ran out of time. */
export const NO_ANSWER = -1;
export const DEATH_CHECK = new DeathCheck(DEFAULT_SIZE);

/** The book's move is the one to play, so it is valued just above the network's favourite. */
const BOOK_LEAD = 1.000_01;
const MOVES = [0, 1, 2, 3];
/** Each round takes about three times as long as the one before. */
const BUDGET_STEP = 8;
const LARGEST_BUDGET = 200;
/** After the first round, a move this many log odds behind is dropped. The margin halves each round. */
const FIRST_MARGIN = 0.25;
/** No round begins after this share of the time. It is larger if the last round changed the best move. */
const LAST_START = { agreed: 0.35, changed: 0.6 };
/** A board with less risk than this gets a share of the time in proportion to its risk. */
const FULL_RISK = 0.03;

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
    let survivals = searchMoves(kernel, effort);
    // Halved tiles can make merges that the board doesn't have, and so hide a danger.
    if (seen !== cells) {
      survivals = survivals.map((survival, move) =>
        Math.min(survival, DEATH_CHECK.chanceToLive(cells, move)),
      );
    }
    survivals = DEATH_CHECK.zeroDoomedMoves(cells, survivals);
    // Two of the largest tile don't merge by the rules, but their downgraded stand-ins would.
    const legal = largestTile(board) === LARGEST_TILE ? legalMoves(board) : DIRECTIONS;
    const values = DIRECTIONS.flatMap((direction, move) =>
      survivals[move] !== NO_ANSWER && legal.includes(direction)
        ? [{ direction, value: survivals[move] * points }]
        : [],
    );
    return adviceFrom(this.method, values);
  }
}

/** From the bytes of a network file. The package's own is `slideclimb/network`. */
export async function loadNetwork(bytes: Uint8Array): Promise<NetworkAdvisor> {
  return new NetworkAdvisor(await parseNetwork(bytes));
}

/**
 * The kernel holds tiles up to 32768, and a sum of tuples knows only boards that add up to less
 * than `knownSum`. For any other board, this finds the largest value that is missing and halves every
 * tile above it, until the board fits. Equal tiles stay equal and others stay different, so the same
 * moves are legal, though later merges may differ. A board that fits is given back as it is.
 */
export function downgrade(exponents: ArrayLike<number>, knownSum = KNOWN_SUM): ArrayLike<number> {
  let sum = 0;
  for (let cell = 0; cell < exponents.length; cell++) {
    sum += exponents[cell] > LARGEST_EXPONENT ? Infinity : 2 ** exponents[cell];
  }
  if (sum < knownSum) return exponents;

  const tiles = Array.from(exponents);
  let missing = Math.max(...tiles);
  while (missing > 0 && tiles.includes(missing)) missing--;
  // With no value missing, a 65536 means sixteen different tiles, and then no move is left.
  if (missing === 0) return tiles.map((exponent) => Math.min(exponent, LARGEST_EXPONENT));
  return downgrade(
    tiles.map((exponent) => (exponent > missing ? exponent - 1 : exponent)),
    knownSum,
  );
}

/** The survival of each move from the board that the kernel has read, in DIRECTIONS' order. */
export function searchMoves({ calls }: Kernel, effort: Effort): number[] {
  const known = calls.bookDirection();
  if ('ms' in effort && known < 0) return searchInTime(calls, effort.ms);
  calls.beginSearch(Infinity);
  // Where the book chooses the move, more time would buy nothing.
  const depth = 'ms' in effort ? 1 : effort.depth;
  const survivals = MOVES.map((move) => calls.survivalAfter(move, depth - 1));
  return known < 0 ? survivals : survivals.with(known, BOOK_LEAD * Math.max(...survivals));
}

export function bestOf(survivals: readonly number[]): number {
  return survivals.indexOf(Math.max(...survivals));
}

/** Searches the moves that are close to the best ever deeper, until one is left or time is up. */
function searchInTime(calls: Kernel['calls'], ms: number): number[] {
  const start = performance.now();
  calls.beginSearch(start + ms);
  let survivals = MOVES.map((move) => calls.survivalAfter(move, 0));
  let margin = Infinity;
  for (let budget = BUDGET_STEP; budget <= LARGEST_BUDGET; budget += BUDGET_STEP) {
    const best = bestOf(survivals);
    const least = logOdds(survivals[best]) - margin;
    const close = MOVES.filter(
      (move) => survivals[move] !== NO_ANSWER && logOdds(survivals[move]) >= least,
    );
    if (close.length < 2) break;
    const deeper = survivals.map((survival, move) =>
      close.includes(move) ? calls.survivalAfter(move, budget) : survival,
    );
    if (close.some((move) => deeper[move] === NO_ANSWER)) break;
    survivals = deeper;
    margin = Math.min(FIRST_MARGIN, margin / 2);
    const allowed = ms * Math.min(1, (1 - Math.max(...survivals)) / FULL_RISK);
    const lastStart = LAST_START[bestOf(survivals) === best ? 'agreed' : 'changed'];
    if (performance.now() - start > allowed * lastStart) break;
  }
  return survivals;
}

/** Rounding can take a survival just past 1. */
function logOdds(survival: number): number {
  return Math.log(survival / Math.max(1 - survival, 1e-7));
}
