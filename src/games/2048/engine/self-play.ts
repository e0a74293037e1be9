// The engine plays whole games by itself, for `auto`, the benchmarks and packing.
import { largestTile } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { newGame, play } from '#2048/rules/play';
import type { Advisor, Effort } from './advisor.ts';
import { NetworkAdvisor } from './network/advisor.ts';
import { quickPlay } from './network/quick-play.ts';

export interface GameResult {
  readonly seed: string;
  readonly score: number;
  readonly moves: number;
  readonly largestTile: number;
}

/** The engine plays the game of this seed to its end. */
export function selfPlay(advisor: Advisor, size: Size, seed: string, effort: Effort): GameResult {
  let state = newGame({ size, seed });
  if (advisor instanceof NetworkAdvisor) state = quickPlay(advisor.network.kernel, state, effort);
  while (!state.over) {
    const { best } = advisor.advise(state.board, effort);
    const transition = best && play(state, best);
    if (!transition) throw new Error(`The ${advisor.method} engine gave no legal move`);
    state = transition.state;
  }
  return { seed, score: state.score, moves: state.moves, largestTile: largestTile(state.board) };
}
