import { game2048, type History2048 } from '#2048/game';
import type { Board } from '#2048/rules/board';
import type { Direction } from '#2048/rules/lines';
import { checkOptions, type GameOptions } from '#2048/rules/play';
import { legalMoves, slide } from '#2048/rules/slide';
import { seededRandom } from '#core/chance';
import { History } from '#core/history';
import type { Advisor, Effort } from '../advisor.ts';

/** Chooses a legal move on a board that has one. */
export type Player = (board: Board) => Direction;

export function randomPlayer(seed: string): Player {
  const random = seededRandom(seed);
  return (board) => {
    const moves = legalMoves(board);
    return moves[random.below(moves.length)];
  };
}

const TOWARD_CORNER = ['left', 'down', 'right'] as const;

/** The first of left, down, right and up that moves anything. */
export const cornerPlayer: Player = (board) =>
  TOWARD_CORNER.find((direction) => slide(board, direction).orders.length > 0) ?? 'up';

export function enginePlayer(advisor: Advisor, effort?: Effort): Player {
  return (board) => advisor.advise(board, effort).moves[0].direction;
}

/** Makes one move in ten at random. */
export function noisyPlayer(player: Player, seed: string): Player {
  const random = seededRandom(`lapses ${seed}`);
  const lapse = randomPlayer(seed);
  return (board) => (random.below(10) === 0 ? lapse(board) : player(board));
}

export function playGame(
  player: Player,
  options: Partial<GameOptions>,
  seed: string,
  mostMoves = Infinity,
): History2048 {
  const history = new History(game2048, checkOptions(options), seed);
  while (!history.state.over && history.cursor < mostMoves) {
    history.play({ direction: player(history.state.board) });
  }
  return history;
}
