import { boardFromExponents, exponentsOf, largestTile } from '#2048/rules/board';
import { type GameState, isStuck, TILES_PER_FOUR } from '#2048/rules/play';
import { randomFrom } from '#core/chance';
import type { Effort } from '../advisor.ts';
import { countEmpty } from '../general/grid.ts';
import { KNOWN_SUM } from './downgrade.ts';
import type { Kernel } from './kernel.ts';
import { bestOf, FATE, NO_ANSWER, searchMoves } from './search.ts';

interface QuickOptions {
  /** Stops sooner, once the tiles add up to this. */
  readonly untilSum?: number;
  /** Hears each position's tile sum and outlook, and the move that is chosen. */
  readonly onMove?: (sum: number, outlook: number, move: number) => void;
}

/**
 * Plays the very game that the readable rules would, but on the kernel's board, since those rules
 * take longer than a shallow search. It stops where the kernel's board could no longer be exact.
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
    const outlooks = FATE.shunDeath(cells, searchMoves(kernel, effort));
    const best = bestOf(outlooks);
    if (outlooks[best] === NO_ANSWER) break;
    onMove?.(sum, outlooks[best], best);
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

function nthEmpty(cells: Uint8Array, nth: number): number {
  let cell = -1;
  for (let left = nth; left >= 0; left -= Number(cells[cell] === 0)) cell++;
  return cell;
}
