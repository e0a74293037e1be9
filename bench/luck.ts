// Takes the luck of the tiles out of a share of games won. A tile's luck is what the network thinks
// of the board with it, less the mean over every tile that could have come. That is zero on
// average however poor the network is, so subtracting it narrows the interval and keeps the mean.

import { CHANCE_OF_FOUR, CHANCE_OF_TWO } from '#2048/engine/general/grid';
import type { Network } from '#2048/engine/network/file';
import { searchMoves } from '#2048/engine/network/search';
import { margin, mean } from './margin.ts';

/** A board as exponents, and the move that was made on it. */
export interface Step {
  readonly cells: ArrayLike<number>;
  readonly move: number;
}

/** What a new tile adds to the tile sum, on average. */
const SUM_PER_MOVE = 2 * CHANCE_OF_TWO + 4 * CHANCE_OF_FOUR;
/** An outlook sees less of a goal that is further off. Making up for all of that adds noise. */
const MOST_WEIGHT = 1.6;

/** The luck of the tiles that followed these steps, of which the last led to `end`. */
export function luckOf(
  { kernel, header }: Network,
  steps: readonly Step[],
  end: ArrayLike<number>,
  goal: number,
): number {
  const outlookOf = (board: ArrayLike<number>): number => {
    kernel.cells.set(board);
    kernel.calls.readCells();
    return Math.max(0, ...searchMoves(kernel, { depth: 1 }));
  };
  return steps.reduce((luck, { cells, move }, index) => {
    kernel.cells.set(cells);
    const movesLeft = (goal - kernel.calls.readCells()) / SUM_PER_MOVE;
    kernel.calls.writeCells(move);
    const slid = Array.from(kernel.cells);
    const possible = slid.flatMap((exponent, cell) =>
      exponent > 0
        ? []
        : CHANCE_OF_TWO * outlookOf(slid.with(cell, 1)) +
          CHANCE_OF_FOUR * outlookOf(slid.with(cell, 2)),
    );
    const surprise = outlookOf(steps[index + 1]?.cells ?? end) - mean(possible);
    return luck + surprise * Math.min(MOST_WEIGHT, Math.exp(movesLeft / header.horizon));
  }, 0);
}

/** "78.8% ± 1.3". Luck is a control variate, whose scale is fitted to the games by least squares. */
export function shareWithoutLuck(games: readonly { won: boolean; luck: number }[]): string {
  const share = mean(games.map(({ won }) => Number(won)));
  if (share === 0 || share === 1) return '–';
  const centre = mean(games.map(({ luck }) => luck));
  const scale =
    mean(games.map(({ won, luck }) => (Number(won) - share) * luck)) /
    mean(games.map(({ luck }) => (luck - centre) ** 2));
  const percents = games.map(({ won, luck }) => 100 * (Number(won) - scale * luck));
  return `${mean(percents).toFixed(1)}% ± ${margin(percents).toFixed(1)}`;
}
