// The engine plays whole games by itself, for `auto`, the benchmarks and packing.
import { boardFromExponents, exponentsOf, largestTile } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { type GameState, isStuck, newGame, play, TILES_PER_FOUR } from '#2048/rules/play';
import { randomFrom } from '#core/chance';
import { LIMITS } from '#core/input';
import type { Advisor, Effort } from './advisor.ts';
import { countEmpty, nthEmpty } from './grid.ts';
import {
  bestOf,
  DEATH_CHECK,
  KNOWN_SUM,
  NetworkAdvisor,
  NO_ANSWER,
  searchMoves,
} from './network/advisor.ts';
import type { Kernel } from './network/kernel.ts';

export interface GameResult {
  readonly seed: string;
  readonly score: number;
  readonly moves: number;
  readonly largestTile: number;
}

/** The engine plays the game of this seed to its end. Given `directions`, it adds its moves to them. */
export function selfPlay(
  advisor: Advisor,
  size: Size,
  seed: string,
  effort: Effort,
  directions?: Direction[],
): GameResult {
  let state = newGame({ size, seed });
  if (advisor instanceof NetworkAdvisor) {
    state = quickPlay(advisor.network.kernel, state, effort, {
      onMove: directions && ((_sum, _survival, move) => directions.push(DIRECTIONS[move])),
    });
  }
  // A game that is to be written down must fit in a record.
  while (!state.over && !(directions && state.moves >= LIMITS.moves)) {
    const { best } = advisor.advise(state.board, effort);
    const transition = best && play(state, best);
    if (!transition) throw new Error(`The ${advisor.method} engine gave no legal move`);
    directions?.push(best);
    state = transition.state;
  }
  return { seed, score: state.score, moves: state.moves, largestTile: largestTile(state.board) };
}

interface QuickOptions {
  /** Stops sooner, once the tiles add up to this. */
  readonly untilSum?: number;
  /** Called with each position's tile sum and survival, and the move that is chosen. */
  readonly onMove?: (sum: number, survival: number, move: number) => void;
}

/**
 * Plays the same game as `play` would, but on the kernel's board, because `play` takes longer than
 * a shallow search. It stops before a tile could grow too large for the kernel.
 */
export function quickPlay(
  kernel: Kernel,
  start: GameState,
  effort: Effort,
  { untilSum = KNOWN_SUM, onMove }: QuickOptions = {},
): GameState {
  const { calls, cells } = kernel;
  const random = randomFrom(start.chance);
  cells.set(exponentsOf(start.board));
  let score = start.score - pointsToBuild(cells);
  let moves = start.moves;
  for (let sum = calls.readCells(); sum < untilSum; sum = calls.readCells(), moves++) {
    const survivals = DEATH_CHECK.zeroDoomedMoves(cells, searchMoves(kernel, effort));
    const best = bestOf(survivals);
    if (survivals[best] === NO_ANSWER) break;
    onMove?.(sum, survivals[best], best);
    calls.writeCells(best);
    const cell = nthEmpty(cells, random.below(countEmpty(cells)));
    const isFour = random.below(TILES_PER_FOUR) === 0;
    cells[cell] = isFour ? 2 : 1;
    if (isFour) score -= 4;
  }
  const board = boardFromExponents(start.board, cells);
  const won = largestTile(board) >= start.target;
  score += pointsToBuild(cells);
  return { ...start, board, score, moves, won, over: isStuck(board), chance: random.chance() };
}

/** What merging these tiles from nothing but 2s would have scored. */
export function pointsToBuild(cells: Uint8Array): number {
  return cells.reduce((total, exponent) => total + Math.max(0, exponent - 1) * 2 ** exponent, 0);
}
