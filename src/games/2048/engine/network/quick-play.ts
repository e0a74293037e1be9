import { boardFromExponents, exponentsOf, largestTile } from '#2048/rules/board';
import { type GameState, TILES_PER_FOUR } from '#2048/rules/play';
import { randomFrom } from '#core/chance';
import type { Effort } from '../advisor.ts';
import { KNOWN_SUM } from './downgrade.ts';
import type { Kernel } from './kernel.ts';
import { bestOf, NO_ANSWER, searchMoves } from './search.ts';

/**
 * Plays the very game that the readable rules would, but on the kernel's board, since those rules
 * take longer than a shallow search. It stops where the kernel's board could no longer be exact.
 * `onMove` hears each position's tile sum and outlook.
 */
export function quickPlay(
  kernel: Kernel,
  start: GameState,
  effort: Effort,
  onMove?: (sum: number, outlook: number) => void,
): GameState {
  const { calls, cells } = kernel;
  const random = randomFrom(start.chance);
  cells.set(exponentsOf(start.board));
  let score = start.score - pointsToBuild(cells);
  let moves = start.moves;
  let over = false;
  for (let sum = calls.readCells(); sum < KNOWN_SUM; sum = calls.readCells(), moves++) {
    const outlooks = searchMoves(kernel, effort);
    const best = bestOf(outlooks);
    over = outlooks[best] === NO_ANSWER;
    if (over) break;
    onMove?.(sum, outlooks[best]);
    calls.writeCells(best);
    const cell = nthEmpty(cells, random.below(countEmpty(cells)));
    const isFour = random.below(TILES_PER_FOUR) === 0;
    cells[cell] = isFour ? 2 : 1;
    if (isFour) score -= 4;
  }
  const board = boardFromExponents(start.board, cells);
  const won = largestTile(board) >= start.target;
  score += pointsToBuild(cells);
  return { ...start, board, score, moves, won, over, chance: random.chance() };
}

/** What merging these tiles from nothing but 2s would have scored. */
export function pointsToBuild(cells: Uint8Array): number {
  return cells.reduce((total, exponent) => total + Math.max(0, exponent - 1) * 2 ** exponent, 0);
}

function countEmpty(cells: Uint8Array): number {
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) count += Number(cells[cell] === 0);
  return count;
}

function nthEmpty(cells: Uint8Array, nth: number): number {
  let cell = -1;
  for (let left = nth; left >= 0; left -= Number(cells[cell] === 0)) cell++;
  return cell;
}
